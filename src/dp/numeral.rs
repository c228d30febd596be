//! A number as it is written, which knows whether that is all of it.

use std::fmt;

/// How the true value stands to the digits.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Relation {
    Equal,
    About,
    Below,
    Above,
}

impl Relation {
    pub fn sign(self) -> char {
        match self {
            Self::Equal => '=',
            Self::About => '≈',
            Self::Below => '<',
            Self::Above => '>',
        }
    }

    pub fn is_bound(self) -> bool {
        matches!(self, Self::Below | Self::Above)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Notation {
    Plain,
    Fraction,
    /// With a power of ten.
    Scientific,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Numeral {
    pub relation: Relation,
    /// Without the relation's sign: "7/8", "0.9781", "87.5%".
    pub digits: String,
    pub notation: Notation,
}

impl Numeral {
    pub fn new(relation: Relation, digits: String) -> Self {
        Self { relation, digits, notation: Notation::Plain }
    }

    pub fn exact(digits: String) -> Self {
        Self::new(Relation::Equal, digits)
    }

    pub fn is_exact(&self) -> bool {
        self.relation == Relation::Equal
    }

    /// As the right side of an equation: "= 7/8", "≈ 0.9781", "> 99.99%".
    pub fn statement(&self) -> String {
        format!("{} {}", self.relation.sign(), self.digits)
    }
}

/// As within a sentence: "7/8", "≈0.9781", ">99.99%".
impl fmt::Display for Numeral {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.relation {
            Relation::Equal => f.write_str(&self.digits),
            relation => write!(f, "{}{}", relation.sign(), self.digits),
        }
    }
}
