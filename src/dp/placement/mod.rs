//! Where a recording's entries are drawn, and in what order they fill.

mod finding;
mod grid;
mod placer;

use std::rc::Rc;

pub use grid::Grid;
pub use placer::Placer;

use crate::{CallRecording, Cell, Counter, EntryId, Extent, Loop, Order, Parameter, Schedule};

pub struct Placement {
    pub recording: Rc<dyn CallRecording>,
    pub parameters: Vec<Parameter>,
    pub grid: Grid,
    /// Loops in which every read comes earlier, or else [`Order::RECURSION`].
    pub order: Order,
    /// The same as they cross the screen: i counts the rows, j all the columns and k their groups.
    sweeps: Vec<Loop>,
    /// `None` for a full rectangle that fills by rows or columns, where arithmetic does instead.
    sorted: Option<Sorted>,
    /// A parameter that is a bit mask, if each layer holds just the sets of one size.
    sets: Option<usize>,
    /// If the first parameter is a vertex, the order in words about its graph.
    pub over_vertices: Option<&'static str>,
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
        self.recording.entry(&self.grid.key(cell)?)
    }

    pub fn cell(&self, entry: EntryId) -> Cell {
        self.grid.cell(&self.recording.key(entry))
    }

    pub fn cells_of(&self, entries: &[EntryId]) -> Vec<Cell> {
        entries.iter().map(|entry| self.cell(*entry)).collect()
    }

    /// Whether the table fills by the length of an interval.
    pub fn is_by_length(&self) -> bool {
        self.sweeps[0].counter == Counter::Difference
    }

    /// The order in a few words: "row by row".
    pub fn words(&self) -> &'static str {
        if let Some(words) = self.over_vertices {
            return words;
        }
        let is_one_row = self.grid.parameters == 1;
        match (self.sweeps[0].counter, self.sweeps[0].is_rising) {
            _ if self.sets.is_some() => "by the size of the set",
            _ if self.order.is_recursion() => "by distance from the base cases",
            (Counter::J, true) if is_one_row => "left to right",
            (Counter::J, false) if is_one_row => "right to left",
            (Counter::I, true) => "row by row",
            (Counter::I, false) => "row by row, from the bottom",
            (Counter::J, true) => "column by column",
            (Counter::J, false) => "column by column, from the right",
            (Counter::K, _) => "round by round",
            (Counter::Difference, true) => "shortest spans first",
            (Counter::Difference, false) | (Counter::Sum, _) => "diagonal by diagonal",
        }
    }

    /// For a rectangle: its stages' loop and their number, then the same within a stage.
    fn rectangle(&self) -> [(Loop, usize); 2] {
        let Extent { rows, columns } = self.extent();
        let [stages, length] = self.oriented([rows, columns]);
        [(self.sweeps[0], stages), (self.sweeps[self.sweeps.len() - 1], length)]
    }

    /// Turns a rectangle's row and column into its stage and offset, or back.
    fn oriented(&self, [first, second]: [usize; 2]) -> [usize; 2] {
        if self.sweeps[0].counter == Counter::I { [first, second] } else { [second, first] }
    }
}

impl Schedule for Placement {
    fn extent(&self) -> Extent {
        self.grid.extent()
    }

    fn stage_name(&self) -> &'static str {
        let is_by_first = self.order.loops().first().is_some_and(|it| it.counter == Counter::I);
        match self.sweeps[0].counter {
            _ if self.order.is_recursion() => "Layer",
            _ if is_by_first && self.over_vertices.is_some() => "Vertex",
            Counter::I => "Row",
            Counter::J => "Column",
            Counter::K => "Round",
            Counter::Difference | Counter::Sum => "Diagonal",
        }
    }

    fn stages(&self) -> usize {
        match &self.sorted {
            Some(sorted) => sorted.stage_starts.len() - 1,
            None => self.rectangle()[0].1,
        }
    }

    /// Rounds go by their parameter, if that counts them from 0.
    fn first_stage_number(&self) -> usize {
        let (columns, by_rounds) =
            (&self.grid.columns, Loop { counter: Counter::K, is_rising: true });
        let ends = [columns[0].0, columns[columns.len() - 1].0];
        usize::from(self.sweeps[0] != by_rounds || ends != [0, self.stages() as i64 - 1])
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
        let [stage, offset] = self.oriented([cell.i, cell.j]);
        (stage < stages && offset < length)
            .then(|| (outer.turned(stage, stages), inner.turned(offset, length)))
    }

    fn cell_on(&self, stage: usize, offset: usize) -> Cell {
        if let Some(sorted) = &self.sorted {
            return self.cell(sorted.entries[self.stage_start(stage) + offset] as usize);
        }
        let [(outer, stages), (inner, length)] = self.rectangle();
        let [i, j] = self.oriented([outer.turned(stage, stages), inner.turned(offset, length)]);
        Cell::new(i, j)
    }
}
