//! Code that SCORM has no room for.

use super::desk::{Desk, typing};
use super::lms::{Course, Values};
use crate::course::Notice;
use crate::course::scorm::{Attempt, STATE, STUDENT};
use crate::random::{Dice, Purpose};
use crate::session::Action;
use crate::testing::open;

const TASK: &str = "#/game?view=practice&task=write";
const SET: &str = "# Set\n## It\n#/game?view=practice&task=write\n";

/// It does not compress.
fn long_code() -> String {
    let mut dice = Dice::new(1, Purpose::Row);
    let noise: String = (0..9_000).map(|_| char::from(b'a' + dice.below(26) as u8)).collect();
    format!("def dp(i, j):\n    return 0  # {noise}")
}

/// Opens the set and types `code`, if there is any. Gives the code and the notice on screen.
fn visit(lms: &Course, code: Option<&str>) -> (Option<String>, Option<Notice>) {
    let mut desk = Desk::of(SET);
    let mut attempt = Attempt::launch(lms.clone(), &mut desk.set()).unwrap();
    if let Some(code) = code {
        desk.act(typing(code));
        attempt.follow(desk.act(Action::Settle));
    }
    (desk.code().map(String::from), attempt.notice(desk.walk.coursework()))
}

#[test]
fn the_browser_keeps_what_the_course_cannot_for_that_student_alone() {
    let (lms, code) = (Course::new(Values::new(), None), long_code());
    let kept = (Some(code.clone()), Some(Notice::OnlyInBrowser));
    assert_eq!(visit(&lms, Some(&code)), kept);
    assert_eq!(visit(&lms.reopened(), None), kept);
    assert_eq!(visit(&Course::new(lms.record(), None), None), (None, Some(Notice::InOtherBrowser)));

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
    assert_eq!(visit(&lms, Some(&long_code())).1, Some(Notice::NoRoom));
}

#[test]
fn a_single_task_keeps_its_long_code_too() {
    let (lms, link) = (Course::new(Values::new(), None), format!("{TASK}&lock=1"));
    let mut session = open(&link);
    let mut attempt = Attempt::launch(lms.clone(), &mut session).unwrap();
    session.reduce(typing(&long_code()));
    session.reduce(Action::Settle);
    attempt.follow(session.coursework());

    let mut later = open(&link);
    Attempt::launch(lms.reopened(), &mut later).unwrap();
    assert_eq!(later.state.place().drafts.write.code.as_deref(), Some(long_code().as_str()));
}
