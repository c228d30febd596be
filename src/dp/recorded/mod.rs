//! A placed recording, as a [`Table`].

mod derive;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;

use itertools::Itertools;

use crate::table::distinct;
use crate::text::signed_code;
use crate::{Answer, Cell, Combine, Datum, Derivation, Detail, EntryId, Origin};
use crate::{CallRecording, Placement, RecordedTerm, Schedule, Span, Sums, Table, Value, Way};

/// So many of a stage's last cells are looked at, for one that is worth explaining.
const MOST_CANDIDATES: usize = 64;

pub struct RecordedTable {
    pub placement: Placement,
    pub answer: Answer,
    goal: EntryId,
}

impl RecordedTable {
    pub fn new(placement: Placement) -> Self {
        let answer = placement.recording.answer();
        let wanted = answer.origin.entry().or(answer.asked.last().copied());
        let goal = wanted.unwrap_or(placement.recording.entry_count() - 1);
        Self { placement, answer, goal }
    }

    pub fn recording(&self) -> &dyn CallRecording {
        &*self.placement.recording
    }

    /// A place without an entry stands for the goal, rather than panic.
    pub fn entry(&self, cell: Cell) -> EntryId {
        self.placement.entry(cell).unwrap_or(self.goal)
    }

    /// A cell's value as the program has it.
    pub fn datum(&self, cell: Cell) -> Datum {
        self.recording().value(self.entry(cell))
    }

    /// The one cell that the answer came from, if that is known.
    pub fn source_cell(&self) -> Option<Cell> {
        Some(self.placement.cell(self.answer.origin.entry()?))
    }

    /// The same cell, and if it was chosen among others, each of those that is as good.
    pub fn equal_sources(&self) -> Vec<Cell> {
        let Origin::Chosen(chosen) = self.answer.origin else {
            return self.source_cell().into_iter().collect();
        };
        let (recording, asked) = (self.recording(), self.answer.asked.iter());
        let value = recording.value(chosen);
        let equal = asked.filter(|entry| recording.value(**entry) == value);
        equal.map(|entry| self.placement.cell(*entry)).sorted().dedup().collect()
    }

    /// The best terms of a cell, or else the `only` one.
    ///
    /// `inner_choice` says whether the term at a span chooses among its own reads. In
    /// `nums[i] + min(f(…), f(…))`, the way goes on from only one of the two.
    pub fn ways(
        &self,
        cell: Cell,
        sums: Sums,
        only: Option<usize>,
        inner_choice: &dyn Fn(Span) -> Option<Combine>,
    ) -> Vec<Way> {
        let explanation = self.recording().explain(self.entry(cell), Detail::Brief);
        if !explanation.is_complete {
            return Vec::new();
        }
        let passed_over: BTreeSet<&EntryId> = explanation.passed_over.iter().collect();
        let followed = |term: &RecordedTerm| {
            let best = inner_choice(term.span).and_then(|it| self.best(it, &term.reads));
            let kept = term.reads.iter().copied().filter(|it| !passed_over.contains(it));
            self.placement.cells_of(&best.map_or_else(|| kept.collect(), |best| vec![best]))
        };
        let every_part = match (explanation.combine, sums, only) {
            (Combine::Base, ..) | (Combine::All, _, None) => {
                self.placement.cells_of(&explanation.reads)
            }
            (Combine::Sum, Sums::TakeAll, None) => {
                explanation.terms.iter().flat_map(followed).collect()
            }
            _ => {
                let is_counting = sums == Sums::PickOne && explanation.combine == Combine::Sum;
                let mut ways = Vec::new();
                for (place, (term, fate)) in
                    explanation.terms.iter().zip(explanation.fates()).enumerate()
                {
                    let is_best = fate.is_best() || (is_counting && term.value.is_true());
                    if only.map_or(is_best, |only| only == place) {
                        ways.push(Way { term: Some(place), reads: followed(term) });
                    }
                }
                return ways;
            }
        };
        vec![Way { term: None, reads: distinct(every_part) }]
    }

    fn best(&self, choice: Combine, entries: &[EntryId]) -> Option<EntryId> {
        let magnitude =
            |entry: &EntryId| self.recording().value(*entry).to_f64().unwrap_or_default();
        let compare = |a: &EntryId, b: &EntryId| magnitude(a).total_cmp(&magnitude(b));
        let entries = entries.iter().copied();
        if choice == Combine::Min { entries.min_by(compare) } else { entries.max_by(compare) }
    }

    fn shown(&self, datum: Datum) -> Value {
        self.recording().dialect().value(datum)
    }
}

impl Table for RecordedTable {
    fn schedule(&self) -> &dyn Schedule {
        &self.placement
    }

    fn goal(&self) -> Cell {
        self.placement.cell(self.goal)
    }

    fn roots(&self) -> Vec<Cell> {
        match &self.answer.asked[..] {
            [] => vec![self.goal()],
            asked => self.placement.cells_of(asked),
        }
    }

    /// The stage's last cell, unless that is a base case. Then it is the last with a new value, or
    /// else the last that reads another.
    fn telling_cell(&self, stage: usize) -> Cell {
        let (recording, placement) = (self.recording(), &self.placement);
        let ranks = placement.stage_start(stage)..placement.stage_start(stage + 1);
        let last = placement.cell_at(ranks.end - 1);
        if recording.depth(self.entry(last)) > 0 {
            return last;
        }
        let candidates = ranks.rev().take(MOST_CANDIDATES);
        let entries = candidates.map(|rank| self.entry(placement.cell_at(rank)));
        let mut reading = entries.filter(|entry| recording.depth(*entry) > 0).peekable();
        let last_reading = reading.peek().copied();
        let is_new = |entry: &EntryId| {
            let value = recording.value(*entry);
            recording.reads(*entry).into_iter().flatten().all(|read| recording.value(read) != value)
        };
        reading.find(is_new).or(last_reading).map_or(last, |entry| placement.cell(entry))
    }

    fn name(&self, cell: Cell) -> String {
        signed_code(&self.recording().name(self.entry(cell)))
    }

    fn value(&self, cell: Cell) -> Value {
        self.shown(self.datum(cell))
    }

    fn reads(&self, cell: Cell) -> Vec<Cell> {
        self.placement.cells_of(&self.recording().reads(self.entry(cell)).unwrap_or_default())
    }

    fn derive(&self, cell: Cell) -> Derivation {
        let explanation = self.recording().explain(self.entry(cell), Detail::Full);
        self.derivation(cell, self.name(cell), &explanation)
    }
}
