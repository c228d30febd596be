//! Typing, pasting and drawing inputs.

use dp::text::joined;

use super::{paste, type_keys};
use crate::session::{Action, Draw, Field, Seek};
use crate::testing::{link_of, open};

#[test]
fn a_typed_row_opens_on_its_base_cases() {
    let mut session = open("#/game?pause=1");
    type_keys(&mut session, Field::Numbers, "1, 5, 2");
    assert_eq!(link_of(&session), "#/game?nums=1,5,2&pause=1");
}

#[test]
fn a_refused_text_leaves_what_was_there_at_the_last_pause() {
    let mut session = open("#/series?p=1/3");
    type_keys(&mut session, Field::Chance, "150%");
    assert_eq!(session.state.series.setting.p.to_string(), "1/3");
    type_keys(&mut session, Field::Chance, "0.2");
    session.reduce(Action::Type(Field::Chance, "0.2x".into()));
    assert_eq!(session.unfinished_field(), Some(Field::Chance));
    session.reduce(Action::Settle);
    assert_eq!(session.unfinished_field(), None);
    assert_eq!(session.state.series.setting.p.to_string(), "1/5");
}

#[test]
fn a_score_outlives_the_typing_of_n() {
    let mut session = open("#/series");
    type_keys(&mut session, Field::Wins, "1");
    assert!(session.fields.is_refused(Field::Score));
    session.reduce(Action::Seek(Seek::Last));
    type_keys(&mut session, Field::Wins, "10");
    assert_eq!(link_of(&session), "#/series?n=10&p=1/2&score=3-1");
    assert!(!session.fields.is_refused(Field::Score));
}

#[test]
fn a_chosen_reading_outlasts_an_edit() {
    let mut session = open("");
    paste(&mut session, Field::Numbers, "3\n1 5 2");
    assert_eq!(*session.state.game.nums, [1, 5, 2]);
    let choice = session.fields.remarks(Field::Numbers).unwrap().notices[0].offers[0].choice;
    session.reduce(Action::Choose(Field::Numbers, choice));
    paste(&mut session, Field::Numbers, "3\n1 5 27");
    assert_eq!(*session.state.game.nums, [3, 1, 5, 27]);
}

#[test]
fn work_on_an_old_row_is_dropped() {
    let mut session = open("");
    paste(&mut session, Field::Numbers, &joined(1..=9_000, " "));
    session.reduce(Action::Work);
    assert!(session.solving().is_some_and(|progress| progress > 0.0 && progress < 1.0));
    paste(&mut session, Field::Numbers, "1 5 2");
    assert_eq!(session.game().unwrap().line.totals(), [3, 5]);
}

#[test]
fn a_seed_fixes_every_random_choice() {
    let draws = |entropy| {
        let mut session = open("#/game?seed=5");
        [Draw::Row, Draw::Row, Draw::GreedyTrap, Draw::Exercise].map(|draw| {
            session.reduce(Action::Draw(draw, entropy));
            session.state.game.nums.clone()
        })
    };
    assert_eq!(draws(1), draws(2));
    assert_ne!(draws(1)[0], draws(1)[1]);
}
