//! A problem stated on paper, with all that it takes to do it by hand.

use super::markup::Element;
use crate::problem::{Input, Problem};

/// What a recurrence may hold, and what a reader without Python needs to be told of it.
const NOTATION: [(&str, &str); 4] = [
    ("[", "Positions count from 0."),
    ("bisect_right(", "bisect_right(list, x) is how many items of the list are at most x."),
    ("bisect_left(", "bisect_left(list, x) is how many items of the list are below x."),
    ("range(", "range(a, b) runs from a to b − 1."),
];

/// The rules, the inputs, and what a cell means.
pub fn problem(problem: &dyn Problem) -> Vec<Element> {
    let mut parts = vec![Element::new("p").text(&problem.rules().plain())];
    parts.extend(inputs(&problem.inputs()));
    parts.push(Element::new("p").text(&problem.cell_meaning()));
    parts
}

/// A line for each, with a grid set out in rows. `None` if there are none.
pub fn inputs(inputs: &[Input]) -> Option<Element> {
    let line = |input: &Input| {
        let value = match &input.grid {
            Some(rows) => Element::new("dd").child(grid(rows)),
            None => Element::new("dd").text(&input.text),
        };
        let description = input.description.as_deref().unwrap_or_default();
        Element::new("div")
            .child(Element::new("dt").text(&format!("{} = ", input.name)))
            .child(value)
            .child(Element::new("dd").with("class", "about").text(description))
    };
    let list = Element::new("dl").with("class", "stated").children(inputs.iter().map(line));
    (!inputs.is_empty()).then_some(list)
}

fn grid(rows: &[Vec<String>]) -> Element {
    let row = |row: &Vec<String>| {
        Element::new("tr").children(row.iter().map(|square| Element::new("td").text(square)))
    };
    Element::new("table").child(Element::new("tbody").children(rows.iter().map(row)))
}

/// The recurrence, the functions that it calls, and how to read them.
pub fn recurrence(problem: &dyn Problem) -> Vec<Element> {
    let plan = problem.plan();
    let text = [vec![plan.text()], problem.helpers()].concat().join("\n\n");
    let mut notes = Vec::new();
    if plan.cases.len() > 2 {
        notes.push("Use the first case that applies.");
    }
    notes.extend(NOTATION.iter().filter(|(sign, _)| text.contains(sign)).map(|(_, note)| *note));
    if has_slice(&text) {
        notes.push("A slice [a:b] runs from a to b − 1.");
    }
    let mut parts = vec![Element::new("pre").with("class", "recurrence-box").text(&text)];
    if !notes.is_empty() {
        parts.push(Element::new("p").with("class", "notation").text(&notes.join(" ")));
    }
    parts
}

fn has_slice(text: &str) -> bool {
    let mut indices = text.split('[').skip(1).filter_map(|rest| rest.split_once(']'));
    indices.any(|(index, _)| index.contains(':'))
}
