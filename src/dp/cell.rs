//! Places in a table.

use std::fmt;
use std::ops::Range;

/// One subproblem: row `i`, column `j`.
#[derive(Clone, Copy, Debug, Default, Eq, Hash, Ord, PartialEq, PartialOrd)]
pub struct Cell {
    pub i: usize,
    pub j: usize,
}

impl Cell {
    pub const fn new(i: usize, j: usize) -> Self {
        Self { i, j }
    }

    /// Whether the two share an edge or a corner.
    pub fn touches(self, other: Self) -> bool {
        self.i.abs_diff(other.i) <= 1 && self.j.abs_diff(other.j) <= 1
    }
}

/// "i,j", as in links and in `data-cell`.
impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.i, self.j)
    }
}

/// How many rows and columns a table has: at least one of each. Not every place need hold a cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Extent {
    pub rows: usize,
    pub columns: usize,
}

impl Extent {
    pub const fn square(side: usize) -> Self {
        Self { rows: side, columns: side }
    }

    pub fn longer_side(self) -> usize {
        self.rows.max(self.columns)
    }
}

/// A rectangle of places, never empty.
#[derive(Clone, Debug, PartialEq)]
pub struct Window {
    pub rows: Range<usize>,
    pub columns: Range<usize>,
}

impl Window {
    pub fn whole(extent: Extent) -> Self {
        Self { rows: 0..extent.rows, columns: 0..extent.columns }
    }

    /// At most `span` rows and columns of a table, as nearly centred on `centre` as fits.
    pub fn around(centre: Cell, span: usize, extent: Extent) -> Self {
        let range = |middle: usize, len: usize| {
            let start = middle.saturating_sub(span / 2).min(len.saturating_sub(span));
            start..(start + span).min(len)
        };
        Self { rows: range(centre.i, extent.rows), columns: range(centre.j, extent.columns) }
    }

    pub fn extent(&self) -> Extent {
        Extent { rows: self.rows.len(), columns: self.columns.len() }
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.rows.contains(&cell.i) && self.columns.contains(&cell.j)
    }

    /// Every place in the window, row by row.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.rows.clone().flat_map(|i| self.columns.clone().map(move |j| Cell::new(i, j)))
    }
}
