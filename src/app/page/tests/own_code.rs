//! Your code is kept whatever else is opened, and no embed sees or changes it.

use super::rest;
use crate::export::handout;
use crate::export::share::{HomeworkLink, Sharing};
use crate::lessons::{LessonMove, NamedLesson, Stop};
use crate::link::packing;
use crate::page::{Destination, PageEvent};
use crate::session::{Action, Field, Seek, Session};
use crate::state::{Tab, View};
use crate::testing::screen;
use crate::testing::visitor::{Visitor, Window};

/// It does not parse.
const MINE: &str = "dp = [0] * 5\nfor i in range(1, 5)\n    dp[i] = dp[i - 1] + i\n";
const THEIRS: &str = "ways = [1, 1]\nfor n in range(4):\n    ways.append(ways[-1] + ways[-2])\n";
const LESSON: &str = "#/lesson?id=tour&stop=1";

fn typing(window: Window, text: &str) -> Visitor {
    let mut student = window.open("#/code");
    student.act(Action::Type(Field::Program, text.into()));
    student
}

fn their_link() -> String {
    format!("#/code?src={}", packing::pack(THEIRS))
}

fn text(student: &Visitor) -> &str {
    &student.session.state.code.text
}

/// Closes the browser's tab, and opens `link` in a new one.
fn next_visit(mut student: Visitor, link: &str) -> Visitor {
    student.page.leave();
    Window::on(&student.window.device).open(link)
}

#[test]
fn it_outlasts_other_tabs_lessons_and_reloads_even_without_storage() {
    for room in [None, Some(0)] {
        let window = Window::default();
        window.device.room.set(room);
        let mut student = typing(window, MINE);
        student.act(Action::Tab(Tab::Game));
        let mut student = student.reload();
        assert_eq!(text(&student), MINE);
        student.go(LESSON);
        student.send(PageEvent::Go(Destination::OutOfLesson));
        assert_eq!(text(&student), MINE);
        student.travel(-1);
        student.go("#/code");
        assert_eq!((text(&student), student.session.undo_offer()), (MINE, None));
    }
}

#[test]
fn going_back_past_a_lesson_finds_the_newest_text() {
    let mut student = typing(Window::default(), MINE);
    student.act(Action::Tab(Tab::Game));
    rest(&mut student);
    student.go("#/code");
    let mended = MINE.replace("5)\n", "5):\n");
    student.act(Action::Type(Field::Program, mended.clone()));
    student.go(LESSON);
    student.travel(-2);
    assert_eq!((student.session.state.tab, text(&student)), (Tab::Game, &*mended));
}

#[test]
fn a_new_visit_finds_it_and_a_way_back_to_what_a_link_replaced() {
    let student = next_visit(typing(Window::default(), MINE), "#/code");
    assert_eq!(text(&student), MINE);
    let student = next_visit(next_visit(student, &their_link()), "#/game");
    let mut student = next_visit(student, "#/code");
    assert_eq!(text(&student), THEIRS);
    student.act(Action::Undo);
    assert_eq!(text(&student), MINE);

    student.act(Action::Type(Field::Program, String::new()));
    student.act(Action::DismissUndo);
    let student = next_visit(student, "#/code");
    assert_eq!((text(&student), student.session.undo_offer()), ("", None));
    assert_eq!(earlier_names(&student), ["ways = [1, 1]"]);
}

fn earlier_names(student: &Visitor) -> Vec<String> {
    let Session { lost_work, state, .. } = &student.session;
    lost_work.earlier_programs(state).iter().map(|(_, program)| program.name()).collect()
}

#[test]
fn a_program_whose_offer_was_dismissed_comes_back_at_its_step() {
    for is_later_visit in [false, true] {
        let mut student = typing(Window::default(), THEIRS);
        student.act(Action::Seek(Seek::To(3)));
        for _ in 0..2 {
            student.act(Action::Tab(Tab::Program));
            student.act(Action::EditRecurrence);
        }
        student.act(Action::DismissUndo);
        if is_later_visit {
            student = next_visit(student.reload(), "#/code");
        }
        assert_eq!(student.session.undo_offer(), None);
        assert_eq!(earlier_names(&student), ["ways = [1, 1]"]);
        let Session { lost_work, state, .. } = &student.session;
        let (index, _) = lost_work.earlier_programs(state)[0];
        student.act(Action::BringBack(index));
        assert_eq!((text(&student), student.session.state.place().step), (THEIRS, 3));
    }
}

#[test]
fn a_loop_table_is_shared_under_its_name_and_with_only_what_it_has() {
    let teacher = typing(
        Window::default(),
        "def f(a):\n  for i in 1, 2:\n    a[i] += a[i - 1]\nf([1, 2, 3])",
    );
    let state = &teacher.session.state;
    assert_eq!(Stop::showing(state).heading, "f: Table");
    assert!(state.has_view(View::Table) && !state.has_view(View::Practice));
    assert!(HomeworkLink::of_screen(state).unwrap_err().ends_with("filled by loops."));
}

#[test]
fn two_tabs_of_the_browser_lose_neither_program() {
    let mut first = Visitor::open("#/code");
    let mut second = typing(Window::on(&first.window.device), THEIRS);
    second.page.leave();
    first.act(Action::Type(Field::Program, MINE.into()));
    let mut student = next_visit(first, "#/code");
    assert_eq!(text(&student), MINE);
    student.act(Action::Undo);
    assert_eq!(text(&student), THEIRS);
}

#[test]
fn embeds_and_lessons_neither_see_it_nor_change_it() {
    let mut student = typing(Window::default(), MINE);
    student.page.leave();
    let device = &student.window.device;
    let kept = device.items.borrow().get("code").cloned();
    let lesson = Visitor::of("# T\n##\n#/code\n").link();
    for (is_frame, link) in [(true, "#/code"), (false, "#/code?embed=1"), (false, &lesson)] {
        let mut guest = Window { is_frame, ..Window::on(device) }.open(link);
        assert_eq!((text(&guest), guest.session.undo_offer()), ("", None), "{link}");
        guest.act(Action::Type(Field::Program, THEIRS.into()));
        assert_eq!(text(&guest.reload()), THEIRS, "{link}");
        assert_eq!(device.items.borrow().get("code").cloned(), kept, "{link}");
    }
}

#[test]
fn a_lesson_steps_through_a_stop_on_it() {
    let mut reader = Visitor::of(&format!("# T\n##\n{}&step=1\n- Steps: 2\n", their_link()));
    reader.make(LessonMove::Next);
    let reader = reader.reload();
    assert!(reader.session.state.shows_editor() && !reader.walk().is_away());
    assert_eq!(reader.session.state.place().step, 2);
}

#[test]
fn its_links_embeds_and_handouts_show_the_same_step() {
    let mut teacher = Visitor::open("#/code");
    for index in 0..teacher.session.state.examples().len() {
        teacher.act(Action::Example(index));
        teacher.act(Action::Seek(Seek::Next));
        let Session { state, .. } = &teacher.session;
        let (sharing, shown) = (Sharing::new(state, None, None), screen(&teacher.session));
        for link in [sharing.screen_link(state), sharing.embedded_screen_link(state)] {
            let reader = Window::frame().open(&link);
            assert!(reader.session.state.shows_editor(), "{link}");
            assert_eq!(screen(&reader.session).derivation, shown.derivation, "{link}");
        }
        assert_eq!(HomeworkLink::of_screen(state).is_err(), state.code.has_loops());
        let lesson = NamedLesson::own(&format!("# T\n##\n{}\n##\n#/code\n", teacher.link()));
        assert!(handout::pages(&lesson.unwrap()).contains(&shown.derivation.unwrap().name));
    }
}

#[test]
fn a_link_that_is_too_long_for_the_address_outlasts_back_and_a_reload() {
    let noise = std::iter::successors(Some(1_u64), |it| Some(it * 48_271 % 2_147_483_647));
    let stdin: String = noise.take(990_000).map(|it| char::from(b'!' + (it % 94) as u8)).collect();
    let mut student = typing(Window::default(), "print(len(input()))");
    student.window.device.room.set(Some(0));
    student.window.tab.room.set(Some(0));
    student.act(Action::Type(Field::Stdin, stdin.clone()));
    student.solve();
    rest(&mut student);
    assert_eq!(student.window.link(), "#/code");
    student.go(&their_link());
    student.travel(-1);
    student.solve();
    rest(&mut student);
    let student = student.reload();
    assert!(*student.session.fields.text(Field::Stdin) == stdin);
}

#[test]
fn it_waits_for_the_rest_of_the_app_and_so_does_its_tab() {
    let mut student = typing(Window::default(), MINE);
    student.page.leave();
    let window = Window::on(&student.window.device);
    window.is_partial.set(true);
    let mut student = window.open("#/series");
    student.act(Action::Tab(Tab::Code));
    assert_eq!((student.session.state.tab, text(&student)), (Tab::Series, ""));
    assert!(student.page.is_loading());

    student.window.is_partial.set(false);
    student.send(PageEvent::Whole);
    assert_eq!((student.session.state.tab, text(&student)), (Tab::Code, MINE));
    assert!(!student.page.is_loading());
}
