//! The evaluator's explanation of a call, as the derivation of a cell.

use dp::text::{Prose, counted, listed};
use dp::{Cell, Combine, Derivation, Fate, Formula, Term, Token, Value};
use runner::python::{DocField, math_of};
use runner::{self as python, Datum, Explanation, Run};

use super::solution::{is_impossible, value_of};
use super::{Solution, template};

/// A sentence names no more terms than this.
const MOST_SPOKEN: usize = 4;

pub const OUTER_MEMO: &str = "Another function keeps the memo, so the calls cannot be followed. \
    Use @cache in its place to see them.";

pub fn name(run: &Run, index: usize) -> String {
    run.call(index).text.replace('-', "−")
}

pub fn derive(solution: &Solution, cell: Cell) -> Derivation {
    let (run, index) = (solution.run(), solution.index(cell));
    let explanation = run.explain(index);
    let mut derivation = wordless(solution, cell, &explanation);
    for (position, (term, explained)) in
        derivation.terms.iter_mut().zip(&explanation.terms).enumerate()
    {
        term.label = explained.label.clone().unwrap_or_else(|| match derivation.combine {
            Combine::Single => explanation.comment.clone().unwrap_or_else(|| {
                let had_no_choice = explanation.is_complete && explanation.passed_over.is_empty();
                if had_no_choice { "The only way" } else { "The result" }.into()
            }),
            combine if combine.is_choice() => format!("Option {}", position + 1),
            _ => format!("Part {}", position + 1),
        });
        term.formula = formula(run, &explained.formula, &explained.value);
        term.weight = weight(run, &explained.formula);
    }
    derivation.name = name(run, index);
    derivation.headline = solution.headline(cell);
    derivation.meaning = match solution.definition().outline.cell_doc.paragraphs.first() {
        Some(text) => template::prose(text, &|run| solution.filled(run, index)),
        None => Prose::verbatim(&format!("What {} returns.", derivation.name)),
    };
    derivation.finish =
        explanation.outer.as_ref().map(|outer| formula(run, outer, &explanation.combined));
    derivation.reason = reason(solution, &explanation, index);
    derivation.spoken = spoken(&derivation);
    derivation
}

/// Values, reads and fates, which is all that a traceback needs, and far quicker to make.
pub fn wordless(solution: &Solution, cell: Cell, explanation: &Explanation) -> Derivation {
    let combine = combine_of(explanation.combine);
    Derivation {
        cell,
        name: String::new(),
        value: Some(value_of(explanation.value.clone())),
        headline: None,
        meaning: Prose::default(),
        combine,
        terms: terms(solution, explanation, combine),
        finish: None,
        reason: None,
        spoken: String::new(),
    }
}

pub fn combine_of(combine: python::Combine) -> Combine {
    match combine {
        python::Combine::Base => Combine::Base,
        python::Combine::Single => Combine::Single,
        python::Combine::Max => Combine::Max,
        python::Combine::Min => Combine::Min,
        python::Combine::Sum => Combine::Sum,
        python::Combine::Any => Combine::Any,
        python::Combine::All => Combine::All,
    }
}

impl Solution {
    /// The author's sentence about a cell: "“kitt” becomes “sitt” in 1 edit". It gives the value away.
    pub fn headline(&self, cell: Cell) -> Option<String> {
        let (definition, index) = (self.definition(), self.index(cell));
        let special = definition
            .field(DocField::Impossible)
            .filter(|_| is_impossible(&self.run().value(index)));
        Some(self.filled(special.or(definition.field(DocField::Headline))?, index))
    }

    /// What stands under the answer: its cell's headline, or why it has no cell.
    pub fn remark_on_answer(&self, has_headline: bool) -> Option<String> {
        let Some(cell) = self.source_cell() else {
            return Some("It cannot be traced to one cell of this table.".into());
        };
        if has_headline { self.headline(cell) } else { None }
    }

    fn filled(&self, text: &str, index: usize) -> String {
        let args = self.run().args(index);
        template::filled(text, &|expression| match self.run().evaluate(expression, Some(args)) {
            Some(value) => value_of(value).text(),
            // It may have a format, as `{x:.2f}` does.
            None => self.run().fill_in(&format!("{{{expression}}}"), index),
        })
    }
}

fn terms(solution: &Solution, explanation: &Explanation, combine: Combine) -> Vec<Term> {
    if combine == Combine::Base {
        return Vec::new();
    }
    let is_best = |term: &python::Term| match combine {
        Combine::Any => is_true(&term.value),
        _ => is_equal(&term.value, &explanation.combined),
    };
    let is_tie = explanation.terms.iter().filter(|term| is_best(term)).count() > 1;
    let term = |term: &python::Term| Term {
        label: String::new(),
        reads: term.reads.iter().map(|index| solution.fill.cell(*index)).collect(),
        formula: Formula(Vec::new()),
        value: Some(value_of(term.value.clone())),
        weight: None,
        side: None,
        fate: match combine {
            Combine::Single => Fate::Chosen,
            _ if !combine.is_choice() => Fate::Added,
            _ if !is_best(term) => Fate::Rejected,
            _ if is_tie => Fate::Tied,
            _ => Fate::Chosen,
        },
    };
    explanation.terms.iter().map(term).collect()
}

fn is_name(source: &str) -> bool {
    let is_one_word = source.chars().all(|letter| letter.is_alphanumeric() || letter == '_');
    is_one_word && !source.starts_with(|letter: char| letter.is_ascii_digit())
}

/// `result` is what the formula comes to, or else what fills its hole.
fn formula(run: &Run, tokens: &[python::Token], result: &Datum) -> Formula {
    let text_at = |place: usize| match tokens.get(place) {
        Some(python::Token::Text(text)) => typeset(text),
        _ => String::new(),
    };
    let token = |(place, token): (usize, &python::Token)| match token {
        python::Token::Text(text) => Token::Text(typeset(text)),
        python::Token::Operand { source, value } => {
            let shown = match (value, result) {
                // In arithmetic, a comparison is 0 or 1.
                (Datum::Bool(flag), Datum::Int(_)) => Value::Int(i64::from(*flag)),
                _ => as_operand(value),
            };
            // `nums[i - 1]` says nothing about this cell, and its value does.
            if is_name(source) || !shown.numeral().is_exact() {
                return Token::operand(math_of(source), shown);
            }
            let before = place.checked_sub(1).map(text_at).unwrap_or_default();
            Token::constant(&shown, [&before, &text_at(place + 1)])
        }
        python::Token::Read { cell, value } => {
            Token::operand(math_of(&run.call(*cell).text), as_operand(value))
        }
        python::Token::Hole => Token::operand(math_of("that"), as_operand(result)),
    };
    let mut formula = Formula(tokens.iter().enumerate().map(token).collect());
    let needs_every_digit =
        |text: String| ["mod", "&", "|", "^", "=", "≠"].iter().any(|sign| text.contains(sign));
    if formula.is_rounded() && (0..tokens.len()).map(text_at).any(needs_every_digit) {
        formula.hide_values();
    }
    formula
}

/// A string keeps its quotes, so that what is in it is not taken for part of the formula.
fn as_operand(value: &Datum) -> Value {
    match value {
        Datum::Str(_) | Datum::List(_) | Datum::Tuple(_) | Datum::Other(_) => {
            Value::Text(template::shortened(&value.repr(), 24).into())
        }
        _ => value_of(value.clone()),
    }
}

fn typeset(operators: &str) -> String {
    let signs = [
        ("-", "−"),
        (" * ", " × "),
        ("%", "mod"),
        ("==", "="),
        ("!=", "≠"),
        ("<=", "≤"),
        (">=", "≥"),
    ];
    signs.iter().fold(operators.into(), |text, (python, sign)| text.replace(python, sign))
}

/// The factor of a term such as `p * P(i + 1, j)` or `(1 - p) * P(i, j + 1)`.
fn weight(run: &Run, tokens: &[python::Token]) -> Option<Value> {
    let [factor @ .., python::Token::Read { .. }] = tokens else { return None };
    let code = |token: &python::Token| match token {
        python::Token::Text(text) => Some(text.clone()),
        python::Token::Operand { value, .. } => Some(format!("({})", value.repr())),
        python::Token::Read { .. } | python::Token::Hole => None,
    };
    let factor: String = factor.iter().map(code).collect::<Option<_>>()?;
    if !factor.trim_end().ends_with('*') {
        return None;
    }
    // In `a + b * P(…)`, which is no product, something is left when the read is 0.
    let given = |read: u8| run.evaluate(&format!("{factor}{read}"), None);
    let (none, once, twice) = (given(0)?, given(1)?, given(2)?);
    let is_product = !is_true(&none) && twice.to_f64()? == 2.0 * once.to_f64()?;
    is_product.then(|| value_of(once))
}

fn reason(solution: &Solution, explanation: &Explanation, index: usize) -> Option<Prose> {
    if solution.run().program().has_outer_memo() {
        return Some(OUTER_MEMO.into());
    }
    if !explanation.is_complete {
        return Some(
            "This call cannot be run again to show its steps, so only its value is known.".into(),
        );
    }
    if explanation.combine != python::Combine::Base {
        return None;
    }
    let term = explanation.terms.first()?;
    let default = solution.default_label(term.span).map(|label| solution.filled(label, index));
    let label = default.as_ref().or(term.label.as_ref());
    Some(Prose::verbatim(&match label.or(explanation.comment.as_ref()) {
        Some(words) => format!("{}.", words.trim_end_matches('.')),
        None => {
            let line =
                solution.program.original(explanation.span).line(&solution.definition().source);
            format!("Line {line} returns without reading a cell.")
        }
    }))
}

fn spoken(derivation: &Derivation) -> String {
    let heading = derivation.heading();
    let terms = &derivation.terms;
    let said = |term: &Term| format!("{} ({})", term.result(), term.label);
    let parts = match terms.len() {
        ..=MOST_SPOKEN => listed(&terms.iter().map(said).collect::<Vec<_>>()),
        count => counted(count, "term"),
    };
    let from = if derivation.finish.is_some() { "from " } else { "" };
    match derivation.combine {
        Combine::Base => {
            let reason = derivation.reason.as_ref().map(Prose::plain).unwrap_or_default();
            format!("{heading}, a base case. {reason}")
        }
        Combine::Single => format!("{heading}, from {parts}."),
        Combine::Max | Combine::Min | Combine::Sum if terms.len() == 1 => {
            format!("{heading}, from {parts}.")
        }
        Combine::Max => format!("{heading}, {from}the largest of {parts}."),
        Combine::Min => format!("{heading}, {from}the smallest of {parts}."),
        Combine::Sum => format!("{heading}, {from}the sum of {parts}."),
        Combine::Any => format!("{heading}. It needs any one of {parts}."),
        Combine::All => format!("{heading}. It needs all of {parts}."),
    }
}

pub fn is_true(value: &Datum) -> bool {
    match value {
        Datum::None => false,
        Datum::Str(text) => !text.is_empty(),
        Datum::List(items) | Datum::Tuple(items) => !items.is_empty(),
        _ => value.to_f64() != Some(0.0),
    }
}

/// As Python's `==`, by which 1 is 1.0.
pub fn is_equal(a: &Datum, b: &Datum) -> bool {
    let is_same_type = std::mem::discriminant(a) == std::mem::discriminant(b);
    a == b || (!is_same_type && a.to_f64().is_some() && a.to_f64() == b.to_f64())
}
