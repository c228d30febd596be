//! A text with some of its spans replaced.

use std::cmp::Reverse;

use dp::Span;

/// A span, and the text to put in its place.
pub type Replacement = (Span, String);

pub fn replacement(span: impl Into<Span>, text: impl Into<String>) -> Replacement {
    (span.into(), text.into())
}

#[derive(Clone, Debug, PartialEq)]
pub struct Edited {
    pub text: String,
    /// Each change's span before and after, in order.
    changes: Vec<(Span, Span)>,
}

impl Edited {
    /// A replacement that starts within another is dropped.
    pub fn new(source: &str, mut replacements: Vec<Replacement>) -> Self {
        replacements.sort_by_key(|(span, _)| (span.start, Reverse(span.end)));
        let mut text = String::new();
        let mut changes = Vec::new();
        let mut copied = 0;
        for (old, replacement) in replacements {
            if old.start < copied {
                continue;
            }
            text += &source[copied..old.start];
            changes.push((old, Span { start: text.len(), end: text.len() + replacement.len() }));
            text += &replacement;
            copied = old.end;
        }
        text += &source[copied..];
        Self { text, changes }
    }

    /// Where a span of the new text was in the old one.
    pub fn original(&self, span: Span) -> Span {
        Span { start: self.original_offset(span.start), end: self.original_offset(span.end) }
    }

    /// Where an unchanged byte of the old text is in the new one.
    pub fn moved(&self, offset: usize) -> usize {
        let before = self.changes.iter().rfind(|(old, _)| old.end <= offset);
        before.map_or(offset, |(old, new)| new.end + (offset - old.end))
    }

    pub(crate) fn original_offset(&self, offset: usize) -> usize {
        match self.changes.iter().rfind(|(_, new)| new.start <= offset) {
            Some((old, new)) if offset < new.end => old.start,
            Some((old, new)) => old.end + (offset - new.end),
            None => offset,
        }
    }
}
