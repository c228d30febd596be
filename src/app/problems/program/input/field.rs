//! An input in its text field.

use dp::text::joined;
use num_rational::BigRational;
use num_traits::ToPrimitive;
use runner::Datum;
use runner::python::{Repr, literal, python_literal};

use super::{Input, Kind};
use crate::read::{self, Choices, ListLimits, Reading, quoted};

const LIMITS: ListLimits =
    ListLimits { may_be_empty: true, most: 250_000, magnitude: 1_000_000_000_000_000_000 };

impl Input {
    /// `value` as a person would type it. [`Self::read_field`] reads it back.
    pub fn to_field(&self, value: &Datum) -> String {
        match (&self.kind, value) {
            _ if !self.kind.includes(value) => python_literal(value),
            (Kind::Text, Datum::Str(text)) => {
                let reading = self.read_field(text, &Choices::default());
                let reads_back = reading.is_ok_and(|reading| reading.value == *value);
                if reads_back && !text.contains(char::is_control) {
                    text.clone()
                } else {
                    value.repr()
                }
            }
            (Kind::List(_), Datum::List(items))
                if !items.is_empty() && items.iter().all(is_small) =>
            {
                joined(items.iter().map(Datum::str), ", ")
            }
            (Kind::Fraction | Kind::Float, _) => value.str(),
            _ => python_literal(value),
        }
    }

    /// Reads a Python literal, or whatever else people paste. Its rules are not checked.
    pub fn read_field(&self, text: &str, choices: &Choices) -> Result<Reading<Datum>, String> {
        if self.takes_any_kind() {
            self.read_any_kind(text, choices)
        } else {
            self.read_own_kind(text, choices)
        }
    }

    pub(super) fn read_own_kind(
        &self,
        text: &str,
        choices: &Choices,
    ) -> Result<Reading<Datum>, String> {
        // Without brackets, Python would take the commas of "1,000, 2,000" for a tuple's.
        let is_bare_list = self.kind.item().is_some() && !text.trim_start().starts_with(['[', '(']);
        if !is_bare_list
            && self.kind != Kind::Text
            && let Some(value) = literal(text).and_then(|value| self.kind.fit(value))
        {
            return Ok(plainly(value));
        }
        let wholes = |row: Vec<i64>| Datum::List(row.into_iter().map(Datum::Int).collect());
        let reading = match (&self.kind, self.kind.item()) {
            (Kind::Text, _) => mapped(read::word(text, LIMITS.most)?, Datum::Str),
            (Kind::Whole, _) => plainly(Datum::Int(read::whole(
                text,
                &self.name,
                -LIMITS.magnitude..=LIMITS.magnitude,
            )?)),
            (_, Some(Kind::Whole)) => mapped(read::numbers(text, LIMITS, choices)?, wholes),
            (_, Some(row)) if row.item() == Some(&Kind::Whole) => {
                let rows =
                    |rows: Vec<Vec<i64>>| Datum::List(rows.into_iter().map(wholes).collect());
                mapped(read::grid(text, LIMITS, choices)?, rows)
            }
            (_, Some(item)) if item.height() == 0 => {
                let inside = text.trim().trim_start_matches('[').trim_end_matches(']');
                let parts = inside.split(',').filter(|part| !part.trim().is_empty());
                plainly(Datum::List(
                    parts.map(|part| self.single(item, part)).collect::<Result<_, _>>()?,
                ))
            }
            (kind, _) => plainly(self.single(kind, text)?),
        };
        let Reading { value, notices, skipped } = reading;
        let value = self.kind.fit(value).ok_or_else(|| self.misfit(text))?;
        Ok(Reading { value, notices, skipped })
    }

    fn single(&self, kind: &Kind, text: &str) -> Result<Datum, String> {
        let ratio =
            || read::fraction(text).map(|it| BigRational::new(it.numerator, it.denominator));
        match kind {
            Kind::Text => Ok(Datum::Str(read::word(text, LIMITS.most)?.value)),
            Kind::Fraction => Ok(Datum::Fraction(ratio()?)),
            Kind::Float => match text.trim().parse::<f64>() {
                Ok(float) if !float.is_nan() => Ok(Datum::Float(float)),
                _ => ratio()?.to_f64().map(Datum::Float).ok_or_else(|| self.misfit(text)),
            },
            Kind::Bool => {
                text.trim().to_lowercase().parse().map(Datum::Bool).map_err(|_| self.misfit(text))
            }
            _ => Err(self.misfit(text)),
        }
    }

    fn misfit(&self, text: &str) -> String {
        let example = dp::text::shortened(&python_literal(&self.example), 40);
        format!("{} cannot be read as {}. Write it like {example}.", quoted(text), self.name)
    }
}

fn is_small(item: &Datum) -> bool {
    matches!(item, Datum::Int(int) if int.unsigned_abs() <= LIMITS.magnitude.unsigned_abs())
}

pub(super) fn plainly(value: Datum) -> Reading<Datum> {
    Reading { value, notices: Vec::new(), skipped: Vec::new() }
}

fn mapped<T>(reading: Reading<T>, convert: impl FnOnce(T) -> Datum) -> Reading<Datum> {
    Reading { value: convert(reading.value), notices: reading.notices, skipped: reading.skipped }
}
