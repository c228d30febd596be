//! Tests of everything below the page. `src/lib.rs` compiles them in, so the library can stay private.

mod chances;
mod exports;
mod game;
mod links;
mod oracles;
mod pictures;
mod practice;
mod reading;
mod recursion;
mod released;
mod series;
mod session;

use proptest::test_runner::{Config, RngSeed};

use crate::series::Odds;
use crate::session::{Action, Screen, Session};

/// Every run tries the same cases, so a failure always repeats.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(486), failure_persistence: None, ..Config::default() }
}

fn odds(wins: u32, games: u32) -> Odds {
    crate::series::read::chance(&format!("{wins}/{games}")).unwrap()
}

/// A solved session on a link that must be good.
fn open(link: &str) -> Session {
    let mut session = Session::new(link);
    assert_eq!(session.link_faults, [""; 0], "in {link}");
    while session.solving().is_some() {
        session.reduce(Action::Work);
    }
    session
}

fn screen(session: &Session) -> Screen {
    session.screen().unwrap()
}

fn link_of(session: &Session) -> String {
    crate::lesson::link::write(&session.lesson)
}
