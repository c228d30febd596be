//! The parts of a derivation that are worded alike for a call and for a write.

use crate::formula::written;
use crate::text::{Prose, counted, is_in_name, listed, shortened};
use crate::{Combine, Datum, Derivation, Dialect, Fate, Formula, Fragment, Term, Token, Value};

/// A sentence names no more terms than this.
const MOST_SPOKEN: usize = 4;

/// A longer operand loses its middle.
const LONGEST_OPERAND: usize = 24;

impl Dialect {
    /// As a cell holds it.
    pub fn value(&self, datum: Datum) -> Value {
        match datum {
            Datum::Bool(flag) => Value::Bool(flag, self.truths[usize::from(flag)]),
            Datum::Int(int) => Value::Int(int),
            Datum::Big(int) => Value::Big(int.into()),
            Datum::Float(float) => Value::Float(float),
            Datum::Fraction(ratio) => Value::Ratio(ratio.into()),
            other => Value::Text((self.printed)(&other).into()),
        }
    }

    /// For a call. `nums[i - 1]` says nothing about its cell, and the value does.
    pub(crate) fn formula(&self, fragments: &[Fragment], result: &Datum) -> Formula {
        self.formula_naming(is_name, fragments, result)
    }

    /// `is_named` picks the operands that are shown by their code as well as by their value.
    /// `result` is what the formula comes to, or else what fills its hole.
    pub(crate) fn formula_naming(
        &self,
        is_named: fn(&str) -> bool,
        fragments: &[Fragment],
        result: &Datum,
    ) -> Formula {
        let named = |code: &str, value| Token::operand((self.math)(code), value);
        let with_sign = |text: String, (code, sign): &(&str, &str)| text.replace(code, sign);
        let text_at = |place: usize| match fragments.get(place) {
            Some(Fragment::Text(text)) => self.signs.iter().fold(text.clone(), with_sign),
            _ => String::new(),
        };
        let token = |(place, fragment): (usize, &Fragment)| match fragment {
            Fragment::Text(_) => Token::Text(text_at(place)),
            Fragment::Operand { source, name, value } => {
                let shown = match (value, result) {
                    // In arithmetic, a comparison is 0 or 1.
                    (Datum::Bool(flag), Datum::Int(_)) => Value::Int(i64::from(*flag)),
                    _ => self.operand(value),
                };
                if is_named(source) || !shown.numeral().is_exact() {
                    return named(name.as_ref().unwrap_or(source), shown);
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
    pub(crate) fn operand(&self, value: &Datum) -> Value {
        match value.to_f64() {
            Some(_) => self.value(value.clone()),
            None => Value::Text(shortened(&(self.literal)(value), LONGEST_OPERAND).into()),
        }
    }
}

pub(crate) fn is_name(source: &str) -> bool {
    let is_one_word = source.chars().all(is_in_name);
    is_one_word && !source.starts_with(|letter: char| letter.is_ascii_digit())
}

/// A derivation in one sentence, which opens with `heading`.
pub(crate) fn spoken(heading: &str, derivation: &Derivation) -> String {
    let terms: Vec<&Term> = derivation.terms.iter().filter(|it| it.fate != Fate::Tested).collect();
    let said = |term: &&Term| format!("{} ({})", term.result(), term.label);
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
