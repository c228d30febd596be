//! The one rule for whether a value is right, and the one list of mistakes. Every task uses them.

mod mistake;
#[cfg(test)]
mod tests;
mod typed;
mod value;

pub use mistake::{Letters, Mistake, Slip};
pub use typed::{Sort, Typed};
pub use value::{Given, StandIns, agree, value_of};
