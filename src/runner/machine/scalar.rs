//! The numbers of Java and C++, which have a width.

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
