//! The recurrence card as LaTeX, for a document that loads amsmath.

use dp::text::{Emphasis, Prose, joined};
use dp::{Case, Combine, GeneralTerm, Math, Piece};
use runner::python::math_of;

use super::latex::{comment, escaped};
use crate::problems::common::plan::Plan;

pub fn latex(plan: &Plan) -> String {
    let mut lines = vec![comment("Needs the package amsmath.") + &sentence(&plan.meaning)];
    let recurrence = &plan.recurrence;
    let head = math(&recurrence.head);
    if let [only @ Case { condition: None, .. }] = &recurrence.cases[..] {
        lines.push(format!("\\[\n{head} = {}\n\\]", value(only).replace("\\\\\n\\quad", "\\quad")));
    } else if !recurrence.cases.is_empty() {
        let cases = rows(recurrence.cases.iter().map(case));
        lines.push(format!("\\[\n{head} = \\begin{{cases}}\n{cases}\n\\end{{cases}}\n\\]"));
    }
    for line in &recurrence.code {
        lines.push(format!("\\par\\texttt{{{}}}", escaped(line).replace(' ', "~")));
    }
    lines.extend(recurrence.definitions.iter().map(|it| format!("Here ${}$.", math(it))));
    let entry = |(symbol, words)| format!("\\({}\\){}", math(symbol), sentence(&words));
    lines.extend(plan.glossary().map(entry));
    lines.push(format!(
        "\nOrder: {}. Answer: {}. Time: {}. Memory: {}.\n",
        escaped(&plan.order),
        sentence(&plan.answer),
        escaped(&plan.time),
        escaped(&plan.memory)
    ));
    lines.join("\n")
}

fn value(case: &Case) -> String {
    let terms = case.terms.iter().map(|it| term(case, it));
    let [before, after] = case.around.each_ref().map(math);
    match case.operator() {
        Some(operator) if let Some(term) = case.looped_term() => {
            format!("{before}{}{after}", looped(case, operator, term))
        }
        Some(operator) => format!(
            "{before}\\operatorname{{{operator}}} \\left\\{{ \\begin{{array}}{{l}}\n{}\n\
             \\end{{array}} \\right\\}}{after}",
            rows(terms)
        ),
        None => joined(terms, &case.connective().as_ref().map(piece).unwrap_or_default()),
    }
}

fn case(case: &Case) -> String {
    let value = value(case);
    match &case.condition {
        Some(condition) => format!("{value} & \\text{{if }} {}", math(condition)),
        None => format!("{value} & \\text{{otherwise}}"),
    }
}

/// An operator with its loop beneath it.
fn looped(case: &Case, operator: &str, looped: &GeneralTerm) -> String {
    let operator = match case.combine {
        Combine::Sum => "\\sum".into(),
        _ => format!("\\operatorname*{{{operator}}}"),
    };
    let [open, close] = case.brackets(looped).map(escaped);
    let (under, value) = (rows(looped.conditions.iter().map(math)), math(&looped.math));
    let default = case.terms.get(1).map(|it| math(&it.math));
    let default = default.map(|it| format!("\\text{{, or }} {it} \\text{{ if there is none}}"));
    let default = default.unwrap_or_default();
    format!("\\displaystyle{operator}_{{\\substack{{{under}}}}} {open}{value}{close}{default}")
}

fn term(case: &Case, term: &GeneralTerm) -> String {
    match &case.scope(term) {
        Some(scope) => format!("{} \\\\\n\\quad {}", math(&term.math), math(scope)),
        None => math(&term.math),
    }
}

/// A bracket at the start of a row would belong to the line break before it.
fn rows(rows: impl Iterator<Item = String>) -> String {
    let guarded = rows.map(|row| if row.starts_with('[') { format!("{{}}{row}") } else { row });
    joined(guarded, " \\\\\n")
}

fn sentence(prose: &Prose) -> String {
    let run = |(emphasis, words): (Emphasis, &str)| match emphasis {
        _ if words.trim().is_empty() => escaped(words),
        Emphasis::Plain | Emphasis::Strong => escaped(words),
        Emphasis::Code => format!("\\({}\\)", math(&math_of(words))),
    };
    prose.runs().into_iter().map(run).collect()
}

fn math(math: &Math) -> String {
    math.0.iter().map(piece).collect()
}

fn piece(piece: &Piece) -> String {
    let is_plain = |text: &str| text.chars().all(|c| c.is_ascii_alphanumeric() || c == '.');
    match piece {
        Piece::Subscript(index) => format!("{{}}_{{{}}}", math(index)),
        Piece::Name(name) if name.len() == 1 && is_plain(name) => name.clone(),
        Piece::Name(name) if is_plain(name) => format!("\\mathit{{{name}}}"),
        Piece::Name(name) => format!("\\textit{{{}}}", escaped(name)),
        Piece::Constant(number) if number.chars().all(|c| c.is_ascii_digit()) => number.clone(),
        Piece::Constant(infinity) if infinity == "∞" => "\\infty ".into(),
        Piece::Sign(sign) if sign == " mod " => " \\bmod ".into(),
        Piece::Sign(signs) => signs.chars().map(sign).collect(),
        Piece::Word(text) | Piece::Constant(text) => format!("\\text{{{}}}", escaped(text)),
    }
}

fn sign(sign: char) -> String {
    match sign {
        '−' => "-".into(),
        '×' => "\\times ".into(),
        '≠' => "\\ne ".into(),
        '≤' => "\\le ".into(),
        '≥' => "\\ge ".into(),
        '∈' => "\\in ".into(),
        '²' => "{}^2".into(),
        _ if "()[]+=<>/,.:| ".contains(sign) => sign.into(),
        _ => format!("\\text{{{}}}", escaped(&sign.to_string())),
    }
}
