//! A lesson as the Markdown of `docs/lessons.md`. Reading what was written gives the same lesson.

mod line;
mod read;
mod write;

use std::fmt;

pub(crate) use line::is_fence;
pub use read::{glance, read};
pub use write::{write, write_stop};

const FORMAT: u32 = 1;

/// A link can hold no more.
pub const MAX_BYTES: usize = 256 * 1024;

/// Why a text is not a lesson.
#[derive(Clone, Debug, PartialEq)]
pub struct LessonFault {
    /// From 1.
    pub line: usize,
    pub message: String,
}

impl fmt::Display for LessonFault {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "This lesson has a problem on line {}. {}", self.line, self.message)
    }
}
