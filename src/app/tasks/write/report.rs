//! A verdict in words and tables.

use std::rc::Rc;

use dp::text::{Prose, counted, joined};
use dp::{Recording, Span};
use runner::DocField;
use runner::{Diagnostic, DiagnosticKind, Tidied};

use super::compare::Trial;
use super::entrant::Entrant;
use super::exhibit::{Exhibit, each_input_in_words, wrong_return};
use super::{Checker, Conclusion, Level, Obstacle, Tables, diagnose, json, outgrowing};
use crate::judge::Mistake;
use crate::problems::program::Instance;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Ruling {
    Passed,
    Failed,
    /// The code cannot start, as with a syntax error.
    NotRun,
    /// One of our own limits is in the way, so the code may be right.
    #[default]
    Unknown,
}

const NO_ATTEMPT: &str =
    "A limit of this app is in the way. Your code may be right, and it was not marked.";

#[derive(Default)]
pub struct Report {
    /// The code that was checked.
    pub code: Rc<str>,
    pub ruling: Ruling,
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
    pub(in super::super) exhibit: Option<Exhibit>,
}

/// One cell of the student's own table.
pub struct CellStep {
    /// What the table is for: `nums = [1, 2], target = 3`.
    pub inputs: String,
    pub tables: Option<Tables>,
    pub working: Prose,
    pub marked: Option<Span>,
}

impl Report {
    /// The diagnostic is placed in `code`.
    pub fn refused(code: Rc<str>, error: Diagnostic) -> Self {
        let report = match error.is_ours() {
            true => Self::unknown(NO_ATTEMPT),
            false => Self::new(Ruling::NotRun, "This cannot run yet".into()),
        };
        Self { code, ..report.with_error(error) }
    }

    pub fn of(code: Rc<str>, checker: &Checker, conclusion: Conclusion) -> Self {
        let inputs = counted(checker.passed(), "input");
        let report = match conclusion {
            Conclusion::Undecided(obstacle) => Self::undecided(obstacle, &inputs),
            Conclusion::Failed(trial) => Self::failed(checker, *trial, &inputs),
            Conclusion::Passed { is_slow } => Self::passed(checker, is_slow, &inputs),
        };
        let tidied = Tidied::of(&code, checker.reference.language);
        Self {
            code: code.clone(),
            marked: report.marked.map(|span| tidied.original(span)),
            error: report.error.map(|error| tidied.placed(error)),
            ..report
        }
    }

    /// `passed` counts the inputs that had passed by then.
    pub fn undecided(obstacle: Obstacle, passed: &str) -> Self {
        match obstacle {
            Obstacle::NoInput => {
                Self::unknown("The problem’s own program fails on every small input.")
            }
            Obstacle::Beyond(mut error) => {
                // Their advice is for the author of a program, who can choose its inputs.
                if matches!(error.kind, DiagnosticKind::Limit(_)) {
                    error.hints.clear();
                }
                Self::unknown(NO_ATTEMPT).with_error(error)
            }
            Obstacle::TooSmall(error) => {
                let remark =
                    "An array is too small for most of the check’s inputs. Make it larger.";
                Self::unknown(remark).with_error(Diagnostic { hints: Vec::new(), ..error })
            }
            Obstacle::TooCostly => Self {
                question: Some("Could it make only as large a table as the input needs?".into()),
                ..Self::unknown(&format!("It passed {passed} before time ran out. {NO_ATTEMPT}"))
            },
        }
    }

    pub fn new(ruling: Ruling, headline: String) -> Self {
        Self { ruling, headline, ..Self::default() }
    }

    pub fn unknown(remark: &str) -> Self {
        let report = Self::new(Ruling::Unknown, "This cannot be checked here".into());
        Self { remark: Some(remark.into()), ..report }
    }

    pub fn with_error(self, error: Diagnostic) -> Self {
        Self { marked: Some(error.span), error: Some(error), ..self }
    }

    fn passed(checker: &Checker, is_slow: bool, inputs: &str) -> Self {
        let reference = &checker.reference;
        let mut report = Self::new(Ruling::Passed, format!("It passed {inputs}"));
        let what = if reference.level == Level::Cells { "Every cell" } else { "Every answer" };
        let remark =
            format!("{what} was right, from the smallest inputs up. Can you say why it must be?");
        report.remark = Some(remark.into());
        report.finding = checker.outgrown.as_ref().map(|(trial, _)| outgrowing::remark(trial));
        if is_slow {
            report.mistake = Some(Mistake::SLOW);
            let aim = reference.definition.field(DocField::Time);
            report.finding = Some("As the input grows, its work grows faster than it must.".into());
            report.question = Some(Prose::verbatim(&match aim {
                Some(aim) => format!("The time can be {aim}. What do you work out more than once?"),
                None => "What do you work out more than once?".into(),
            }));
        }
        let example = reference.example_key().and_then(|key| Exhibit::watched(checker, key.into()));
        report.exhibit = example.filter(|it| it.trial.is_right(reference.level));
        report
    }

    /// Says what went wrong and where, and asks about what is known of why.
    fn failed(checker: &Checker, trial: Trial, passed: &str) -> Self {
        const LONGEST_IN_HEADLINE: usize = 100;
        let inputs = each_input_in_words(&trial.key.instance).join(", ");
        let (headline, opening) = match inputs.chars().count() {
            0 => ("Not yet".into(), String::new()),
            1..=LONGEST_IN_HEADLINE => (format!("Not yet: it fails on {inputs}"), String::new()),
            _ => ("Not yet: it fails on the input below".into(), format!("It has {inputs}. ")),
        };
        let mut report = Self::new(Ruling::Failed, headline);
        report.counterexample = Some(trial.key.instance.clone());
        report.remark = Some(Prose::verbatim(&opening).text(&match checker.passed() {
            0 => "That is the first input that was tried.".into(),
            _ => format!("That is the smallest failure found. It passed {passed} first."),
        }));
        let exhibit = Exhibit::of_failure(checker, trial);
        let Exhibit { trial, harness, .. } = &exhibit;
        let diagnosis = match (exhibit.culprit, &trial.failure) {
            (Some(index), _) => {
                let (finding, marked) = exhibit.account(index);
                (report.finding, report.marked) = (Some(finding), marked);
                diagnose::of_cell(checker, trial, index)
            }
            (None, Some(failure)) => {
                let error = Diagnostic { hints: Vec::new(), ..harness.placed(failure) };
                report = report.with_error(error);
                diagnose::of_failure(checker, trial, failure)
            }
            (None, None) => {
                let (own, finding) = wrong_return(trial, &checker.reference);
                report.finding = Some(finding);
                diagnose::of_return(checker, trial, &own)
            }
        };
        let diagnosis = diagnose::of_overflow(trial, harness).unwrap_or(diagnosis);
        report.mistake = Some(diagnosis.mistake);
        report.question = Some(diagnosis.question.into());
        report.marked = diagnosis.span.or(report.marked);
        report.exhibit = Some(exhibit);
        report
    }

    pub fn counterexample_json(&self) -> Option<String> {
        self.counterexample.as_ref().map(json::inputs)
    }

    /// Both tables of a counterexample, or the student's own for the example after a pass.
    pub fn tables(&self) -> Option<Tables> {
        let exhibit = self.exhibit.as_ref()?;
        Tables::new(exhibit, usize::MAX, exhibit.culprit)
    }

    /// How many cells there are to step through.
    pub fn steps(&self) -> usize {
        match &self.exhibit {
            Some(exhibit) if self.tables().is_some() => exhibit.trial.student.entry_count(),
            _ => 0,
        }
    }

    /// The student's table once the cell at `position` is filled, in the order of their calls.
    pub fn step(&self, position: usize) -> Option<CellStep> {
        let exhibit = self.exhibit.as_ref()?;
        let index = position.min(self.steps().checked_sub(1)?);
        let (working, marked) = exhibit.account(index);
        let marked = marked.map(|span| Tidied::of(&self.code, exhibit.language()).original(span));
        let inputs = each_input_in_words(&exhibit.trial.key.instance).join(", ");
        let tables = Tables::new(exhibit, index + 1, Some(index));
        Some(CellStep { inputs, tables, working, marked })
    }

    /// The verdict in a few spoken sentences.
    pub fn spoken(&self) -> String {
        let rest = [&self.finding, &self.question].into_iter().flatten().map(Prose::plain);
        joined([format!("{}.", self.headline.trim_end_matches('.'))].into_iter().chain(rest), " ")
    }
}
