//! What the unit tests share, and the tests that span the whole app.

mod calls;
mod classics;
#[path = "../../runner/tests/cpython.rs"]
pub mod cpython;
pub mod formulas;
pub mod lms;
pub mod oracles;
mod places;
mod program_snapshots;
mod released;
mod scenes;
mod snapshots;
pub mod visitor;
pub mod written;

use proptest::test_runner::{Config, RngSeed};

use crate::link::packing::pack;
use crate::problems::program::library;
use crate::problems::series::Odds;
use crate::session::{Action, Screen, Session};

/// Every run tries the same cases, so a failure always repeats.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(486), failure_persistence: None, ..Config::default() }
}

pub fn odds(wins: u32, games: u32) -> Odds {
    crate::problems::series::read::chance(&format!("{wins}/{games}")).unwrap()
}

/// A solved session on a link that must be good.
pub fn open(link: &str) -> Session {
    let mut session = Session::new(link);
    assert_eq!(session.link_faults, [""; 0], "in {link}");
    finish(&mut session);
    session
}

/// Does all the work that waits.
pub fn finish(session: &mut Session) {
    while session.solving().is_some() {
        session.reduce(Action::Work);
    }
}

/// A link to each problem, to which more keys can be added.
pub fn every_problem() -> Vec<String> {
    let built_in =
        ["#/game?nums=4,7,2,9,5", "#/series?n=3&p=3/5", "#/series?n=3&p=3/5&axes=needed"];
    let library = library::ALL.map(|entry| format!("#/dp?problem={}", entry.id));
    built_in.map(String::from).into_iter().chain(library).collect()
}

/// Each program of a file follows a line of `# ` and its name.
pub fn named_programs(file: &str) -> Vec<(String, String)> {
    let named = |text: &str| text.split_once('\n').map(|(name, rest)| (name.into(), rest.into()));
    format!("\n{file}").split("\n# ").filter_map(named).collect()
}

/// A program for each form of loop, by name, as a link to which more keys can be added.
pub fn every_loop() -> Vec<(String, String)> {
    let programs = named_programs(include_str!("loops.py")).into_iter();
    programs.map(|(name, source)| (name, format!("#/code?src={}&", pack(&source)))).collect()
}

/// Each of them at each of its steps.
pub fn every_loop_step() -> impl Iterator<Item = Session> {
    every_loop().into_iter().flat_map(|(_, link)| {
        let writes = screen(&open(&link)).problem.schedule().cell_count();
        (0..=writes).map(move |step| open(&format!("{link}step={step}")))
    })
}

pub fn screen(session: &Session) -> Screen {
    session.screen().unwrap()
}

pub fn link_of(session: &Session) -> String {
    crate::state::link::write(&session.state)
}
