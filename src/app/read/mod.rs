//! Reads what people type and paste into a field: code, a judge's input, a spreadsheet.
//!
//! Text is read rightly, or the doubt is named. Wherever it has several readings, a pass lists
//! them with a rank, and `Reader::settle` takes one and leaves a [`Notice`] that offers the rest.
//! Whatever ends up in neither the value nor a notice is reported as skipped, so no pass can drop
//! a digit silently. This module knows no problem: limits are parameters.
//!
//! A list goes through `clutter`, `samples`, `brackets`, `items`, `joins`, `rows`, `layout` and
//! `number`, in that order.

mod brackets;
mod characters;
mod clutter;
mod contest;
mod diagnostic;
mod digits;
mod fraction;
mod grid;
mod items;
mod joins;
mod layout;
mod list;
mod number;
mod reader;
mod reading;
mod rows;
mod samples;
mod single;
mod source;
mod table;
#[cfg(test)]
mod tests;
mod word;

pub use characters::{MAX_TEXT_BYTES, TOO_MUCH_TEXT, on_one_line, plain_character, quoted};
pub use diagnostic::Diagnostic;
pub use digits::count;
pub(crate) use digits::is_digits;
pub use fraction::{chance, fraction};
pub use grid::grid;
pub use list::{numbers, plain_numbers};
pub use reading::{Choice, Choices, Notice, Offer, Reading};
pub use single::{pair, whole};
pub use word::word;

/// A stretch of text, in bytes.
pub type Span = std::ops::Range<usize>;

/// What a list or a grid may hold.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Limits {
    /// The fewest numbers in all. With 0, `[]` is a list.
    pub fewest: usize,
    /// The most numbers in all.
    pub most: usize,
    /// How far from 0 a number may be.
    pub magnitude: i64,
}
