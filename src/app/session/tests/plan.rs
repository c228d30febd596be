//! The recurrence card: what it says, what it keeps back, and how a clicker reveals it.

use dp::Cell;
use dp::scene::Role;

use crate::export;
use crate::session::{Action, Seek, Withheld};
use crate::state::link;
use crate::testing::{open, screen};

#[test]
fn next_reveals_every_line_before_it_fills_a_cell() {
    let mut session = open("#/game?lines=0");
    // The meaning, two terms, the base, the order and the cost.
    for lines in 1..=6 {
        session.reduce(Action::Seek(Seek::Next));
        assert_eq!((session.revealed_lines(), session.state.place().step), (Some(lines), 4));
    }
    session.reduce(Action::Seek(Seek::Next));
    assert_eq!(session.state.place().step, 7);
    session.reduce(Action::Seek(Seek::Previous));
    session.reduce(Action::Seek(Seek::Previous));
    let reopened = open(&link::write(&session.state));
    assert_eq!((reopened.revealed_lines(), reopened.state.place().step), (Some(5), 4));
}

#[test]
fn the_card_keeps_back_what_is_asked_until_a_hint_gives_it() {
    let nothing = Withheld::default();
    assert_eq!(open("#/game").withheld(), nothing);
    assert_eq!(open("#/game?view=practice&ask=next").withheld(), nothing);
    assert!(open("#/game?view=practice&task=write").withheld().whole_card);
    let ordering = open("#/game?view=practice&task=order");
    assert_eq!(ordering.withheld(), Withheld { order: true, ..nothing });
    let mut session = open("#/game?view=practice&ask=value");
    session.reduce(Action::Hint);
    assert_eq!(session.withheld(), Withheld { recurrence: true, ..nothing });
    session.reduce(Action::Hint);
    assert_eq!(session.withheld(), nothing);
}

#[test]
fn each_term_has_the_colour_of_its_arrow() {
    for link in ["#/game?step=7", "#/series", "#/dp?problem=edit-distance&step=37"] {
        let screen = screen(&open(link));
        let plan = screen.problem.plan();
        let on_card: Vec<_> =
            plan.recurrence.general_cases()[0].terms.iter().map(|it| it.role).collect();
        let arrows: Vec<_> = screen.board.arrows().iter().map(|it| Some(it.role)).collect();
        assert_eq!(on_card, arrows, "{link}");
    }
}

#[test]
fn pointing_at_a_term_colours_its_arrows() {
    let mut session = open("#/dp?problem=matrix-chain&step=15&cell=0,4");
    session.reduce(Action::Point(Some(2)));
    let board = screen(&session).board;
    let pointed = board.arrows().iter().filter(|arrow| arrow.role == Role::Second);
    let sources: Vec<Cell> = pointed.map(|arrow| arrow.source).collect();
    assert_eq!(sources, [Cell::new(0, 2), Cell::new(3, 4)]);
}

#[test]
fn a_headline_is_hidden_with_its_value() {
    let headline = |link| screen(&open(link)).derivation.unwrap().headline;
    assert_eq!(headline("#/game?step=9").unwrap(), "With 9, 1, 2 left, the mover leads by 8");
    assert_eq!(headline("#/game?step=8").unwrap(), "With 3, 9, 1 left, the mover trails by 5");
    assert_eq!(headline("#/game?step=7&pause=1&asking=1"), None);
    assert_eq!(headline("#/dp?problem=edit-distance&cell=4,4"), None);
}

#[test]
fn the_card_exports_as_latex() {
    let latex = export::plan::latex(&screen(&open("#/series")).problem.plan());
    let cases = "P(i, j) = \\begin{cases}\n1 & \\text{if } i = n \\\\\n0 & \\text{if } j = n \\\\\n\
        p \\times  P(i+1, j) + (1 - p) \\times  P(i, j+1) & \\text{otherwise}\n\\end{cases}";
    assert!(latex.contains(cases) && latex.is_ascii(), "{latex}");
}
