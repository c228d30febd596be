//! The numbers of Java and C++, which have a width.

use crate::operator::Operator;
use crate::value::Value;

/// A type of whole number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Width {
    pub bits: u8,
    pub is_signed: bool,
}

impl Width {
    pub const INT: Self = Self::signed(32);
    pub const LONG: Self = Self::signed(64);
    pub const SIZE: Self = Self::LONG.unsigned();

    pub const fn signed(bits: u8) -> Self {
        Self { bits, is_signed: true }
    }

    pub const fn unsigned(self) -> Self {
        Self { is_signed: false, ..self }
    }

    /// What is left of a number in so many bits. No type is unsigned and 128 bits wide.
    pub fn wrapped(self, int: i128) -> i128 {
        let spare = 128 - self.bits;
        if self.is_signed {
            int << spare >> spare
        } else {
            ((int as u128) << spare >> spare) as i128
        }
    }

    pub fn holds(self, int: i128) -> bool {
        self.wrapped(int) == int
    }

    /// A quicker [`Width::holds`].
    #[inline(always)]
    pub fn kept(self, int: i64) -> Option<i64> {
        let is_held = match (self.bits, self.is_signed) {
            (32, true) => int as i32 as i64 == int,
            (64.., is_signed) => is_signed || int >= 0,
            (bits, true) => int << (64 - bits) >> (64 - bits) == int,
            (bits, false) => int >> bits == 0,
        };
        is_held.then_some(int)
    }

    pub fn least(self) -> i128 {
        if self.is_signed { -1 << (self.bits - 1) } else { 0 }
    }

    pub fn most(self) -> i128 {
        if self.is_signed { !self.least() } else { (1 << self.bits) - 1 }
    }
}

/// A type that arithmetic takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Scalar {
    Bool,
    /// It is held as a letter, so that it is shown as one. Its width is that of its number.
    Char(Width),
    Whole(Width),
    Single,
    Double,
}

/// A value of any of those types. A bool or a letter is its number.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Number {
    Whole(i128),
    Float(f64),
}

impl Scalar {
    /// `a op b`, before it is made to fit. An error says what C++ leaves undefined.
    pub fn calculated(
        self,
        op: Operator,
        a: Number,
        b: Number,
        is_java: bool,
    ) -> Result<Number, String> {
        use Operator::{Add, BitAnd, BitOr, BitXor, Div, LShift, Mod, Mult, RShift, Sub};
        let (a, b) = match (a, b) {
            (Number::Whole(a), Number::Whole(b)) => (a, b),
            _ => {
                let (a, b) = (a.float(), b.float());
                return Ok(Number::Float(match op {
                    Add => a + b,
                    Sub => a - b,
                    Mult => a * b,
                    Div => a / b,
                    _ => a % b,
                }));
            }
        };
        let width = if let Self::Whole(width) = self { width } else { Width::INT };
        let (bits, count) = (width.bits, b as u32 % u32::from(width.bits));
        Ok(Number::Whole(match op {
            Add => a.wrapping_add(b),
            Sub => a.wrapping_sub(b),
            Mult => a.wrapping_mul(b),
            Div | Mod if b == 0 => return Err("/ by zero".into()),
            Div | Mod if !is_java && (a, b) == (width.least(), -1) => {
                return Err(format!("{a} divided by −1 does not fit its type"));
            }
            Div => a.wrapping_div(b),
            Mod => a.wrapping_rem(b),
            LShift | RShift if !is_java && i128::from(count) != b => {
                return Err(format!("a number of {bits} bits is shifted by {b}"));
            }
            LShift => width.wrapped(a << count),
            RShift => a >> count,
            BitAnd => a & b,
            BitOr => a | b,
            BitXor => a ^ b,
            _ => unreachable!("neither language has {op}"),
        }))
    }

    /// Whether a signed type would lose some of a whole number. Unsigned ones are meant to wrap.
    pub fn overflows_with(self, number: Number) -> bool {
        matches!((self, number), (Self::Whole(width), Number::Whole(int)) if width.is_signed && width.bits > 8 && !width.holds(int))
    }

    /// A number as this type. `None` if C++ leaves that undefined.
    pub fn made(self, number: Number, is_java: bool) -> Option<Number> {
        Some(match (self, number) {
            (Self::Bool, _) => Number::Whole((number.float() != 0.0).into()),
            (Self::Char(width) | Self::Whole(width), Number::Whole(int)) => {
                Number::Whole(width.wrapped(int))
            }
            (Self::Char(width) | Self::Whole(width), Number::Float(float)) if is_java => {
                let wide =
                    if width.bits == 64 { (float as i64).into() } else { (float as i32).into() };
                Number::Whole(width.wrapped(wide))
            }
            (Self::Char(width) | Self::Whole(width), Number::Float(float)) => Number::Whole(
                Some(float as i128).filter(|it| float.is_finite() && width.holds(*it))?,
            ),
            (Self::Single, Number::Whole(int)) => Number::Float((int as f32).into()),
            (Self::Single, Number::Float(float)) => Number::Float((float as f32).into()),
            (Self::Double, _) => Number::Float(number.float()),
        })
    }

    /// How the machine holds a number of this type, unless that takes the heap.
    pub fn value(self, number: Number) -> Option<Value> {
        Some(match (self, number) {
            (_, Number::Float(float)) => Value::Float(float),
            (Self::Bool, Number::Whole(int)) => Value::Bool(int != 0),
            (Self::Char(Width { bits: 8, .. }), Number::Whole(code @ (..0 | 128..))) => {
                Value::Char(letter(code as i32 + 256))
            }
            (Self::Char(_), Number::Whole(code)) => Value::Char(letter(code as i32)),
            (_, Number::Whole(int)) => Value::Int(int.try_into().ok()?),
        })
    }
}

/// Half of a surrogate pair is no letter of Rust's, so it is kept in a private plane.
fn letter(code: i32) -> char {
    char::from_u32(code as u32).or(char::from_u32(code as u32 + 0x10_0000)).unwrap_or_default()
}

impl Number {
    /// The reverse of [`Scalar::value`] for a letter.
    pub fn of_letter(letter: char, is_java: bool) -> Self {
        let code = i128::from(u32::from(letter) & 0xFFFF);
        Self::Whole(if is_java || code < 128 { code } else { code - 256 })
    }

    pub fn float(self) -> f64 {
        match self {
            Self::Whole(int) => int as f64,
            Self::Float(float) => float,
        }
    }
}
