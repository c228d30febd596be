//! Any program as a problem. `docs/programs.md` says how to write one.
//!
//! ```text
//! source → Definition → (with inputs) Instance → Solver → Ran
//! ```

mod code;
mod coding;
mod definition;
pub mod drawing;
pub mod generate;
mod given;
pub mod input;
pub mod library;
mod link;
mod look;
mod marking;
mod notation;
mod one_row;
mod plots;
mod printed;
pub(crate) mod size;
mod solution;
mod solver;
mod subject;
mod table;
mod template;
#[cfg(test)]
mod tests;
mod thumbnail;
mod wording;
pub mod worksheet;

pub use definition::{Definition, Instance};
pub(crate) use link::write_source;
pub use printed::{Printed, UNTRACED, spoken_answer};
pub use solution::Solution;
pub use solver::{Ran, Refusal, Shown, Solver};
