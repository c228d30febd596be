//! Meant to solve: a whole program is judged against a problem of the library.
//!
//! ```text
//! Instance → each Matching of its inputs (or Format of its standard input), and Reading of its output
//!          → Student → the Checker of Write the recurrence → Outcome → (with a Cause and cells) Verdict
//! ```

mod carry_over;
mod cause;
mod cells;
mod conventions;
mod format;
mod matching;
mod pairing;
mod reading;
mod rivals;
mod sample;
mod search;
mod sheet;
mod student;
#[cfg(test)]
mod tests;
mod verdict;

use search::{Outcome, Search};
pub use verdict::{FirstWrong, Verdict};

use crate::problems::program::Instance;
use crate::problems::program::library::{self, Entry};

/// The problems that a program may be meant to solve, under the names of their groups.
pub fn menu() -> Vec<(String, Vec<Entry>)> {
    let first_tabs = ("The first two tabs".into(), vec![library::GAME, library::SERIES]);
    [first_tabs].into_iter().chain(library::search("")).collect()
}

enum Stage {
    Unstarted,
    Searching(Box<Search>),
    Searched(Box<Outcome>),
}

/// Keeps the verdict up to date with a program and its inputs, in slices.
pub struct Checking {
    pub problem: Entry,
    instance: Instance,
    stage: Stage,
    verdict: Option<Verdict>,
}

impl Checking {
    /// It does no work yet.
    pub fn new(problem: Entry, instance: Instance) -> Self {
        Self { problem, instance, stage: Stage::Unstarted, verdict: None }
    }

    /// Starts again if anything has changed. New inputs alone do not repeat the search.
    pub fn follow(&mut self, problem: Entry, instance: &Instance) {
        let is_same = self.problem == problem && self.instance.definition == instance.definition;
        if is_same && self.instance.has_inputs_of(instance) {
            return;
        }
        let holds = matches!(&self.stage, Stage::Searched(it) if is_same && it.holds_for(instance));
        if !holds {
            self.stage = Stage::Unstarted;
        }
        (self.problem, self.instance, self.verdict) = (problem, instance.clone(), None);
    }

    /// How many inputs have passed, while more slices are needed.
    pub fn progress(&self) -> Option<usize> {
        self.verdict.is_none().then(|| match &self.stage {
            Stage::Unstarted => 0,
            Stage::Searching(search) => search.passed(),
            Stage::Searched(outcome) => outcome.passed,
        })
    }

    /// About 15 ms of work.
    pub fn work(&mut self) {
        match &mut self.stage {
            _ if self.verdict.is_some() => {}
            Stage::Unstarted => match Search::new(self.problem, &self.instance) {
                Ok(search) => self.stage = Stage::Searching(search.into()),
                Err(report) => self.verdict = Some((*report).into()),
            },
            Stage::Searching(search) => {
                if let Some(outcome) = search.work() {
                    self.stage = Stage::Searched(outcome.into());
                }
            }
            Stage::Searched(outcome) => self.verdict = Some(Verdict::of(outcome, &self.instance)),
        }
    }

    pub fn verdict(&self) -> Option<&Verdict> {
        self.verdict.as_ref()
    }
}
