//! What Python's operators mean.

mod compare;
mod format;
mod index;
mod iterate;
mod number;
mod operators;
mod pointers;
mod print;
mod repr;
mod scalars;
mod sets;

pub use number::{fraction_words, words};
pub use repr::{Repr, joined};
pub use repr::{general, java_float, python_exponent};
pub use scalars::{Overflow, Overflows};
