//! Every shipped lesson and every problem as homework. A new one joins without being listed.

use dp::text::joined;

use crate::course::scorm::{SCORE, STATUS, STUDENT};
use crate::lessons::set::{Homework, Student};
use crate::lessons::{LessonMove, NamedLesson};
use crate::problems::program::library;
use crate::session::Session;
use crate::state::Frame;
use crate::testing::lms::{Course, Values};
use crate::testing::visitor::Visitor;

/// The start of a link to each problem.
fn problems() -> Vec<String> {
    let mut links = vec!["#/game?view=practice".into(), "#/series?view=practice".into()];
    links.extend(library::ALL.map(|entry| format!("#/dp?problem={}&view=practice", entry.id)));
    links
}

fn set_of(links: impl IntoIterator<Item = String>) -> NamedLesson {
    let stops = joined(links.into_iter().map(|link| format!("## Task\n{link}\n")), "");
    NamedLesson::own(&format!("# Set\n- Hint cost: 10%\n- Attempts: 3\n{stops}")).unwrap()
}

/// Each task is done in a visit of its own, which starts from what the LMS held after the last.
fn assert_full_marks(source: &NamedLesson) {
    let (link, name) =
        (source.homework_link(&Frame::default()), source.lesson.stops[0].link.text());
    let set = Homework::new(&source.lesson).unwrap();
    assert_eq!(set.fault(), None, "{name}");
    let tasks = |desk: &Visitor| desk.homework().unwrap().tasks.clone();
    let mut record = Values::from([(STUDENT.into(), "ada".into())]);
    let mut left = set.tasks.clone();
    for next in set.tasks.iter().map(Some).chain([None]) {
        let lms = Course::new(record, None);
        let mut desk = Visitor::launch(&link, &lms).unwrap();
        assert_eq!((tasks(&desk), &desk.session.link_faults), (left, &vec![]), "{name}");
        if let Some(task) = next {
            desk.make(LessonMove::Go(task.stop));
            desk.do_right();
        }
        desk.page.leave();
        (record, left) = (lms.record(), tasks(&desk));
    }
    assert_eq!([&record[SCORE], &record[STATUS]], ["100", "completed"], "{name}: {left:?}");
}

#[test]
fn every_shipped_lesson_with_a_task_is_homework_that_can_earn_full_marks() {
    let mut sources = NamedLesson::unit();
    sources.retain(|source| !source.lesson.tasks().is_empty());
    assert!(sources.len() >= 7);
    sources.iter().for_each(assert_full_marks);
}

#[test]
fn each_task_of_every_problem_is_dealt_done_stored_and_restored() {
    for problem in problems() {
        let tasks = ["fill", "order", "write"].map(|task| format!("{problem}&task={task}"));
        assert_full_marks(&set_of(tasks));
    }
}

#[test]
fn a_whole_class_gets_tables_that_can_be_filled() {
    let mut set = Homework::new(&set_of(problems()).lesson).unwrap();
    for id in 0..12 {
        set.name_student(&Student { id: id.to_string(), ..Student::default() });
        assert_eq!(set.fault(), None, "student {id}");
        for task in &set.tasks {
            let quiz = Session::new(&set.link(task.stop).unwrap()).quiz().unwrap();
            assert!(quiz.total > 0, "{:?}", task.link);
        }
    }
}

#[test]
fn a_task_that_no_student_could_do_is_refused_with_its_reason() {
    for (link, reason) in [
        ("#/dp?problem=fibonacci&in.n=500&view=practice", "at most 100 cells"),
        ("#/dp?problem=fibonacci&in.n=5000&view=practice&task=order", "up to 1,000 cells"),
        ("#/dp?problem=fibonacci&in.n=1&view=practice", "not a base case"),
    ] {
        let source = set_of(["#/game".into(), link.into()]);
        let fault = Homework::new(&source.lesson).unwrap().fault().unwrap();
        assert!(fault.starts_with("Stop 2 cannot be marked") && fault.contains(reason), "{fault}");
    }
}
