//! A program's traceback.

use dp::{Combine, Datum, Trace};
use runner::python::DocField;

use super::Solution;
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
        let (source, picks_from_sums) = (self.table.source_cell()?, self.shows_one_of_many());
        let answer = self.table.datum(source);
        if is_impossible(&answer) || (picks_from_sums && answer == Datum::Int(0)) {
            return None;
        }
        let inner_choice = |span| self.general_term(span)?.inner_choice;
        let ways = |cell| self.table.ways(cell, picks_from_sums, inner_choice);
        Trace::follow(source, ways, detours, MOST_STEPS)
    }

    /// Whether the program counts things, and has a picture for one of them.
    pub fn shows_one_of_many(&self) -> bool {
        let definition = self.definition();
        let mut cases = definition.outline.recurrence.cases.iter();
        definition.field(DocField::Picture).is_some()
            && cases.any(|case| case.combine == Combine::Sum)
    }
}
