//! The student fills the table: which questions come, and how answers are marked.
//!
//! [`Progress`] is all that is stored. The open question, the filled cells and the score follow from it.

mod game;
mod marking;
mod mistake;
mod progress;
mod quiz;
mod series;
#[cfg(test)]
mod tests;

pub use marking::{Answer, Feedback, HINTS};
pub use mistake::Mistake;
pub use progress::Progress;
pub use quiz::{Kind, Question, Quiz};

use crate::dp::Cell;
use crate::problem::Problem;
use crate::problems::game::End;

/// What a problem adds so that it can be practised.
pub trait Subject: Problem {
    /// Marks a typed value: `Ok(None)` if it is right. `Err` says why it could not be read, which costs nothing.
    fn mark_value(&self, cell: Cell, text: &str) -> Result<Option<Mistake>, String>;

    /// Marks a move in a problem that has moves.
    fn mark_move(&self, _cell: Cell, _end: End) -> Option<Mistake> {
        None
    }

    fn has_moves(&self) -> bool {
        false
    }

    /// A first hint that points at the idea: for what a cell reads, then for its value.
    fn ideas(&self) -> [&'static str; 2];
}
