//! The student's code, compiled once and then run on many inputs.
//!
//! It is a program of its own. It gets a copy of the inputs and the lines that the brief shows,
//! and all that is taken from it is what its function returns.

use std::rc::Rc;

use dp::{Datum, Span};
use runner::TableChoice;
use runner::python::{Submission, compile};
use runner::{Diagnostic, DiagnosticKind, Program, Run};

use super::calling::{Argument, arguments};
use super::compare::{MarkingKey, Trial};
use super::entrant::{Entrant, Mark};
use super::reference::{ASKED, declaration, slot, start};
use super::{Level, Reference};

#[derive(Clone)]
pub struct Harness {
    /// The student's text, as Python should read it.
    pub code: Rc<str>,
    program: Program,
    level: Level,
    submission: Rc<Submission>,
    /// Where the student's code starts in the program.
    offset: usize,
    /// Whether the student's own calls are taken as the table.
    pub has_table: bool,
}

impl Harness {
    /// A cell's function is watched as a table if it can be. A subproblem of the student's own
    /// choice need not fit one, so `solve` runs as Python would run it.
    pub fn new(reference: &Reference, code: &str) -> Result<Self, Diagnostic> {
        let plain = || Self::build(reference, code, false);
        match reference.level {
            Level::Cells => Self::build(reference, code, true).or_else(|_| plain()),
            Level::Answers => plain(),
        }
    }

    /// A diagnostic is placed in `code`.
    pub fn build(reference: &Reference, code: &str, has_table: bool) -> Result<Self, Diagnostic> {
        let level = reference.level;
        let submission = submission(reference, code)?;
        let arguments = arguments(reference, &submission)?;
        let before = opening(reference);
        let text =
            format!("{before}{}\n{}\n", submission.code, ending(level, &submission, &arguments));
        let table = match (has_table, level) {
            (false, _) => TableChoice::None,
            (true, Level::Answers) => TableChoice::Found,
            (true, Level::Cells) => {
                let first = usize::from(submission.class.is_some());
                let axes = (first..).zip(&arguments).filter(|(_, it)| **it == Argument::Axis);
                let axes = axes.map(|(position, _)| position).collect();
                TableChoice::At { name_start: before.len() + submission.name.start, axes }
            }
        };
        let offset = before.len();
        let program = compile(&text, table).map_err(|error| {
            let span = in_code(error.span, offset, code).unwrap_or(submission.name);
            Diagnostic { span, line: span.line(code), ..error }
        })?;
        let (code, submission) = (code.into(), submission.into());
        Ok(Self { code, program, level, submission, offset, has_table })
    }

    /// The finished run, unless it fails or needs more than `work`.
    pub fn run(&self, key: &MarkingKey, work: u64) -> Option<Run> {
        let mut run = self.start(key, work);
        run.finish().ok().map(|()| run)
    }

    /// Where a span of the program is in the student's code, if it is there at all.
    pub fn in_code(&self, span: Span) -> Option<Span> {
        in_code(span, self.offset, &self.submission.code)
    }
}

impl Entrant for Harness {
    const IS_TIMED: bool = true;

    fn start(&self, key: &MarkingKey, work: u64) -> Run {
        let mut run = start(&self.program, &key.instance, work);
        if self.level == Level::Cells {
            run.set_global(ASKED, &Datum::List(key.asked_arguments()));
        }
        run
    }

    /// A right function may make calls that no table holds.
    fn gets_round(&mut self, error: &Diagnostic, reference: &Reference) -> bool {
        if self.has_table
            && error.kind == DiagnosticKind::Unsupported
            && let Ok(harness) = Self::build(reference, &self.code, false)
        {
            *self = harness;
            return true;
        }
        false
    }

    fn mark(&self, trial: &Trial) -> Mark {
        match &trial.failure {
            Some(failure) => Mark::of_failure(failure, self.in_code(failure.span).is_some()),
            None if trial.is_right(self.level) => Mark::Right,
            None => Mark::Wrong,
        }
    }

    fn placed(&self, error: &Diagnostic) -> Diagnostic {
        let span = self.in_code(error.span).unwrap_or(self.submission.name);
        Diagnostic { span, line: span.line(&self.submission.code), ..error.clone() }
    }

    fn may_never_end(&self, place: Span) -> bool {
        self.in_code(place).is_some_and(|place| self.submission.may_never_end(place))
    }
}

fn submission(reference: &Reference, code: &str) -> Result<Submission, Diagnostic> {
    let refuse = |span, message: &str| Diagnostic::new(DiagnosticKind::Syntax, code, span, message);
    let signature = reference.signature();
    if code.trim() == signature {
        let start = code.len() - code.trim_start().len();
        let span = Span { start, end: start + signature.len() };
        return Err(refuse(span, "The function has no body yet.")
            .with_hint("Start with the smallest case: what should it return?"));
    }
    let wanted = reference.function();
    let found = Submission::read(code, wanted, &reference.input_names())?;
    // Only `solve` may go by another name, since a cell's name says what it means.
    let is_wanted =
        |it: &Submission| reference.level == Level::Answers || it.name.text(code) == wanted;
    found.filter(is_wanted).ok_or_else(|| {
        refuse(Span::default(), &format!("There is no function called `{wanted}`."))
            .with_hint(format!("Start a line with `{signature}`"))
    })
}

/// The lines before the student's.
fn opening(reference: &Reference) -> String {
    let names = reference.input_names();
    let mut text = declaration(names.len());
    for (position, name) in names.iter().enumerate() {
        text += &format!("{name} = {}\n", slot(position));
    }
    if reference.level == Level::Cells {
        text += &format!("{}\n", reference.given);
    }
    text
}

/// The lines after the student's. The last is a list of all that the function returns.
fn ending(level: Level, submission: &Submission, arguments: &[Argument]) -> String {
    let name = submission.name.text(&submission.code);
    let mut axes = Vec::new();
    let mut written = Vec::new();
    for argument in arguments {
        written.push(match argument {
            Argument::Input(position) => slot(*position),
            Argument::Name(name) => name.clone(),
            Argument::Axis => {
                axes.push(format!("_axis_{}", axes.len()));
                axes[axes.len() - 1].clone()
            }
        });
    }
    // The task is the recurrence, so a cell's function is memoised for its author.
    let takes_only_axes = submission.parameters.as_ref().is_some_and(|it| it.len() == axes.len());
    let (lines, function) = match &submission.class {
        Some(class) => (format!("_owner = {class}()\n"), format!("_owner.{name}")),
        None if level == Level::Cells && takes_only_axes && !submission.has_memo => (
            format!("from functools import cache as _cache\n{name} = _cache({name})\n"),
            name.into(),
        ),
        None => (String::new(), name.into()),
    };
    let call = format!("{function}({})", written.join(", "));
    match level {
        Level::Cells => format!("{lines}[{call} for {}, in {ASKED}]", axes.join(", ")),
        Level::Answers => format!("{lines}[{call}]"),
    }
}

fn in_code(span: Span, offset: usize, code: &str) -> Option<Span> {
    let start = span.start.checked_sub(offset).filter(|start| *start < code.len())?;
    Some(Span { start, end: code.len().min(span.end - offset) })
}
