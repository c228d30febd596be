use super::LESSON;
use crate::lessons::{Edit, Lesson, LessonDraft, Stop, markdown};
use crate::testing::open;
use crate::testing::visitor::Memory;

fn headings(draft: &LessonDraft) -> Vec<&str> {
    draft.lesson.as_ref().unwrap().stops.iter().map(|stop| stop.heading.as_str()).collect()
}

fn reopened(draft: &LessonDraft) -> LessonDraft {
    let device = Memory::default();
    draft.keep(&device);
    LessonDraft::kept(&device)
}

fn stop(heading: &str) -> Stop {
    Stop { heading: heading.into(), link: "#/game".into(), ..Stop::default() }
}

#[test]
fn each_edit_is_undone_and_a_run_of_typing_as_one() {
    let mut draft = LessonDraft::kept(&Memory::default());
    for heading in ["a", "b", "c"] {
        draft.edit(Edit::Add(stop(heading)));
    }
    draft.edit(Edit::Swap(0, 2));
    draft.edit(Edit::Delete(1));
    draft.edit(Edit::Delete(7));
    for typed in ["c", "c ", "c d", "c d "] {
        let change = Box::new(move |lesson: &mut Lesson| lesson.stops[0].heading = typed.into());
        draft.edit(Edit::Form { field: "heading".into(), change });
        assert_eq!(headings(&draft), [typed, "a"]);
    }
    for earlier in [&["c", "a"][..], &["c", "b", "a"], &["a", "b", "c"], &["a", "b"]] {
        draft.edit(Edit::Undo);
        assert_eq!(headings(&draft), earlier);
    }
}

#[test]
fn a_bad_file_is_kept_for_mending_and_still_takes_a_screen() {
    let mut draft = LessonDraft::kept(&Memory::default());
    draft.edit(Edit::Type(LESSON.into()));
    draft.edit(Edit::Load("# T\n## S\n#/game?step=x".into()));
    draft.edit(Edit::Add(stop("Added")));
    let mut reloaded = reopened(&draft);
    assert_eq!(reloaded.lesson.as_ref().unwrap_err().line, 3);
    reloaded.edit(Edit::Type(draft.text.as_str().replace("=x", "=5")));
    assert_eq!(headings(&reloaded), ["S", "Added"]);

    draft.edit(Edit::Undo);
    draft.edit(Edit::Undo);
    assert_eq!(draft.text.as_str(), LESSON);
}

#[test]
fn a_lesson_that_another_displaces_is_kept_until_it_is_deleted() {
    const FAULTY: &str = "# Überall\n12\n## S\n";
    let mut draft = LessonDraft::kept(&Memory::default());
    for text in [LESSON, FAULTY, FAULTY, &markdown::write(&Lesson::default())] {
        draft.edit(Edit::Load(text.into()));
        draft = reopened(&draft);
    }
    assert!(draft.is_blank());
    assert_eq!(draft.aside, [FAULTY.into(), LESSON.into()]);
    assert_eq!([FAULTY, LESSON].map(|text| markdown::glance(text).1), [1, 5]);

    draft.edit(Edit::Load(LESSON.into()));
    draft.edit(Edit::Discard(FAULTY.into()));
    assert_eq!((draft.text.as_str(), draft.aside.len()), (LESSON, 0));
    draft.edit(Edit::Undo);
    assert_eq!(draft.aside, [FAULTY.into()]);
}

#[test]
fn a_stop_holds_the_screen_but_not_how_the_teacher_saw_it() {
    let session = open("#/game?nums=1,5,2&step=4&pause=1&present=1&theme=dark");
    assert_eq!(Stop::showing(&session.state).link.text(), "#/game?nums=1,5,2&step=4&pause=1");
}

#[test]
fn a_new_stop_is_named_after_its_problem_and_its_task() {
    for (link, heading) in [
        ("#/game", "Predict the Winner: Table"),
        ("#/dp?problem=knapsack&view=recursion", "0/1 knapsack: Recursion"),
        ("#/dp?problem=fewest-coins&view=practice", "Fewest coins: Fill the table"),
        ("#/dp?problem=rod-cutting&view=practice&task=write", "Rod cutting: Write the recurrence"),
    ] {
        assert_eq!(Stop::showing(&open(link).state).heading, heading);
    }
}
