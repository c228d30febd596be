//! What can be told from the text alone, so also of code that does not parse.

pub mod lines;
pub mod math;
pub mod tokens;
