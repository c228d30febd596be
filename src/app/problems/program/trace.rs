//! A program's traceback.

use std::collections::BTreeSet;

use dp::{Cell, Combine, Derivation, Fate, Schedule, Table, Trace, Value};
use runner::python::DocField;
use runner::{self as python, Datum};

use super::Solution;
use super::derive::{is_true, wordless};
use super::solution::is_impossible;

/// A longer traceback would take too long to follow between two frames.
const MOST_STEPS: usize = 5_000;

impl Solution {
    /// The choices behind the answer, with ties switched as [`Trace::follow`] does. In a program
    /// that counts and has a picture, they lead to one of the things counted.
    ///
    /// `None` if the answer is not from one cell, if the thing cannot be done, if nothing is
    /// chosen, or if it is too long.
    pub fn trace(&self, detours: &[usize]) -> Option<Trace> {
        let answer = self.run().value(self.demand.source.cell()?);
        let has_nothing =
            is_impossible(&answer) || (self.shows_one_of_many() && answer == Datum::Int(0));
        if has_nothing {
            return None;
        }
        Trace::follow(&Followed(self), detours, MOST_STEPS)
    }

    /// Whether the program counts things, and has a picture for one of them.
    pub fn shows_one_of_many(&self) -> bool {
        let definition = self.definition();
        let mut cases = definition.outline.recurrence.iter().flat_map(|it| &it.cases);
        definition.field(DocField::Picture).is_some()
            && cases.any(|case| case.combine == python::Combine::Sum)
    }
}

/// The table as a traceback sees it.
struct Followed<'a>(&'a Solution);

impl Table for Followed<'_> {
    fn schedule(&self) -> &dyn Schedule {
        self.0.schedule()
    }

    fn goal(&self) -> Cell {
        self.0.goal()
    }

    fn name(&self, cell: Cell) -> String {
        self.0.name(cell)
    }

    fn value(&self, cell: Cell) -> Value {
        self.0.value(cell)
    }

    fn reads(&self, cell: Cell) -> Vec<Cell> {
        self.0.reads(cell)
    }

    fn derive(&self, cell: Cell) -> Derivation {
        let Self(solution) = self;
        let run = solution.run();
        let explanation = run.explain_briefly(solution.index(cell));
        let mut derivation = wordless(solution, cell, &explanation);
        // Of a call that cannot be repeated, no choice is known.
        if !explanation.is_complete {
            derivation.terms.clear();
        }
        let passed_over: BTreeSet<Cell> =
            explanation.passed_over.iter().map(|index| solution.fill.cell(*index)).collect();
        let is_count = derivation.combine == Combine::Sum && solution.shows_one_of_many();
        for (term, explained) in derivation.terms.iter_mut().zip(&explanation.terms) {
            if is_count && is_true(&explained.value) {
                term.fate = Fate::Tied;
            }
            if !term.fate.is_best() {
                continue;
            }
            term.reads.retain(|read| !passed_over.contains(read));
            // In `nums[i] + min(f(…), f(…))`, play goes on from only one of the two.
            let magnitude = |index: &&usize| run.value(**index).to_f64().unwrap_or_default();
            let compare = |a: &&usize, b: &&usize| magnitude(a).total_cmp(&magnitude(b));
            let picked = match solution.general_term(explained.span).and_then(|it| it.inner_choice)
            {
                Some(python::Combine::Min) => explained.reads.iter().min_by(compare),
                Some(_) => explained.reads.iter().max_by(compare),
                None => None,
            };
            if let Some(index) = picked {
                term.reads = vec![solution.fill.cell(*index)];
            }
        }
        derivation
    }
}
