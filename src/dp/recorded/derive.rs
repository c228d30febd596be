//! An entry's explanation, as the derivation of its cell.

use super::RecordedTable;
use crate::formula::written;
use crate::text::{Prose, counted, listed, shortened};
use crate::{Cell, Combine, Datum, Derivation, Explanation, Fate, Formula, Fragment};
use crate::{RecordedTerm, Table, Term, Token, Value};

/// A sentence names no more terms than this.
const MOST_SPOKEN: usize = 4;

/// A longer operand loses its middle.
const LONGEST_OPERAND: usize = 24;

impl RecordedTable {
    /// It has no headline and no weights, since those take more than the recording.
    pub fn derivation(&self, cell: Cell, explanation: &Explanation) -> Derivation {
        let name = self.name(cell);
        let outer = explanation.outer.as_ref();
        let mut derivation = Derivation {
            cell,
            value: Some(self.shown(explanation.value.clone())),
            headline: None,
            meaning: Prose::verbatim(&format!("What {name} returns.")),
            name,
            combine: explanation.combine,
            terms: self.terms(explanation),
            finish: outer.map(|outer| self.formula(outer, &explanation.combined)),
            reason: reason(explanation),
            spoken: String::new(),
        };
        derivation.spoken = spoken(&derivation);
        derivation
    }

    fn terms(&self, explanation: &Explanation) -> Vec<Term> {
        if explanation.combine == Combine::Base {
            return Vec::new();
        }
        let term = |(place, (term, fate)): (usize, (&RecordedTerm, Fate))| Term {
            label: explanation.label(place),
            reads: self.placement.cells_of(&term.reads),
            formula: self.formula(&term.formula, &term.value),
            value: Some(self.shown(term.value.clone())),
            weight: None,
            side: None,
            fate,
        };
        explanation.terms.iter().zip(explanation.fates()).enumerate().map(term).collect()
    }

    /// `result` is what the formula comes to, or else what fills its hole.
    fn formula(&self, fragments: &[Fragment], result: &Datum) -> Formula {
        let dialect = self.recording().dialect();
        let named = |code: &str, value| Token::operand((dialect.math)(code), value);
        let with_sign = |text: String, (code, sign): &(&str, &str)| text.replace(code, sign);
        let text_at = |place: usize| match fragments.get(place) {
            Some(Fragment::Text(text)) => dialect.signs.iter().fold(text.clone(), with_sign),
            _ => String::new(),
        };
        let token = |(place, fragment): (usize, &Fragment)| match fragment {
            Fragment::Text(_) => Token::Text(text_at(place)),
            Fragment::Operand { source, value } => {
                let shown = match (value, result) {
                    // In arithmetic, a comparison is 0 or 1.
                    (Datum::Bool(flag), Datum::Int(_)) => Value::Int(i64::from(*flag)),
                    _ => self.operand(value),
                };
                // `nums[i - 1]` says nothing about this cell, and its value does.
                if is_name(source) || !shown.numeral().is_exact() {
                    return named(source, shown);
                }
                let before = place.checked_sub(1).map(text_at).unwrap_or_default();
                Token::Text(written(&shown, [&before, &text_at(place + 1)]))
            }
            Fragment::Read { name, value, .. } => named(name, self.operand(value)),
            Fragment::Hole => named("that", self.operand(result)),
        };
        let mut formula = Formula(fragments.iter().enumerate().map(token).collect());
        let needs_every_digit =
            |text: String| ["mod", "&", "|", "^", "=", "≠"].iter().any(|sign| text.contains(sign));
        if formula.is_rounded() && (0..fragments.len()).map(text_at).any(needs_every_digit) {
            formula.hide_values();
        }
        formula
    }

    /// A string keeps its quotes, so that what is in it is not taken for part of the formula.
    fn operand(&self, value: &Datum) -> Value {
        let literal = self.recording().dialect().literal;
        value.clone().into_value(|value| shortened(&literal(value), LONGEST_OPERAND))
    }
}

fn is_name(source: &str) -> bool {
    let is_one_word = source.chars().all(|letter| letter.is_alphanumeric() || letter == '_');
    is_one_word && !source.starts_with(|letter: char| letter.is_ascii_digit())
}

fn reason(explanation: &Explanation) -> Option<Prose> {
    if !explanation.is_complete {
        return Some(
            "This call cannot be run again to show its steps, so only its value is known.".into(),
        );
    }
    if explanation.combine != Combine::Base {
        return None;
    }
    let label = explanation.terms.first()?.label.as_ref();
    Some(Prose::verbatim(&match label.or(explanation.comment.as_ref()) {
        Some(words) => format!("{}.", words.trim_end_matches('.')),
        None => format!("Line {} returns without reading a cell.", explanation.line),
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
