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

    /// The sign in words, to go before the digits.
    pub fn hedge(self) -> &'static str {
        match self {
            Self::Equal => "",
            Self::About => "about ",
            Self::Below => "under ",
            Self::Above => "over ",
        }
    }

    /// How what is left of a whole stands to its digits.
    pub fn reversed(self) -> Self {
        match self {
            Self::Equal | Self::About => self,
            Self::Below => Self::Above,
            Self::Above => Self::Below,
        }
    }

    pub fn is_bound(self) -> bool {
        matches!(self, Self::Below | Self::Above)
    }
}

/// The form that the digits take.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Notation {
    Plain,
    Fraction,
    /// With a power of ten.
    Scientific,
}

/// Digits, and how the true value stands to them.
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

    /// An estimate above 0, to two significant digits or to the nearest whole, so never 0.
    pub fn estimate(number: f64) -> Self {
        const LEAST: f64 = 0.001;
        if number < LEAST {
            return Self::new(Relation::Below, LEAST.to_string());
        }
        let places = (1.0 - number.log10().floor()).max(0.0) as usize;
        Self::new(Relation::About, format!("{number:.places$}"))
    }

    /// As it is spoken: "about 0.98".
    pub fn in_words(&self) -> String {
        format!("{}{}", self.relation.hedge(), self.digits)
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
