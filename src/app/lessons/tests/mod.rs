mod draft;
mod keeping;
mod markdown;
mod released;
mod secrets;
mod unit;
mod walk;
mod words;

use crate::testing::visitor::Visitor as Reader;

/// The lesson that the fixtures pin, which uses every part of format 1.
const LESSON: &str = include_str!("../../../../tests/fixtures/lesson-1.md");

impl Reader {
    /// The stop from 1, how many cells are filled, and whether an answer is out.
    fn place(&self) -> (usize, usize, bool) {
        (self.walk().index + 1, self.session.state.place().step, self.walk().visit().is_revealed)
    }
}
