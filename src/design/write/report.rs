//! A verdict in words and tables.

use std::rc::Rc;

use dp_python::outline::{Field, python_literal};
use dp_python::{Datum, Diagnostic, Span};

use super::checker::Slowness;
use super::compare::{Trial, answer, differs};
use super::harness::Harness;
use super::reference::MOST_WORK;
use super::tables::{call, shown, working};
use super::{Checker, Level, Mistake, Tables, Verdict, diagnose};
use crate::problems::program::Instance;
use crate::problems::program::input::Input;
use crate::problems::program::template::shortened;
use crate::text::{Emphasis, Prose, counted, grouped, joined};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    Passed,
    Failed,
    /// The code was not run, so it does not count as an attempt.
    NotRun,
}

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

/// The runs whose tables are shown.
struct Exhibit {
    trial: Trial,
    harness: Harness,
    has_same_cells: bool,
    culprit: Option<usize>,
}

/// One cell of the student's own table.
pub struct Step {
    pub tables: Option<Tables>,
    pub working: Prose,
    pub marked: Option<Span>,
}

/// `nums = [1, 2], target = 3`.
pub fn inputs_in_words(instance: &Instance) -> String {
    let one = |(input, value): (&Input, &Datum)| {
        let literal = match value {
            Datum::Fraction(_) => value.str(),
            _ => shortened(&python_literal(value), 120),
        };
        // A short input is not broken across lines.
        let space = if literal.len() <= 20 { "\u{a0}" } else { " " };
        format!("{} = {literal}", input.name).replace(' ', space)
    };
    joined(instance.inputs().map(one), ", ")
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
        let report = Self::new(code, Outcome::NotRun, "This cannot run yet".into());
        Self { marked: Some(error.span), error: Some(error), ..report }
    }

    pub fn of(checker: &Checker, verdict: Verdict) -> Self {
        let new =
            |outcome, headline: &str| Self::new(checker.code.clone(), outcome, headline.into());
        match verdict {
            Verdict::Unchecked => Self {
                remark: Some("The problem’s own program fails on every small input.".into()),
                ..new(Outcome::NotRun, "This problem cannot be checked")
            },
            Verdict::TooSlow { passed } => Self {
                remark: Some(
                    format!("It passed {}, and then time ran out.", counted(passed, "input"))
                        .into(),
                ),
                mistake: Some(Mistake::Endless),
                question: Some("Where does it do the same work again?".into()),
                ..new(Outcome::Failed, "Not yet: it is too slow to check")
            },
            Verdict::Failed { trial, passed } => Self::failed(checker, *trial, passed),
            Verdict::Passed { inputs, slowness } => Self::passed(checker, inputs, slowness),
        }
    }

    fn passed(checker: &Checker, inputs: usize, slowness: Option<Slowness>) -> Self {
        let headline = format!("It passed {}", counted(inputs, "input"));
        let mut report = Self::new(checker.code.clone(), Outcome::Passed, headline);
        let what = match checker.level {
            Level::Cells => "Every cell",
            Level::Answers => "Every answer",
        };
        let remark =
            format!("{what} was right, from the smallest inputs up. Can you say why it must be?");
        report.remark = Some(remark.into());
        if let Some(Slowness { size, times }) = slowness {
            report.mistake = Some(Mistake::Slow);
            let aim = checker.reference.definition.field(Field::Time);
            let finding = format!(
                "At size {size} it does {} times the work needed, and the gap grows with the size.",
                grouped(times)
            );
            report.finding = Some(finding.into());
            report.question = Some(Prose::verbatim(&match aim {
                Some(aim) => format!("The time can be {aim}. What do you work out more than once?"),
                None => "What do you work out more than once?".into(),
            }));
        }
        let instance = checker.reference.example();
        let student = checker.student.run(&instance.values, MOST_WORK);
        if let (Some(reference), Some(student)) = (checker.reference.run(&instance), student) {
            let trial = Trial { instance, reference, student, failure: None };
            let harness = checker.student.clone();
            report.exhibit = Some(Exhibit { trial, harness, has_same_cells: false, culprit: None });
        }
        report
    }

    fn failed(checker: &Checker, trial: Trial, passed: usize) -> Self {
        let (code, has_same_cells) = (&checker.code, checker.level == Level::Cells);
        let headline = match inputs_in_words(&trial.instance) {
            inputs if inputs.is_empty() => "Not yet".into(),
            inputs => format!("Not yet: it fails on {inputs}"),
        };
        let mut report = Self::new(code.clone(), Outcome::Failed, headline);
        report.counterexample = Some(trial.instance.clone());
        report.remark = Some(match passed {
            0 => "That is the smallest input there is.".into(),
            _ => format!(
                "That is the smallest failure found. It passed {} first.",
                counted(passed, "input")
            )
            .into(),
        });

        let culprit = trial.culprit().filter(|_| has_same_cells);
        let diagnosis = match (culprit, &trial.failure) {
            (Some(index), _) => {
                let explanation = trial.student.explain(index);
                report.marked = checker.student.in_code(explanation.span, code);
                report.finding = Some(comparison(&trial, index, true));
                diagnose::of_cell(checker, &trial, index)
            }
            (None, Some(failure)) => {
                let span = checker.student.in_code(failure.span, code);
                let placed = span.unwrap_or_default();
                report.marked = span;
                report.error = Some(Diagnostic {
                    span: placed,
                    line: placed.line(code),
                    hints: Vec::new(),
                    ..failure.clone()
                });
                diagnose::of_failure(checker, &trial, failure)
            }
            (None, None) => {
                let (own, right) = (answer(&trial.student), answer(&trial.reference));
                let finding =
                    format!("Your answer is {}. It should be {}.", shown(&own), shown(&right));
                report.finding = Some(Prose::verbatim(&finding));
                diagnose::of_answer(checker, &trial)
            }
        };
        report.mistake = Some(diagnosis.mistake);
        report.question = Some(diagnosis.question.into());
        report.marked = diagnosis.span.or(report.marked);
        report.exhibit =
            Some(Exhibit { trial, harness: checker.student.clone(), has_same_cells, culprit });
        report
    }

    /// The counterexample's inputs as a JSON object. A fraction is a string, such as `"1/3"`.
    pub fn counterexample_json(&self) -> Option<String> {
        let inputs = self.counterexample.as_ref()?.inputs();
        let pairs =
            inputs.map(|(input, value)| format!("{}:{}", json_text(&input.name), json(value)));
        Some(format!("{{{}}}", joined(pairs, ",")))
    }

    /// Both tables of a counterexample, or the student's own for the example after a pass.
    pub fn tables(&self) -> Option<Tables> {
        let exhibit = self.exhibit.as_ref()?;
        exhibit.tables(usize::MAX, exhibit.culprit)
    }

    /// The inputs of the tables.
    pub fn exhibited_inputs(&self) -> Option<String> {
        Some(inputs_in_words(&self.exhibit.as_ref()?.trial.instance))
    }

    /// How many cells there are to step through.
    pub fn steps(&self) -> usize {
        let exhibit = self.exhibit.as_ref().filter(|_| self.tables().is_some());
        exhibit.map_or(0, |exhibit| exhibit.trial.student.cell_count())
    }

    /// The student's table once the cell at `position` is filled, in the order of their calls.
    pub fn step(&self, position: usize) -> Option<Step> {
        let exhibit = self.exhibit.as_ref()?;
        let index = position.min(self.steps().checked_sub(1)?);
        let span = exhibit.trial.student.explain(index).span;
        Some(Step {
            tables: exhibit.tables(index + 1, Some(index)),
            working: comparison(&exhibit.trial, index, exhibit.has_same_cells),
            marked: exhibit.harness.in_code(span, &self.code),
        })
    }

    /// The verdict in a few spoken sentences.
    pub fn spoken(&self) -> String {
        let rest = [&self.finding, &self.question].into_iter().flatten().map(Prose::plain);
        joined([format!("{}.", self.headline)].into_iter().chain(rest), " ")
    }
}

impl Exhibit {
    fn tables(&self, filled: usize, focus: Option<usize>) -> Option<Tables> {
        let reference = self.has_same_cells.then_some(&self.trial.reference);
        Tables::new(&self.trial.student, reference, &self.trial.instance, filled, focus)
    }
}

/// "Your `dp(0, 1)` is `nums[i] + dp(1, 1)` = `1 + 2` = 3. It should be 1."
fn comparison(trial: &Trial, index: usize, has_same_cells: bool) -> Prose {
    let Trial { student, reference, .. } = trial;
    let mut sides = working(student, &student.explain(index));
    let value = sides.pop().unwrap_or_default();
    let mut prose = Prose::verbatim("Your ").then(Emphasis::Code, &call(student, index));
    prose = prose.then(Emphasis::Plain, " is ");
    for side in sides {
        prose = prose.then(Emphasis::Code, &side).then(Emphasis::Plain, " = ");
    }
    prose = prose.then(Emphasis::Strong, &value).then(Emphasis::Plain, ".");
    let is_wrong = has_same_cells && differs(student, reference, index);
    match reference.index_of(student.args(index)).filter(|_| is_wrong) {
        Some(twin) => prose
            .then(Emphasis::Plain, " It should be\u{a0}")
            .then(Emphasis::Strong, &shown(&reference.value(twin)))
            .then(Emphasis::Plain, "."),
        None => prose,
    }
}

fn json(value: &Datum) -> String {
    match value {
        Datum::None => "null".into(),
        Datum::Bool(flag) => flag.to_string(),
        Datum::Int(_) | Datum::Big(_) => value.str(),
        Datum::Float(float) if float.is_finite() => value.str(),
        Datum::List(items) | Datum::Tuple(items) => {
            format!("[{}]", joined(items.iter().map(json), ","))
        }
        Datum::Float(_) | Datum::Fraction(_) | Datum::Str(_) | Datum::Other(_) => {
            json_text(&value.str())
        }
    }
}

fn json_text(text: &str) -> String {
    let escaped = |letter: char| match letter {
        '"' | '\\' | '\0'..' ' => format!("\\u{:04x}", u32::from(letter)),
        _ => letter.into(),
    };
    format!("\"{}\"", text.chars().map(escaped).collect::<String>())
}
