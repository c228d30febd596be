//! A homework set in each kind of course.

use std::cell::RefCell;
use std::rc::Rc;

use super::answer;
use super::moodle::{Failure, Moodle, Values};
use crate::course::scorm::{Attempt, SCORE, STATE, STATUS, STUDENT};
use crate::course::splice::{Exchange, Host};
use crate::course::{Notice, Set};
use crate::guide::set::Decision;
use crate::guide::{Move, Source, Walk};
use crate::lesson::Frame;
use crate::session::{Action, Session, Work};

/// The first task's answers are 4, 3 and −2, and the second's is 4.
const SET: &str = "# Set\n- Hint cost: 50%\n- Attempts: 2\n\
    ## One\n#/game?nums=1,5,2&view=practice&ask=value\n- Weight: 3\n\
    ## Two\n#/game?nums=1,5&view=practice&ask=value\n\
    ## Own\n#/game?view=practice&ask=value\n- Weight: 0\n";

struct Desk {
    walk: Walk,
    session: Session,
}

impl Desk {
    fn new() -> Self {
        Self::open(&Source::own(SET).unwrap().homework_link(&Frame::default()))
    }

    fn open(link: &str) -> Self {
        let (walk, session) = Walk::open(link, |_| panic!("the device was asked")).unwrap();
        Self { walk, session }
    }

    fn set(&mut self) -> Set<'_> {
        Set { walk: &mut self.walk, session: &mut self.session }
    }

    fn act(&mut self, action: Action) -> Option<Work> {
        self.session.reduce(action);
        self.walk.follow(&mut self.session);
        self.walk.coursework()
    }

    fn make(&mut self, step: Move) -> Option<Work> {
        self.walk.make(step, &mut self.session);
        self.walk.coursework()
    }

    fn own_row(&mut self) -> String {
        self.make(Move::Go(2));
        self.session.lesson.setup().table_name()
    }
}

struct Student {
    desk: Desk,
    attempt: Attempt<Moodle>,
}

impl Student {
    fn launch(lms: &Moodle) -> Option<Self> {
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

fn moodle(student: &str) -> Moodle {
    Moodle::new(Values::from([(STUDENT.into(), student.into())]), None)
}

fn interactions(lms: &Moodle) -> Vec<String> {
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

    let lms = Moodle::new(lms.record(), None);
    let mut student = Student::launch(&lms).unwrap();
    student.make(Move::Decide(Decision::Retry));
    assert_eq!(student.desk.session.lesson.place().progress.done.len(), 1);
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
    assert_eq!(lms.held(STATUS), "incomplete");
    for _ in 0..2 {
        student.make(Move::Next);
        student.answer(&[99]);
    }
    student.make(Move::Decide(Decision::HandIn));
    student.make(Move::Go(0));
    student.answer(&[3]);
    assert_eq!([lms.held(SCORE), lms.held(STATUS)], ["25", "completed"]);

    let review = Moodle::new(lms.record(), None);
    let mut student = Student::launch(&review).unwrap();
    student.answer(&[99, 4]);
    assert_eq!((review.0.borrow().writes, student.attempt.notice(None)), (0, Some(Notice::Review)));
}

#[test]
fn each_mistake_is_listed_once_for_each_attempt_whatever_is_refused() {
    let slip = |lms: &Moodle| {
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

    let lms = Moodle::new(clean.record(), None);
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
    let student = Student::launch(&Moodle::new(record, None)).unwrap();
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
    exchange.hear("ada", Some(state), &mut desk.set());
    assert_eq!(reports.percents(), [25, 50]);
    let row = desk.session.lesson.setup().table_name();
    assert_ne!(row, unnamed_row);
    assert_eq!(row, Student::launch(&moodle("ada")).unwrap().desk.own_row());
}

#[test]
fn a_begun_task_keeps_its_instance_whoever_opens_it() {
    let mut student = Student::launch(&moodle("ada")).unwrap();
    let row = student.desk.own_row();
    let state = student.desk.act(answer(99)).unwrap().state;
    let mut grader = Desk::new();
    grader.walk.resume("grader", Some(&state), &mut grader.session);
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
    exchange.hear("bob", None, &mut desk.set());
    assert_eq!(exchange.notice(None), Some(Notice::Overruled));
    assert!(!desk.act(Action::Undo).unwrap().has_answers && reports.percents().is_empty());
}
