//! An answer that a student typed for one cell.

use dp::Value;
use num_rational::BigRational;

use super::Given;
use super::value::float;
use crate::read;

/// What sort of answer is wanted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sort {
    /// With the words for false and for true.
    Truth([&'static str; 2]),
    Whole,
    Chance {
        is_shown_as_percent: bool,
    },
    /// Any number, or infinity.
    Number,
    Text,
}

/// All that the text may mean.
pub struct Typed {
    readings: Vec<Given>,
    sort: Sort,
}

impl Typed {
    /// `Err` says why the text is no answer of this sort.
    pub fn read(text: &str, sort: Sort) -> Result<Self, String> {
        let text = text.trim();
        let readings = match sort {
            Sort::Truth(words) => vec![truth(text, words)?],
            Sort::Whole => vec![number(&ungrouped(text))?],
            Sort::Chance { is_shown_as_percent } => chances(text, is_shown_as_percent)?,
            Sort::Number => match infinity(text) {
                Some(infinity) => vec![Given::exact(Value::Float(infinity))],
                None => {
                    let ungrouped = number(&ungrouped(text))?;
                    number(text).into_iter().chain([ungrouped]).collect()
                }
            },
            Sort::Text if text.is_empty() => {
                return Err("Type the value. For no letters, type \"\".".into());
            }
            Sort::Text => vec![Given::exact(Value::Text(text.into()))],
        };
        Ok(Self { readings, sort })
    }

    pub fn values(&self) -> impl Iterator<Item = &Value> {
        self.readings.iter().map(|reading| &reading.value)
    }

    pub fn is(&self, value: &Value) -> bool {
        self.readings.iter().any(|reading| reading.is(value))
    }

    /// Whether it is `right`, or one of the `workings` that the rounded numbers on screen lead to.
    /// `Err` asks for more digits, if rounding has made a chance look certain.
    pub fn is_right(&self, right: &Value, workings: &[Value]) -> Result<bool, String> {
        let fits = |it: &&Given| it.is(right) || workings.iter().any(|working| it.is(working));
        let Some(answer) = self.readings.iter().find(fits) else { return Ok(false) };
        let is_certain =
            |value: &Value| [0, 1].into_iter().any(|end| Given::exact(Value::Int(end)).is(value));
        if matches!(self.sort, Sort::Chance { .. })
            && is_certain(&answer.value)
            && !is_certain(right)
        {
            return Err(
                "Close, but either side can still win. Give more digits, or a fraction.".into()
            );
        }
        Ok(true)
    }
}

fn truth(text: &str, [no, yes]: [&'static str; 2]) -> Result<Given, String> {
    match text.to_lowercase().as_str() {
        "true" | "t" | "yes" | "y" | "1" => Ok(Given::exact(Value::Bool(true, yes))),
        "false" | "f" | "no" | "n" | "0" => Ok(Given::exact(Value::Bool(false, no))),
        _ => Err(format!("Type {yes} or {no}.")),
    }
}

fn infinity(text: &str) -> Option<f64> {
    let word = text.to_lowercase().replace('−', "-");
    let (sign, word) = match word.strip_prefix('-') {
        Some(unsigned) => (-1.0, unsigned),
        None => (1.0, word.trim_start_matches('+')),
    };
    let names = ["inf", "infinity", "infinite", "∞", "math.inf", "float('inf')", "float(\"inf\")"];
    names.contains(&word.trim()).then_some(sign * f64::INFINITY)
}

/// A bare number may be a percentage if the table holds those, or if it is too large to be a chance.
fn chances(text: &str, is_shown_as_percent: bool) -> Result<Vec<Given>, String> {
    let literal = number(text)?;
    let may_be_percent = is_shown_as_percent || float(&literal.value) > 1.0;
    let mut readings = vec![literal];
    if may_be_percent && !text.contains('/') {
        readings.extend(number(&format!("{text}%")));
    }
    Ok(readings)
}

/// Without its commas, if each comes before three digits and so may group thousands. An input must
/// be grouped regularly, but an answer such as 1234,567 gets the benefit of the doubt.
fn ungrouped(text: &str) -> String {
    let is_grouped = text.split(',').skip(1).all(|group| group.len() == 3);
    if is_grouped && !text.starts_with("0,") { text.replace(',', "") } else { text.into() }
}

fn number(text: &str) -> Result<Given, String> {
    let written = read::fraction(text)?;
    // A decimal's denominator is a power of ten.
    let places = written.denominator.to_string().len() as i32 - 1;
    let is_rounded = written.may_be_rounded && places > 0;
    let value = Value::Ratio(BigRational::new(written.numerator, written.denominator).into());
    Ok(if is_rounded { Given::rounded(value, places) } else { Given::exact(value) })
}
