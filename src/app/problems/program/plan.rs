//! A program's plan: its author's words where there are some, and the rest from its code and run.

use dp::text::{Emphasis, Prose, counted, joined};
use dp::{Origin, Recurrence, Table};
use runner::python::DocField;

use super::Solution;
use crate::problems::common::plan::Plan;

pub fn plan(solution: &Solution) -> Plan {
    let (definition, recording) = (solution.definition(), solution.recording());
    let recurrence = &definition.outline.recurrence;
    let field = |field| definition.field(field).map(String::from);
    let cells = counted(recording.entry_count(), "cell");
    let unexplained = || {
        Prose::verbatim("Each cell holds what one call of ")
            .then(Emphasis::Code, &definition.head())
            .then(Emphasis::Plain, " returns.")
    };
    let measured_time = || {
        if recording.calls().are_hidden {
            return format!("{cells} here");
        }
        format!("{cells} and {} here", counted(recording.calls().reads, "read"))
    };
    Plan {
        meaning: definition.cell_meaning().unwrap_or_else(unexplained),
        recurrence: recurrence.clone(),
        base: field(DocField::Base).unwrap_or_else(|| base_conditions(recurrence)),
        order: solution.order().into(),
        answer: answer(solution),
        time: field(DocField::Time).unwrap_or_else(measured_time),
        memory: field(DocField::Memory).unwrap_or_else(|| format!("{cells} here")),
    }
}

/// It names no cell that only the full table can pick.
fn answer(solution: &Solution) -> Prose {
    let goal = solution.name(solution.goal());
    match solution.table.answer.origin {
        Origin::Entry(_) => Prose::default().then(Emphasis::Code, &goal),
        Origin::Derived(_) => Prose::verbatim("worked out from ").then(Emphasis::Code, &goal),
        Origin::Chosen(_) => "picked from the cells, once they are filled".into(),
        Origin::Unknown => "whatever the program prints last".into(),
    }
}

fn base_conditions(recurrence: &Recurrence) -> String {
    let bases = recurrence.base_cases().into_iter();
    match joined(bases.filter_map(|case| case.condition.as_ref()), "; ") {
        conditions if conditions.is_empty() => "calls that read no cell".into(),
        conditions => conditions,
    }
}
