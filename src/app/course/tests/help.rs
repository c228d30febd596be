//! Help that a student has had keeps its cost, whatever they do next.

use super::answer;
use super::desk::{CHECK, WRITE_HINT, homework, typing};
use crate::course::scorm::STUDENT;
use crate::lessons::LessonMove;
use crate::lessons::set::Decision;
use crate::page::PageEvent;
use crate::session::Action;
use crate::tasks::fill::Response;
use crate::tasks::{Action as TaskAction, order};
use crate::testing::lms::{Course, Values};
use crate::testing::visitor::Visitor;

const RETRY: LessonMove = LessonMove::Decide(Decision::Retry);
const WRITE: &str = "#/dp?problem=fibonacci&view=practice&task=write";
/// Its answers are 4, 3 and −2.
const FIXED: &str = "#/game?nums=1,5,2&view=practice&ask=value";
const MATCH: &str = "#/series?view=practice&ask=value";

fn text(link: &str) -> String {
    format!("# Set\n- Hint cost: 10%\n## It\n{link}\n")
}

fn begin(link: &str) -> Visitor {
    Visitor::open(&homework(&text(link)))
}

fn reloaded(desk: &Visitor) -> Visitor {
    Visitor::open(&desk.link())
}

#[test]
fn hints_on_a_recurrence_cost_the_same_after_starting_again() {
    for passes_first in [true, false] {
        let mut desk = begin(WRITE);
        desk.act(WRITE_HINT);
        desk.act(WRITE_HINT);
        if passes_first {
            assert!(desk.do_right().is_complete);
        }
        desk.make(RETRY);
        let mut desk = reloaded(&desk);
        desk.act(WRITE_HINT);
        assert_eq!(desk.do_right().percent(), 80);
    }
}

#[test]
fn undo_does_not_take_back_a_hint() {
    let mut desk = begin(WRITE);
    let code = format!("def fib(i):\n    return 0  # {}", "to be written ".repeat(9));
    for action in [typing(&code), typing(""), WRITE_HINT, Action::Undo] {
        desk.act(action);
    }
    assert_eq!(desk.code(), Some(code.as_str()));
    assert_eq!(reloaded(&desk).do_right().percent(), 90);
}

#[test]
fn a_hint_during_a_check_is_not_lost_to_a_reload() {
    let mut desk = begin(WRITE);
    desk.act(typing("def fib(i):\n    while True: pass"));
    for action in [CHECK, WRITE_HINT] {
        desk.send(PageEvent::Act(action));
    }
    assert!(desk.session.solving().is_some());
    assert_eq!(reloaded(&desk).do_right().percent(), 90);
}

#[test]
fn on_the_same_table_a_shown_answer_earns_nothing_but_a_wrong_one_can_be_mended() {
    let mut desk = begin(FIXED);
    for action in
        [Action::Answer(Response::GiveUp), Action::Hint, answer(3), answer(99), answer(-2)]
    {
        desk.act(action);
    }
    assert_eq!(desk.work().percent(), 30);
    desk.make(RETRY);
    let work = reloaded(&desk).do_right();
    assert_eq!((work.percent(), work.is_complete), (63, true));
}

#[test]
fn a_new_table_starts_clean_and_one_that_comes_round_again_does_not() {
    let mut desk = begin(MATCH);
    let first = desk.table_at(0);
    while desk.session.quiz().unwrap().question.is_some() {
        desk.act(Action::Answer(Response::GiveUp));
    }
    desk.make(RETRY);
    assert_eq!(reloaded(&desk).do_right().percent(), 100);
    while desk.table_at(0) != first {
        desk.act(answer(99));
        desk.make(RETRY);
    }
    assert_eq!(desk.do_right().percent(), 0);
}

#[test]
fn a_teachers_own_try_at_a_task_is_not_dealt() {
    let mut desk = begin(&format!("{FIXED}&progress=1...."));
    assert!(!desk.work().has_answers);
    desk.act(answer(4));
    assert_eq!(desk.work().percent(), 33);
}

#[test]
fn a_preview_shows_none_of_the_students_tables_and_no_priced_help() {
    let set = format!("{}## Fixed\n{FIXED}\n## Write\n{WRITE}\n", text(MATCH));
    let set = homework(&set.replace("10%\n", "10%\n- Attempts: 3\n"));
    for id in ["ada", "bob", "cy", "di"] {
        let lms = Course::new(Values::from([(STUDENT.into(), id.into())]), None);
        let mut desk = Visitor::launch(&set, &lms).unwrap();
        let mut marked = vec![desk.table_at(1)];
        for _ in 0..3 {
            marked.push(desk.table_at(0));
            desk.act(answer(99));
            desk.make(RETRY);
        }
        assert!(!desk.homework().unwrap().withholds(&WRITE_HINT));

        let mut preview =
            Visitor::launch(&set, &Course::new(lms.record(), Some("browse"))).unwrap();
        for stop in [0, 0, 0, 1] {
            assert!(!marked.contains(&preview.table_at(stop)), "{id}");
            preview.act(answer(99));
            preview.make(RETRY);
        }
        let homework = preview.homework().unwrap();
        let run = Action::Task(TaskAction::Order(order::Action::Run));
        assert!(homework.withholds(&WRITE_HINT) && homework.withholds(&run));
    }
}
