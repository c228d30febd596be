//! The front end for Java and C++. Its syntax tree stays in here.
//!
//! ```text
//! text → syntax → check → emit → Code
//! ```

mod answer;
mod check;
mod checked;
mod emit;
pub mod exercise;
mod front_end;
mod library;
pub mod outline;
mod syntax;
mod table;
#[cfg(test)]
mod tests;
mod wraps;

pub use front_end::compile;
pub use syntax::{parse, parse_with_inputs};
