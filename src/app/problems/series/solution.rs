//! A solved match, as the reader has chosen to see it.

use std::rc::Rc;

use dp::Cell;
use dp::text::joined;

use super::{Chances, Format};

/// What the numbers on the axes count. Textbooks use both.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Axes {
    #[default]
    Won,
    Needed,
}

/// A solved lattice, with the score in question and the way to write its numbers.
#[derive(Clone)]
pub struct Solution {
    pub chances: Rc<Chances>,
    pub score: Cell,
    pub format: Format,
    pub axes: Axes,
}

impl Solution {
    /// The two numbers that name a cell, as the axes count them.
    pub(super) fn counts(&self, cell: Cell) -> [usize; 2] {
        match self.axes {
            Axes::Won => [cell.i, cell.j],
            Axes::Needed => self.chances.lattice.needs(cell),
        }
    }

    /// "3, 1".
    pub(super) fn arguments_text(&self, cell: Cell) -> String {
        joined(self.counts(cell), ", ")
    }
}
