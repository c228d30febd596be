//! Typed text with its look-alikes folded, and the way back to what was typed.

use super::characters::{MAX_TEXT_BYTES, TOO_MUCH_TEXT, plain_character, quoted};
use super::{Diagnostic, Span};

/// Spans count bytes of [`Self::plain`] everywhere but in a [`Diagnostic`].
pub struct Source<'a> {
    typed: &'a str,
    pub plain: String,
    /// For each byte of `plain`, where its character starts in `typed`. Empty if none moved.
    origins: Vec<usize>,
}

impl<'a> Source<'a> {
    pub fn new(typed: &'a str) -> Result<Self, Diagnostic> {
        if typed.len() > MAX_TEXT_BYTES {
            return Err(Diagnostic::of_all(typed, TOO_MUCH_TEXT));
        }
        if typed.bytes().all(|byte| matches!(byte, b' '..=b'~' | b'\n' | b'\t')) {
            return Ok(Self { typed, plain: typed.into(), origins: Vec::new() });
        }
        let mut plain = String::with_capacity(typed.len());
        let mut origins = Vec::with_capacity(typed.len() + 1);
        for (at, character) in typed.char_indices() {
            if character == '\n' && typed[..at].ends_with('\r') {
                continue;
            }
            plain.extend(plain_character(character));
            origins.resize(plain.len(), at);
        }
        origins.push(typed.len());
        Ok(Self { typed, plain, origins })
    }

    fn typed_span(&self, span: &Span) -> Span {
        if self.origins.is_empty() {
            return span.clone();
        }
        self.origins[span.start]..self.origins[span.end]
    }

    /// The text as it was typed, in quotation marks.
    pub fn quote(&self, span: &Span) -> String {
        quoted(&self.typed[self.typed_span(span)])
    }

    /// A refusal that quotes the span and goes on with `rest`, such as " is not a number."
    pub fn refuse(&self, span: &Span, rest: &str) -> Diagnostic {
        Diagnostic::new(self.typed_span(span), format!("{}{rest}", self.quote(span)))
    }

    pub fn refuse_all(&self, message: impl Into<String>) -> Diagnostic {
        Diagnostic::of_all(self.typed, message)
    }
}

/// The lines within `span`, each with its own span.
pub fn lines(text: &str, span: Span) -> impl Iterator<Item = (Span, &str)> {
    let mut start = span.start;
    text[span].split('\n').map(move |line| {
        let span = start..start + line.len();
        start = span.end + 1;
        (span, line)
    })
}
