//! Whether a value is right.
//!
//! Exact values must be equal, and `True` is 1. A decimal must be rightly rounded to its last
//! digit, where a half may go either way. A float may also carry the error of its arithmetic.
//! Where the right value is infinite, a program may keep a number that stands for it.

use dp::{Datum, Value};
use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::{Signed, ToPrimitive, Zero};
use runner::Language;

/// The error of some arithmetic in floats, as a share of the result.
const DOUBLE_ERROR: f64 = 1e-9;

/// The same in single precision, which a program that printed a decimal may have used.
const SINGLE_ERROR: f64 = 1e-6;

/// The same for a whole number, which a float holds exactly unless it is very large.
const WHOLE_ERROR: f64 = 1e-13;

/// What is left when floats that should cancel do not.
const NOISE: f64 = 1e-13;

/// A value that a student gave, and how finely.
#[derive(Clone, Debug, PartialEq)]
pub struct Given {
    pub value: Value,
    /// The decimal places that it was rounded to, which are negative for 1.2e+08.
    places: Option<i32>,
}

impl Given {
    pub fn exact(value: Value) -> Self {
        Self { value, places: None }
    }

    pub fn rounded(value: Value, places: i32) -> Self {
        Self { value, places: Some(places) }
    }

    pub fn is(&self, right: &Value) -> bool {
        self.is_within(right, 1)
    }

    /// The same, but a rounded value may be off by so many half units of its last digit.
    pub fn is_within(&self, right: &Value, halves: u32) -> bool {
        match (&self.value, right) {
            (Value::Int(own), Value::Int(right)) if self.places.is_none_or(|it| it >= 0) => {
                own == right
            }
            (Value::Text(own), Value::Text(right)) => bare(own) == bare(right),
            (Value::Text(_), _) | (_, Value::Text(_)) => {
                bare(&self.value.machine()) == bare(&right.machine())
            }
            (own, _) => match (ratio(own), ratio(right)) {
                (Some(own), Some(right)) => self.is_exactly_within(&own, &right, halves),
                _ => self.is_nearly_within(right, halves),
            },
        }
    }

    /// Subtracting the fractions would reduce them, which is slow for a large table of chances.
    fn is_exactly_within(&self, own: &BigRational, right: &BigRational, halves: u32) -> bool {
        let distance = (own.numer() * right.denom() - right.numer() * own.denom()).abs();
        let Some(places) = self.places else { return distance.is_zero() };
        let ten_to = |power: i32| BigInt::from(10).pow(power.max(0).unsigned_abs());
        distance * 2 * ten_to(places) <= own.denom() * right.denom() * halves * ten_to(-places)
    }

    fn is_nearly_within(&self, right: &Value, halves: u32) -> bool {
        let (own_number, right_number) = (float(&self.value), float(right));
        if !own_number.is_finite() || !right_number.is_finite() {
            return own_number == right_number;
        }
        let is_printed_float = matches!(self.value, Value::Float(_)) && self.places.is_some();
        let error = match right {
            Value::Int(_) | Value::Big(_) | Value::Bool(..) => WHOLE_ERROR,
            _ if is_printed_float => SINGLE_ERROR,
            _ => DOUBLE_ERROR,
        };
        let is_worked_float = matches!(self.value, Value::Float(_)) && !is_printed_float;
        let may_be_noise =
            is_worked_float || right_number == 0.0 || matches!(right, Value::Float(_));
        let noise = if may_be_noise { NOISE } else { 0.0 };
        let half_unit = self.places.map_or(0.0, |places| 0.5 * 10_f64.powi(-places));
        let slack = f64::from(halves) * half_unit + error * right_number.abs() + noise;
        (own_number - right_number).abs() <= slack
    }
}

/// Which numbers can only mean "impossible" in one table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StandIns {
    /// A number this far from 0 is no real value.
    beyond: f64,
    allows_minus_one: bool,
}

impl StandIns {
    /// For a table with these right `values`: −1 if none is negative, and any number that is
    /// beyond them all and no smaller than `least`.
    pub fn among(values: impl IntoIterator<Item = f64>, least: f64) -> Self {
        let mut stand_ins = Self { beyond: least, allows_minus_one: true };
        for value in values.into_iter().filter(|value| value.is_finite()) {
            stand_ins.beyond = stand_ins.beyond.max(value.abs() + 1.0);
            stand_ins.allows_minus_one &= value >= 0.0;
        }
        stand_ins
    }

    /// Whether `right` is infinite, and `own` is a number that stands for it.
    pub fn allow(self, own: &Value, right: &Value) -> bool {
        let (Some(own), Value::Float(right)) = (own.magnitude(), right) else { return false };
        if !right.is_infinite() || !own.is_finite() {
            return false;
        }
        own * right.signum() >= self.beyond || (own == -1.0 && self.allows_minus_one)
    }
}

/// Whether a value that a student's code worked out is the reference's. A list is as good as a tuple.
pub fn agree(own: &Datum, right: &Datum) -> bool {
    match (own, right) {
        _ if own == right => true,
        (Datum::List(own) | Datum::Tuple(own), Datum::List(right) | Datum::Tuple(right)) => {
            own.len() == right.len() && own.iter().zip(right).all(|(own, right)| agree(own, right))
        }
        _ if own.to_f64().is_none() || right.to_f64().is_none() => false,
        _ => Given::exact(value_of(own.clone())).is(&value_of(right.clone())),
    }
}

/// For comparing. What is shown goes through its own program's dialect.
pub fn value_of(datum: Datum) -> Value {
    Language::Python.dialect().value(datum)
}

/// `None` for a float or for text.
fn ratio(value: &Value) -> Option<BigRational> {
    match value {
        Value::Int(number) => Some(BigInt::from(*number).into()),
        Value::Big(number) => Some((**number).clone().into()),
        Value::Bool(flag, _) => Some(BigInt::from(*flag).into()),
        Value::Ratio(ratio) => Some((**ratio).clone()),
        Value::Chance(chance, _) => {
            let [numerator, denominator] = chance.parts();
            Some(BigRational::new_raw(numerator.clone(), denominator.clone()))
        }
        Value::Float(_) | Value::Text(_) => None,
    }
}

/// The nearest float, however small.
pub(super) fn float(value: &Value) -> f64 {
    let number = match value {
        Value::Chance(..) => ratio(value).and_then(|it| it.to_f64()),
        _ => value.magnitude(),
    };
    number.unwrap_or(f64::NAN)
}

/// Without the spaces and quotes on which people differ.
fn bare(text: &str) -> String {
    text.chars().filter(|letter| !letter.is_whitespace() && !"'\"".contains(*letter)).collect()
}
