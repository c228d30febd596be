//! One printed value, and how finely it was printed.

use dp::Value;
use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::Zero;

use super::locale::Locale;
use crate::judge::Given;

/// What programs print for a cell that holds nothing.
const BLANKS: [&str; 14] =
    ["", "none", "null", "nil", "nan", "na", "<na>", "undefined", "-", "--", ".", "_", "?", "·"];

/// A longer run of digits would take long to read as a number.
const LONGEST_NUMBER: usize = 5_000;

/// No float has digits further from its point.
const MOST_PLACES: i32 = 330;

#[derive(Clone, Debug, PartialEq)]
pub struct Pasted {
    /// As it was pasted.
    pub text: String,
    /// `None` for a blank. A word that is no number is `Text`.
    pub given: Option<Given>,
    /// Of the paste, from 1.
    pub line: usize,
    digits: Option<Digits>,
}

/// How finely a decimal was printed.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Digits {
    /// After the point. It is negative for 1.2e+08.
    places: i32,
    significant: i32,
}

impl Pasted {
    pub fn read(word: &str, line: usize, locale: Locale) -> Self {
        let exact = |value: Option<Value>| Self {
            text: word.into(),
            given: value.map(Given::exact),
            line,
            digits: None,
        };
        if let Ok(whole) = word.parse() {
            return exact(Some(Value::Int(whole)));
        }
        let lower = locale.plain(word.trim()).to_lowercase();
        match lower.as_str() {
            blank if BLANKS.contains(&blank) => exact(None),
            "true" | "t" => exact(Some(Value::Bool(true, "True"))),
            "false" | "f" => exact(Some(Value::Bool(false, "False"))),
            "inf" | "+inf" | "infinity" | "∞" => exact(Some(Value::Float(f64::INFINITY))),
            "-inf" | "-infinity" | "-∞" => exact(Some(Value::Float(f64::NEG_INFINITY))),
            number => match (whole_or_fraction(number), decimal(number)) {
                (Some(value), _) => exact(Some(value)),
                (_, Some((value, digits))) => Self { digits: Some(digits), ..exact(Some(value)) },
                _ => exact(Some(Value::Text(word.into()))),
            },
        }
    }

    pub fn value(&self) -> Option<&Value> {
        self.given.as_ref().map(|given| &given.value)
    }

    /// `None` for a blank or a word.
    pub fn number(&self) -> Option<f64> {
        self.value()?.magnitude()
    }

    pub fn is_word(&self) -> bool {
        matches!(self.value(), Some(Value::Text(_)))
    }

    pub fn is_number(&self) -> bool {
        self.given.is_some() && !self.is_word()
    }

    /// Whether it is what a memo holds until a value is stored.
    pub fn is_unset(&self) -> bool {
        matches!(self.value(), None | Some(Value::Int(-1)))
    }

    /// Whether this is how a program might print `value`.
    pub fn is(&self, value: &Value) -> bool {
        self.given.as_ref().is_some_and(|given| given.is(value))
    }
}

/// Many languages drop the zeros that end a decimal, so 0.5 is as precise as its longest neighbour.
pub fn settle_precision(rows: &mut [Vec<Pasted>]) {
    let digits = || rows.iter().flatten().filter_map(|entry| entry.digits);
    let Some(places) = digits().map(|it| it.places).max() else { return };
    let significant = digits().map(|it| it.significant).max().unwrap_or(0);
    for entry in rows.iter_mut().flatten() {
        let (Some(size), Some(value)) = (entry.number(), entry.value()) else { continue };
        if matches!(value, Value::Ratio(_) | Value::Bool(..)) || !size.is_finite() {
            continue;
        }
        let first_digit =
            if size == 0.0 { i32::MIN / 2 } else { size.abs().log10().floor() as i32 };
        let usual = places.min(significant - 1 - first_digit);
        let own = entry.digits.map_or(0, |it| it.places);
        entry.given =
            Some(Given::rounded(value.clone(), usual.max(own).clamp(-MOST_PLACES, MOST_PLACES)));
    }
}

fn whole_or_fraction(text: &str) -> Option<Value> {
    let whole = |text: &str| {
        let digits = text.trim().trim_end_matches(['l', 'n']);
        (digits.len() <= LONGEST_NUMBER).then(|| digits.parse::<BigInt>().ok())?
    };
    let Some((top, bottom)) = text.split_once('/') else { return whole(text).map(Value::from) };
    let (top, bottom) = (whole(top)?, whole(bottom).filter(|it| !it.is_zero())?);
    Some(Value::Ratio(BigRational::new(top, bottom).into()))
}

fn decimal(text: &str) -> Option<(Value, Digits)> {
    let (text, shift) = text.strip_suffix('%').map_or((text, 0), |number| (number, 2));
    let number = text.parse::<f64>().ok().filter(|it| !it.is_nan())? / 10_f64.powi(shift);
    let (mantissa, exponent) = text.split_once('e').unwrap_or((text, "0"));
    let after_point = mantissa.split_once('.').map_or(0, |(_, digits)| digits.len());
    let significant = mantissa.chars().filter(char::is_ascii_digit).skip_while(|it| *it == '0');
    let digits = Digits {
        places: after_point as i32 + shift - i32::from(exponent.parse::<i16>().ok()?),
        significant: significant.count() as i32,
    };
    // NumPy prints the whole numbers of a float array as "3.".
    let is_whole = number.fract() == 0.0 && number.abs() < 1e15 && digits.places >= 0;
    Some((if is_whole { Value::Int(number as i64) } else { Value::Float(number) }, digits))
}
