//! All that the student is told before writing.

use dp::text::{Prose, listed};
use dp::{Datum, Recording};
use runner::python::Repr;

use super::exhibit::{each_input_in_words, shown};
use super::reference::key_of;
use super::typing::declared;
use super::{Level, Reference, hints};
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
    /// Lines that run before the student's, after what is said of them.
    pub prepared: Option<(String, String)>,
    pub hints: Vec<hints::Hint>,
}

impl Brief {
    pub fn new(reference: &Reference) -> Self {
        let definition = &reference.definition;
        Self {
            problem: definition.statement(),
            goal: goal(reference),
            example: example(reference),
            inputs: (0..definition.inputs.len()).map(|at| input(reference, at)).collect(),
            prepared: prepared(reference),
            hints: hints::all(reference),
        }
    }
}

fn prepared(reference: &Reference) -> Option<(String, String)> {
    let given =
        Some(&reference.given).filter(|it| reference.level == Level::Cells && !it.is_empty())?;
    let Some(typing) = &reference.typing else {
        return Some(("These lines have run, and you may use their names".into(), given.clone()));
    };
    let made: Vec<String> = typing.globals.iter().filter(|it| !it.is_input).map(declared).collect();
    let words = format!("You may also use {}, as made here in Python", listed(&made));
    (!made.is_empty()).then(|| (words, given.clone()))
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
    let name = reference.typing.as_ref().map(|typing| declared(&typing.globals[position]));
    (name.unwrap_or(input.name.clone()), (!words.is_empty()).then_some(words))
}

fn goal(reference: &Reference) -> Prose {
    let definition = &reference.definition;
    let by_name = || Prose::verbatim("Write ").code(&definition.head()).text(".");
    let goal = match reference.level {
        Level::Cells => {
            let numberings =
                (0..definition.outline.axes.len()).filter_map(|it| definition.numbering(it));
            let meaning = definition.cell_meaning().unwrap_or_else(by_name);
            numberings.fold(meaning, |goal, words| goal.text(" ").and(words))
        }
        Level::Answers => "Choose your own subproblem, and have `solve` return the answer.".into(),
    };
    let Some(infinity) = infinity(reference) else { return goal };
    let goal = goal.text(" If there is no way, it is ");
    if reference.typing.is_none() {
        return goal.code(&infinity.str()).text(".");
    }
    let stand_in = infinity.str().replace("inf", "1000000000");
    goal.text("a number beyond any answer, such as ").code(&stand_in).text(".")
}

/// The infinity that the student must give for some input, if any.
fn infinity(reference: &Reference) -> Option<Datum> {
    if !reference.definition.source.to_lowercase().contains("inf") {
        return None;
    }
    let inputs = Cases::drawn(&reference.definition).take(INPUTS_FOR_INFINITY);
    let mut keys = inputs.filter_map(|it| key_of(&reference.program, it, WORK_FOR_INFINITY));
    keys.find_map(|key| {
        let values = match reference.level {
            Level::Cells => key.asked.iter().map(|cell| key.run.value(*cell)).collect(),
            Level::Answers => vec![key.answer()],
        };
        values.into_iter().find(|value| matches!(value, Datum::Float(it) if it.is_infinite()))
    })
}

fn example(reference: &Reference) -> Option<Prose> {
    let key = reference.example_key()?;
    let mut words = Prose::verbatim("For");
    // Each input is a piece of code of its own, so that a line may break between them.
    for (position, input) in each_input_in_words(&key.instance).iter().enumerate() {
        words = words.text(if position == 0 { " " } else { ", " }).code(input);
    }
    if reference.level == Level::Answers {
        let answer = key.answer();
        return (answer != Datum::None)
            .then(|| words.text(&format!(" it is {}.", shown(&answer, reference.language))));
    }
    let (first, last) = (*key.asked.first()?, *key.asked.last()?);
    words = words.text(" it is called as ");
    if first != last {
        words = words.code(&key.run.name(first)).text(", …, ");
    }
    words = words.code(&key.run.name(last));
    Some(match reference.definition.cell_meaning() {
        Some(_) => words.text("."),
        // Without a docstring, one value is all that says what a cell means.
        None => {
            words.text(&format!(", which is {}.", shown(&key.run.value(last), reference.language)))
        }
    })
}
