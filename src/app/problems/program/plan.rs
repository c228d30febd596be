//! A program's plan: its author's words where there are some, and the rest from its code and run.

use dp::scene::Role;
use dp::text::{Emphasis, Prose, counted, joined};
use dp::{Combine, Math, Origin, Piece, Table};
use runner::python::{self, DocField, math_of};

use super::Solution;
use crate::problems::roles::plan::{Case, GeneralTerm, Plan};

pub fn plan(solution: &Solution) -> Plan {
    let (definition, run) = (solution.definition(), solution.run());
    let recurrence = definition.outline.recurrence.clone().unwrap_or_default();
    let cases: Vec<Case> = recurrence.cases.iter().map(case).collect();
    let field = |field| definition.field(field).map(String::from);
    let cells = counted(run.cell_count(), "cell");
    let unexplained = || {
        Prose::verbatim("Each cell holds what one call of ")
            .then(Emphasis::Code, &definition.head())
            .then(Emphasis::Plain, " returns.")
    };
    let measured_time = || {
        if run.program().has_outer_memo() {
            return format!("{cells} here");
        }
        format!("{cells} and {} here", counted(run.total_reads(), "read"))
    };
    Plan {
        meaning: definition.cell_meaning().unwrap_or_else(unexplained),
        head: math_of(&definition.head()),
        definitions: recurrence.definitions.iter().map(equation).collect(),
        code: if cases.is_empty() { definition.outline.body_lines.clone() } else { Vec::new() },
        base: field(DocField::Base).unwrap_or_else(|| base_conditions(&cases)),
        cases,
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

fn equation(definition: &python::Definition) -> Math {
    let start = [Piece::Name(definition.name.clone()), Piece::Sign(" = ".into())];
    Math([&start[..], &definition.math.0].concat())
}

fn base_conditions(cases: &[Case]) -> String {
    let bases = cases.iter().filter(|case| case.combine == Combine::Base);
    match joined(bases.filter_map(|case| case.condition.as_ref()), "; ") {
        conditions if conditions.is_empty() => "calls that read no cell".into(),
        conditions => conditions,
    }
}

fn case(case: &python::Case) -> Case {
    let combine = case.combine;
    let outer = case.outer.as_ref().map_or(&[][..], |outer| &outer.0);
    let mut sides = outer.split(|piece| *piece == Piece::Hole).map(|side| Math(side.to_vec()));
    let term = |(index, term): (usize, &python::GeneralTerm)| GeneralTerm {
        math: term.math.clone(),
        scope: scope(term),
        role: if combine == Combine::Base { Some(Role::Ink) } else { role(&case.terms, index) },
    };
    Case {
        condition: case.condition.clone(),
        combine,
        terms: case.terms.iter().enumerate().map(term).collect(),
        around: [sides.next().unwrap_or_default(), sides.next().unwrap_or_default()],
    }
}

/// Arrows are coloured by their place among a cell's terms, which a loop or a condition can shift.
fn role(terms: &[python::GeneralTerm], index: usize) -> Option<Role> {
    let options = terms.iter().filter(|term| !term.is_default).count();
    let keeps_its_place = terms[..index].iter().all(|term| term.conditions.is_empty());
    match &terms[index] {
        term if term.is_default => Some(Role::Ink),
        term if term.repeats && options == 1 => None,
        _ if terms.iter().any(|term| term.repeats) || options > Role::TERMS.len() => {
            Some(Role::Ink)
        }
        _ if keeps_its_place => Role::TERMS.get(index).copied(),
        _ => Some(Role::Ink),
    }
}

fn scope(term: &python::GeneralTerm) -> Option<Math> {
    if term.is_default {
        return Some(Math(vec![Piece::Word("if there is none".into())]));
    }
    let mut pieces = Vec::new();
    for (index, condition) in term.conditions.iter().enumerate() {
        let word = match index {
            0 if term.repeats => "for ",
            0 => "if ",
            _ => " and ",
        };
        pieces.push(Piece::Word(word.into()));
        pieces.extend(condition.0.iter().cloned());
    }
    (!pieces.is_empty()).then_some(Math(pieces))
}
