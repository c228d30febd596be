//! Choose the order: the student sets the loops, watches them fill the table, and counts the cost.

mod code;
mod cost;
mod draft;
mod fill;
#[cfg(test)]
mod tests;

pub use code::{code, range};
pub use cost::{CostQuestion, questions};
pub use dp::{Loop, Order};
pub use draft::{Action, Draft, TrialFill};
pub use fill::Fill;

use crate::problems::common::Problem;

/// A larger fill cannot be watched.
pub const MOST_CELLS: usize = 1_000;

pub fn fits(problem: &dyn Problem) -> bool {
    problem.schedule().cell_count() <= MOST_CELLS
}

/// The reply to an order that has been run to its end.
#[derive(Clone, Debug, PartialEq)]
pub struct Reply {
    pub is_right: bool,
    pub message: String,
}

impl Reply {
    pub fn new(problem: &dyn Problem, fill: &Fill) -> Self {
        let right = |message: &str| Self { is_right: true, message: message.into() };
        let wrong = |message: &str| Self { is_right: false, message: message.into() };
        match (fill.stuck, fill.order.is_recursion()) {
            (Some(stuck), _) => wrong(&fill.why(problem, stuck)),
            (None, false) => match fill.luck(problem) {
                Some(luck) => wrong(&format!("This order fills this table. {luck}")),
                None => right("This order works: every cell finds what it reads already filled."),
            },
            (None, true) if fill::has_loops(problem) => {
                wrong("Recursion always works, but here some loops do too. Find them.")
            }
            (None, true) => right(
                "Right: whichever way the loops run, some input has a cell that is read too \
                 early. Recursion with a memo finds a topological order as it goes.",
            ),
        }
    }
}
