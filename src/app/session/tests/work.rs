//! Work is never lost without a way back.

use dp::Cell;
use dp::Side::{A, B};
use dp::scene::Theme;
use dp::text::joined;

use super::{act, paste};
use crate::link::Stored;
use crate::problems::game::End;
use crate::session::{Action, Draw, Field, Seek, Session, Setting};
use crate::state::View;
use crate::tasks::fill::Response;
use crate::testing::{link_of, open};

const ANSWERED: &str = "#/game?nums=3,9,1,2&view=practice&progress=1.c..&ask=value";

fn answered(session: &Session) -> usize {
    session.state.place().drafts.fill.done.len()
}

#[test]
fn a_fresh_start_can_be_undone() {
    for action in [Action::Draw(Draw::Exercise, 1), Action::Retry, Action::Example(2)] {
        let mut session = open(ANSWERED);
        session.reduce(action);
        assert_eq!(answered(&session), 0);
        assert_eq!(session.undo_offer().unwrap(), "Bring back my answers");
        session.reduce(Action::Undo);
        assert_eq!(link_of(&session), ANSWERED);
        assert_eq!(session.undo_offer(), None);
    }
}

#[test]
fn undoing_again_reaches_each_loss_in_turn() {
    let mut session = open("#/game?view=practice");
    for count in [3, 2] {
        act(&mut session, vec![Action::Answer(Response::GiveUp); count]);
        session.reduce(Action::Example(count));
    }
    session.reduce(Action::Answer(Response::GiveUp));
    for count in [2, 3, 1, 2] {
        session.reduce(Action::Undo);
        assert_eq!(answered(&session), count);
    }
}

#[test]
fn answers_come_back_with_their_input() {
    let mut session = open("#/series?n=3&p=3/10&view=practice&ask=value&progress=1...");
    paste(&mut session, Field::Chance, "0.31");
    assert_eq!(answered(&session), 0);
    act(&mut session, [Action::View(View::Table), Action::DismissUndo]);
    assert_eq!(session.undo_offer(), None);
    paste(&mut session, Field::Chance, "0.3");
    assert_eq!(answered(&session), 2);
}

#[test]
fn answers_that_were_given_up_stay_away() {
    let mut session = open(ANSWERED);
    act(&mut session, [Action::Retry, Action::Example(1), Action::Example(0)]);
    assert_eq!(answered(&session), 0);
}

#[test]
fn undo_leaves_the_frame_alone() {
    let mut session = open(&format!("#/game?nums={}", joined(1..=30, ",")));
    act(&mut session, [Action::Example(0), Action::Set(Setting::Theme(Some(Theme::Dark)))]);
    assert_eq!(session.undo_offer().unwrap(), "Bring back the long row");
    session.reduce(Action::Undo);
    assert_eq!(session.state.game.nums.len(), 30);
    assert_eq!(session.state.frame.theme, Some(Theme::Dark));
}

#[test]
fn nothing_is_offered_when_nothing_was_lost() {
    let mut session = open("#/series?n=3&view=simulate&progress=1..&ask=value");
    act(&mut session, [Action::Win(B), Action::Seek(Seek::Last), Action::Draw(Draw::Seed, 5)]);
    assert_eq!((session.undo_offer(), answered(&session)), (None, 1));

    let mut session = open(&format!("#/game?nums={}", joined(1..=50, ",")));
    paste(&mut session, Field::Numbers, &joined(1..=50, ",").replace("25", "52"));
    assert_eq!(session.undo_offer(), None);
}

#[test]
fn work_that_a_course_replaces_is_not_offered_to_the_next_student() {
    let mut session = open(ANSWERED);
    session.reduce(Action::Retry);
    session.reduce(Action::Resume(Stored::from_line("1:#/game?nums=1,5,2&view=practice")));
    assert_eq!(session.undo_offer(), None);
}

#[test]
fn games_played_by_hand_outlast_the_player_a_new_seed_and_a_reload() {
    let mut session = open("#/series?n=3&view=simulate");
    act(&mut session, [B, A, B, B].map(Action::Win));
    act(&mut session, [Action::Play(true), Action::Tick, Action::Draw(Draw::Seed, 9)]);
    session.reduce(Action::View(View::Table));
    let mut session = open(&link_of(&session));
    act(&mut session, [Action::View(View::Simulate), Action::Seek(Seek::Last)]);
    assert_eq!(session.state.series.games, [B, A, B, B]);

    session.reduce(Action::Pick(Cell::new(1, 1)));
    assert_eq!(session.undo_offer().unwrap(), "Bring back my games");
    session.reduce(Action::Undo);
    assert_eq!(session.state.series.games, [B, A, B, B]);
}

#[test]
fn games_drawn_by_chance_go_with_their_p() {
    let mut session = open("#/series?n=3&p=0&view=simulate");
    act(&mut session, [Action::Win(B), Action::Seek(Seek::Last)]);
    let mut session = open(&link_of(&session));
    paste(&mut session, Field::Chance, "1");
    assert_eq!(session.state.series.games, [B]);
    session.reduce(Action::Seek(Seek::Last));
    assert_eq!(session.state.series.games, [B, A, A, A]);
}

#[test]
fn next_replays_a_move_that_was_taken_back() {
    let mut session = open("#/game?view=challenge");
    act(&mut session, [Action::Take(End::Left), Action::Seek(Seek::Previous)]);
    let mut session = open(&link_of(&session));
    session.reduce(Action::Seek(Seek::Next));
    assert_eq!(session.state.game.challenge.played, [End::Left]);
}

#[test]
fn a_link_stays_readable_however_many_calls_are_opened() {
    let mut session = open(&format!("#/game?nums={}&view=recursion", joined(1..=12, ",")));
    act(&mut session, (0..600).map(Action::Toggle));
    assert_eq!(open(&link_of(&session)).state, session.state);
}

#[test]
fn inputs_made_by_hand_come_back_after_random_or_another_problem() {
    let other = |id| Action::OpenProblem(crate::problems::program::library::find(id).unwrap());
    let random = || Action::Draw(crate::state::Draw::Row, 7);
    for actions in [vec![random(), random()], vec![other("lis")]] {
        let mut session = open("#/dp?problem=knapsack");
        session.reduce(random());
        assert_eq!(session.undo_offer(), None);
        session.reduce(Action::Type(Field::Input(2), "23".into()));
        let own = session.state.program.instance.clone();
        actions.into_iter().for_each(|action| session.reduce(action));
        assert_eq!(session.undo_offer().as_deref(), Some("Bring back my inputs"));
        session.reduce(Action::Undo);
        assert!(session.state.program.instance == own && session.undo_offer().is_none());

        session.reduce(other("lis"));
        session.reduce(other("lcs"));
        assert_eq!(session.undo_offer(), None);
    }
}
