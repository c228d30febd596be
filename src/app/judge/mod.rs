//! The one rule for whether a value is right, and the one list of mistakes. Every task uses them.

mod infinity;
mod mistake;
mod slip;
#[cfg(test)]
mod tests;
mod typed;
mod value;

pub use infinity::StandIns;
pub use mistake::{Letters, Mistake};
pub use slip::Slip;
pub use typed::{Sort, Typed};
pub use value::{Given, agree, value_of};
