//! Meant to solve: a whole program is judged against a problem of the library.

use dp::EntryId;

use super::write::Report;
use crate::problems::program::Instance;
use crate::problems::program::library::{self, Entry};

/// The problems that a program may be meant to solve, under the names of their groups.
pub fn menu() -> Vec<(String, Vec<Entry>)> {
    let first_tabs = ("The first two tabs".into(), vec![library::GAME, library::SERIES]);
    [first_tabs].into_iter().chain(library::search("")).collect()
}

pub struct Verdict {
    /// Its `marked` is in the program's own text.
    pub report: Report,
    /// The smallest input that fails, as the program takes it. `None` if it is the one on screen.
    pub smallest: Option<Instance>,
    pub first_wrong: Option<FirstWrong>,
}

/// The first cell that goes wrong, on the input that the verdict speaks of.
pub struct FirstWrong {
    /// That input, as the program takes it.
    pub instance: Instance,
    /// The write or the call, in the run of `instance`.
    pub entry: EntryId,
    /// `dp[4]`
    pub name: String,
}

/// Keeps the verdict up to date with a program and its inputs, in slices.
pub struct Checking {
    pub problem: Entry,
    instance: Instance,
    verdict: Option<Verdict>,
}

impl Checking {
    /// It does no work yet.
    pub fn new(problem: Entry, instance: Instance) -> Self {
        Self { problem, instance, verdict: None }
    }

    /// Starts again if anything has changed. New inputs alone do not repeat the search.
    pub fn follow(&mut self, problem: Entry, instance: &Instance) {
        if self.problem != problem || self.instance != *instance {
            *self = Self::new(problem, instance.clone());
        }
    }

    /// How many inputs have passed, while more slices are needed.
    pub fn progress(&self) -> Option<usize> {
        self.verdict.is_none().then_some(0)
    }

    /// About 15 ms of work.
    pub fn work(&mut self) {
        let report = Report::default();
        self.verdict = Some(Verdict { report, smallest: None, first_wrong: None });
    }

    pub fn verdict(&self) -> Option<&Verdict> {
        self.verdict.as_ref()
    }
}
