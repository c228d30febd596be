//! The game's table: one cell for each slice `i..=j`, filled from short slices to long ones.

use crate::dp::{Cell, Schedule};

/// The table for a row of this many numbers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Triangle(pub usize);

impl Schedule for Triangle {
    fn side(&self) -> usize {
        self.0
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

    fn sources(&self, Cell { i, j }: Cell) -> Option<[Cell; 2]> {
        (i < j).then(|| [Cell::new(i + 1, j), Cell::new(i, j - 1)])
    }

    fn in_row(&self, i: usize, earlier: usize) -> Option<Cell> {
        (i + earlier < self.0).then(|| Cell::new(i, i + earlier))
    }
}
