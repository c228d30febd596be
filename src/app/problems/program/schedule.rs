//! A program's cells in their fill order.

use std::mem::take;
use std::rc::Rc;

use dp::{Cell, Extent, Schedule};
use runner::Run;

use super::axes::Axes;
use super::order::{Key, Order, Sweep};

pub struct Fill {
    pub run: Rc<Run>,
    pub axes: Axes,
    pub order: Order,
    /// `None` for a full rectangle that fills by rows or columns, where arithmetic does instead.
    sorted: Option<Sorted>,
}

#[derive(Default)]
struct Sorted {
    /// The run's index of the cell with each rank.
    indices: Vec<u32>,
    /// The inverse of `indices`.
    ranks: Vec<u32>,
    /// The first rank of each stage, and then the number of cells.
    stage_starts: Vec<u32>,
}

impl Fill {
    /// The run's index of a cell, or `None` for a place that holds none.
    pub fn index(&self, cell: Cell) -> Option<usize> {
        self.run.index_of(self.axes.args(cell)?)
    }

    pub fn cell(&self, index: usize) -> Cell {
        self.axes.cell(self.run.args(index))
    }

    fn is_by_rows(&self) -> bool {
        self.order.0[0].key == Key::Row
    }

    /// For a rectangle: its stages' sweep and their number, then the same within a stage.
    fn loops(&self) -> [(Sweep, usize); 2] {
        let Extent { rows, columns } = self.extent();
        let (outer, inner) = (self.order.0[0], self.order.0[self.order.0.len() - 1]);
        if self.is_by_rows() {
            [(outer, rows), (inner, columns)]
        } else {
            [(outer, columns), (inner, rows)]
        }
    }
}

impl Schedule for Fill {
    fn extent(&self) -> Extent {
        self.axes.extent()
    }

    fn stage_name(&self) -> &'static str {
        self.order.stage_name()
    }

    fn stages(&self) -> usize {
        match &self.sorted {
            Some(sorted) => sorted.stage_starts.len() - 1,
            None => self.loops()[0].1,
        }
    }

    fn stage_start(&self, stage: usize) -> usize {
        match &self.sorted {
            Some(sorted) => sorted.stage_starts[stage.min(self.stages())] as usize,
            None => stage * self.loops()[1].1,
        }
    }

    fn place(&self, cell: Cell) -> Option<(usize, usize)> {
        if let Some(sorted) = &self.sorted {
            let rank = sorted.ranks[self.index(cell)?];
            let stage = sorted.stage_starts.partition_point(|start| *start <= rank) - 1;
            return Some((stage, (rank - sorted.stage_starts[stage]) as usize));
        }
        let [(outer, stages), (inner, length)] = self.loops();
        let (stage, offset) = if self.is_by_rows() { (cell.i, cell.j) } else { (cell.j, cell.i) };
        (stage < stages && offset < length)
            .then(|| (outer.turned(stage, stages), inner.turned(offset, length)))
    }

    fn cell_on(&self, stage: usize, offset: usize) -> Cell {
        if let Some(sorted) = &self.sorted {
            return self.cell(sorted.indices[self.stage_start(stage) + offset] as usize);
        }
        let [(outer, stages), (inner, length)] = self.loops();
        let (stage, offset) = (outer.turned(stage, stages), inner.turned(offset, length));
        if self.is_by_rows() { Cell::new(stage, offset) } else { Cell::new(offset, stage) }
    }
}

/// Puts the cells in order, a slice at a time: one counting sort for each sweep, innermost first.
pub struct Sorter {
    fill: Fill,
    /// The sweeps still to sort by.
    sweeps: Vec<Sweep>,
    /// The result of the sorts that are finished. Before the first, it is empty.
    sorted: Sorted,
    /// While counting, the cells at each position of the sweep. While placing, its next free rank.
    counts: Vec<u32>,
    /// Empty while counting.
    placed: Sorted,
    /// How many cells this pass has seen.
    seen: usize,
}

impl Sorter {
    pub fn new(run: Rc<Run>, axes: Axes) -> Self {
        let order = Order::find(&run, &axes);
        let is_full = axes.rows.len().checked_mul(axes.columns.len()) == Some(run.cell_count());
        let is_arithmetic = is_full && matches!(order.0[0].key, Key::Row | Key::Column);
        Self {
            sweeps: if is_arithmetic { Vec::new() } else { order.0.clone() },
            fill: Fill { run, axes, order, sorted: None },
            sorted: Sorted::default(),
            counts: Vec::new(),
            placed: Sorted::default(),
            seen: 0,
        }
    }

    /// Looks at about `budget` more cells, and says whether all are in order.
    pub fn work(&mut self, mut budget: usize) -> bool {
        let total = self.fill.run.cell_count();
        while let Some(&sweep) = self.sweeps.last()
            && budget > 0
        {
            let slice = self.seen..total.min(self.seen.saturating_add(budget));
            budget -= slice.len();
            self.seen = slice.end;
            let is_counting = self.placed.indices.is_empty();
            if is_counting {
                self.count(sweep, slice)
            } else {
                self.place(sweep, slice)
            }
            if self.seen == total {
                self.seen = 0;
                if is_counting { self.start_placing() } else { self.finish_sweep() }
            }
        }
        self.sweeps.is_empty()
    }

    /// Once [`Self::work`] has said that it is done.
    pub fn finish(self) -> Fill {
        Fill { sorted: (!self.sorted.indices.is_empty()).then_some(self.sorted), ..self.fill }
    }

    fn count(&mut self, sweep: Sweep, slice: std::ops::Range<usize>) {
        let Fill { run, axes, .. } = &self.fill;
        self.counts.resize(sweep.size(run, axes.extent()), 0);
        for index in slice {
            self.counts[sweep.position(run, axes, index)] += 1;
        }
    }

    fn start_placing(&mut self) {
        let mut stage_starts = vec![0];
        let mut total = 0;
        for count in &mut self.counts {
            let cells = std::mem::replace(count, total);
            total += cells;
            stage_starts.extend((cells > 0).then_some(total));
        }
        let blank = vec![0; total as usize];
        self.placed = Sorted { indices: blank.clone(), ranks: blank, stage_starts };
    }

    fn place(&mut self, sweep: Sweep, slice: std::ops::Range<usize>) {
        let Fill { run, axes, .. } = &self.fill;
        for old_rank in slice {
            let index = self.sorted.indices.get(old_rank).map_or(old_rank, |index| *index as usize);
            let rank = &mut self.counts[sweep.position(run, axes, index)];
            self.placed.indices[*rank as usize] = index as u32;
            self.placed.ranks[index] = *rank;
            *rank += 1;
        }
    }

    fn finish_sweep(&mut self) {
        self.sorted = take(&mut self.placed);
        self.counts.clear();
        self.sweeps.pop();
    }
}
