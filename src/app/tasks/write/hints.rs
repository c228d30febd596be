//! Hints that climb: the choices at a cell, the cells that it reads, the recurrence with blanks.

use dp::text::{Prose, counted, listed, start_of_line};
use dp::{Combine, Detail, Explanation, Math, Recording, Recurrence, Span};
use itertools::Itertools;
use runner::Edited;
use runner::python::{TokenClass, code_lexemes, lexemes, selfless};

use super::compare::MarkingKey;
use super::exhibit::each_input_in_words;
use super::{Level, Reference, source};

const BLANK: &str = "___";

/// A hint names no more options or cells than this.
const MOST_NAMED: usize = 6;

/// How many of the last cells are looked at for one that shows the most.
const CANDIDATES: usize = 40;

#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    pub words: Prose,
    pub code: Option<String>,
}

pub fn all(reference: &Reference) -> Vec<Hint> {
    let mut sentences = Vec::new();
    if reference.level == Level::Answers
        && let Some(meaning) = reference.definition.cell_meaning()
    {
        let runs = meaning.runs().into_iter();
        let opening = Prose::verbatim("One subproblem that works: ");
        sentences.push(runs.fold(opening, |prose, (emphasis, text)| prose.then(emphasis, text)));
    }
    sentences.extend(about_a_cell(reference).into_iter().flatten());
    let mut hints: Vec<Hint> =
        sentences.into_iter().map(|words| Hint { words, code: None }).collect();
    let skeleton = reference.typing.as_ref().and_then(|_| skeleton(reference));
    let code = skeleton.unwrap_or_else(|| with_blanks(reference));
    hints.push(Hint { words: "Fill in the blanks.".into(), code: Some(code) });
    hints
}

/// The choices and the reads of the example's cell that has the most options.
fn about_a_cell(reference: &Reference) -> Option<[Prose; 2]> {
    let MarkingKey { instance, run, .. } = reference.example_key()?;
    let last_cells = run.entry_count().saturating_sub(CANDIDATES)..run.entry_count();
    let (index, explanation) = last_cells
        .map(|index| (index, run.explain(index, Detail::Full)))
        .filter(|(_, explanation)| !explanation.reads.is_empty())
        .max_by_key(|(_, explanation)| explanation.terms.len().min(MOST_NAMED))?;
    let name = run.name(index);
    let choices = Prose::verbatim("Take ")
        .code(&each_input_in_words(&instance).join(", "))
        .text(". Then ")
        .code(&name)
        .text(&choices(&explanation));

    let cells = explanation.reads.iter().map(|read| format!("`{}`", run.name(*read)));
    let mut cells: Vec<String> = cells.unique().collect();
    if cells.len() > MOST_NAMED {
        let more = cells.split_off(MOST_NAMED - 1).len();
        cells.push(format!("{more} more"));
    }
    let reads = format!("`{name}` reads {}.", listed(&cells)).into();
    Some([choices, reads])
}

fn choices(explanation: &Explanation) -> String {
    let count = explanation.terms.len();
    let opening = match explanation.combine {
        Combine::Sum | Combine::All => format!(" has {}", counted(count, "case")),
        Combine::Max | Combine::Min | Combine::Any => format!(" has {}", counted(count, "choice")),
        Combine::Base | Combine::Single => " has one way to go on".into(),
    };
    let labels = explanation.terms.iter().take(MOST_NAMED).map(|term| term.label.clone());
    match labels.collect::<Option<Vec<String>>>() {
        Some(labels) if count > MOST_NAMED => {
            format!("{opening}. {}. And so on.", labels.join(". "))
        }
        Some(labels) => format!("{opening}. {}.", labels.join(". ")),
        None => format!("{opening}. What is decided there?"),
    }
}

/// For Java and C++: a `return` for each case, under that case in words.
fn skeleton(reference: &Reference) -> Option<String> {
    let outline = &reference.definition.outline;
    let Recurrence { cases, definitions, .. } = &outline.recurrence;
    let note = |text: String| format!("// {text}");
    let blanked = |math: &Math| without_indices(&math.to_string(), &outline.name);
    let mut lines = definitions.iter().map(|it| note(blanked(it))).collect_vec();
    for case in cases {
        lines.extend(case.condition.iter().map(|it| note(format!("If {}", blanked(it)))));
        let [before, after] = case.around.each_ref().map(blanked);
        let combined = match case.combine {
            Combine::Max => Some("the largest"),
            Combine::Min => Some("the smallest"),
            Combine::Sum => Some("the sum"),
            other => other.word(),
        };
        lines.extend(combined.map(|it| note(format!("Return {before}{it} of these{after}:"))));
        for term in case.terms.iter().filter(|_| case.combine != Combine::Base) {
            let when = term.conditions.iter().map(|it| format!(", {}", blanked(it))).join("");
            let when = if term.is_default { ", if there is no other".into() } else { when };
            lines.push(note(format!("  {}{when}", blanked(&term.math))));
        }
        let test = if case.condition.is_some() { format!("if ({BLANK}) ") } else { String::new() };
        lines.push(format!("{test}return {BLANK};"));
    }
    let opening = reference.signature_at(Level::Cells);
    (!cases.is_empty()).then(|| format!("{opening}\n    {}\n}}", lines.join("\n    ")))
}

/// A formula without what is inside its subscripts and its calls of `function`.
fn without_indices(formula: &str, function: &str) -> String {
    let tokens = code_lexemes(formula);
    let opens = (1..tokens.len()).filter(|at| match tokens[*at].text {
        "(" => tokens[at - 1].text == function,
        bracket => bracket == "[",
    });
    let blank = |open: usize| {
        let end = tokens[source::closing(&tokens, open)?].span.start;
        Some((Span { start: tokens[open].span.end, end }, BLANK.into()))
    };
    Edited::new(formula, opens.filter_map(blank).collect()).text
}

/// The function without its words, its base values, or what is inside its calls and subscripts.
fn with_blanks(reference: &Reference) -> String {
    let outline = &reference.definition.outline;
    let text = &outline.source;
    let bases = outline.recurrence.base_cases().into_iter();
    let mut blanks = bases.map(|case| (case.terms[0].span, BLANK.to_owned())).collect_vec();

    let tokens = code_lexemes(text);
    let arguments = vec![BLANK; outline.axes.len()].join(", ");
    for (open, pair) in (1..).zip(tokens.windows(2)) {
        let is_function = pair[0].text == outline.name;
        let blank = match pair[1].text {
            "(" if is_function && pair[0].class == TokenClass::Definition => {
                outline.axes.join(", ")
            }
            "(" if is_function => arguments.clone(),
            "[" if pair[0].class == TokenClass::Name || pair[0].text == "]" => BLANK.into(),
            _ => continue,
        };
        if let Some(close) = source::closing(&tokens, open) {
            blanks.push((Span { start: pair[1].span.end, end: tokens[close].span.start }, blank));
        }
    }
    let docstrings = tokens.iter().filter(|it| it.text.starts_with("\"\"\"")).map(|it| it.span);
    let comments = lexemes(text).into_iter().filter(|it| it.class == TokenClass::Comment);
    blanks.extend(docstrings.chain(comments.map(|it| it.span)).map(|span| (span, String::new())));

    let Span { start, end } = outline.definition;
    let start = start_of_line(text, start);
    let inside = blanks.into_iter().filter(|(span, _)| start <= span.start && span.end <= end);
    let moved =
        inside.map(|(it, new)| (Span { start: it.start - start, end: it.end - start }, new));
    let blanked = selfless(&Edited::new(&text[start..end], moved.collect()).text);
    let indent = outline.definition.start - start;
    let lines = blanked.lines().map(|line| line.get(indent..).unwrap_or(line).trim_end());
    lines.filter(|line| !line.is_empty()).join("\n")
}
