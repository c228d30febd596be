//! What users hold from a release must open the same in every later one.
//!
//! Each line of `tests/fixtures/` is an input, ` => `, and what it gives. Add lines; never change one, unless it
//! records a wrong result.

use super::{finish, link_of, open, screen};
use crate::link::Stored;
use crate::session::{Action, Draw, Seek, Session};

fn check(fixture: &str, outcome: impl Fn(&str) -> String) {
    for line in fixture.lines() {
        let (input, expected) = line.split_once(" => ").unwrap_or((line, ""));
        assert_eq!(outcome(input), expected, "for {input}");
    }
}

/// The state that the link opens on, without any wording.
fn described(session: &Session) -> String {
    let screen = screen(session);
    let focus = screen.board.focus_cell().map_or("none".into(), |cell| cell.to_string());
    let (filled, answer) = (
        screen.board.filled.count(),
        screen.problem.content(screen.problem.goal()).machine.clone(),
    );
    let score = session.quiz().map(|quiz| {
        format!(" first-tries {}/{}", session.state.place().drafts.fill.first_tries(), quiz.total)
    });
    format!(
        "{} filled {filled} focus {focus} answer {answer}{}",
        link_of(session),
        score.unwrap_or_default()
    )
}

#[test]
fn links() {
    check(include_str!("../../../tests/fixtures/links.txt"), |link| described(&open(link)));
}

#[test]
fn seeds() {
    check(include_str!("../../../tests/fixtures/seeds.txt"), |input| {
        let (what, link) = input.split_once(' ').unwrap();
        let mut session = open(link);
        match what {
            "open" => {}
            "random" => session.reduce(Action::Draw(Draw::Row, 0)),
            "trap" => session.reduce(Action::Draw(Draw::GreedyTrap, 0)),
            "exercise" => session.reduce(Action::Draw(Draw::Exercise, 0)),
            "walk" => session.reduce(Action::Seek(Seek::Last)),
            _ => {
                let series = &session.state.series;
                let mut batch = crate::problems::series::simulate::Batch::new(
                    series.setting,
                    series.place.seed_or_default(),
                    1_000,
                );
                batch.work(1_000, usize::MAX);
                return batch.won.to_string();
            }
        }
        link_of(&session)
    });
}

#[test]
fn stored_progress() {
    check(include_str!("../../../tests/fixtures/progress.txt"), |line| {
        let mut session = open("#/game?view=practice");
        session.reduce(Action::Resume(Stored::from_line(line)));
        assert_eq!(session.link_faults, [""; 0]);
        described(&session)
    });
}

/// The link that a record opens on, what the screen says of it, and its mark.
fn resumed(line: &str) -> String {
    let mut session = open("#/game?view=practice");
    session.reduce(Action::Resume(Stored::from_line(line)));
    finish(&mut session);
    assert_eq!(session.link_faults, [""; 0]);
    assert_eq!(format!("1:{}", link_of(&session)), line);
    let board = screen(&session).board;
    let focus = board.focus_cell().map_or("none".into(), |cell| cell.to_string());
    let mark = session.coursework().map_or("unmarked".into(), |work| {
        let state = if work.is_complete { "complete" } else { "open" };
        format!("{}% {state} hints {} mistakes {:?}", work.percent(), work.hints, work.mistakes)
    });
    format!("filled {} focus {focus} wrong {} {mark}", board.filled.count(), board.wrong.len())
}

#[test]
fn records_of_tasks_on_programs() {
    check(include_str!("../../../tests/fixtures/program-records.txt"), resumed);
}
