//! The operators that the machine knows. Each displays as it is written.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Add,
    Sub,
    Mult,
    MatMult,
    Div,
    FloorDiv,
    Mod,
    Pow,
    LShift,
    RShift,
    BitOr,
    BitXor,
    BitAnd,
}

impl fmt::Display for Operator {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Add => "+",
            Self::Sub => "-",
            Self::Mult => "*",
            Self::MatMult => "@",
            Self::Div => "/",
            Self::FloorDiv => "//",
            Self::Mod => "%",
            Self::Pow => "**",
            Self::LShift => "<<",
            Self::RShift => ">>",
            Self::BitOr => "|",
            Self::BitXor => "^",
            Self::BitAnd => "&",
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unary {
    Plus,
    Minus,
    Invert,
    Not,
}

impl fmt::Display for Unary {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Plus => "+",
            Self::Minus => "-",
            Self::Invert => "~",
            Self::Not => "not",
        })
    }
}

/// A comparison of size has a bit for each order that it accepts: less, equal and greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Predicate {
    Lt = 0b001,
    Eq = 0b010,
    LtE = 0b011,
    Gt = 0b100,
    NotEq = 0b101,
    GtE = 0b110,
    Is = 0b1000,
    IsNot,
    In,
    NotIn,
}

/// A comparison of size that decides a jump, in one byte.
#[derive(Clone, Copy, Debug)]
pub struct Test(u8);

impl Test {
    /// Flips the bits of the three orders, and sets a fourth to say so.
    const NEGATION: u8 = 0b1111;

    /// The test that `a op b` is `when`, if `op` compares sizes.
    #[inline(always)]
    pub fn new(op: Predicate, when: bool) -> Option<Self> {
        let orders = op as u8;
        (orders < Predicate::Is as u8).then_some(Self(if when {
            orders
        } else {
            orders ^ Self::NEGATION
        }))
    }

    #[inline(always)]
    pub fn passes<T: Ord>(self, a: T, b: T) -> bool {
        self.0 >> (u8::from(a >= b) + u8::from(a > b)) & 1 != 0
    }

    /// What this test was made from. Not all values have a total order.
    pub fn parts(self) -> (Predicate, bool) {
        use Predicate::{Eq, Gt, GtE, Lt, LtE, NotEq};
        // Negating sets the highest bit, so the smaller is the original.
        let orders = self.0.min(self.0 ^ Self::NEGATION);
        ([Lt, Eq, LtE, Gt, NotEq, GtE][usize::from(orders) - 1], orders == self.0)
    }
}
