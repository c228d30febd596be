//! A problem stated on paper, with all that it takes to do it by hand.

use super::markup::Element;
use crate::problems::common::{Problem, StatedInput};
use crate::session::Session;

/// What a recurrence may hold, and what a reader without Python needs to be told of it.
const NOTATION: [(&str, &str); 4] = [
    ("[", "Positions count from 0."),
    ("bisect_right(", "bisect_right(list, x) is how many items of the list are at most x."),
    ("bisect_left(", "bisect_left(list, x) is how many items of the list are below x."),
    ("range(", "range(a, b) runs from a to b − 1."),
];

/// The rules, the inputs, and what a cell means.
pub fn problem(problem: &dyn Problem) -> Vec<Element> {
    let mut parts = vec![Element::of("p", &problem.rules().plain())];
    parts.extend(inputs(problem));
    parts.push(Element::of("p", &problem.plan().meaning.plain()));
    parts
}

/// A line for each, with a grid set out in rows. `None` if there are none.
pub fn inputs(problem: &dyn Problem) -> Option<Element> {
    // A textbook's recurrence may do without what the program prepares for its own.
    let text = recurrence_text(problem);
    let is_named =
        |name: &str| text.split(|c: char| !c.is_alphanumeric() && c != '_').any(|it| it == name);
    let mut inputs = problem.givens().inputs;
    inputs.retain(|input| !input.is_prepared || is_named(&input.name));
    let line = |input: &StatedInput| {
        let value = match &input.grid {
            Some(rows) => Element::new("dd").child(grid(rows)),
            None => Element::of("dd", &input.text),
        };
        let description = input.description.as_deref().unwrap_or_default();
        Element::new("div")
            .child(Element::of("dt", &format!("{} = ", input.name)))
            .child(value)
            .child(Element::new("dd").class("about").text(description))
    };
    let list = Element::new("dl").class("stated").children(inputs.iter().map(line));
    (!inputs.is_empty()).then_some(list)
}

fn grid(rows: &[Vec<String>]) -> Element {
    let row = |row: &Vec<String>| Element::around("tr", row.iter().map(|it| Element::of("td", it)));
    Element::new("table").child(Element::around("tbody", rows.iter().map(row)))
}

/// The recurrence, the functions that it calls, and how to read them.
pub fn recurrence(problem: &dyn Problem) -> Vec<Element> {
    let plan = problem.plan();
    let text = recurrence_text(problem);
    let glossary = plan.glossary().map(|(symbol, words)| format!("{symbol}{}", words.plain()));
    let glossary: Vec<String> = glossary.collect();
    let mut notes: Vec<&str> = glossary.iter().map(String::as_str).collect();
    if plan.recurrence.cases.len() > 2 {
        notes.push("Use the first case that applies.");
    }
    notes.extend(NOTATION.iter().filter(|(sign, _)| text.contains(sign)).map(|(_, note)| *note));
    if has_slice(&text) {
        notes.push("A slice [a:b] runs from a to b − 1.");
    }
    let lines = text.lines().map(|line| Element::of("pre", line));
    let mut parts = vec![Element::new("div").class("recurrence-box").children(lines)];
    if !notes.is_empty() {
        parts.push(Element::new("p").class("notation").text(&notes.join(" ")));
    }
    parts
}

fn recurrence_text(problem: &dyn Problem) -> String {
    [vec![problem.plan().recurrence.text()], problem.givens().helpers].concat().join("\n")
}

fn has_slice(text: &str) -> bool {
    let mut indices = text.split('[').skip(1).filter_map(|rest| rest.split_once(']'));
    indices.any(|(index, _)| index.contains(':'))
}

/// Write the recurrence, if that task is open. In place of a table it has what the student is
/// told, and the code with room to write under it.
pub fn writing(session: &Session) -> Option<Vec<Element>> {
    let checking = session.writing()?;
    let (brief, code) = (&checking.brief, checking.code(&session.state.place().drafts.write));
    let paragraph = |text: &str| Element::of("p", text);
    let input = |(name, description): &(String, Option<String>)| match description {
        Some(description) => format!("{name}: {description}"),
        None => name.clone(),
    };
    let mut parts = Vec::from_iter(brief.problem.iter().map(|it| paragraph(&it.plain())));
    parts.push(paragraph(&brief.goal.plain()));
    parts.push(Element::list("ul", brief.inputs.iter().map(input)));
    parts.extend(brief.example.iter().map(|it| paragraph(&it.plain())));
    if let Some((words, prepared)) = &brief.prepared {
        parts.push(paragraph(&format!("{words}:")));
        parts.push(Element::of("pre", prepared));
    }
    parts.push(Element::of("pre", &code).class("to-write"));
    Some(parts)
}
