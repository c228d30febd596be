//! Where the reader is within one tab.

use crate::dp::Cell;
use crate::listing::Language;
use crate::practice::{Kind, Progress};
use crate::scene::Zoom;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum View {
    #[default]
    Table,
    Recursion,
    Challenge,
    Simulate,
    Practice,
}

impl View {
    pub fn title(self) -> &'static str {
        ["Table", "Recursion", "Challenge", "Simulate", "Practice"][self as usize]
    }
}

/// How much one step fills.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum By {
    #[default]
    /// A diagonal, a row or whatever else the schedule fills together.
    Stage,
    Cell,
}

/// What is open behind the table view's disclosure.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Aside {
    OneRow,
    Code,
    Sum,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Place {
    pub view: View,
    /// How many cells are filled.
    pub step: usize,
    pub by: By,
    /// The reader's own choice of cell. Without one, the cell filled last is explained.
    pub cell: Option<Cell>,
    pub zoom: Option<Zoom>,
    /// Whether the next step is on screen as a question, waiting to be revealed.
    pub is_asking: bool,
    pub aside: Option<Aside>,
    pub language: Language,
    pub is_memoised: bool,
    /// How many recursive calls follow the first on screen. Any number past the last means all.
    pub later_calls: u64,
    /// Calls whose subtrees the reader opened or closed.
    pub toggled_calls: Vec<u64>,
    pub seed: Option<u64>,
    /// The kinds of practice question.
    pub ask: Vec<Kind>,
    pub progress: Progress,
}

impl Place {
    pub fn at(step: usize, cell: Option<Cell>) -> Self {
        Self { step, cell, ask: Kind::ALL.into(), ..Self::default() }
    }

    /// Forgets all that belonged to the old input.
    pub fn restart(&mut self, step: usize) {
        self.step = step;
        self.cell = None;
        self.zoom = None;
        self.is_asking = false;
        self.progress = Progress::default();
        self.restart_recursion();
    }

    pub fn restart_recursion(&mut self) {
        self.later_calls = 0;
        self.toggled_calls.clear();
    }

    /// The seed for simulations, which must repeat from the link even when it names none.
    pub fn seed_or_default(&self) -> u64 {
        self.seed.unwrap_or(1)
    }
}
