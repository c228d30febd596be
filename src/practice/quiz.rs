//! The run of questions. Stored progress is replayed against it, so the rules here never change.

use super::{Mistake, Progress, Subject};
use crate::dp::{Cell, Schedule};

/// With values or moves to ask, "which cell" and "what does it read" come only for this many cells.
const WARM_UP_CELLS: usize = 3;

/// The kinds of question, in the order they are asked about a cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Next,
    Reads,
    Move,
    Value,
}

impl Kind {
    pub const ALL: [Self; 4] = [Self::Next, Self::Reads, Self::Move, Self::Value];
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Question {
    pub kind: Kind,
    /// For [`Kind::Next`], just one of the right answers.
    pub cell: Cell,
}

/// An exercise at some point of a student's progress.
#[derive(Clone, Debug, PartialEq)]
pub struct Quiz {
    pub filled: Vec<Cell>,
    /// `None` once the table is full.
    pub question: Option<Question>,
    pub total: usize,
}

impl Quiz {
    /// `None` if `progress` could not have come from this exercise.
    pub fn new(subject: &dyn Subject, ask: &[Kind], progress: &Progress) -> Option<Self> {
        let order = subject.schedule();
        let is_asked = |kind| ask.contains(&kind) && (kind != Kind::Move || subject.has_moves());
        let mut filled: Vec<Cell> =
            (0..order.base_count()).map(|rank| order.cell_at(rank)).collect();
        let (mut records, mut open, mut total) = (progress.done.iter(), None, 0);
        for round in 0..order.cell_count() - order.base_count() {
            let mut cell = (0..order.cell_count())
                .map(|rank| order.cell_at(rank))
                .find(|cell| !filled.contains(cell))?;
            for kind in Kind::ALL.into_iter().filter(|kind| is_asked(*kind)) {
                let is_skipped = match kind {
                    Kind::Next | Kind::Reads => {
                        round >= WARM_UP_CELLS && (is_asked(Kind::Value) || is_asked(Kind::Move))
                    }
                    // Of two numbers the larger is always best, which would only teach greed.
                    Kind::Move => is_asked(Kind::Value) && order.place(cell)?.0 == 1,
                    Kind::Value => false,
                };
                if is_skipped {
                    continue;
                }
                total += 1;
                match records.next() {
                    Some(record) if kind == Kind::Next => {
                        cell = record.chosen.filter(|cell| is_ready(order, &filled, *cell))?
                    }
                    Some(_) => {}
                    None => _ = open.get_or_insert((Question { kind, cell }, filled.len())),
                }
            }
            filled.push(cell);
        }
        filled.truncate(open.map_or(filled.len(), |(_, count)| count));
        records.next().is_none().then(|| Self {
            filled,
            question: open.map(|(question, _)| question),
            total,
        })
    }

    pub fn summary(&self, progress: &Progress) -> String {
        format!("Done: {} of {} right at the first try", progress.first_tries(), self.total)
    }

    /// The share of all questions answered rightly at the first try.
    pub fn score(&self, progress: &Progress) -> f64 {
        progress.first_tries() as f64 / self.total.max(1) as f64
    }
}

/// Whether `cell` is empty and both its sources are filled.
pub fn is_ready(order: &dyn Schedule, filled: &[Cell], cell: Cell) -> bool {
    let sources = order.contains(cell).then(|| order.sources(cell)).flatten();
    !filled.contains(&cell)
        && sources.is_some_and(|sources| sources.iter().all(|source| filled.contains(source)))
}

impl Progress {
    /// Each kind of mistake that was made, and on how many questions.
    pub fn tally(&self) -> Vec<(Mistake, usize)> {
        let count =
            |mistake| self.done.iter().filter(|record| record.mistakes.contains(&mistake)).count();
        Mistake::ALL
            .into_iter()
            .map(|mistake| (mistake, count(mistake)))
            .filter(|(_, count)| *count > 0)
            .collect()
    }
}
