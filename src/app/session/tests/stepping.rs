//! The player, and looking at things without moving it.

use dp::Cell;
use dp::text::joined;

use super::{act, paste};
use crate::session::{Action, Field, Seek, Setting};
use crate::state::{Aside, Tab, View};
use crate::tasks::fill::Response;
use crate::testing::{link_of, open, screen};

/// The cells filled and the moves shown after each of `count` seeks.
fn trace(link: &str, seek: Seek, count: usize) -> Vec<(usize, usize)> {
    let mut session = open(link);
    let step = |_| {
        session.reduce(Action::Seek(seek));
        (session.state.place().step, session.state.place().moves)
    };
    (0..count).map(step).collect()
}

#[test]
fn a_traceback_stops_only_where_something_is_chosen() {
    // Six matrices take five splits, and each matrix is a base case.
    let chain = "#/dp?problem=matrix-chain&in.dims=30,35,15,5,10,20,25&step=end";
    let mut session = open(chain);
    assert_eq!(session.state.place().moves, 11);
    for number in (1..=5).rev() {
        assert_eq!(session.timeline().unwrap().label, format!("Move {number} of 5"));
        let status = session.screen().unwrap().status;
        assert!(status.starts_with(&format!("Move {number}: At")), "{status}");
        session.reduce(Action::Seek(Seek::Previous));
    }
    assert_eq!(session.state.place().moves, 0);
    (0..5).for_each(|_| session.reduce(Action::Seek(Seek::Next)));
    assert_eq!(session.state.place().moves, 11);

    // A link may still count its way to a base case.
    let linked = open(&format!("{chain}&move=3"));
    assert_eq!((linked.state.place().moves, linked.link_faults.len()), (3, 0));
}

#[test]
fn the_player_runs_through_the_fill_and_on_into_the_moves() {
    assert_eq!(
        trace("#/game?nums=1,5,2", Seek::Next, 6),
        [(5, 0), (6, 0), (6, 1), (6, 2), (6, 3), (6, 3)]
    );
    assert_eq!(trace("#/game?nums=1,5,2&by=cell", Seek::Next, 4), [(4, 0), (5, 0), (6, 0), (6, 1)]);
    assert_eq!(trace("#/game?nums=1,5,2&step=4", Seek::Previous, 3), [(3, 0), (0, 0), (0, 0)]);
    assert_eq!(trace("#/game?nums=1,5,2&step=4", Seek::Next, 1), [(5, 0)]);
    assert_eq!(trace("#/series?n=2&step=0", Seek::Next, 4), [(4, 0), (5, 0), (7, 0), (8, 0)]);
    assert_eq!(trace("#/game?nums=1,5,2&pause=1", Seek::Next, 4), [(3, 0), (5, 0), (5, 0), (6, 0)]);
}

#[test]
fn once_the_table_is_full_the_class_is_asked_for_the_move() {
    let screen = screen(&open("#/game?step=10&pause=1&asking=1"));
    assert_eq!(screen.status, "Move 1: which end should Player 1 take?");
    assert!(screen.derivation.unwrap().terms.iter().all(|term| term.value.is_none()));
}

#[test]
fn a_clicker_gives_hints_and_then_the_answer_only_while_presenting() {
    for (frame, done) in [("present=1", 1), ("embed=1", 0)] {
        let mut session = open(&format!("#/game?view=practice&{frame}"));
        (0..3).for_each(|_| session.reduce(Action::Seek(Seek::Next)));
        assert_eq!(session.state.place().drafts.fill.done.len(), done);
    }
}

#[test]
fn playing_stops_at_the_end_and_starts_over_from_it() {
    let mut session = open("#/game?nums=1,5");
    session.reduce(Action::Play(true));
    (0..3).for_each(|_| session.reduce(Action::Tick));
    assert_eq!((session.is_playing, session.state.place().moves), (false, 2));
    session.reduce(Action::Play(true));
    assert_eq!((session.is_playing, session.state.place().step), (true, 0));
}

#[test]
fn a_clicker_takes_back_a_reveal_and_its_hints_but_earns_no_mark_by_it() {
    let mut session = open("#/game?nums=1,5&view=practice&ask=value&present=1");
    assert!(session.can_seek(Seek::Next) && !session.can_seek(Seek::Previous));
    act(&mut session, vec![Action::Seek(Seek::Next); 3]);
    assert!(!session.can_seek(Seek::Next));
    for hints in [2, 1, 0] {
        session.reduce(Action::Seek(Seek::Previous));
        let progress = &session.state.place().drafts.fill;
        assert_eq!((progress.done.len(), progress.open.notes.hints), (0, hints));
        assert_eq!(session.undo_offer(), None);
    }
    assert!(!session.can_seek(Seek::Previous));
    session.reduce(Action::Answer(Response::Value("4".into())));
    let progress = &session.state.place().drafts.fill;
    assert_eq!((progress.done.len(), progress.first_tries()), (1, 0));
}

#[test]
fn a_clicker_does_nothing_to_an_exercise_that_is_too_long() {
    let link = format!("#/game?nums={}&view=practice&present=1", joined(1..=13, ","));
    let mut session = open(&link);
    act(&mut session, [Action::Seek(Seek::Next), Action::Hint]);
    assert_eq!(link_of(&session), link);
}

#[test]
fn the_first_move_is_one_step_away() {
    let mut session = open(&format!("#/game?nums={}", joined(1..=100, ",")));
    session.reduce(Action::Seek(Seek::FirstMove));
    assert_eq!(session.timeline().unwrap().label, "Move 1 of 100");
    assert!(!session.can_seek(Seek::FirstMove));
    assert!(!open("#/series").can_seek(Seek::FirstMove));
}

#[test]
fn steps_wait_for_a_long_row_and_go_with_it() {
    let mut session = open("");
    paste(&mut session, Field::Numbers, &joined(1..=4_100, " "));
    act(&mut session, [Action::Seek(Seek::First), Action::Seek(Seek::Next)]);
    assert!(session.solving().is_some());
    act(&mut session, [Action::Work, Action::Work]);
    assert_eq!(session.state.place().step, 4_100);

    paste(&mut session, Field::Numbers, &joined(2..=4_100, " "));
    session.reduce(Action::Seek(Seek::First));
    paste(&mut session, Field::Numbers, "1 5 2");
    session.reduce(Action::Work);
    assert_eq!(session.state.place().step, 6);
}

#[test]
fn one_row_shows_the_moment_that_wrote_the_selected_cell() {
    let mut session = open("#/game?nums=1,5,2&step=5");
    session.reduce(Action::Set(Setting::Aside(Some(Aside::OneRow))));
    for (cell, moment) in [(Cell::new(0, 1), 4), (Cell::new(0, 2), 5)] {
        session.reduce(Action::Pick(cell));
        let shown = session.screen().unwrap().board.one_row_step;
        assert_eq!((shown, session.state.place().step), (Some(moment), 5));
    }
}

#[test]
fn a_selected_cell_can_be_let_go() {
    let pick = Action::Pick(Cell::new(0, 1));
    for again in [pick.clone(), Action::Deselect] {
        let mut session = open("#/game?nums=1,5,2&step=end");
        act(&mut session, [pick.clone(), again]);
        assert_eq!(link_of(&session), "#/game?nums=1,5,2&step=end");
    }
}

#[test]
fn going_back_to_the_game_hides_the_table_only_if_looking_showed_it() {
    for link in ["played=R&view=challenge", "played=R&table=1&view=challenge"] {
        let link = format!("#/game?nums=3,9,1,2&{link}");
        let mut session = open(&link);
        session.reduce(Action::Inspect(Cell::new(0, 3)));
        let mut reloaded = open(&link_of(&session));
        assert!(reloaded.state.game.challenge.shows_table);
        reloaded.reduce(Action::Deselect);
        assert_eq!(link_of(&reloaded), link);
    }
}

#[test]
fn a_simulated_match_has_one_length_wherever_the_player_is() {
    let mut session = open("#/series?n=9");
    session.reduce(Action::View(View::Simulate));
    let length = session.timeline().unwrap().length;
    for position in (0..=length).chain((0..length).rev()) {
        session.reduce(Action::Seek(Seek::To(position)));
        let timeline = session.timeline().unwrap();
        assert_eq!((timeline.position, timeline.length), (position, length));
    }
}

#[test]
fn watching_the_lattice_fill_ends_on_the_score() {
    for (link, score) in [("#/series", Cell::new(3, 1)), ("#/series?n=3&by=cell", Cell::new(0, 0))]
    {
        let mut session = open(link);
        session.reduce(Action::Play(true));
        act(&mut session, vec![Action::Tick; 20]);
        assert!(!session.is_playing);
        assert_eq!(screen(&session).derivation.unwrap().cell, score);
    }
}

#[test]
fn a_match_that_asks_before_each_reveal_opens_with_its_answer_hidden() {
    let mut from_the_game = open("#/game?pause=1&present=1");
    from_the_game.reduce(Action::Tab(Tab::Series));
    for session in [open("#/series?pause=1&present=1"), from_the_game] {
        assert_eq!(session.state.place().step, 8);
        assert!(session.can_seek(Seek::Next));
    }

    let mut full = open("#/series");
    full.reduce(Action::Set(Setting::AsksFirst(true)));
    assert_eq!(open(&link_of(&full)).state, full.state);
}
