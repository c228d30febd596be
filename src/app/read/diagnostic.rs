//! Why text was refused.

use std::fmt;

use super::Span;

/// A refusal that the user can act on. It is displayed as its message and then its hints.
#[derive(Clone, Debug, PartialEq)]
pub struct Diagnostic {
    /// The part at fault, in the text as typed.
    pub span: Span,
    /// What is wrong, as a sentence.
    pub message: String,
    /// What to do about it, a sentence each.
    pub hints: Vec<String>,
}

impl Diagnostic {
    pub fn new(span: Span, message: impl Into<String>) -> Self {
        Self { span, message: message.into(), hints: Vec::new() }
    }

    /// A refusal of `text` as a whole.
    pub fn of_all(text: &str, message: impl Into<String>) -> Self {
        Self::new(0..text.len(), message)
    }

    pub fn with_hint(mut self, hint: impl Into<String>) -> Self {
        self.hints.push(hint.into());
        self
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.message)?;
        for hint in &self.hints {
            write!(formatter, " {hint}")?;
        }
        Ok(())
    }
}

impl From<Diagnostic> for String {
    fn from(diagnostic: Diagnostic) -> Self {
        diagnostic.to_string()
    }
}
