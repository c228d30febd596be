//! What Python's operators mean.

mod compare;
mod format;
mod index;
mod iterate;
mod number;
mod operators;
mod print;
mod repr;
mod sets;

pub use number::{fraction_words, words};
pub use repr::{Repr, joined};
