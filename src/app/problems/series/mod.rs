//! First to n wins: the chance that A takes a match from any score.

mod chances;
mod coding;
mod derive;
pub mod endings;
pub mod examples;
pub mod explain;
pub mod marking;
mod picture;
pub mod read;
mod schedule;
pub mod simulate;
mod solution;
#[cfg(test)]
mod tests;

pub use chances::Chances;
pub use coding::{PROGRAMS, as_program};
pub use dp::chance::{Chance, Format, Odds};
pub use schedule::Lattice;
pub use solution::{Axes, Solution};

/// The most wins that a match may need.
pub const MAX_WINS: usize = 1_000;

/// Up to this many wins, chances are exact fractions.
pub const EXACT_WINS: usize = 50;

/// Lattices up to this size open on numbered nodes.
pub const SMALL_MATCH: usize = 30;

/// The largest denominator of p, once reduced.
pub const MAX_DENOMINATOR: u32 = 1_000_000_000;
