//! What a cell holds. A value stays typed until it is drawn.

use std::rc::Rc;

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::ToPrimitive;

use super::chance::{Chance, Format};
use super::{Notation, Numeral, Relation};
use crate::text::{power_of_ten, signed};

/// Longer whole numbers and fractions are rounded within a sentence or a cell.
const LONGEST_EXACT: usize = 20;

/// The significant digits of a rounded number.
const DIGITS: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Int(i64),
    /// A whole number beyond `i64`.
    Big(Rc<BigInt>),
    Ratio(Rc<BigRational>),
    /// Infinities included.
    Float(f64),
    /// With the word that its language has for it.
    Bool(bool, &'static str),
    /// A probability, and the way that the reader wants it written.
    Chance(Rc<Chance>, Format),
    /// Anything that is no number, such as a letter or a pair.
    Text(Rc<str>),
}

impl Value {
    /// Short enough for a sentence or a formula.
    pub fn numeral(&self) -> Numeral {
        match self {
            Self::Int(number) => Numeral::exact(signed(*number)),
            Self::Big(number) => big_numeral(number),
            Self::Ratio(ratio) => ratio_numeral(ratio),
            Self::Float(number) => float_numeral(*number),
            Self::Bool(_, word) => Numeral::exact(word.to_string()),
            Self::Chance(chance, format) => chance.numeral(*format),
            Self::Text(text) => Numeral::exact(text.to_string()),
        }
    }

    pub fn text(&self) -> String {
        self.numeral().to_string()
    }

    /// Short enough for a cell.
    pub fn label(&self) -> String {
        match self {
            Self::Chance(chance, format) => chance.label(*format),
            _ => self.text(),
        }
    }

    /// The right side of an equation, with a second form where that helps: "= 7/8 = 0.875".
    pub fn statement(&self) -> String {
        match self {
            Self::Chance(chance, format) => chance.both_ways(*format),
            _ => self.numeral().statement(),
        }
    }

    /// All that is known of the value, where [`Self::numeral`] says less.
    pub fn in_full(&self) -> Option<Numeral> {
        let full = match self {
            Self::Chance(chance, _) => chance.in_full(),
            _ => Numeral::exact(signed(self.machine())),
        };
        let short = self.numeral();
        (!short.is_exact() && short != full).then_some(full)
    }

    /// For `data-value` and CSV: in full and in ASCII.
    pub fn machine(&self) -> String {
        match self {
            Self::Int(number) => number.to_string(),
            Self::Big(number) => number.to_string(),
            Self::Ratio(ratio) => ratio.to_string(),
            Self::Float(number) => format!("{number:?}"),
            Self::Chance(chance, _) => chance.machine(),
            Self::Bool(..) | Self::Text(_) => self.text(),
        }
    }

    /// Good enough to draw with. `None` for text.
    pub fn magnitude(&self) -> Option<f64> {
        match self {
            Self::Int(number) => Some(*number as f64),
            Self::Big(number) => number.to_f64(),
            Self::Ratio(ratio) => ratio.to_f64(),
            Self::Float(number) => Some(*number),
            Self::Bool(is_true, _) => Some(f64::from(u8::from(*is_true))),
            Self::Chance(chance, _) => Some(chance.share()),
            Self::Text(_) => None,
        }
    }
}

impl From<BigInt> for Value {
    fn from(number: BigInt) -> Self {
        number.to_i64().map_or_else(|| Self::Big(number.into()), Self::Int)
    }
}

fn big_numeral(number: &BigInt) -> Numeral {
    let digits = number.magnitude().to_string();
    if digits.len() <= LONGEST_EXACT {
        return Numeral::exact(signed(number));
    }
    // The number may be past the largest float, so only its first digits become one.
    let dropped = digits.len() - LONGEST_EXACT;
    let leading = number / BigInt::from(10).pow(dropped as u32);
    scientific(leading.to_f64().unwrap_or_default(), dropped as i64)
}

fn ratio_numeral(ratio: &BigRational) -> Numeral {
    let fraction = ratio.to_string();
    if fraction.len() <= LONGEST_EXACT {
        return Numeral { notation: Notation::Fraction, ..Numeral::exact(signed(fraction)) };
    }
    Numeral { relation: Relation::About, ..float_numeral(ratio.to_f64().unwrap_or(f64::NAN)) }
}

fn float_numeral(number: f64) -> Numeral {
    if number.is_infinite() {
        return Numeral::exact(if number > 0.0 { "∞" } else { "−∞" }.into());
    }
    let shortest = number.to_string();
    if shortest.len() <= 2 * DIGITS {
        return Numeral::exact(signed(shortest));
    }
    let exponent = number.abs().log10().floor() as i64;
    if !(-3..=6).contains(&exponent) {
        return scientific(number, 0);
    }
    let places = (DIGITS as i64 - 1 - exponent).max(0) as usize;
    Numeral::new(Relation::About, signed(format!("{number:.places$}")))
}

/// `number` times ten to the `shift`, as "1.235×10⁴⁵".
fn scientific(number: f64, shift: i64) -> Numeral {
    let rounded = format!("{number:.*e}", DIGITS - 1);
    let (mantissa, exponent) = rounded.split_once('e').unwrap_or((&rounded, "0"));
    let power = power_of_ten(exponent.parse::<i64>().unwrap_or(0) + shift);
    Numeral {
        relation: Relation::About,
        digits: format!("{}×{power}", signed(mantissa)),
        notation: Notation::Scientific,
    }
}
