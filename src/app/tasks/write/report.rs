//! A verdict in words and tables.

use std::rc::Rc;

use dp::text::{Prose, counted, joined, shortened};
use dp::{Detail, Recording};
use runner::python::{DocField, Repr, python_literal};
use runner::{Datum, Diagnostic, DiagnosticKind, Span, Tidied};

use super::compare::Trial;
use super::diagnose::Diagnosis;
use super::exhibit::{Exhibit, comparison, ends_alike, watched, wrong_return};
use super::{Checker, Level, Tables, Verdict, diagnose, json};
use crate::judge::Mistake;
use crate::problems::program::Instance;
use crate::problems::program::input::Input;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    Passed,
    Failed,
    /// The code cannot start, as with a syntax error.
    NotRun,
    /// One of our own limits is in the way, so the code may be right.
    Unknown,
}

impl Outcome {
    pub fn is_attempt(self) -> bool {
        matches!(self, Self::Passed | Self::Failed)
    }
}

const NO_ATTEMPT: &str =
    "A limit of this app is in the way. Your code may be right, and it was not marked.";

pub struct Report {
    /// The code that was checked.
    pub code: Rc<str>,
    pub outcome: Outcome,
    pub headline: String,
    pub remark: Option<Prose>,
    pub mistake: Option<Mistake>,
    pub counterexample: Option<Instance>,
    /// Why the code stopped or could not start, placed in `code`.
    pub error: Option<Diagnostic>,
    /// What the student's code did, beside what is right.
    pub finding: Option<Prose>,
    pub question: Option<Prose>,
    /// The part of `code` to blame.
    pub marked: Option<Span>,
    exhibit: Option<Exhibit>,
}

/// One cell of the student's own table.
pub struct Step {
    pub tables: Option<Tables>,
    pub working: Prose,
    pub marked: Option<Span>,
}

/// `nums = [1, 2], target = 3`.
pub fn inputs_in_words(instance: &Instance) -> String {
    each_input_in_words(instance).join(", ")
}

pub fn each_input_in_words(instance: &Instance) -> Vec<String> {
    let one = |(input, value): (&Input, &Datum)| {
        let literal = match value {
            Datum::Fraction(_) => value.str(),
            _ => shortened(&python_literal(value), 120),
        };
        // A short input is not broken across lines.
        let space = if literal.len() <= 20 { "\u{a0}" } else { " " };
        format!("{} = {literal}", input.name).replace(' ', space)
    };
    instance.inputs().map(one).collect()
}

impl Report {
    fn new(code: Rc<str>, outcome: Outcome, headline: String) -> Self {
        Self {
            code,
            outcome,
            headline,
            remark: None,
            mistake: None,
            counterexample: None,
            error: None,
            finding: None,
            question: None,
            marked: None,
            exhibit: None,
        }
    }

    /// The diagnostic is placed in `code`.
    pub fn refused(code: Rc<str>, error: Diagnostic) -> Self {
        let report = match error.is_ours() {
            true => Self::unknown(code, NO_ATTEMPT),
            false => Self::new(code, Outcome::NotRun, "This cannot run yet".into()),
        };
        Self { marked: Some(error.span), error: Some(error), ..report }
    }

    fn unknown(code: Rc<str>, remark: &str) -> Self {
        let report = Self::new(code, Outcome::Unknown, "This cannot be checked here".into());
        Self { remark: Some(remark.into()), ..report }
    }

    pub fn of(checker: &Checker, verdict: Verdict) -> Self {
        let tidied = Tidied::of(&checker.written);
        let report = Self::about_tidied_code(checker, verdict);
        Self {
            marked: report.marked.map(|span| tidied.original(span)),
            error: report.error.map(|error| tidied.placed(error)),
            ..report
        }
    }

    fn about_tidied_code(checker: &Checker, verdict: Verdict) -> Self {
        let code = checker.written.clone();
        match verdict {
            Verdict::Unchecked => {
                Self::unknown(code, "The problem’s own program fails on every small input.")
            }
            Verdict::Beyond(error) => {
                // Their advice is for the author of a program, who can choose its inputs.
                let is_limit = matches!(error.kind, DiagnosticKind::Limit(_));
                let hints = if is_limit { Vec::new() } else { error.hints.clone() };
                let report = Self::unknown(code, NO_ATTEMPT);
                Self {
                    marked: Some(error.span),
                    error: Some(Diagnostic { hints, ..error }),
                    ..report
                }
            }
            Verdict::TooCostly { passed } => {
                let passed = counted(passed, "input");
                Self {
                    question: Some(
                        "Could it make only as large a table as the input needs?".into(),
                    ),
                    ..Self::unknown(
                        code,
                        &format!("It passed {passed} before time ran out. {NO_ATTEMPT}"),
                    )
                }
            }
            Verdict::Failed { trial, passed } => Self::failed(checker, *trial, passed),
            Verdict::Passed { inputs, is_slow } => Self::passed(checker, inputs, is_slow),
        }
    }

    fn passed(checker: &Checker, inputs: usize, is_slow: bool) -> Self {
        let headline = format!("It passed {}", counted(inputs, "input"));
        let mut report = Self::new(checker.written.clone(), Outcome::Passed, headline);
        let what = match checker.level {
            Level::Cells => "Every cell",
            Level::Answers => "Every answer",
        };
        let remark =
            format!("{what} was right, from the smallest inputs up. Can you say why it must be?");
        report.remark = Some(remark.into());
        if is_slow {
            report.mistake = Some(Mistake::Slow);
            let aim = checker.reference.definition.field(DocField::Time);
            report.finding = Some("As the input grows, its work grows faster than it must.".into());
            report.question = Some(Prose::verbatim(&match aim {
                Some(aim) => format!("The time can be {aim}. What do you work out more than once?"),
                None => "What do you work out more than once?".into(),
            }));
        }
        let example = checker.reference.key(&checker.reference.example());
        if let Some((harness, trial)) = example.and_then(|key| watched(checker, &key.into()))
            && trial.is_right(checker.level)
        {
            report.exhibit = Some(Exhibit { trial, harness, has_same_cells: false, culprit: None });
        }
        report
    }

    fn failed(checker: &Checker, trial: Trial, passed: usize) -> Self {
        let headline = match inputs_in_words(&trial.key.instance) {
            inputs if inputs.is_empty() => "Not yet".into(),
            inputs => format!("Not yet: it fails on {inputs}"),
        };
        let mut report = Self::new(checker.written.clone(), Outcome::Failed, headline);
        report.counterexample = Some(trial.key.instance.clone());
        report.remark = Some(match passed {
            0 => "That is the first input that was tried.".into(),
            _ => format!(
                "That is the smallest failure found. It passed {} first.",
                counted(passed, "input")
            )
            .into(),
        });
        let has_same_cells = checker.level == Level::Cells;
        let rerun = if has_same_cells { None } else { watched(checker, &trial.key) };
        let (harness, trial) = match rerun {
            Some((harness, rerun)) if ends_alike(&rerun, &trial) => (harness, rerun),
            _ => (checker.student.clone(), trial),
        };
        let culprit = if has_same_cells { trial.culprit() } else { None };
        let exhibit = Exhibit { trial, harness, has_same_cells, culprit };
        let diagnosis = report.explain(checker, &exhibit);
        report.mistake = Some(diagnosis.mistake);
        report.question = Some(diagnosis.question.into());
        report.marked = diagnosis.span.or(report.marked);
        report.exhibit = Some(exhibit);
        report
    }

    /// Says what went wrong and where, and returns what is known of why.
    fn explain(&mut self, checker: &Checker, exhibit: &Exhibit) -> Diagnosis {
        let Exhibit { trial, harness, .. } = exhibit;
        match (exhibit.culprit, &trial.failure) {
            (Some(index), _) => {
                self.marked = harness.in_code(trial.student.explain(index, Detail::Full).span);
                self.finding = Some(comparison(trial, index, true));
                diagnose::of_cell(checker, trial, index)
            }
            (None, Some(failure)) => {
                let error = Diagnostic { hints: Vec::new(), ..harness.placed(failure) };
                self.marked = Some(error.span);
                self.error = Some(error);
                diagnose::of_failure(checker, trial, failure)
            }
            (None, None) => {
                let (own, finding) = wrong_return(trial, checker.level);
                self.finding = Some(finding);
                diagnose::of_return(checker, trial, &own)
            }
        }
    }

    pub fn counterexample_json(&self) -> Option<String> {
        self.counterexample.as_ref().map(json::inputs)
    }

    /// Both tables of a counterexample, or the student's own for the example after a pass.
    pub fn tables(&self) -> Option<Tables> {
        let exhibit = self.exhibit.as_ref()?;
        exhibit.tables(usize::MAX, exhibit.culprit)
    }

    /// The inputs of the tables.
    pub fn exhibited_inputs(&self) -> Option<String> {
        Some(inputs_in_words(&self.exhibit.as_ref()?.trial.key.instance))
    }

    /// How many cells there are to step through.
    pub fn steps(&self) -> usize {
        let exhibit = self.exhibit.as_ref().filter(|_| self.tables().is_some());
        exhibit.map_or(0, |exhibit| exhibit.trial.student.entry_count())
    }

    /// The student's table once the cell at `position` is filled, in the order of their calls.
    pub fn step(&self, position: usize) -> Option<Step> {
        let exhibit = self.exhibit.as_ref()?;
        let index = position.min(self.steps().checked_sub(1)?);
        let span = exhibit.trial.student.explain(index, Detail::Full).span;
        Some(Step {
            tables: exhibit.tables(index + 1, Some(index)),
            working: comparison(&exhibit.trial, index, exhibit.has_same_cells),
            marked: exhibit.harness.in_code(span).map(|it| Tidied::of(&self.code).original(it)),
        })
    }

    /// The verdict in a few spoken sentences.
    pub fn spoken(&self) -> String {
        let rest = [&self.finding, &self.question].into_iter().flatten().map(Prose::plain);
        joined([format!("{}.", self.headline)].into_iter().chain(rest), " ")
    }
}
