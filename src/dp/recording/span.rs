//! Places in a program's text.

use std::ops::Range;

/// A stretch of the source, in bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Span {
    pub start: usize,
    pub end: usize,
}

impl Span {
    /// The text that this span covers.
    pub fn text(self, source: &str) -> &str {
        source.get(self.start..self.end).unwrap_or_default()
    }

    /// The line on which this span starts, from 1.
    pub fn line(self, source: &str) -> usize {
        1 + source.bytes().take(self.start).filter(|&byte| byte == b'\n').count()
    }
}

/// From any parser's own kind of range.
impl<Bytes: Into<Range<usize>>> From<Bytes> for Span {
    fn from(bytes: Bytes) -> Self {
        let Range { start, end } = bytes.into();
        Self { start, end }
    }
}
