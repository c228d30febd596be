//! A homework set in each kind of course.

use std::cell::RefCell;
use std::rc::Rc;

use super::answer;
use super::desk::Desk;
use super::lms::{Course, Failure, Platform, Values};
use crate::course::Notice;
use crate::course::scorm::{Attempt, SCORE, STATE, STATUS, STUDENT};
use crate::course::splice::{Exchange, Holding, Host};
use crate::lessons::Move;
use crate::lessons::set::{self, Decision};
use crate::session::{Action, Work};
use crate::state::Frame;

/// The first task's answers are 4, 3 and −2, and the second's is 4.
const SET: &str = "# Set\n- Hint cost: 50%\n- Attempts: 2\n\
    ## One\n#/game?nums=1,5,2&view=practice&ask=value\n- Weight: 3\n\
    ## Two\n#/game?nums=1,5&view=practice&ask=value\n\
    ## Own\n#/game?view=practice&ask=value\n- Weight: 0\n";

impl Desk {
    fn new() -> Self {
        Self::of(SET)
    }

    fn own_row(&mut self) -> String {
        self.table_at(2)
    }
}

struct Student {
    desk: Desk,
    attempt: Attempt<Course>,
}

impl Student {
    fn launch(lms: &Course) -> Option<Self> {
        let mut desk = Desk::new();
        let attempt = Attempt::launch(lms.clone(), &mut desk.set())?;
        Some(Self { desk, attempt })
    }

    fn answer(&mut self, values: &[i64]) {
        for value in values {
            self.attempt.follow(self.desk.act(answer(*value)));
        }
    }

    fn make(&mut self, step: Move) {
        self.attempt.follow(self.desk.make(step));
    }
}

fn moodle(student: &str) -> Course {
    Course::new(Values::from([(STUDENT.into(), student.into())]), None)
}

fn interactions(lms: &Course) -> Vec<String> {
    let is_listed = |(name, _): &(String, String)| name.starts_with("cmi.interactions.");
    lms.record().into_iter().filter(is_listed).map(|(_, value)| value).collect()
}

#[test]
fn the_grade_is_weighted_and_the_best_attempt_counts() {
    let lms = moodle("ada");
    let mut student = Student::launch(&lms).unwrap();
    student.answer(&[4, 3, 99, -2]);
    assert_eq!(lms.held(SCORE), "50");
    student.make(Move::Decide(Decision::Retry));
    student.answer(&[99, 4]);
    assert_eq!(lms.held(SCORE), "50");

    let lms = Course::new(lms.record(), None);
    let mut student = Student::launch(&lms).unwrap();
    student.make(Move::Decide(Decision::Retry));
    assert_eq!(student.desk.session.state.place().drafts.fill.done.len(), 1);
    student.make(Move::Next);
    student.attempt.follow(student.desk.act(Action::Hint));
    student.answer(&[4]);
    assert_eq!([lms.held(SCORE), lms.held(STATUS)], ["63", "incomplete"]);
    assert_eq!(student.attempt.notice(student.desk.walk.coursework()), None);
}

#[test]
fn handing_in_completes_the_set_and_closes_it() {
    let lms = moodle("ada");
    let mut student = Student::launch(&lms).unwrap();
    student.answer(&[4]);
    student.make(Move::Decide(Decision::HandIn));
    student.answer(&[3]);
    assert_eq!([lms.held(SCORE), lms.held(STATUS)], ["25", "completed"]);

    let review = Course::new(lms.record(), None);
    let mut student = Student::launch(&review).unwrap();
    student.answer(&[99, 4]);
    assert_eq!((review.0.borrow().writes, student.attempt.notice(None)), (0, Some(Notice::Review)));
}

#[test]
fn a_set_can_be_handed_in_however_little_is_done_and_every_platform_then_has_its_grade() {
    for platform in [Platform::Moodle, Platform::OpenEdx, Platform::Brightspace] {
        for (answers, grade) in [(&[][..], "0"), (&[4], "25")] {
            let lms = Course::on(platform, Values::new());
            let mut student = Student::launch(&lms).unwrap();
            student.answer(answers);
            assert!(platform == Platform::Moodle || lms.grade().is_none());
            student.make(Move::Decide(Decision::HandIn));
            student.attempt.exit(Notice::HandedIn);
            assert_eq!(lms.grade().as_deref(), Some(grade), "{platform:?}");
        }
    }
}

#[test]
fn in_a_review_the_grade_on_screen_stays_the_one_that_is_held() {
    let lms = moodle("ada");
    Student::launch(&lms).unwrap().answer(&[4]);
    let mut student = Student::launch(&Course::new(lms.record(), Some("review"))).unwrap();
    student.answer(&[3, -2]);
    assert_eq!(student.desk.percent(), 25);
}

#[test]
fn each_mistake_is_listed_once_for_each_attempt_whatever_is_refused() {
    let slip = |lms: &Course| {
        let mut student = Student::launch(lms)?;
        student.answer(&[6, 4, 7, 3]);
        while student.attempt.retry_delay_ms().is_some() {
            student.attempt.retry();
        }
        student.attempt.finish();
        Some(interactions(lms))
    };
    let clean = moodle("ada");
    let listed = slip(&clean).unwrap();
    let id = "task1-attempt1-added-instead-of-subtracted";
    assert_eq!(listed, [id, "wrong", "Added instead of subtracted", "fill-in"]);
    // No page can mend the last two calls, by which it leaves.
    for call in 0..clean.0.borrow().calls - 2 {
        let lms = moodle("ada");
        lms.0.borrow_mut().failing = call..call + 1;
        lms.0.borrow_mut().failure = Failure::Refused;
        assert!(slip(&lms).is_none_or(|found| found == listed), "call {call}");
    }

    let lms = Course::new(clean.record(), None);
    let mut student = Student::launch(&lms).unwrap();
    student.answer(&[-2]);
    student.make(Move::Decide(Decision::Retry));
    student.answer(&[6, 4]);
    assert_eq!(interactions(&lms)[4..5], [id.replace("attempt1", "attempt2")]);
    assert_eq!(interactions(&lms).len(), 8);
}

#[test]
fn a_grade_whose_answers_are_damaged_is_not_replaced_without_warning() {
    let record = Values::from([(SCORE.into(), "80".into()), (STATE.into(), "2:?".into())]);
    let student = Student::launch(&Course::new(record, None)).unwrap();
    let notice = student.attempt.notice(student.desk.walk.coursework());
    assert_eq!(notice, Some(Notice::WillReplace { percent: 80 }));
    assert!(student.desk.session.link_faults[0].contains("damaged"));
}

#[derive(Clone, Default)]
struct Reports(Rc<RefCell<Vec<Work>>>);

impl Host for Reports {
    fn ask_for_state(&mut self) {}

    fn report_score(&mut self, work: &Work) {
        self.0.borrow_mut().push(work.clone());
    }
}

impl Reports {
    fn percents(&self) -> Vec<u32> {
        self.0.borrow().iter().map(Work::percent).collect()
    }
}

#[test]
fn a_late_reply_names_the_student_and_joins_its_tasks_to_those_done_meanwhile() {
    let mut earlier = Desk::new();
    earlier.make(Move::Next);
    let state = earlier.act(answer(4)).unwrap().state;

    let (mut desk, reports) = (Desk::new(), Reports::default());
    let mut exchange = Exchange::open(reports.clone(), &desk.set(), "", false);
    exchange.follow(desk.act(answer(4)));
    let unnamed_row = desk.own_row();
    exchange.hear(&set::Student::named("ada"), Holding::Work(state), &mut desk.set());
    assert_eq!(reports.percents(), [25, 50]);
    let row = desk.session.state.setup().table_name();
    assert_ne!(row, unnamed_row);
    assert_eq!(row, Student::launch(&moodle("ada")).unwrap().desk.own_row());
}

#[test]
fn a_begun_task_keeps_its_instance_whoever_opens_it() {
    let mut student = Student::launch(&moodle("ada")).unwrap();
    let row = student.desk.own_row();
    let state = student.desk.act(answer(99)).unwrap().state;
    let mut grader = Desk::new();
    grader.walk.resume(&set::Student::named("grader"), Some(&state), &mut grader.session);
    assert_eq!((grader.walk.index, grader.own_row()), (2, row));
}

#[test]
fn the_reply_outranks_a_set_that_the_browser_kept() {
    let mut last = Desk::new();
    last.act(answer(4));
    let mut desk = Desk::open(&last.walk.link(&Frame::default()));
    assert_eq!(desk.walk.coursework().unwrap().percent(), 25);

    let reports = Reports::default();
    let mut exchange = Exchange::open(reports.clone(), &desk.set(), "", false);
    exchange.follow(desk.act(answer(3)));
    exchange.hear(&set::Student::named("bob"), Holding::Nothing, &mut desk.set());
    assert_eq!(exchange.notice(None), Some(Notice::Overruled));
    assert!(!desk.act(Action::Undo).unwrap().has_answers && reports.percents().is_empty());
}

/// A frame in Runestone, which names nobody. `alias` stands for the frame's own draw.
fn in_runestone(alias: u32, holding: Holding) -> (Desk, Exchange<Reports>, Reports) {
    let (mut desk, reports) = (Desk::new(), Reports::default());
    let mut exchange = Exchange::open(reports.clone(), &desk.set(), "", false);
    exchange.hear(&set::Student::with_alias(alias), holding, &mut desk.set());
    (desk, exchange, reports)
}

#[test]
fn unnamed_students_get_their_own_instances_and_the_grader_sees_the_same() {
    let (mut desk, mut exchange, reports) = in_runestone(1, Holding::Unknown);
    exchange.follow(desk.act(answer(4)));
    exchange.begin(desk.walk.coursework());
    let row = desk.own_row();
    assert_ne!(row, in_runestone(2, Holding::Unknown).0.own_row());
    assert_ne!(row, Desk::new().own_row());

    let state = reports.0.borrow()[0].whole_state.clone();
    assert_eq!(row, in_runestone(3, Holding::Work(state)).0.own_row());
}

#[test]
fn work_that_was_stored_under_no_name_keeps_all_its_instances() {
    let mut earlier = Desk::new();
    let state = earlier.act(answer(4)).unwrap().state;
    assert_eq!(in_runestone(1, Holding::Work(state)).0.own_row(), earlier.own_row());
}

#[test]
fn a_failed_reply_replaces_nothing_and_work_done_meanwhile_joins_what_comes_later() {
    let mut earlier = Desk::new();
    earlier.make(Move::Next);
    let state = earlier.act(answer(4)).unwrap().state;

    let (mut desk, mut exchange, reports) = in_runestone(1, Holding::Unknown);
    exchange.follow(desk.act(answer(4)));
    while exchange.delay_ms().is_some() {
        exchange.wake(desk.walk.coursework());
        exchange.hear(&set::Student::with_alias(2), Holding::Unknown, &mut desk.set());
    }
    assert_eq!((reports.percents(), exchange.notice(None)), (vec![], Some(Notice::Unsure)));
    exchange.hear(&set::Student::with_alias(3), Holding::Work(state), &mut desk.set());
    assert_eq!((reports.percents(), exchange.notice(None)), (vec![50], None));
}
