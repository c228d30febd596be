//! What both problems share: cells, the order they fill in, and how one cell is made from two.

pub mod calls;
mod cell;
mod derivation;
mod schedule;
#[cfg(test)]
mod tests;

pub use cell::{Cell, Window};
pub use derivation::{Branch, Derivation, Fate, Reveal};
pub use schedule::Schedule;
