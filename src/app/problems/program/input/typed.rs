//! An argument of a call that the app added. The program gives it no value, so what is typed
//! decides its kind.

use runner::Datum;
use runner::python::{KindSource, literal};

use super::field::plainly;
use super::{Input, Kind};
use crate::read::{Choices, Reading};

impl Input {
    /// Whether it may hold a value of another kind than its example.
    pub fn takes_any_kind(&self) -> bool {
        self.kind_source != KindSource::Literal
    }

    /// Brackets and quotes settle the kind. Bare text is of the expected kind if it can be.
    pub(super) fn read_any_kind(
        &self,
        text: &str,
        choices: &Choices,
    ) -> Result<Reading<Datum>, String> {
        if let Some(value) = self.plain_literal(text) {
            return Ok(plainly(self.kind.fit(value.clone()).unwrap_or(value)));
        }
        let read_as = |kind| Self { kind, ..self.clone() }.read_own_kind(text, choices);
        let is_guess = self.kind_source == KindSource::Guess;
        // The reader of numbers would skip the letters of "AB1".
        if is_guess && self.kind.height() > 0 && is_one_word(text) {
            return read_as(Kind::Text);
        }
        let own = self.read_own_kind(text, choices);
        if own.is_ok() || !is_guess {
            return own;
        }
        likely_kinds(text).into_iter().map(read_as).find(Result::is_ok).unwrap_or(own)
    }

    /// The value of a text that can only be a literal. To a string, "()" and "[]" are letters.
    fn plain_literal(&self, text: &str) -> Option<Datum> {
        let value = literal(text)?;
        let is_plain = match (&self.kind, &value) {
            (Kind::Text, Datum::List(items)) => {
                self.kind_source == KindSource::Guess && !items.is_empty()
            }
            (Kind::Text, _) => false,
            (_, Datum::Tuple(_)) => text.trim_start().starts_with('('),
            (_, Datum::List(_) | Datum::Str(_)) => true,
            _ => false,
        };
        is_plain.then_some(value)
    }
}

fn is_one_word(text: &str) -> bool {
    let word = text.trim();
    word.starts_with(char::is_alphabetic) && word.chars().all(char::is_alphanumeric)
}

/// What bare text may be, the likeliest first.
fn likely_kinds(text: &str) -> Vec<Kind> {
    let list = |item: Kind| Kind::List(item.into());
    let has_letters = text.contains(char::is_alphabetic);
    match (has_letters, text.contains(',')) {
        (true, true) => vec![list(Kind::Bool), list(Kind::Text)],
        (true, false) => vec![Kind::Bool, Kind::Float, Kind::Text],
        _ if text.trim().contains(['\n', ';']) => vec![list(list(Kind::Whole))],
        (false, true) => vec![list(Kind::Whole), list(Kind::Float)],
        (false, false) if text.contains(['.', '/']) => vec![Kind::Float],
        (false, false) if text.contains(|it: char| it.is_ascii_digit()) => vec![list(Kind::Whole)],
        (false, false) => Vec::new(),
    }
}
