//! Predict the Winner: two players take turns removing a number from either end of a row.

pub mod arena;
pub mod challenge;
mod coding;
mod derive;
pub mod examples;
pub mod explain;
pub mod marking;
mod picture;
mod play;
mod schedule;
mod solution;
mod solver;
#[cfg(test)]
mod tests;

pub use coding::{PROGRAMS, as_program};
pub use play::{End, EndChoice, Line, Move};
pub use schedule::Triangle;
pub use solution::Solution;
pub use solver::Solver;

/// The longest row accepted.
pub const MAX_NUMBERS: usize = 10_000;

/// The largest size of one number. Totals stay within 10^16, far inside `i64`.
pub const MAX_MAGNITUDE: i64 = 1_000_000_000_000;

/// Rows up to this long open on numbered cells.
pub const SMALL_ROW: usize = 40;
