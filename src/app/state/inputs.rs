//! The inputs that a problem asks for.

use crate::read::{Notice, Reading};

/// Names a text field. Each belongs to one tab.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Field {
    Numbers,
    Wins,
    Chance,
    Score,
    Stake,
    /// A program's text. It has an editor of its own, and is in no problem's list.
    Program,
    /// A program's input, by its place among them.
    Input(usize),
    /// What a judge's program reads.
    Stdin,
}

impl Field {
    /// The field's name as a class in the page.
    pub fn name(self) -> &'static str {
        match self {
            Self::Numbers => "numbers",
            Self::Wins => "wins",
            Self::Chance => "chance",
            Self::Score => "score",
            Self::Stake => "stake",
            Self::Program => "program",
            Self::Input(_) => "input",
            Self::Stdin => "stdin",
        }
    }

    /// The same, made unique.
    pub fn id(self) -> String {
        match self {
            Self::Input(position) => format!("field-input-{position}"),
            _ => format!("field-{}", self.name()),
        }
    }
}

/// What to replace by chance.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Draw {
    Row,
    GreedyTrap,
    /// An input on which plain recursion is plainly wasteful. It is the same every time.
    Wasteful,
    Exercise,
    /// New luck for the simulation.
    Seed,
}

/// What there is to say about text that was accepted.
#[derive(Clone, Debug, Default)]
pub struct Remarks {
    /// How it was read, where there were two ways.
    pub notices: Vec<Notice>,
    /// A sentence on what was passed over.
    pub skipped: Option<String>,
}

impl Remarks {
    pub fn on<T>(reading: &Reading<T>) -> Self {
        Self { notices: reading.notices.clone(), skipped: reading.remark() }
    }
}
