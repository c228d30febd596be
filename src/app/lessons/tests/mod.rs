mod draft;
mod keeping;
mod markdown;
mod released;
mod secrets;
mod unit;
mod walk;

use super::NamedLesson;
use crate::state::Frame;
use crate::testing::visitor::Visitor as Reader;

/// The lesson that the fixtures pin, which uses every part of format 1.
const LESSON: &str = include_str!("../../../../tests/fixtures/lesson-1.md");

impl NamedLesson {
    /// `stop` is from 0.
    fn link_to(&self, stop: usize, frame: &Frame) -> String {
        self.link_with(&format!("stop={}", stop + 1), frame)
    }
}

impl Reader {
    /// The stop from 1, how many cells are filled, and whether an answer is out.
    fn place(&self) -> (usize, usize, bool) {
        (self.walk().index + 1, self.session.state.place().step, self.walk().visit().is_revealed)
    }
}
