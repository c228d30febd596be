//! Where a recording's entries are drawn, and in what order they fill.
//!
//! They are drawn in a grid, so the recording must have one table, whose keys are one to three whole
//! numbers and have one entry each.

mod finding;
mod grid;
mod placer;
mod sweep;

use std::rc::Rc;

pub use grid::Grid;
pub use placer::Placer;
use sweep::{Band, Sweep};

use crate::{Cell, EntryId, Extent, Order, Recording, Schedule, Signature, TableId};

/// The one table.
const TABLE: TableId = 0;

pub struct Placement {
    pub recording: Rc<dyn Recording>,
    pub signature: Signature,
    pub grid: Grid,
    /// Loops in which every read comes earlier, or else [`Order::RECURSION`].
    pub order: Order,
    /// The same on screen. The first sweep's bands are the stages.
    sweeps: Vec<Sweep>,
    /// `None` for a full rectangle that fills by rows or columns, where arithmetic does instead.
    sorted: Option<Sorted>,
}

#[derive(Default)]
struct Sorted {
    /// The entry with each rank.
    entries: Vec<u32>,
    /// The inverse of `entries`.
    ranks: Vec<u32>,
    /// The first rank of each stage, and then the number of entries.
    stage_starts: Vec<u32>,
}

impl Placement {
    /// `None` for a place that holds none.
    pub fn entry(&self, cell: Cell) -> Option<EntryId> {
        self.recording.latest(TABLE, &self.grid.key(cell)?)
    }

    pub fn cell(&self, entry: EntryId) -> Cell {
        self.grid.cell(&self.recording.key(entry))
    }

    pub fn cells_of(&self, entries: &[EntryId]) -> Vec<Cell> {
        entries.iter().map(|entry| self.cell(*entry)).collect()
    }

    /// Whether the table fills by the length of an interval.
    pub fn is_by_length(&self) -> bool {
        self.sweeps[0].band == Band::Diagonal
    }

    /// The order in a few words: "row by row".
    pub fn words(&self) -> &'static str {
        let is_one_row = self.grid.parameters == 1;
        match (self.sweeps[0].band, self.sweeps[0].is_rising) {
            (Band::Column, true) if is_one_row => "left to right",
            (Band::Column, false) if is_one_row => "right to left",
            (Band::Row, true) => "row by row",
            (Band::Row, false) => "row by row, from the bottom",
            (Band::Column, true) => "column by column",
            (Band::Column, false) => "column by column, from the right",
            (Band::Group, _) => "one block of columns at a time",
            (Band::Diagonal, true) => "shortest spans first",
            (Band::Diagonal, false) | (Band::Antidiagonal, _) => "diagonal by diagonal",
            (Band::Layer, _) => "by distance from the base cases",
        }
    }

    fn is_by_rows(&self) -> bool {
        self.sweeps[0].band == Band::Row
    }

    /// For a rectangle: its stages' sweep and their number, then the same within a stage.
    fn rectangle(&self) -> [(Sweep, usize); 2] {
        let Extent { rows, columns } = self.extent();
        let (outer, inner) = (self.sweeps[0], self.sweeps[self.sweeps.len() - 1]);
        if self.is_by_rows() {
            [(outer, rows), (inner, columns)]
        } else {
            [(outer, columns), (inner, rows)]
        }
    }
}

impl Schedule for Placement {
    fn extent(&self) -> Extent {
        self.grid.extent()
    }

    fn stage_name(&self) -> &'static str {
        match self.sweeps[0].band {
            Band::Row => "Row",
            Band::Column => "Column",
            Band::Group => "Round",
            Band::Diagonal | Band::Antidiagonal => "Diagonal",
            Band::Layer => "Layer",
        }
    }

    fn stages(&self) -> usize {
        match &self.sorted {
            Some(sorted) => sorted.stage_starts.len() - 1,
            None => self.rectangle()[0].1,
        }
    }

    fn stage_start(&self, stage: usize) -> usize {
        match &self.sorted {
            Some(sorted) => sorted.stage_starts[stage.min(self.stages())] as usize,
            None => stage * self.rectangle()[1].1,
        }
    }

    fn place(&self, cell: Cell) -> Option<(usize, usize)> {
        if let Some(sorted) = &self.sorted {
            let rank = sorted.ranks[self.entry(cell)?];
            let stage = sorted.stage_starts.partition_point(|start| *start <= rank) - 1;
            return Some((stage, (rank - sorted.stage_starts[stage]) as usize));
        }
        let [(outer, stages), (inner, length)] = self.rectangle();
        let (stage, offset) = if self.is_by_rows() { (cell.i, cell.j) } else { (cell.j, cell.i) };
        (stage < stages && offset < length)
            .then(|| (outer.turned(stage, stages), inner.turned(offset, length)))
    }

    fn cell_on(&self, stage: usize, offset: usize) -> Cell {
        if let Some(sorted) = &self.sorted {
            return self.cell(sorted.entries[self.stage_start(stage) + offset] as usize);
        }
        let [(outer, stages), (inner, length)] = self.rectangle();
        let (stage, offset) = (outer.turned(stage, stages), inner.turned(offset, length));
        if self.is_by_rows() { Cell::new(stage, offset) } else { Cell::new(offset, stage) }
    }
}
