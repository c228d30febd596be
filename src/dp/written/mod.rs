//! A run's writes, as a table to step through.
//!
//! ```text
//! WriteRecording → candidates → Placer → WrittenTable → at(step) → Snapshot → Account
//! ```
//!
//! Which stores are shown, and in what shape, is judged from samples. What a cell shows never is:
//! each stands for one position of one row over a stretch of the run, and shows what that held.

mod account;
mod candidates;
mod grid;
mod habit;
mod labels;
mod moves;
mod origins;
mod placer;
mod places;
mod reads;
mod sample;
mod scope;
mod sentinel;
mod sheets;
mod snapshot;
mod steps;
mod traceback;

use std::ops::Range;
use std::rc::Rc;

pub use account::Account;
pub use candidates::{Candidate, candidates};
use grid::Grid;
pub use labels::{Address, Label};
pub use placer::Placer;
use scope::Scope;
pub use sentinel::near_a_power;
use sheets::{Sheets, Versions};
pub use snapshot::{Snapshot, Standing};
use steps::Steps;

use crate::writes::Held;
use crate::{Answer, Cell, Datum, EntryId, Extent, Schedule, WriteRecording};

/// How the passes of a loop are drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unrolling {
    /// A row for each.
    Down,
    /// A column, or a group of columns, for each.
    Across,
}

/// Its [`Schedule`] has a rank for each write. There may be none, if the run failed early.
pub struct WrittenTable {
    /// It shows the candidate's stores.
    pub recording: Rc<dyn WriteRecording>,
    pub candidate: Candidate,
    pub answer: Answer,
    scope: Scope,
    versions: Versions,
    sheets: Sheets,
    grid: Grid,
    steps: Steps,
    /// In an unrolled table, the last write that each cell of each sheet holds. It saves going back
    /// through every later pass.
    latest: Vec<u32>,
    sentinels: Vec<Datum>,
    /// Which of a row's indices picks its line.
    line_at: usize,
}

impl WrittenTable {
    /// The table after so many writes.
    pub fn at(self: &Rc<Self>, step: usize) -> Snapshot {
        let step = step.min(self.cell_count());
        self.over(step.saturating_sub(1)..step)
    }

    /// The same after the writes with these ranks, which were taken as one step.
    pub fn over(self: &Rc<Self>, ranks: Range<usize>) -> Snapshot {
        Snapshot { table: self.clone(), from: ranks.start, step: ranks.end }
    }

    pub fn unrolling(&self) -> Option<Unrolling> {
        self.scope.unrolled.as_ref()?;
        let is_one_line = self.grid.lines.len() == 1 && !self.grid.arrangement.stacks;
        Some(if is_one_line { Unrolling::Down } else { Unrolling::Across })
    }

    /// The write with this rank, which must be below [`Schedule::cell_count`].
    pub fn entry(&self, rank: usize) -> EntryId {
        self.steps.entries.get(rank).map_or(0, |entry| *entry as usize)
    }

    /// The first step that shows what the run had done once it made `entry`, of whatever store.
    pub fn step_after(&self, entry: EntryId) -> usize {
        self.steps.before(entry + 1)
    }

    /// `None` for an entry that is not drawn.
    pub fn cell(&self, entry: EntryId) -> Option<Cell> {
        let write = self.recording.write(entry);
        let within = self.grid.cell(self.drawn_row(write.row)?, write.position)?;
        Some(self.join(self.sheet_of(entry)?, within))
    }

    /// The one cell that the answer came from, if that is known.
    pub fn source_cell(&self) -> Option<Cell> {
        self.cell(self.answer.origin.entry()?)
    }

    /// What a cell ends with. It is quickest along a row.
    pub fn last_datum(&self, cell: Cell) -> Option<Datum> {
        self.datum_of(self.last_held(cell)?.1)
    }
}

impl Schedule for WrittenTable {
    fn extent(&self) -> Extent {
        let (Extent { rows, columns }, sheets) = (self.grid.extent(), self.sheets.all.len());
        match self.unrolling() {
            Some(Unrolling::Down) => Extent { rows: sheets, columns },
            _ => Extent { rows, columns: columns.saturating_mul(sheets) },
        }
    }

    fn stage_name(&self) -> &'static str {
        self.name_of_stage()
    }

    fn stages(&self) -> usize {
        self.steps.stages()
    }

    fn stage_start(&self, stage: usize) -> usize {
        self.steps.stage_start(stage)
    }

    fn place(&self, cell: Cell) -> Option<(usize, usize)> {
        let rank = self.rank(cell)?;
        let stage = self.steps.stage_of(rank);
        Some((stage, rank - self.stage_start(stage)))
    }

    fn cell_on(&self, stage: usize, offset: usize) -> Cell {
        self.cell_at(self.stage_start(stage) + offset)
    }

    fn base_count(&self) -> usize {
        0
    }

    fn contains(&self, cell: Cell) -> bool {
        self.last_held(cell).is_some()
    }

    fn is_on_stage(&self, cell: Cell, stage: usize) -> bool {
        let ended = self.seen(cell, self.stage_start(stage + 1));
        let first = self.entry(self.stage_start(stage));
        matches!(ended, (Standing::Written, Held::Entry(entry)) if entry >= first)
    }

    fn rank(&self, cell: Cell) -> Option<usize> {
        let (place, held) = self.last_held(cell)?;
        self.steps.rank(self.write_in(&place, &held)?)
    }

    fn is_filled(&self, cell: Cell, step: usize) -> bool {
        self.seen(cell, step).0 != Standing::Empty
    }

    fn settled_at(&self, cell: Cell) -> Option<usize> {
        let (place, held) = self.last_held(cell)?;
        // A key may come into being by a read.
        let is_late = || self.grid.arrangement.is_keyed && self.held(&place, 0) == Held::Nothing;
        let made = match held {
            Held::Entry(entry) if self.is_start(entry) && is_late() => Some(entry),
            _ => self.write_in(&place, &held),
        };
        let moment = made.max(self.shown_from(&place));
        Some(moment.map_or(0, |it| (self.steps.before(it) + 1).min(self.cell_count())))
    }

    fn visit_start(&self, visit: usize) -> usize {
        self.steps.visit_start(visit)
    }

    fn full_visits(&self, step: usize) -> usize {
        self.steps.full_visits(step)
    }

    fn cell_at(&self, rank: usize) -> Cell {
        let entry = self.steps.entries.get(rank);
        entry.and_then(|entry| self.cell(*entry as usize)).unwrap_or_default()
    }
}
