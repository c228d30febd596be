//! Reads what people type and paste into a field: code, a judge's input, a spreadsheet.
//!
//! Text is read rightly, or the doubt is named. Wherever it has several readings, a pass lists
//! them with a rank, and `Reader::settle` takes one and leaves a [`Notice`] that offers the rest.
//! Whatever ends up in neither the value nor a notice is reported as skipped, so no pass can drop
//! a digit silently. A refusal is a sentence that quotes the text as it was typed, and may go on
//! to say what to do. This module knows no problem: limits are parameters.
//!
//! A list goes through `clutter`, `samples`, `brackets`, `items`, `joins`, `rows`, `table` or
//! `contest`, and `number`, in that order.

mod brackets;
mod clutter;
mod contest;
mod digits;
mod fraction;
mod grid;
mod items;
mod joins;
mod list;
mod number;
mod reader;
mod rows;
mod samples;
mod single;
mod source;
mod table;
#[cfg(test)]
mod tests;
mod word;

pub use digits::count;
pub(crate) use digits::{is_digits, is_in_thousands};
pub use fraction::{chance, fraction};
pub use grid::grid;
pub use list::{numbers, plain_numbers};
pub use reader::{Choices, Notice, OtherReading, Reading, ReadingChoice};
pub use single::{pair, whole};
pub(crate) use source::plain;
pub use source::{LINE_MARK, MAX_TEXT_BYTES, TOO_MUCH_TEXT, on_one_line, plain_character, quoted};
pub use word::word;

/// A stretch of text, in bytes.
type Bytes = std::ops::Range<usize>;

/// What a list or a grid may hold.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ListLimits {
    /// Whether `[]` is a list.
    pub may_be_empty: bool,
    /// The most numbers in all.
    pub most: usize,
    /// How far from 0 a number may be.
    pub magnitude: i64,
}
