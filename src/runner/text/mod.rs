//! What can be told from a text alone, so also of code that does not parse.

pub mod detect;
pub mod dialects;
mod literal;
pub mod math;
mod symbol;
pub mod symbols;
#[cfg(test)]
mod tests;
pub mod tidy;
pub mod tokens;
mod words;

pub use words::is_among;
