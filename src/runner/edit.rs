//! A text with some of its spans replaced.

use crate::Span;

#[derive(Clone, Debug, PartialEq)]
pub struct Edited {
    pub text: String,
    /// Each change's span before and after, in order.
    changes: Vec<(Span, Span)>,
}

impl Edited {
    /// The spans must not overlap.
    pub(crate) fn new(source: &str, mut replacements: Vec<(Span, String)>) -> Self {
        replacements.sort_by_key(|(span, _)| span.start);
        let mut text = String::new();
        let mut changes = Vec::new();
        let mut copied = 0;
        for (old, replacement) in replacements {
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

    fn original_offset(&self, offset: usize) -> usize {
        match self.changes.iter().rfind(|(_, new)| new.start <= offset) {
            Some((old, new)) if offset < new.end => old.start,
            Some((old, new)) => old.end + (offset - new.end),
            None => offset,
        }
    }
}
