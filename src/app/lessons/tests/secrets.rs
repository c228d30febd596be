//! Homework gives nothing away, in a shipped lesson or a teacher's own.

use dp::text::joined;

use super::Reader;
use crate::export::handout;
use crate::lessons::set::Decision;
use crate::lessons::{LessonMove, NamedLesson};
use crate::link::packing;
use crate::problems::program::library;
use crate::session::Action;
use crate::state::{Aside, Frame, State, View, link};
use crate::tasks::fill::Response;
use crate::tasks::order::{self, Order};
use crate::tasks::{self, Task, write};
use crate::testing::screen;

fn homework(links: &[&str]) -> Reader {
    let stops = joined(links.iter().map(|link| format!("##\n{link}\n")), "");
    let source = NamedLesson::own(&format!("# T\n- Attempts: 1\n{stops}")).unwrap();
    Reader::open(&source.homework_link(&Frame::default()))
}

fn assert_nothing_is_given(reader: &Reader) {
    let (walk, session) = (reader.walk(), &reader.session);
    let (state, place) = (&session.state, session.state.place());
    let at = link::write(state);
    assert!(!walk.is_exploring && state.views() == [place.view], "{at}");
    assert!(state.frame.is_embedded && !state.frame.has_all_tabs, "{at}");
    let Some(screen) = session.screen() else {
        assert!(walk.closed_by().is_some() && !walk.is_task() && !walk.is_asking(), "{at}");
        return;
    };
    let (homework, withheld) = (walk.homework.as_ref().unwrap(), session.withheld());
    for task in homework.tasks.iter().filter(|task| task.stop != walk.index) {
        let asked = link::read(&homework.link(task.stop).unwrap(), &State::default()).state;
        if asked.source() != state.source() {
            continue;
        }
        assert!(state.frame.is_locked && place.aside != Some(Aside::Code), "{at}");
        assert!(!state.shows_editor(), "{at}");
        match asked.place().task {
            Task::Write => {
                assert!(withheld.recurrence && withheld.base_cases, "{at}");
                assert!(screen.derivation.iter().all(|it| it.terms.is_empty()), "{at}");
                let focus = screen.board.focus_cell();
                for term in focus.iter().flat_map(|cell| screen.problem.derive(*cell).terms) {
                    let is_sum = term.formula.symbols().contains(['+', '−', '×']);
                    assert!(!is_sum || !screen.status.contains(&term.formula.symbols()), "{at}");
                }
            }
            Task::Order => {
                let is_full = place.step == screen.problem.schedule().cell_count();
                assert!(withheld.order && (is_full || place.view != View::Table), "{at}");
            }
            Task::Fill | Task::Check => {
                let is_same = asked.setup().table_name() == state.setup().table_name();
                assert!(!is_same || walk.is_task(), "{at}");
            }
        }
    }
}

/// Presses Next to the end, and tries Explore at each step.
fn assert_the_whole_way_is_safe(mut reader: Reader) {
    loop {
        reader.make(LessonMove::Explore);
        assert_nothing_is_given(&reader);
        if !reader.walk().has_next(&reader.session) {
            return;
        }
        reader.make(LessonMove::Next);
    }
}

#[test]
fn no_shipped_lesson_gives_a_task_away() {
    for source in NamedLesson::unit() {
        assert_the_whole_way_is_safe(Reader::open(&source.homework_link(&Frame::default())));
    }
}

#[test]
fn no_screen_of_any_problem_gives_any_kind_of_task_away() {
    let programs = library::ALL.map(|entry| format!("#/dp?problem={}", entry.id));
    for problem in programs.iter().map(String::as_str).chain(["#/game?", "#/series?n=3"]) {
        let links = [
            "step=0&tabs=1",
            "step=end&more=code&edit=1",
            "view=recursion&more=code",
            "view=practice&task=order",
            "view=practice&task=write",
            "view=practice&seed=1",
        ];
        let links = links.map(|keys| format!("{problem}&{keys}"));
        assert_the_whole_way_is_safe(homework(&links.each_ref().map(String::as_str)));
    }
}

#[test]
fn an_order_task_says_what_a_cell_reads_in_place_of_the_recurrence() {
    let session = Reader::open("#/lesson?id=problem-set&homework=1&stop=4").page.activity.session;
    assert!(session.withheld().recurrence);
    assert!(session.sample_reads().unwrap().starts_with("For example, K("));
    let session = Reader::open("#/lesson?id=problem-set&homework=1&stop=5").page.activity.session;
    assert!(!session.withheld().recurrence && session.sample_reads().is_none());
}

#[test]
fn on_a_handout_no_task_prints_the_recurrence_that_another_asks_for() {
    const ORDER: &str = "# T\n##\n#/dp?problem=knapsack&view=practice&task=order\n";
    let both = format!("{ORDER}##\n#/dp?problem=knapsack&view=practice&task=write\n");
    let [alone, both] = [ORDER, &both].map(|text| handout::pages(&NamedLesson::own(text).unwrap()));
    assert!(alone.contains("max(") && !alone.contains(") reads K("));
    assert!(!both.contains("max(") && both.contains(") reads K("));
}

#[test]
fn a_copy_of_the_program_and_a_screen_left_by_exploring_are_guarded_too() {
    let source = library::find("fewest-coins").unwrap().source.replace("amount = 6", "amount = 7");
    let copy = format!("#/dp?src={}&step=end&edit=1", packing::pack(&source));
    let session = homework(&[&copy, "#/dp?problem=fewest-coins&view=practice&task=write"])
        .page
        .activity
        .session;
    assert!(session.withheld().recurrence && session.state.frame.is_locked);

    let mut explorer = Reader::open("#/lesson?id=knapsack&stop=6");
    explorer.make(LessonMove::Explore);
    explorer.act(Action::OpenProblem(library::find("fewest-coins").unwrap()));
    explorer.act(Action::EditRecurrence);
    explorer.solve();
    let reader = Reader::open(&format!("{}&homework=1", explorer.link()));
    assert!(reader.walk().is_away() && reader.session.withheld().recurrence);
    assert_nothing_is_given(&reader);
}

#[test]
fn a_problem_that_no_task_asks_about_is_shown_whole() {
    let session =
        homework(&["#/series?more=code", "#/game?view=practice&task=write"]).page.activity.session;
    assert!(!session.state.frame.is_locked && !session.withheld().recurrence);
    assert_eq!(session.state.place().aside, Some(Aside::Code));
}

#[test]
fn a_tasks_own_table_stays_closed_until_its_mark_is_final() {
    const FILL: &str = "#/game?nums=1,5,2&view=practice&ask=value";
    let shown = ["#/game?nums=1,5,2&step=end", "#/game?nums=1,5,2&view=practice&task=check"];
    for (link, hands_in) in shown.into_iter().zip([false, true]) {
        let mut reader = homework(&[link, FILL]);
        for _ in 0..if hands_in { 1 } else { 3 } {
            reader.make(LessonMove::Go(0));
            assert_eq!(reader.walk().closed_by().map(|task| task.stop), Some(1));
            reader.make(LessonMove::Next);
            reader.act(Action::Answer(Response::GiveUp));
        }
        if hands_in {
            reader.make(LessonMove::Decide(Decision::HandIn));
        }
        reader.make(LessonMove::Go(0));
        assert!(reader.session.screen().is_some());
    }

    let fill = "#/game?nums=1,5,9&view=practice";
    let mut reader = homework(&[&format!("{fill}&task=order"), fill]);
    let problem = reader.session.problem().unwrap();
    let works = |order: &Order| order::Fill::new(&*problem, order).stuck.is_none();
    let loops = Order::all(2).into_iter().find(works).unwrap();
    for action in [order::Action::Choose(loops), order::Action::Run] {
        reader.act(Action::Task(tasks::Action::Order(action)));
    }
    while reader.session.is_playing {
        reader.act(Action::Tick);
    }
    let board = screen(&reader.session).board;
    assert_eq!((board.filled.count(), board.picked.len()), (3, 3));
    assert_eq!(board.arrows().iter().filter(|arrow| !arrow.is_rejected).count(), 2);
}

#[test]
fn next_steps_through_the_table_of_a_students_recurrence() {
    let mut reader = homework(&["#/game?view=practice&task=write", "#/series"]);
    let code = "def dp(i, j):\n    return nums[i] if i == j else nums[i] - dp(i + 1, j)";
    let actions =
        [write::Action::Type(code.into()), write::Action::Check, write::Action::Stepping(true)];
    for action in actions {
        reader.act(Action::Task(tasks::Action::Write(action)));
        reader.solve();
    }
    let before = reader.session.timeline().unwrap().position;
    reader.make(LessonMove::Next);
    assert_eq!(reader.session.timeline().unwrap().position, before + 1);
    assert_eq!(reader.walk().index, 0);
}

/// A task is known to stored work by its number and its link.
#[test]
fn released_tasks_keep_their_numbers_and_links() {
    let released = include_str!("../../../../tests/fixtures/lesson-tasks.txt");
    for line in released.lines() {
        let [id, number, link] = line.split(' ').collect::<Vec<_>>()[..] else { panic!("{line}") };
        let tasks = NamedLesson::shipped(id).unwrap().lesson.tasks();
        assert_eq!(tasks[number.parse::<usize>().unwrap() - 1].link.fragment(), link);
    }
}
