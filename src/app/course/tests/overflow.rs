//! Code that SCORM has no room for.

use super::desk::{homework, typing};
use crate::course::CourseNotice;
use crate::course::scorm::{STATE, STUDENT};
use crate::page::Timer;
use crate::random::{Dice, Purpose};
use crate::testing::lms::{Course, Values};
use crate::testing::visitor::Visitor;

const TASK: &str = "#/game?view=practice&task=write";
const SET: &str = "# Set\n## It\n#/game?view=practice&task=write\n";

/// It does not compress.
fn long_code() -> String {
    let mut dice = Dice::new(1, Purpose::Row);
    let noise: String = (0..9_000).map(|_| char::from(b'a' + dice.below(26) as u8)).collect();
    format!("def dp(i, j):\n    return 0  # {noise}")
}

/// Opens the set and types `code`, if there is any. Gives the code and the notice on screen.
fn visit(lms: &Course, code: Option<&str>) -> (Option<String>, Option<CourseNotice>) {
    let mut student = Visitor::launch(&homework(SET), lms).unwrap();
    if let Some(code) = code {
        student.act(typing(code));
        student.wait_for(Timer::Pause);
    }
    (student.code().map(String::from), student.page.notice())
}

#[test]
fn the_browser_keeps_what_the_course_cannot_for_that_student_alone() {
    let (lms, code) = (Course::new(Values::new(), None), long_code());
    let kept = (Some(code.clone()), Some(CourseNotice::OnlyInBrowser));
    assert_eq!(visit(&lms, Some(&code)), kept);
    assert_eq!(visit(&lms.reopened(), None), kept);
    assert_eq!(
        visit(&Course::new(lms.record(), None), None),
        (None, Some(CourseNotice::InOtherBrowser))
    );

    let bob = Values::from([(STUDENT.into(), "bob".into()), (STATE.into(), lms.held(STATE))]);
    let bob = Course::new(bob, None);
    bob.0.borrow_mut().browser = lms.0.borrow().browser.clone();
    assert_eq!(visit(&bob, None).0, None);

    let later = lms.reopened();
    assert_eq!(visit(&later, Some("short")), (Some("short".into()), None));
    let browser = later.0.borrow().browser.clone().unwrap();
    assert!(!browser.keys().any(|key| key.starts_with("overflow")), "{browser:?}");
}

#[test]
fn without_storage_the_student_is_told_before_they_leave() {
    let lms = Course::new(Values::new(), None);
    lms.0.borrow_mut().browser = None;
    assert_eq!(visit(&lms, Some(&long_code())).1, Some(CourseNotice::NoRoom));
}

#[test]
fn a_single_task_keeps_its_long_code_too() {
    let (lms, link) = (Course::new(Values::new(), None), format!("{TASK}&lock=1"));
    let mut student = Visitor::launch(&link, &lms).unwrap();
    student.act(typing(&long_code()));
    student.wait_for(Timer::Pause);

    let later = Visitor::launch(&link, &lms.reopened()).unwrap();
    assert_eq!(later.code(), Some(long_code().as_str()));
}
