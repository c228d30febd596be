//! A whole program as the checker runs it: with one matching of its inputs, and one reading.

use std::rc::Rc;

use dp::Span;
use runner::TableChoice;
use runner::{Diagnostic, DiagnosticKind, Edited, Language, Program, Run, WholeProgram};

use super::conventions::{is_remainder, is_unusual};
use super::matching::Matching;
use super::reading::{Reading, Said};
use crate::problems::program::library::Entry;
use crate::problems::program::{Definition, Instance};
use crate::tasks::write::compare::{MarkingKey, Trial};
use crate::tasks::write::entrant::{Entrant, Mark};
use crate::tasks::write::outgrowing::is_outgrown;
use crate::tasks::write::reference::{slotted, start};

/// A program with a slot for each input, so that it is compiled only once.
pub struct Compiled {
    pub program: Program,
    text: Edited,
}

impl Compiled {
    /// With these `edits` to its text.
    pub fn new(
        definition: &Definition,
        edits: Vec<(Span, String)>,
    ) -> Result<Rc<Self>, Diagnostic> {
        let text = slotted(&definition.outline, edits);
        match definition.language().compile(&text.text, TableChoice::None) {
            Ok(program) => Ok(Rc::new(Self { program, text })),
            Err(error) => Err(placed(&error, &text, &definition.source)),
        }
    }
}

#[derive(Clone)]
pub struct Student {
    pub problem: Entry,
    pub compiled: Rc<Compiled>,
    pub whole: Rc<WholeProgram>,
    pub matching: Matching,
    pub reading: Reading,
    /// Whether so many answers are right that the matching and the reading must be too.
    pub is_borne_out: bool,
}

impl Student {
    pub fn source(&self) -> &str {
        &self.matching.own.definition.source
    }

    /// Without a pause.
    pub fn trial(&self, key: &Rc<MarkingKey>, work: u64) -> Trial {
        let mut student = self.start(key, work);
        Trial { failure: student.finish().err(), key: key.clone(), student }
    }

    pub fn said(&self, trial: &Trial) -> Option<Said> {
        self.reading.of(&trial.student, &trial.key, self.problem)
    }

    /// Whether the program stopped itself, by `assert` or `raise`. It may only want its example.
    pub fn is_refusal(&self, placed: &Diagnostic) -> bool {
        let line = self.source().lines().nth(placed.line.saturating_sub(1)).unwrap_or_default();
        matches!(placed.kind, DiagnosticKind::Exception { .. })
            && line.split([' ', '\t', '(']).any(|word| matches!(word, "assert" | "raise" | "throw"))
    }
}

impl Entrant for Student {
    /// A table of a fixed size would fail on inputs that are larger than its author ever meant.
    const IS_TIMED: bool = false;

    fn language(&self) -> Language {
        self.matching.own.definition.language()
    }

    fn takes(&self, instance: &Instance) -> bool {
        self.matching.pass(instance).is_some()
    }

    fn start(&self, key: &MarkingKey, work: u64) -> Run {
        let own = self.matching.pass(&key.instance);
        start(&self.compiled.program, own.as_ref().unwrap_or(&self.matching.own), work)
    }

    fn mark(&self, trial: &Trial) -> Mark {
        let mark = match &trial.failure {
            Some(failure) => Mark::of_failure(failure, !self.is_refusal(&self.placed(failure))),
            None => match self.said(trial) {
                Some(said) if is_remainder(&said.value, &trial.key.answer(), self.source()) => {
                    Mark::Right
                }
                Some(said) => said.mark(&trial.key, self.problem),
                None => Mark::Unknown,
            },
        };
        let is_excused = mark != Mark::Right && is_unusual(self.problem.id, &trial.key.instance);
        let wrong = || Some((self.said(trial)?.value, trial.key.answer()));
        match mark {
            Mark::Wrong if is_outgrown(trial, self.language(), self.source(), wrong()) => {
                Mark::Outgrown
            }
            _ if is_excused => Mark::Excused,
            _ => mark,
        }
    }

    fn placed(&self, error: &Diagnostic) -> Diagnostic {
        placed(error, &self.compiled.text, self.source())
    }

    fn may_never_end(&self, place: Span) -> bool {
        self.whole.unbounded.holds(self.compiled.text.original(place))
    }
}

fn placed(error: &Diagnostic, text: &Edited, source: &str) -> Diagnostic {
    // A call that the app added is not in the editor.
    let Span { start, end } = text.original(error.span);
    let span = Span { start: start.min(source.len()), end: end.min(source.len()) };
    Diagnostic { span, line: span.line(source), ..error.clone() }
}
