//! A homework set in each kind of course.

use serde_json::{Value, json};

use super::desk::homework;
use crate::course::CourseNotice;
use crate::course::scorm::{SCORE, STATE, STATUS, STUDENT};
use crate::lessons::LessonMove;
use crate::lessons::set::Decision;
use crate::link::Stored;
use crate::page::{PageEvent, Timer};
use crate::session::Action;
use crate::testing::lms::{Course, Failure, Platform, Values};
use crate::testing::visitor::{Visitor, Window};

/// The first task's answers are 4, 3 and −2, and the second's is 4.
const SET: &str = "# Set\n- Hint cost: 50%\n- Attempts: 2\n\
    ## One\n#/game?nums=1,5,2&view=practice&ask=value\n- Weight: 3\n\
    ## Two\n#/game?nums=1,5&view=practice&ask=value\n\
    ## Own\n#/game?view=practice&ask=value\n- Weight: 0\n";

fn launch(lms: &Course) -> Option<Visitor> {
    Visitor::launch(&homework(SET), lms)
}

fn in_frame() -> Visitor {
    Window::frame().open(&homework(SET))
}

fn own_row(student: &mut Visitor) -> String {
    student.table_at(2)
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
    let mut student = launch(&lms).unwrap();
    student.answer(&[4, 3, 99, -2]);
    assert_eq!(lms.held(SCORE), "50");
    student.make(LessonMove::Decide(Decision::Retry));
    student.answer(&[99, 4]);
    assert_eq!(lms.held(SCORE), "50");

    let lms = Course::new(lms.record(), None);
    let mut student = launch(&lms).unwrap();
    student.make(LessonMove::Decide(Decision::Retry));
    assert_eq!(student.session.state.place().drafts.fill.done.len(), 1);
    student.make(LessonMove::Next);
    student.act(Action::Hint);
    student.answer(&[4]);
    assert_eq!([lms.held(SCORE), lms.held(STATUS)], ["63", "incomplete"]);
    assert_eq!(student.page.notice(), None);
}

#[test]
fn handing_in_completes_the_set_and_closes_it() {
    let lms = moodle("ada");
    let mut student = launch(&lms).unwrap();
    student.answer(&[4]);
    student.make(LessonMove::Decide(Decision::HandIn));
    student.answer(&[3]);
    assert_eq!([lms.held(SCORE), lms.held(STATUS)], ["25", "completed"]);

    let review = Course::new(lms.record(), None);
    let mut student = launch(&review).unwrap();
    student.answer(&[99, 4]);
    assert_eq!((review.0.borrow().writes, student.page.notice()), (0, Some(CourseNotice::Review)));
}

#[test]
fn a_set_can_be_handed_in_however_little_is_done_and_every_platform_then_has_its_grade() {
    for platform in [Platform::Moodle, Platform::OpenEdx, Platform::Brightspace] {
        for (answers, grade) in [(&[][..], "0"), (&[4], "25")] {
            let lms = Course::on(platform, Values::new());
            let mut student = launch(&lms).unwrap();
            student.answer(answers);
            assert!(platform == Platform::Moodle || lms.grade().is_none());
            student.make(LessonMove::Decide(Decision::HandIn));
            assert_eq!(student.page.notice(), Some(CourseNotice::HandedIn));
            assert_eq!(lms.grade().as_deref(), Some(grade), "{platform:?}");
        }
    }
}

#[test]
fn in_a_review_the_grade_on_screen_stays_the_one_that_is_held() {
    let lms = moodle("ada");
    launch(&lms).unwrap().answer(&[4]);
    let mut student = launch(&Course::new(lms.record(), Some("review"))).unwrap();
    student.answer(&[3, -2]);
    assert_eq!(student.work().percent(), 25);
}

#[test]
fn each_mistake_is_listed_once_for_each_attempt_whatever_is_refused() {
    let slip = |lms: &Course| {
        let mut student = launch(lms)?;
        student.answer(&[6, 4, 7, 3]);
        while student.is_waiting_for(Timer::Course) {
            student.wait_for(Timer::Course);
        }
        student.page.leave();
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
    let mut student = launch(&lms).unwrap();
    student.answer(&[-2]);
    student.make(LessonMove::Decide(Decision::Retry));
    student.answer(&[6, 4]);
    assert_eq!(interactions(&lms)[4..5], [id.replace("attempt1", "attempt2")]);
    assert_eq!(interactions(&lms).len(), 8);
}

#[test]
fn a_grade_whose_answers_are_damaged_is_not_replaced_without_warning() {
    let record = Values::from([(SCORE.into(), "80".into()), (STATE.into(), "2:?".into())]);
    let student = launch(&Course::new(record, None)).unwrap();
    let notice = student.page.notice();
    assert_eq!(notice, Some(CourseNotice::WillReplace { percent: 80 }));
    assert!(student.session.link_faults[0].contains("damaged"));
}

/// What a host holds once `student` has given one more answer.
fn state_after(student: &mut Visitor, value: i64) -> Value {
    student.answer(&[value]);
    let Stored { version, link } = student.work().state;
    json!({ "version": version, "link": link })
}

fn with_second_task_done() -> Value {
    let mut earlier = in_frame();
    earlier.make(LessonMove::Next);
    state_after(&mut earlier, 4)
}

#[test]
fn a_late_reply_names_the_student_and_joins_its_tasks_to_those_done_meanwhile() {
    let mut student = in_frame();
    student.answer(&[4]);
    let unnamed_row = own_row(&mut student);
    student.hear_reply(json!({ "user_id": "ada", "state": with_second_task_done() }));
    assert_eq!(student.scores(), [25, 50]);
    let row = student.session.state.setup().table_name();
    assert_ne!(row, unnamed_row);
    assert_eq!(row, own_row(&mut launch(&moodle("ada")).unwrap()));
}

#[test]
fn a_begun_task_keeps_its_instance_whoever_opens_it() {
    let mut student = launch(&moodle("ada")).unwrap();
    let row = own_row(&mut student);
    let mut grader = in_frame();
    grader.hear_reply(json!({ "user_id": "grader", "state": state_after(&mut student, 99) }));
    assert_eq!((grader.walk().index, own_row(&mut grader)), (2, row));
}

#[test]
fn the_reply_outranks_a_set_that_the_browser_kept() {
    let mut last = in_frame();
    last.answer(&[4]);
    let mut student = last.reload();
    assert_eq!(student.work().percent(), 25);

    student.window.posted.borrow_mut().retain(|it| it["subject"] == "SPLICE.getState");
    student.answer(&[3]);
    student.hear_reply(json!({ "user_id": "bob" }));
    assert_eq!(student.page.notice(), Some(CourseNotice::Overruled));
    student.act(Action::Undo);
    assert!(!student.work().has_answers && student.scores().is_empty());
}

/// A frame in Runestone, which names nobody. `luck` decides the frame's own draws.
fn in_runestone(luck: u64, reply: Value) -> Visitor {
    let mut student = in_frame();
    student.window.entropy.set(100 * luck);
    student.hear_reply(reply);
    student
}

#[test]
fn unnamed_students_get_their_own_instances_and_the_grader_sees_the_same() {
    let mut student = in_runestone(1, json!({}));
    student.answer(&[4]);
    student.send(PageEvent::Confirm);
    let row = own_row(&mut student);
    assert_ne!(row, own_row(&mut in_runestone(2, json!({}))));
    assert_ne!(row, own_row(&mut in_frame()));

    let state = &student.posted("SPLICE.reportScoreAndState")[0]["state"];
    assert_eq!(row, own_row(&mut in_runestone(3, json!({ "state": state }))));
}

#[test]
fn work_that_was_stored_under_no_name_keeps_all_its_instances() {
    let mut earlier = in_frame();
    let reply = json!({ "state": state_after(&mut earlier, 4) });
    assert_eq!(own_row(&mut in_runestone(1, reply)), own_row(&mut earlier));
}

#[test]
fn a_failed_reply_replaces_nothing_and_work_done_meanwhile_joins_what_comes_later() {
    let mut student = in_runestone(1, json!({}));
    student.answer(&[4]);
    while student.wait_for(Timer::Course) {
        student.hear_reply(json!({}));
    }
    assert_eq!((student.scores(), student.page.notice()), (vec![], Some(CourseNotice::Unsure)));
    student.hear_reply(json!({ "state": with_second_task_done() }));
    assert_eq!((student.scores(), student.page.notice()), (vec![50], None));
}
