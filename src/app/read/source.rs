//! Typed text with its look-alikes folded, and the way back to what was typed.

use super::Bytes;
use super::characters::{MAX_TEXT_BYTES, TOO_MUCH_TEXT, plain_character, quoted};

/// Spans count bytes of [`Self::plain`].
pub struct TypedText<'a> {
    typed: &'a str,
    pub plain: String,
    /// For each byte of `plain`, where its character starts in `typed`. Empty if none moved.
    origins: Vec<usize>,
}

impl<'a> TypedText<'a> {
    pub fn new(typed: &'a str) -> Result<Self, String> {
        if typed.len() > MAX_TEXT_BYTES {
            return Err(TOO_MUCH_TEXT.into());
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

    /// The text as it was typed, in quotation marks.
    pub fn quote(&self, span: &Bytes) -> String {
        let origin = |at: usize| self.origins.get(at).copied().unwrap_or(at);
        quoted(&self.typed[origin(span.start)..origin(span.end)])
    }
}

/// `typed` with its look-alikes folded, unless there is too much of it.
pub fn plain(typed: &str) -> Result<String, String> {
    Ok(TypedText::new(typed)?.plain)
}

/// The lines within `span`, each with its own span.
pub fn lines(text: &str, span: Bytes) -> impl Iterator<Item = (Bytes, &str)> {
    let mut start = span.start;
    text[span].split('\n').map(move |line| {
        let span = start..start + line.len();
        start = span.end + 1;
        (span, line)
    })
}
