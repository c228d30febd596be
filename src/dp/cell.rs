//! Places in a table.

use std::fmt;
use std::ops::Range;

/// One subproblem: row `i`, column `j`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Cell {
    pub i: usize,
    pub j: usize,
}

impl Cell {
    pub const fn new(i: usize, j: usize) -> Self {
        Self { i, j }
    }
}

/// "i,j", as in links and in `data-cell`.
impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.i, self.j)
    }
}

/// A rectangle of cells, never empty.
#[derive(Clone, Debug, PartialEq)]
pub struct Window {
    pub rows: Range<usize>,
    pub columns: Range<usize>,
}

impl Window {
    /// All of a table with `side` rows and columns.
    pub fn whole(side: usize) -> Self {
        Self { rows: 0..side, columns: 0..side }
    }

    /// At most `span` rows and columns of such a table, as nearly centred on `centre` as fits.
    pub fn around(centre: Cell, span: usize, side: usize) -> Self {
        let range = |middle: usize| {
            let start = middle.saturating_sub(span / 2).min(side.saturating_sub(span));
            start..(start + span).min(side)
        };
        Self { rows: range(centre.i), columns: range(centre.j) }
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.rows.contains(&cell.i) && self.columns.contains(&cell.j)
    }

    /// Every place in the window, row by row.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.rows.clone().flat_map(|i| self.columns.clone().map(move |j| Cell::new(i, j)))
    }
}
