//! A course's record outranks the address and the browser's storage, and then replaces them.

use serde_json::{Value, json};

use super::{EXERCISE, answer, rest};
use crate::course::CourseNotice;
use crate::course::scorm::SCORE;
use crate::lessons::NamedLesson;
use crate::page::{Destination, PageEvent};
use crate::session::Action;
use crate::state::Tab;
use crate::tasks::{self, write};
use crate::testing::lms::{Course, Values};
use crate::testing::visitor::{Visitor, Window};

fn two_answers() -> Value {
    json!({ "version": 1, "link": format!("{EXERCISE}&progress=1...") })
}

fn assert_the_browser_has_no_work(student: &mut Visitor) {
    rest(student);
    student.page.leave();
    assert_eq!(*student.window.tab.items.borrow(), Values::new());
    assert_eq!(Visitor::open(&student.window.link()).answered(), 0);
}

#[test]
fn a_package_opens_its_own_link_whatever_the_address_says_and_leaves_no_work_behind() {
    let lms = Course::new(Values::new(), None);
    let left_by_another = format!("{EXERCISE}&progress=1...");
    let mut student = Window::package(EXERCISE, Some(&lms)).open(&left_by_another);
    student.act(answer(4));
    assert_eq!(lms.held(SCORE), "33");
    assert_the_browser_has_no_work(&mut student);
    student.go("#/series");
    assert_eq!(student.session.state.tab, Tab::Game);
}

#[test]
fn a_package_with_no_lms_says_so_and_keeps_nothing() {
    let mut student = Window::package(EXERCISE, None).open("");
    student.act(answer(4));
    assert_eq!(
        (student.page.notice(), student.page.can_exit()),
        (Some(CourseNotice::Unreached), false)
    );
    assert_the_browser_has_no_work(&mut student);
}

#[test]
fn work_that_a_link_brings_earns_nothing() {
    let lms = Course::new(Values::new(), None);
    let mut student = Visitor::launch(EXERCISE, &lms).unwrap();
    student.hear(json!({ "subject": "dp-stepper.load", "link": two_answers()["link"] }));
    assert_eq!((student.answered(), lms.held(SCORE).as_str()), (2, ""));
}

#[test]
fn once_a_host_has_replied_it_alone_keeps_the_work() {
    let mut student = Window::frame().open(EXERCISE);
    student.act(answer(4));
    assert_eq!(student.window.tab.items.borrow().len(), 1);
    student.hear_reply(json!({ "state": two_answers() }));
    assert_eq!(student.answered(), 2);
    assert_the_browser_has_no_work(&mut student);
}

#[test]
fn each_form_of_a_reply_is_understood() {
    for (reply, answered, is_unsure, is_keeper) in [
        (json!({ "state": two_answers().to_string(), "error": null }), 2, false, true),
        (json!({ "state": null }), 0, false, true),
        (json!({ "state": { "other": 1 } }), 0, false, true),
        (json!({ "user_id": 7 }), 0, false, true),
        (json!({ "user_id": " " }), 0, true, false),
        (json!({ "user_id": 7, "error": "down", "state": two_answers() }), 0, true, false),
        (json!({ "error": { "code": "unsupported_subject" } }), 0, false, false),
    ] {
        let mut student = Window::frame().open(EXERCISE);
        student.hear_reply(reply.clone());
        let found = (student.answered(), student.page.notice() == Some(CourseNotice::Unsure));
        assert_eq!(found, (answered, is_unsure), "{reply}");
        student.act(Action::Hint);
        assert_eq!(student.window.tab.items.borrow().is_empty(), is_keeper, "{reply}");
    }
}

#[test]
fn a_course_that_sets_the_link_again_starts_anew_and_its_earlier_reply_is_void() {
    let mut grader = Window::frame().open(EXERCISE);
    let asked = grader.posted("SPLICE.getState").remove(0);
    grader.hear_reply(json!({ "state": two_answers() }));
    grader.window.history.replace(vec![(EXERCISE.into(), None)]);
    grader.send(PageEvent::Relinked);
    let (subject, id) = ("SPLICE.getState.response", &asked["message_id"]);
    grader.hear(json!({ "subject": subject, "message_id": id, "state": two_answers() }));
    assert_eq!(grader.answered(), 0);
    grader.hear_reply(json!({ "state": two_answers() }));
    assert_eq!(grader.answered(), 2);
}

#[test]
fn taking_a_lesson_leaves_a_host_but_not_a_package() {
    let tour = || PageEvent::Go(Destination::Lesson(NamedLesson::shipped("tour").unwrap()));
    let mut student = Window::frame().open(EXERCISE);
    student.hear_reply(json!({ "state": two_answers() }));
    student.send(tour());
    assert_eq!((student.walk().index, student.window.link()), (0, student.link()));
    student.travel(-1);
    assert_eq!((student.answered(), student.scores()), (0, vec![]));
    // Back at the exercise, the host is asked again, and hears of later answers.
    student.hear_reply(json!({ "state": null }));
    student.act(answer(4));
    assert_eq!(student.scores(), [33]);

    let mut student = Visitor::launch(EXERCISE, &Course::new(Values::new(), None)).unwrap();
    student.send(tour());
    assert!(student.walk.is_none());
}

#[test]
fn code_that_is_still_being_typed_is_recorded_at_the_first_sign_of_leaving() {
    const WRITE: &str = "#/game?view=practice&task=write&lock=1";
    let typing = || Action::Task(tasks::Action::Write(write::Action::Type("return 7".into())));
    let mut student = Window::frame().open(WRITE);
    student.hear_reply(json!({ "state": null }));
    student.act(typing());
    assert!(student.scores().is_empty());
    student.page.prepare_to_leave();
    assert_eq!(student.scores(), [0]);

    let lms = Course::new(Values::new(), None);
    let mut student = Visitor::launch(WRITE, &lms).unwrap();
    student.act(typing());
    student.page.leave();
    assert_eq!(Visitor::launch(WRITE, &lms.reopened()).unwrap().link(), student.link());
}
