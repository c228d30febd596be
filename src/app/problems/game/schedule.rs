//! The game's table: one cell for each slice `i..=j`, filled from short slices to long ones.

use dp::{Cell, Extent, Schedule};

/// The table for a row of this many numbers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Triangle(pub usize);

impl Triangle {
    /// What is left of a slice without its left end, and without its right. `None` for one number.
    pub fn sources(&self, Cell { i, j }: Cell) -> Option<[Cell; 2]> {
        (i < j).then(|| [Cell::new(i + 1, j), Cell::new(i, j - 1)])
    }
}

impl Schedule for Triangle {
    fn extent(&self) -> Extent {
        Extent::square(self.0)
    }

    fn stage_name(&self) -> &'static str {
        "Diagonal"
    }

    fn stages(&self) -> usize {
        self.0
    }

    fn stage_start(&self, diagonal: usize) -> usize {
        diagonal * (2 * self.0 + 1 - diagonal) / 2
    }

    fn place(&self, Cell { i, j }: Cell) -> Option<(usize, usize)> {
        (i <= j && j < self.0).then(|| (j - i, i))
    }

    fn cell_on(&self, diagonal: usize, offset: usize) -> Cell {
        Cell::new(offset, offset + diagonal)
    }
}
