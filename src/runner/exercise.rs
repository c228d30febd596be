//! What the checks of a student's code need to know of its text, in any language.

use dp::Span;

use crate::edit::Replacement;
use crate::python::{self, MutantKind};
use crate::{Language, Outline, typed};

#[derive(Clone, Debug, PartialEq)]
pub struct WrittenParameter {
    pub name: String,
    pub has_default: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MendKind {
    /// A loop runs the other way.
    Reversed,
    /// A loop changes places with one inside it.
    Swapped,
    /// A loop counts one more number.
    Lengthened,
    Slip(MutantKind),
}

/// A small change that may make a wrong program right.
#[derive(Clone, Debug)]
pub struct Mend {
    pub kind: MendKind,
    /// The code to look at. For a loop that is reversed, its counter.
    pub span: Span,
    pub edits: Vec<Replacement>,
}

/// The loops and the functions that might go on for ever. All other code ends.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Unbounded(pub(crate) Vec<Span>);

impl Unbounded {
    pub fn holds(&self, place: Span) -> bool {
        self.0.iter().any(|span| (span.start..span.end).contains(&place.start))
    }
}

/// Code that is judged as it stands.
#[derive(Default)]
pub struct WholeProgram {
    pub unbounded: Unbounded,
    /// An input whose name is given a later literal, from which the answer may come instead.
    pub shadowed: Option<String>,
    /// Edits that drop the program's tests, which hold only for its own example. If it prints
    /// nothing, the last prints what it tested.
    pub without_asserts: Vec<Replacement>,
    /// Those that [`Language::slips`] does not give. Those of loops come first.
    pub mends: Vec<Mend>,
}

impl WholeProgram {
    pub fn of(outline: &Outline) -> Self {
        match outline.language {
            Language::Python => python::whole_program(outline),
            Language::Java | Language::Cpp => typed::exercise::whole_program(outline),
        }
    }
}

impl Language {
    /// The changes to a recurrence that undo its usual slips, sorted by kind.
    pub fn slips(self, source: &str) -> Vec<Mend> {
        if self != Self::Python {
            return typed::exercise::slips(self, source);
        }
        let mend = |it: python::Mutant| Mend {
            kind: MendKind::Slip(it.kind),
            span: it.span,
            edits: vec![(it.span, format!("({})", it.replacement))],
        };
        python::mutants(source).into_iter().map(mend).collect()
    }
}
