//! A page of its own: the address, a reload, Back and Forward.

use super::{EXERCISE, answer, rest};
use crate::export::package::LESSON_META;
use crate::page::{Effect, Overlay, PageEvent, Timer, Wanted};
use crate::problems::program::library;
use crate::session::{Action, Seek};
use crate::state::Tab;
use crate::testing::visitor::{Visitor, Window};

/// Two questions are answered, and the address shows only the first.
fn ahead_of_the_address() -> Visitor {
    let mut reader = Visitor::open(EXERCISE);
    reader.act(answer(4));
    reader.act(answer(3));
    assert_eq!(Visitor::open(&reader.window.link()).answered(), 1);
    reader
}

#[test]
fn the_address_stays_as_typed_until_something_changes_and_then_rests_between_writes() {
    const TYPED: &str = "#/game?step=4&nums=3,9,1,2";
    let mut reader = Visitor::open(TYPED);
    reader.act(Action::Point(None));
    assert_eq!(reader.window.link(), TYPED);

    let mut reader = ahead_of_the_address();
    reader.wait_for(Timer::Address);
    assert_eq!(reader.window.link(), reader.link());
    assert_eq!(reader.window.history.borrow().len(), 1);
}

#[test]
fn the_address_waits_for_the_solver() {
    let mut reader = Visitor::open("#/game");
    let (a, b) = ("ab".repeat(150), "ba".repeat(150));
    reader.send(PageEvent::Act(Action::Load(format!("#/dp?problem=lcs&in.a={a}&in.b={b}"))));
    assert!(reader.session.solving().is_some());
    reader.solve();
    assert_eq!(reader.window.link(), "#/game");
    rest(&mut reader);
    assert_eq!(reader.window.link(), reader.link());
}

#[test]
fn a_reload_keeps_what_the_address_lacks_on_every_tab() {
    let mut reader = ahead_of_the_address();
    reader.act(Action::Tab(Tab::Series));
    let mut reader = reader.reload().reload();
    assert_eq!(reader.session.state.tab, Tab::Series);
    reader.act(Action::Tab(Tab::Game));
    assert_eq!(reader.answered(), 2);
}

#[test]
fn an_entry_that_has_lost_its_text_finds_the_work_after_a_reload_but_not_on_a_new_visit() {
    for (is_reload, answered) in [(true, 2), (false, 0)] {
        let mut reader = ahead_of_the_address();
        reader.page.leave();
        reader.window.history.replace(vec![(EXERCISE.into(), None)]);
        reader.window.is_reload.set(is_reload);
        assert_eq!(Visitor::load(reader.window).answered(), answered);
    }
}

#[test]
fn what_was_stored_on_leaving_is_dropped_when_the_page_cache_brings_the_page_back() {
    let mut reader = ahead_of_the_address();
    reader.page.leave();
    reader.send(PageEvent::Shown);
    reader.act(answer(-2));
    rest(&mut reader);
    assert_eq!(Visitor::load(reader.window).answered(), 3);
}

#[test]
fn back_and_forward_keep_what_the_address_lacks() {
    let mut reader = ahead_of_the_address();
    reader.go("#/game?nums=8,8");
    reader.act(Action::Seek(Seek::Last));
    let later = reader.link();
    reader.travel(-1);
    assert_eq!(reader.answered(), 2);
    reader.travel(1);
    assert_eq!(reader.link(), later);
}

#[test]
fn opening_a_problem_leaves_an_entry_for_back_except_in_a_frame() {
    let knapsack = || Action::OpenProblem(library::find("knapsack").unwrap());
    let mut reader = ahead_of_the_address();
    reader.act(knapsack());
    rest(&mut reader);
    assert!(reader.window.link().contains("knapsack"));
    reader.travel(-1);
    assert_eq!((reader.session.state.tab, reader.answered()), (Tab::Game, 2));

    let mut embed = Window::frame().open(EXERCISE);
    embed.act(knapsack());
    assert_eq!(embed.window.history.borrow().len(), 1);
}

#[test]
fn a_refused_link_changes_nothing_and_stays_to_be_mended() {
    for bad in ["#/game?nums=x", "#/lesson?id=tuor"] {
        let mut reader = ahead_of_the_address();
        rest(&mut reader);
        reader.go(bad);
        rest(&mut reader);
        assert_eq!((reader.answered(), reader.session.link_faults.len()), (2, 1));
        let reader = reader.reload();
        assert_eq!((reader.window.link().as_str(), reader.session.link_faults.len()), (bad, 1));
    }
}

#[test]
fn a_saved_file_opens_on_its_own_link_unless_the_address_has_one() {
    for (link, tab) in [("", Tab::Series), ("#", Tab::Series), ("#/game", Tab::Game)] {
        let metas = [(LESSON_META.into(), "#/series".into())].into();
        assert_eq!(Window { metas, ..Window::default() }.open(link).session.state.tab, tab);
    }
}

#[test]
fn playing_goes_on_by_its_timer_until_a_dialog_opens() {
    let mut reader = Visitor::open("#/game?step=4&by=cell");
    reader.act(Action::Play(true));
    reader.wait_for(Timer::Tick);
    assert!(reader.session.state.place().step == 5 && reader.is_waiting_for(Timer::Tick));
    reader.send(PageEvent::Show(Some(Overlay::Share)));
    assert!(!reader.is_waiting_for(Timer::Tick));
}

#[test]
fn focus_follows_each_answer_and_only_a_wrong_one_scrolls() {
    let mut student = Visitor::open(EXERCISE);
    student.act(answer(4));
    assert_eq!(student.effects, [Effect::Redraw, Effect::FocusQuestion]);
    student.act(answer(99));
    assert_eq!(student.effects[1..], [Effect::FocusQuestion, Effect::Reveal(Wanted::Reply)]);
}
