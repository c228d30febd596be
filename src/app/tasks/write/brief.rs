//! All that the student is told before writing.

use dp::Recording;
use dp::text::{Emphasis, Prose};
use runner::Datum;
use runner::python::Repr;

use super::report::each_input_in_words;
use super::tables::shown;
use super::{Level, Reference, hints};
use crate::problems::program::Instance;
use crate::problems::program::generate::{Cases, Domain};

/// How many inputs are searched for an infinite value, and the work for each.
const INPUTS_FOR_INFINITY: usize = 200;
const WORK_FOR_INFINITY: u64 = 20_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Brief {
    pub problem: Option<Prose>,
    /// What the function must return.
    pub goal: Prose,
    /// How it is called on the example, which settles what its arguments count.
    pub example: Option<Prose>,
    /// Each input's name, and what it is and may be.
    pub inputs: Vec<(String, Option<String>)>,
    /// Lines that run before the student's, and whose names it may use.
    pub prepared: Option<String>,
    pub hints: Vec<hints::Hint>,
}

impl Brief {
    pub fn new(reference: &Reference, level: Level) -> Self {
        let definition = &reference.definition;
        let (goal, example) = match level {
            Level::Cells => (cell_goal(reference), cell_example(reference)),
            Level::Answers => (answer_goal(reference), answer_example(reference)),
        };
        let has_lines = level == Level::Cells && !reference.given.is_empty();
        Self {
            problem: definition.statement(),
            goal,
            example,
            inputs: (0..definition.inputs.len()).map(|at| input(reference, at)).collect(),
            prepared: has_lines.then(|| reference.given.clone()),
            hints: hints::all(reference, level),
        }
    }
}

/// Its comment, with its rules, and whatever else the check may do with it.
fn input(reference: &Reference, position: usize) -> (String, Option<String>) {
    let definition = &reference.definition;
    let input = &definition.inputs[position];
    let mut words = definition.outline.inputs[position].comment.clone().unwrap_or_default();
    let surprises = Domain::new(definition, position).surprises().join(", ");
    if !words.is_empty() && !surprises.is_empty() {
        words += if input.rules.is_empty() { ": " } else { ", " };
    }
    words += &surprises;
    (input.name.clone(), (!words.is_empty()).then_some(words))
}

fn cell_goal(reference: &Reference) -> Prose {
    let definition = &reference.definition;
    let goal = definition.cell_meaning().unwrap_or_else(|| {
        Prose::verbatim("Write ")
            .then(Emphasis::Code, &definition.head())
            .then(Emphasis::Plain, ".")
    });
    with_infinity(goal, infinity(reference, Level::Cells))
}

fn answer_goal(reference: &Reference) -> Prose {
    let goal = Prose::from("Choose your own subproblem, and have `solve` return the answer.");
    with_infinity(goal, infinity(reference, Level::Answers))
}

fn with_infinity(goal: Prose, infinity: Option<Datum>) -> Prose {
    let Some(infinity) = infinity else { return goal };
    goal.then(Emphasis::Plain, " If there is no way, it is ")
        .then(Emphasis::Code, &infinity.str())
        .then(Emphasis::Plain, ".")
}

/// The infinity that the student must give for some input, if any.
fn infinity(reference: &Reference, level: Level) -> Option<Datum> {
    if !reference.definition.source.to_lowercase().contains("inf") {
        return None;
    }
    let inputs = Cases::drawn(&reference.definition).take(INPUTS_FOR_INFINITY);
    let mut keys = inputs.filter_map(|instance| reference.model.key(&instance, WORK_FOR_INFINITY));
    keys.find_map(|key| {
        let values = match level {
            Level::Cells => key.asked.iter().map(|cell| key.run.value(*cell)).collect(),
            Level::Answers => vec![key.answer()],
        };
        values.into_iter().find(|value| matches!(value, Datum::Float(it) if it.is_infinite()))
    })
}

/// Without a docstring, one value is all that says what a cell means.
fn cell_example(reference: &Reference) -> Option<Prose> {
    let key = reference.key(&reference.example())?;
    let (first, last) = (*key.asked.first()?, *key.asked.last()?);
    let mut words = for_inputs(&key.instance);
    words = words.then(Emphasis::Plain, " it is called as ");
    if first != last {
        words = words.then(Emphasis::Code, &key.run.name(first)).then(Emphasis::Plain, ", …, ");
    }
    words = words.then(Emphasis::Code, &key.run.name(last));
    Some(match reference.definition.cell_meaning() {
        Some(_) => words.then(Emphasis::Plain, "."),
        None => {
            words.then(Emphasis::Plain, &format!(", which is {}.", shown(&key.run.value(last))))
        }
    })
}

fn answer_example(reference: &Reference) -> Option<Prose> {
    let key = reference.key(&reference.example())?;
    let answer = Some(key.answer()).filter(|answer| *answer != Datum::None)?;
    let words = for_inputs(&key.instance);
    Some(words.then(Emphasis::Plain, &format!(" it is {}.", shown(&answer))))
}

/// Each input is a piece of code of its own, so that a line may break between them.
fn for_inputs(instance: &Instance) -> Prose {
    let mut words = Prose::verbatim("For");
    for (position, input) in each_input_in_words(instance).iter().enumerate() {
        let separator = if position == 0 { " " } else { ", " };
        words = words.then(Emphasis::Plain, separator).then(Emphasis::Code, input);
    }
    words
}
