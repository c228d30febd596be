//! The student's code, compiled once and then run on many inputs.
//!
//! It is a program of its own. It gets a copy of the inputs and the lines that the brief shows,
//! and all that is taken from it is what its function returns.

use std::rc::Rc;

use dp::text::end_of_line;
use dp::{Datum, Span};
use itertools::Itertools;
use runner::python::Submission;
use runner::{Diagnostic, DiagnosticKind, Edited, Language, Program, Run};
use runner::{TableChoice, TypedSubmission, Unbounded};

use super::calling::{Argument, arguments};
use super::compare::{MarkingKey, Trial, returned};
use super::entrant::{Entrant, Mark};
use super::outgrowing::is_outgrown;
use super::reference::{ASKED, NO_TYPES, declaration, slot, start};
use super::{Level, Reference};

#[derive(Clone)]
pub struct Harness {
    /// The student's text, as its compiler should read it.
    pub code: Rc<str>,
    pub reference: Rc<Reference>,
    program: Program,
    wrapping: Rc<Wrapping>,
    /// Whether the student's own calls are taken as the table.
    pub has_table: bool,
}

/// The student's code with our lines around it.
struct Wrapping {
    text: Edited,
    /// The function's name in the student's code.
    name: Span,
    /// The positions of its parameters that are a cell's arguments.
    axes: Vec<usize>,
    unbounded: Unbounded,
}

impl Harness {
    /// A cell's function is watched as a table if it can be. A subproblem of the student's own
    /// choice need not fit one, so `solve` runs as it stands.
    pub fn new(reference: &Rc<Reference>, code: &str) -> Result<Self, Diagnostic> {
        let plain = || Self::build(reference, code, false);
        match reference.level {
            Level::Cells => Self::build(reference, code, true).or_else(|_| plain()),
            Level::Answers => plain(),
        }
    }

    /// A diagnostic is placed in `code`.
    pub fn build(
        reference: &Rc<Reference>,
        code: &str,
        has_table: bool,
    ) -> Result<Self, Diagnostic> {
        let wrapping = Wrapping::new(reference, code)?;
        let Wrapping { text, name, axes, .. } = &wrapping;
        let table = match (has_table, reference.level) {
            (false, _) => TableChoice::None,
            (true, Level::Answers) => TableChoice::Found,
            (true, Level::Cells) => {
                TableChoice::At { name_start: text.moved(name.start), axes: axes.clone() }
            }
        };
        let compiled = reference.language.compile(&text.text, table);
        let program = compiled.map_err(|mut error| {
            if reference.typing.is_some() && wrapping.in_code(error.span).is_none() {
                error.kind = DiagnosticKind::Unsupported;
                error.message = format!("The check cannot call this function. {}", error.message);
                error.hints = vec![format!("Start it with `{}`", reference.signature())];
            }
            wrapping.placed(&error, code)
        })?;
        let (code, reference, wrapping) = (code.into(), reference.clone(), wrapping.into());
        Ok(Self { code, reference, program, wrapping, has_table })
    }

    /// The finished run, unless it fails or needs more than `work`.
    pub fn run(&self, key: &MarkingKey, work: u64) -> Option<Run> {
        let mut run = self.start(key, work);
        run.finish().ok().map(|()| run)
    }

    /// Where a span of the program is in the student's code, if it is there at all.
    pub fn in_code(&self, span: Span) -> Option<Span> {
        self.wrapping.in_code(span)
    }
}

impl Entrant for Harness {
    const IS_TIMED: bool = true;

    fn language(&self) -> Language {
        self.reference.language
    }

    fn start(&self, key: &MarkingKey, work: u64) -> Run {
        let given = self.reference.typing.as_ref().map(|typing| typing.given(&key.instance));
        let mut run = start(&self.program, given.as_ref().unwrap_or(&key.instance), work);
        let asked = match self.reference.level {
            Level::Cells => key.asked_arguments(),
            Level::Answers => vec![Datum::Tuple(Vec::new())],
        };
        run.set_global(ASKED, &Datum::List(asked));
        run
    }

    /// A right function may make calls that no table holds.
    fn gets_round(&mut self, error: &Diagnostic) -> bool {
        if self.has_table
            && error.kind == DiagnosticKind::Unsupported
            && let Ok(harness) = Self::build(&self.reference, &self.code, false)
        {
            *self = harness;
            return true;
        }
        false
    }

    fn mark(&self, trial: &Trial) -> Mark {
        let Reference { level, language, .. } = *self.reference;
        if trial.is_right(level) {
            return Mark::Right;
        }
        let wrong = trial.key.first_wrong_value(&returned(&trial.student), level);
        match &trial.failure {
            _ if is_outgrown(trial, language, &self.code, wrong) => Mark::Outgrown,
            Some(failure) => Mark::of_failure(failure, self.in_code(failure.span).is_some()),
            None => Mark::Wrong,
        }
    }

    fn placed(&self, error: &Diagnostic) -> Diagnostic {
        self.wrapping.placed(error, &self.code)
    }

    fn may_never_end(&self, place: Span) -> bool {
        self.in_code(place).is_some_and(|place| self.wrapping.unbounded.holds(place))
    }
}

impl Wrapping {
    fn new(reference: &Reference, code: &str) -> Result<Self, Diagnostic> {
        let refuse =
            |span, message: &str| Diagnostic::new(DiagnosticKind::Syntax, code, span, message);
        let (signature, wanted) = (reference.signature(), reference.function());
        if reference.language != Language::Python && reference.typing.is_none() {
            let kind = DiagnosticKind::Unsupported;
            return Err(Diagnostic { kind, ..refuse(Span::default(), NO_TYPES) });
        }
        if code.split_whitespace().eq(reference.starter().split_whitespace()) {
            let start = code.len() - code.trim_start().len();
            let span = Span { start, end: end_of_line(code, start) };
            return Err(refuse(span, "The function has no body yet.")
                .with_hint("Start with the smallest case: what should it return?"));
        }
        let found = match reference.language {
            Language::Python => Self::of_python(reference, code)?,
            Language::Java | Language::Cpp => Self::of_typed(reference, code)?,
        };
        found.ok_or_else(|| {
            refuse(Span::default(), &format!("There is no function called `{wanted}`."))
                .with_hint(format!("Start a line with `{signature}`"))
        })
    }

    fn of_python(reference: &Reference, code: &str) -> Result<Option<Self>, Diagnostic> {
        let names = reference.accepted_names();
        let found = Submission::read(code, &names, &reference.input_names())?;
        // Only `solve` may go by another name, since a cell's name says what it means.
        let is_wanted = |it: &Submission| {
            reference.level == Level::Answers || names.contains(&it.name.text(code))
        };
        let Some(found) = found.filter(is_wanted) else { return Ok(None) };
        let is_method = found.class.is_some();
        let parameters = found.parameters.as_deref().map(|all| match all {
            [first, rest @ ..] if is_method && first.name == "self" => rest,
            _ => all,
        });
        let arguments = arguments(reference, code, found.name, parameters)?;
        let axes = arguments.iter().positions(|it| *it == Argument::Axis);
        let ending = format!("\n{}\n", ending(reference.level, &found, &arguments));
        let end = Span { start: code.len(), end: code.len() };
        Ok(Some(Self {
            text: Edited::new(
                &found.code,
                vec![(Span::default(), opening(reference)), (end, ending)],
            ),
            name: found.name,
            axes: axes.map(|position| position + usize::from(is_method)).collect(),
            unbounded: found.unbounded,
        }))
    }

    fn of_typed(reference: &Reference, code: &str) -> Result<Option<Self>, Diagnostic> {
        let is_any = reference.level == Level::Answers;
        let names = reference.accepted_names();
        let found = TypedSubmission::read(reference.language, code, &names, is_any)?;
        let Some((found, typing)) = found.zip(reference.typing.as_ref()) else { return Ok(None) };
        let arguments = arguments(reference, code, found.name, Some(&found.parameters))?;
        let axes = arguments.iter().positions(|it| *it == Argument::Axis);
        let written = Argument::written(&arguments, |axis| format!("_cell[{axis}]"));
        Ok(Some(Self {
            text: Edited::new(code, found.edits(&typing.globals, written, ASKED)?),
            name: found.name,
            axes: axes.map(|at| found.positions[at]).collect(),
            unbounded: found.unbounded,
        }))
    }

    fn in_code(&self, span: Span) -> Option<Span> {
        Some(self.text.original(span)).filter(|it| it.start < it.end)
    }

    fn placed(&self, error: &Diagnostic, code: &str) -> Diagnostic {
        let span = self.in_code(error.span).unwrap_or(self.name);
        Diagnostic { span, line: span.line(code), ..error.clone() }
    }
}

/// The lines before the student's Python.
pub fn opening(reference: &Reference) -> String {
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
    let axis = |position| format!("_axis_{position}");
    let axes = (0..arguments.iter().filter(|it| **it == Argument::Axis).count()).map(axis);
    let (axes, written) = (axes.collect_vec(), Argument::written(arguments, axis));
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
