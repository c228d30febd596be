//! The order in which a table fills.
//!
//! A cell's *rank* is its place in that order, and a *step* is how many cells are filled. A *stage*
//! is a run of cells that belong together, such as a row or a diagonal. Ranks and cells convert
//! directly, so seeking needs no stored frames.
//!
//! Where loops write a table, a rank is a *write*. A cell may then have several, or none, and
//! counts of cells are counts of writes.

use super::{Cell, Extent};

/// Which places of a table hold cells, and when each is filled.
pub trait Schedule {
    fn extent(&self) -> Extent;

    /// What one stage is called, with a capital: "Diagonal", "Row".
    fn stage_name(&self) -> &'static str;

    fn stages(&self) -> usize;

    /// The number by which the reader knows the first stage.
    fn first_stage_number(&self) -> usize {
        1
    }

    /// How many cells come before `stage`, which may be one past the last.
    fn stage_start(&self, stage: usize) -> usize;

    /// The cell's stage and its offset within it, or `None` where the table has no cell. Of a
    /// written cell it is the last write's, and `None` if the cell only holds a value.
    fn place(&self, cell: Cell) -> Option<(usize, usize)>;

    /// The inverse of [`Self::place`].
    fn cell_on(&self, stage: usize, offset: usize) -> Cell;

    fn cell_count(&self) -> usize {
        self.stage_start(self.stages())
    }

    /// The cells of the first stage, which a table opens on.
    fn base_count(&self) -> usize {
        self.stage_start(1)
    }

    fn contains(&self, cell: Cell) -> bool {
        self.place(cell).is_some()
    }

    fn stage_of(&self, cell: Cell) -> Option<usize> {
        self.place(cell).map(|(stage, _)| stage)
    }

    /// Whether `stage` gives the cell a value, which need not be its last.
    fn is_on_stage(&self, cell: Cell, stage: usize) -> bool {
        self.stage_of(cell) == Some(stage)
    }

    fn rank(&self, cell: Cell) -> Option<usize> {
        self.place(cell).map(|(stage, offset)| self.stage_start(stage) + offset)
    }

    fn is_filled(&self, cell: Cell, step: usize) -> bool {
        self.rank(cell).is_some_and(|rank| rank < step)
    }

    /// The step from which the cell has its last value. `None` where the table has no cell.
    fn settled_at(&self, cell: Cell) -> Option<usize> {
        self.rank(cell).map(|rank| rank + 1)
    }

    /// The step at which a *visit* begins: a run of writes to one cell. It may be one past the last.
    fn visit_start(&self, visit: usize) -> usize {
        visit
    }

    /// How many visits are complete at `step`.
    fn full_visits(&self, step: usize) -> usize {
        step
    }

    /// How many stages are complete at `step`.
    fn full_stages(&self, step: usize) -> usize {
        let (mut low, mut high) = (0, self.stages());
        while low < high {
            let middle = low.midpoint(high);
            if self.stage_start(middle + 1) <= step {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        low
    }

    /// The cell with this rank, which must be below [`Self::cell_count`].
    fn cell_at(&self, rank: usize) -> Cell {
        let stage = self.full_stages(rank);
        self.cell_on(stage, rank - self.stage_start(stage))
    }

    /// Every cell, in order. For small tables.
    fn cells(&self) -> Vec<Cell> {
        (0..self.cell_count()).map(|rank| self.cell_at(rank)).collect()
    }

    fn filled_last(&self, step: usize) -> Option<Cell> {
        step.checked_sub(1).map(|rank| self.cell_at(rank))
    }

    /// Of these places, the cell that was filled last.
    fn newest(&self, places: &mut dyn Iterator<Item = Cell>, step: usize) -> Option<Cell> {
        let ranks = places.filter_map(|cell| self.rank(cell));
        let newest = ranks.filter(|rank| *rank < step).max()?;
        Some(self.cell_at(newest))
    }

    /// The cell that lies so many cells down or right of `from`, or the last one that way.
    /// Places without a cell are passed over.
    fn walk(&self, from: Cell, down: isize, right: isize) -> Cell {
        let next = |cell: &Cell| {
            let i = cell.i.checked_add_signed(down.signum())?;
            let j = cell.j.checked_add_signed(right.signum())?;
            Some(Cell::new(i, j))
        };
        let places = std::iter::successors(next(&from), next).take(self.extent().longer_side());
        let most = down.unsigned_abs().max(right.unsigned_abs());
        places.filter(|cell| self.contains(*cell)).take(most).last().unwrap_or(from)
    }
}
