//! Write the recurrence: the student's function is run beside the reference on many inputs.
//!
//! ```text
//! Definition → Reference → (with the student's code) Checker → Conclusion → Report
//! ```

mod brief;
mod calling;
mod checker;
mod checking;
pub(super) mod compare;
pub(super) mod diagnose;
mod draft;
mod effort;
pub(super) mod entrant;
pub(super) mod evidence;
pub(super) mod exhibit;
mod harness;
mod hints;
mod json;
pub(super) mod outgrowing;
pub(super) mod reference;
mod report;
mod source;
mod tables;
#[cfg(test)]
mod tests;
mod typing;

pub use brief::Brief;
pub use checker::{Checker, Conclusion, MOST_INPUTS, Obstacle};
pub use checking::{Checking, SLICE};
pub use draft::{Action, Draft, Status};
pub use reference::Reference;
pub use report::{Report, Ruling};
pub use tables::Tables;

/// How much the student is given.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Level {
    /// The function's signature and what a cell means. Cells are compared.
    #[default]
    Cells,
    /// Only the problem. Only answers are compared.
    Answers,
}
