//! All that the student is told before writing.

use dp_python::Datum;

use super::compare::answer;
use super::report::inputs_in_words;
use super::tables::shown;
use super::{Level, Reference, hints, source};
use crate::text::{Emphasis, Prose};

#[derive(Clone, Debug, PartialEq)]
pub struct Brief {
    pub problem: Option<Prose>,
    /// What the function must return.
    pub goal: Prose,
    /// Each input's name, and what it is.
    pub inputs: Vec<(String, Option<String>)>,
    /// Lines that run before the student's, and whose names it may use.
    pub prepared: Option<String>,
    pub hints: Vec<hints::Hint>,
}

impl Brief {
    pub fn new(reference: &Reference, level: Level) -> Self {
        let definition = &reference.definition;
        let inputs = definition.inputs.iter().map(|it| (it.name.clone(), it.description.clone()));
        Self {
            problem: definition.statement(),
            goal: match level {
                Level::Cells => cell_goal(reference),
                Level::Answers => answer_goal(reference),
            },
            inputs: inputs.collect(),
            prepared: prepared(reference).filter(|_| level == Level::Cells),
            hints: hints::all(reference, level),
        }
    }
}

fn cell_goal(reference: &Reference) -> Prose {
    let definition = &reference.definition;
    let Some(meaning) = definition.cell_meaning() else {
        let goal = Prose::verbatim("Write ").then(Emphasis::Code, &definition.head());
        let Some(run) = reference.run(&reference.example()) else { return goal };
        let cell = run.answer_cell().unwrap_or_default();
        return goal
            .then(Emphasis::Plain, ". With ")
            .then(Emphasis::Code, &inputs_in_words(&reference.example()))
            .then(Emphasis::Plain, ", ")
            .then(Emphasis::Code, &run.call(cell).text)
            .then(Emphasis::Plain, &format!(" is {}.", shown(&run.value(cell))));
    };
    let tokens = source::tokens(reference.own_code());
    let Some(position) = tokens.iter().position(|token| token.text == "inf") else {
        return meaning;
    };
    let is_negative = position > 0 && tokens[position - 1].text == "-";
    meaning
        .then(Emphasis::Plain, " If there is no way, it is ")
        .then(Emphasis::Code, if is_negative { "-inf" } else { "inf" })
        .then(Emphasis::Plain, ".")
}

fn answer_goal(reference: &Reference) -> Prose {
    let goal = Prose::from("Choose your own subproblem, and have `solve` return the answer.");
    let example = reference.example();
    match reference.run(&example).map(|run| answer(&run)) {
        None | Some(Datum::None) => goal,
        Some(answer) => goal
            .then(Emphasis::Plain, " For ")
            .then(Emphasis::Code, &inputs_in_words(&example))
            .then(Emphasis::Plain, &format!(" it is {}.", shown(&answer))),
    }
}

/// The lines between the inputs and the function. A helper there would be part of the solution.
fn prepared(reference: &Reference) -> Option<String> {
    let outline = &reference.definition.outline;
    let end = outline.definition.start;
    let last_input =
        outline.inputs.iter().map(|input| input.span.end).filter(|at| *at < end).max()?;
    let (_, lines) = outline.source[last_input..end].split_once('\n')?;
    let tokens = source::tokens(lines);
    let is_plain = tokens.iter().all(|token| !matches!(token.text, "def" | "class" | "lambda"));
    (is_plain && !tokens.is_empty()).then(|| lines.trim().into())
}
