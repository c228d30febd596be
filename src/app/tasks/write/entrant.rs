//! What the checker needs of the code that it judges.

use dp::Span;
use runner::{Diagnostic, DiagnosticKind, Language, Run};

use super::compare::{MarkingKey, Trial};
use crate::problems::program::Instance;

/// What one trial says of the code.
#[derive(Clone, Copy, PartialEq)]
pub enum Mark {
    Right,
    Wrong,
    /// It is not right, but would be by another usual statement of the problem.
    Excused,
    /// The input is too large for its types, or for an array of a fixed size.
    Outgrown,
    /// It ran out of work or memory, which right code may do too.
    CutOff,
    /// It needs what we lack, or our own lines around it failed.
    Unknown,
}

impl Mark {
    /// For a run that stopped, in the student's own lines or in ours.
    pub fn of_failure(failure: &Diagnostic, is_in_code: bool) -> Self {
        match failure.kind {
            DiagnosticKind::Limit(_) | DiagnosticKind::Runaway { .. } => Self::CutOff,
            DiagnosticKind::Cycle(_) => Self::Wrong,
            DiagnosticKind::Exception { .. } if is_in_code => Self::Wrong,
            _ => Self::Unknown,
        }
    }
}

/// A student's function, or a whole program.
pub trait Entrant {
    /// Whether it is also run on large inputs, to see how its work grows.
    const IS_TIMED: bool;

    fn language(&self) -> Language;

    /// Whether this input can be given to it at all.
    fn takes(&self, _: &Instance) -> bool {
        true
    }

    fn start(&self, key: &MarkingKey, work: u64) -> Run;

    /// Changes how it runs if that may avoid the error, and says whether it did.
    fn gets_round(&mut self, _: &Diagnostic) -> bool {
        false
    }

    fn mark(&self, trial: &Trial) -> Mark;

    /// The diagnostic of a run, placed in the student's code.
    fn placed(&self, error: &Diagnostic) -> Diagnostic;

    /// Whether a run that stopped at this place might have gone on for ever.
    fn may_never_end(&self, place: Span) -> bool;
}
