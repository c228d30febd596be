//! The order in which a table fills.
//!
//! A cell's *rank* is its place in that order, and a *step* is how many cells are filled. Both convert to
//! cells by arithmetic, so seeking needs no stored frames.

use super::Cell;

/// The shape of a table that fills diagonal by diagonal. Diagonal 0 holds the base cases.
pub trait Schedule {
    /// How many rows, and columns, the table has.
    fn side(&self) -> usize;

    fn stages(&self) -> usize;

    /// How many cells come before `diagonal`, which may be one past the last.
    fn stage_start(&self, diagonal: usize) -> usize;

    /// The cell's diagonal and its offset along it, or `None` where the table has no cell.
    fn place(&self, cell: Cell) -> Option<(usize, usize)>;

    /// The inverse of [`Self::place`].
    fn cell_on(&self, diagonal: usize, offset: usize) -> Cell;

    /// The two cells that `cell` reads, the one in the next row first. `None` for a base case.
    fn sources(&self, cell: Cell) -> Option<[Cell; 2]>;

    /// The cell of row `i` that fills after `earlier` others in that row.
    fn in_row(&self, i: usize, earlier: usize) -> Option<Cell>;

    fn cell_count(&self) -> usize {
        self.stage_start(self.stages())
    }

    fn base_count(&self) -> usize {
        self.stage_start(1)
    }

    fn contains(&self, cell: Cell) -> bool {
        self.place(cell).is_some()
    }

    fn rank(&self, cell: Cell) -> Option<usize> {
        self.place(cell).map(|(diagonal, offset)| self.stage_start(diagonal) + offset)
    }

    fn is_filled(&self, cell: Cell, step: usize) -> bool {
        self.rank(cell).is_some_and(|rank| rank < step)
    }

    /// How many diagonals are complete at `step`.
    fn full_stages(&self, step: usize) -> usize {
        leading(self.stages(), &|diagonal| self.stage_start(diagonal + 1) <= step)
    }

    /// The cell with this rank, which must be below [`Self::cell_count`].
    fn cell_at(&self, rank: usize) -> Cell {
        let diagonal = self.full_stages(rank);
        self.cell_on(diagonal, rank - self.stage_start(diagonal))
    }

    fn filled_last(&self, step: usize) -> Option<Cell> {
        step.checked_sub(1).map(|rank| self.cell_at(rank))
    }

    /// The cell that is reached by going along a row or a column for as far as there are cells.
    fn walk(&self, from: Cell, down: isize, right: isize) -> Cell {
        let after = |steps: usize| {
            let moved =
                |index: usize, way: isize| index.checked_add_signed(way.signum() * steps as isize);
            Some(Cell::new(moved(from.i, down)?, moved(from.j, right)?))
                .filter(|cell| self.contains(*cell))
        };
        let most = down.unsigned_abs().max(right.unsigned_abs()).min(self.side());
        after(leading(most, &|steps| after(steps + 1).is_some())).unwrap_or(from)
    }

    /// The oldest and the newest filled cell of row `i`. All cells between them are filled too.
    fn filled_in_row(&self, i: usize, step: usize) -> Option<[Cell; 2]> {
        let filled =
            |earlier| self.in_row(i, earlier).is_some_and(|cell| self.is_filled(cell, step));
        let newest = leading(self.side(), &filled).checked_sub(1)?;
        Some([self.in_row(i, 0)?, self.in_row(i, newest)?])
    }
}

/// How many of `0..len` pass `test`, given that those which pass come first.
fn leading(len: usize, test: &dyn Fn(usize) -> bool) -> usize {
    let (mut low, mut high) = (0, len);
    while low < high {
        let middle = low.midpoint(high);
        if test(middle) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    low
}
