//! A program's data: its inputs, its keys and its values.

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::ToPrimitive;

/// A copy of a program's value. `==` compares types too, so `Int(1)` is not `Bool(true)`.
#[derive(Clone, Debug, PartialEq)]
pub enum Datum {
    None,
    Bool(bool),
    Int(i64),
    /// A whole number that does not fit `Int`.
    Big(BigInt),
    Float(f64),
    Fraction(BigRational),
    Str(String),
    List(Vec<Datum>),
    Tuple(Vec<Datum>),
    /// Anything else, such as a map, as its language writes it; or `…` if it is too large.
    Other(String),
}

impl Datum {
    /// The nearest float, if this is a number or a bool.
    pub fn to_f64(&self) -> Option<f64> {
        match self {
            Self::Bool(flag) => Some(f64::from(*flag)),
            Self::Int(int) => Some(*int as f64),
            Self::Big(int) => int.to_f64(),
            Self::Float(float) => Some(*float),
            Self::Fraction(ratio) => ratio.to_f64(),
            _ => None,
        }
    }

    /// False for zero, and for what is missing or empty.
    pub fn is_true(&self) -> bool {
        match self {
            Self::None => false,
            Self::Str(text) => !text.is_empty(),
            Self::List(items) | Self::Tuple(items) => !items.is_empty(),
            _ => self.to_f64() != Some(0.0),
        }
    }

    /// Like `==`, but 1 is 1.0.
    pub fn is_equal(&self, other: &Self) -> bool {
        let is_same_type = std::mem::discriminant(self) == std::mem::discriminant(other);
        self == other
            || (!is_same_type && self.to_f64().is_some() && self.to_f64() == other.to_f64())
    }
}
