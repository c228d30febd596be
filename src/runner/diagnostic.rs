//! Why a program gave no table, and where.

use std::fmt;

use dp::{Key, Span};

use crate::Limit;

/// One call of the table's function.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NamedCall {
    pub key: Key,
    /// Such as `edits(3, 4)`.
    pub text: String,
}

/// What went wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DiagnosticKind {
    Syntax,
    /// Python would run this, but we do not.
    Unsupported,
    /// Python raises this too. `call` is the cell that was being worked out.
    Exception {
        class: String,
        call: Option<NamedCall>,
    },
    /// Each cell reads the next, and the last reads the first. Only the first 1,000 are kept.
    Cycle(Vec<NamedCall>),
    /// The calls never reach a base case: the outermost few and the innermost few, outermost first.
    /// Both are empty if they are not calls of the table's function.
    Runaway {
        first: Vec<NamedCall>,
        last: Vec<NamedCall>,
    },
    Limit(Limit),
    /// No function is cached or recursive, or its parameters cannot be axes.
    NoTable,
}

/// Something that the author of a program must mend.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    pub kind: DiagnosticKind,
    pub span: Span,
    /// The line on which `span` starts, from 1.
    pub line: usize,
    /// A sentence that does not name the line. Code in it is between backticks.
    pub message: String,
    /// What to try. A hint of several lines is a piece of Python.
    pub hints: Vec<String>,
}

impl Diagnostic {
    pub fn new(kind: DiagnosticKind, source: &str, span: Span, message: impl Into<String>) -> Self {
        Self { kind, span, line: span.line(source), message: message.into(), hints: Vec::new() }
    }

    /// Whether we stopped a program that Python may well run. If not, the program is at fault.
    pub fn is_ours(&self) -> bool {
        use DiagnosticKind::{Limit, NoTable, Unsupported};
        matches!(self.kind, Unsupported | Limit(_) | NoTable)
    }

    #[must_use]
    pub fn with_hint(mut self, hint: impl Into<String>) -> Self {
        self.hints.push(hint.into());
        self
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.message)
    }
}
