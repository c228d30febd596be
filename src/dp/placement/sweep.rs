//! A loop as it looks on screen: a sweep across the rows, the columns or the diagonals of a grid.

use super::Grid;
use super::finding::crosses_columns;
use crate::{Cell, Counter, Order};

/// What a sweep passes, one after another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Band {
    Row,
    Column,
    /// The columns of one value of the third parameter.
    Group,
    /// Of equal j − i, as for intervals.
    Diagonal,
    /// Of equal i + j.
    Antidiagonal,
    /// The entries of one depth.
    Layer,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sweep {
    pub band: Band,
    pub is_rising: bool,
}

impl Sweep {
    /// Outermost first, and at least one. Where no loops can fill a grid, it fills by layers.
    pub fn all(order: &Order, grid: &Grid) -> Vec<Self> {
        if order.is_recursion() {
            let rising = |band| Self { band, is_rising: true };
            return [Band::Layer, Band::Row, Band::Column].map(rising).into();
        }
        let loops = order.loops();
        let sweep = |depth: usize| {
            let band = match loops[depth].counter {
                Counter::K if crosses_columns(&loops[depth..]) => return None,
                Counter::K => Band::Group,
                Counter::I if grid.parameters > 1 => Band::Row,
                Counter::I | Counter::J => Band::Column,
                Counter::Difference => Band::Diagonal,
                Counter::Sum => Band::Antidiagonal,
            };
            Some(Self { band, is_rising: loops[depth].is_rising })
        };
        (0..loops.len()).filter_map(sweep).collect()
    }

    /// More than any of the bands' numbers.
    pub fn size(self, grid: &Grid, entries: usize) -> usize {
        match self.band {
            Band::Row => grid.rows.len(),
            Band::Column | Band::Group => grid.columns.len(),
            Band::Diagonal | Band::Antidiagonal => grid.rows.len() + grid.columns.len(),
            Band::Layer => entries,
        }
    }

    /// The number of a cell's band, counted as if the sweep rose.
    pub fn band_of(self, grid: &Grid, Cell { i, j }: Cell, depth: impl Fn() -> usize) -> usize {
        match self.band {
            Band::Row => i,
            Band::Column => j,
            Band::Group => grid.columns.partition_point(|(group, _)| *group < grid.columns[j].0),
            Band::Diagonal => grid.rows.len() + j - i,
            Band::Antidiagonal => i + j,
            Band::Layer => depth(),
        }
    }

    /// Counts from the other end if the sweep falls. It is its own inverse.
    pub fn turned(self, position: usize, size: usize) -> usize {
        if self.is_rising { position } else { size - 1 - position }
    }
}
