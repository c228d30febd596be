//! The student's entries, cell by cell, beside the right values.

use std::collections::BTreeSet;

use dp::{Cell, Value};

use super::alignment::Alignment;
use super::entry::Pasted;
use super::key::{AnswerKey, KeyCell, is_infinite};
use super::rows::PastedRows;
use crate::problems::common::{Convention, Problem};

/// One cell of the table.
pub struct Pair<'a> {
    pub key: &'a KeyCell,
    /// In the student's convention.
    pub right: Value,
    /// `None` if the paste leaves the cell out, and may.
    pub entry: Option<&'a Pasted>,
    pub is_wrong: bool,
}

pub struct Comparison<'a> {
    /// In the key's order.
    pub pairs: Vec<Pair<'a>>,
}

impl<'a> Comparison<'a> {
    pub fn new(
        key: &'a AnswerKey,
        rows: &'a PastedRows,
        alignment: &Alignment,
        convention: &Convention,
    ) -> Self {
        let pair = |cell: &'a KeyCell| {
            let right = (convention.to)(cell.cell, &cell.value);
            let entry = alignment.entry(rows, cell);
            let is_wrong = entry.is_some_and(|entry| !key.accepts(entry, &right));
            Pair { key: cell, right, entry, is_wrong }
        };
        let mut comparison = Self { pairs: key.cells.iter().map(pair).collect() };
        comparison.allow_one_infinity();
        comparison
    }

    pub fn given(&self) -> impl Iterator<Item = (&Pair<'a>, &'a Pasted)> {
        self.pairs.iter().filter_map(|pair| Some((pair, pair.entry?)))
    }

    pub fn wrong(&self) -> impl Iterator<Item = (&Pair<'a>, &'a Pasted)> {
        self.given().filter(|(pair, _)| pair.is_wrong)
    }

    /// A program writes infinity in one way, so a number that stands for it in another is wrong.
    fn allow_one_infinity(&mut self) {
        let way_of = |pair: &Pair| {
            let way = match pair.entry?.number()? {
                number if number.is_infinite() => 0,
                -1.0 => 1,
                _ => 2,
            };
            (is_infinite(&pair.right) && !pair.is_wrong).then_some(way)
        };
        let mut counts = [0; 3];
        for way in self.pairs.iter().filter_map(way_of) {
            counts[way] += 1;
        }
        let usual = (0..counts.len()).rev().max_by_key(|way| counts[*way]);
        for pair in &mut self.pairs {
            pair.is_wrong |= way_of(pair).is_some_and(|way| way != 0 && Some(way) != usual);
        }
    }

    /// The places of the wrong cells that a memo might never have stored: base cases, and cells that
    /// the answer does not need. All of a kind must be unset, but a blank will do where not needed.
    pub fn unstored(&self, problem: &dyn Problem) -> Vec<usize> {
        if !self.wrong().any(|(_, entry)| entry.is_unset()) {
            return Vec::new();
        }
        let needed = needed_cells(problem);
        let mut places = Vec::new();
        for kind @ (_, is_needed) in [(true, true), (true, false), (false, false)] {
            let is_of_kind =
                |pair: &Pair| (pair.key.is_base, needed.contains(&pair.key.cell)) == kind;
            let are_all_unset = self.given().all(|(pair, it)| !is_of_kind(pair) || it.is_unset());
            for (place, pair) in self.pairs.iter().enumerate() {
                let is_blank = pair.entry.is_some_and(|entry| entry.given.is_none());
                if pair.is_wrong && is_of_kind(pair) && (are_all_unset || (is_blank && !is_needed))
                {
                    places.push(place);
                }
            }
        }
        places
    }

    pub fn leave_out(&mut self, places: &[usize]) {
        for place in places {
            let pair = &mut self.pairs[*place];
            (pair.entry, pair.is_wrong) = (None, false);
        }
    }
}

/// The cells that recursion from the answer reaches.
fn needed_cells(problem: &dyn Problem) -> BTreeSet<Cell> {
    let mut waiting = problem.roots();
    let mut needed: BTreeSet<Cell> = waiting.iter().copied().collect();
    while let Some(cell) = waiting.pop() {
        waiting.extend(problem.reads(cell).into_iter().filter(|source| needed.insert(*source)));
    }
    needed
}
