//! What a table shows at one moment, before any geometry. It holds no values, so it cannot leak one.

use std::rc::Rc;

use crate::dp::{Branch, Cell, Derivation, Schedule};

/// Which cells show their values.
#[derive(Clone, Debug, PartialEq)]
pub enum Filled {
    /// This many, in the fill order.
    Step(usize),
    /// Just these. Only small tables fill out of order.
    Cells(Vec<Cell>),
}

impl Filled {
    pub fn contains(&self, order: &dyn Schedule, cell: Cell) -> bool {
        match self {
            Self::Step(step) => order.is_filled(cell, *step),
            Self::Cells(cells) => cells.contains(&cell),
        }
    }

    pub fn count(&self) -> usize {
        match self {
            Self::Step(step) => *step,
            Self::Cells(cells) => cells.len(),
        }
    }
}

/// The one loud cell.
#[derive(Clone, Debug, PartialEq)]
pub struct Focus {
    pub cell: Cell,
    /// Arrows to draw into it.
    pub branches: Option<[Branch; 2]>,
}

impl Focus {
    pub fn without_arrows(cell: Cell) -> Self {
        Self { cell, branches: None }
    }
}

impl From<&Derivation> for Focus {
    fn from(derivation: &Derivation) -> Self {
        Self { cell: derivation.cell, branches: derivation.branches.clone() }
    }
}

/// A route through the table.
#[derive(Clone, Debug, PartialEq)]
pub struct Trail {
    /// The start, then the cell after each move. The game's last move leads to no cell.
    pub cells: Rc<[Cell]>,
    /// How many moves are shown.
    pub moves: usize,
}

impl Trail {
    /// The cells reached so far.
    pub fn visited(&self) -> &[Cell] {
        &self.cells[..(self.moves + 1).min(self.cells.len())]
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    pub filled: Filled,
    pub focus: Option<Focus>,
    /// Whether the focus is a question put to the student.
    pub is_question: bool,
    /// The diagonal that this step filled. The one before it is marked as read.
    pub lit_stage: Option<usize>,
    pub trail: Option<Trail>,
    /// Cells that the student has picked as part of an answer.
    pub picked: Vec<Cell>,
    /// Fade the cells that a single array would have overwritten by now.
    pub fade_overwritten: bool,
    /// Scale the colours to the values on show, since the full scale would give away the size of hidden ones.
    pub hides_scale: bool,
}

impl Board {
    pub fn new(filled: Filled) -> Self {
        Self {
            filled,
            focus: None,
            is_question: false,
            lit_stage: None,
            trail: None,
            picked: Vec::new(),
            fade_overwritten: false,
            hides_scale: false,
        }
    }

    pub fn focus_cell(&self) -> Option<Cell> {
        self.focus.as_ref().map(|focus| focus.cell)
    }

    pub fn branches(&self) -> Option<&[Branch; 2]> {
        self.focus.as_ref()?.branches.as_ref()
    }
}
