//! What the band above a set says and offers.

use super::desk::homework;
use crate::lessons::LessonMove;
use crate::lessons::set::Decision;
use crate::session::Action;
use crate::testing::visitor::Visitor;

/// The task's one answer is 4.
const SET: &str = "# Set\n- Attempts: 2\n## It\n#/game?nums=1,5&view=practice&ask=value\n";

fn band(student: &Visitor) -> (String, Option<String>) {
    let set = student.homework().unwrap();
    (set.status(0), set.offer(0).map(|(_, label)| label))
}

#[test]
fn another_attempt_is_offered_only_while_it_could_raise_the_mark() {
    let mut student = Visitor::open(&homework(SET));
    let first = "Worth 100% of the grade. Attempt 1, with 1 more to come.";
    assert_eq!(band(&student), (format!("{first} Only first tries score."), None));
    student.act(Action::Retry);
    assert_eq!(band(&student), ("You have not begun this attempt yet.".into(), None));
    student.answer(&[99, 4]);
    assert_eq!(band(&student), (first.into(), Some("Start attempt 2".into())));
    student.make(LessonMove::Decide(Decision::Retry));
    student.answer(&[4]);
    let last =
        "Worth 100% of the grade. Attempt 2, your last. Your best counts: attempt 2, at 100%.";
    assert_eq!(band(&student), (last.into(), None));
}

#[test]
fn handing_in_is_confirmed_with_what_it_would_cost() {
    let mut student = Visitor::open(&homework(SET));
    student.make(LessonMove::Propose(Some(Decision::HandIn)));
    let (status, offer) = band(&student);
    assert!(status.starts_with("1 task has no answer, and gets 0."), "{status}");
    assert_eq!(offer.as_deref(), Some("Hand it in"));
    student.make(LessonMove::Decide(Decision::HandIn));
    assert_eq!(band(&student), ("Handed in. Further answers do not count.".into(), None));
}
