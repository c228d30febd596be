//! Probabilities, and how to write them. What is not certain never shows as 0, 1 or 100%.

use std::fmt;

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::float::FloatCore;
use num_traits::{One, ToPrimitive, Zero};

use super::{Notation, Numeral, Relation};
use crate::text::{grouped, power_of_ten};

/// Floats here are scaled by 2^600, which keeps 10^−300 far above the slow, imprecise subnormals.
const SCALE_BITS: i32 = 600;
pub const CERTAIN: f64 = f64::from_bits((1023 + SCALE_BITS as u64) << 52);

/// Below 10 to minus this, a rounded chance is given only as a bound.
const LEAST_EXPONENT: u32 = 300;

/// The most characters in a cell's label, and in a fraction within a sentence.
pub const LONGEST_LABEL: usize = 7;
const LONGEST_FRACTION: usize = 13;

/// The chance of one trial, in lowest terms.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Odds {
    pub wins: u32,
    pub games: u32,
}

impl Odds {
    /// The chance of the other outcome.
    pub fn opposite(self) -> Self {
        Self { wins: self.games - self.wins, ..self }
    }

    pub fn share(self) -> f64 {
        f64::from(self.wins) / f64::from(self.games)
    }

    pub fn chance(self) -> Chance {
        Chance::exact(self.wins.into(), self.games, 1)
    }
}

/// "3/5", or a bare "0" or "1".
impl fmt::Display for Odds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.chance().fraction())
    }
}

/// How the reader wants chances written.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Format {
    #[default]
    Fraction,
    Decimal,
    Percent,
}

impl Format {
    /// The one format for labels that stand together: fractions only if all of them fit.
    pub fn for_labels(self, chances: impl IntoIterator<Item = Chance>, longest: usize) -> Self {
        let fits = |chance: Chance| chance.short_fraction(longest).is_some();
        if self == Self::Fraction && !chances.into_iter().all(fits) { Self::Decimal } else { self }
    }
}

/// How much of a chance is known.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Precision {
    Exact,
    /// Good to 12 significant digits of the smaller of the two sides' chances.
    Rounded,
    /// The smaller side's chance is above 0 but below the one held.
    Bound,
}

/// A probability, held as a fraction even if it came from a float, so that all are written alike.
#[derive(Clone, Debug, PartialEq)]
pub struct Chance {
    numerator: BigInt,
    denominator: BigInt,
    precision: Precision,
}

fn ten_to(exponent: u32) -> BigInt {
    BigInt::from(10).pow(exponent)
}

impl Chance {
    /// `numerator / base^power`, in lowest terms.
    pub fn exact(numerator: BigInt, base: u32, power: usize) -> Self {
        let denominator = BigInt::from(base).pow(power as u32);
        Self { numerator, denominator, precision: Precision::Exact }.reduced(base)
    }

    /// A chance strictly between 0 and 1, from a float scaled by [`CERTAIN`].
    pub fn rounded(scaled: f64) -> Self {
        if scaled < 1e-300 * CERTAIN {
            let denominator = ten_to(LEAST_EXPONENT);
            return Self { numerator: One::one(), denominator, precision: Precision::Bound };
        }
        let (mantissa, exponent, _) = scaled.min(CERTAIN * (1.0 - f64::EPSILON)).integer_decode();
        let denominator = BigInt::one() << (SCALE_BITS - i32::from(exponent)) as usize;
        Self { numerator: mantissa.into(), denominator, precision: Precision::Rounded }
    }

    /// Every factor that the two could share divides `base`, so small remainders find them.
    /// A general gcd on 3,000-bit numbers would be too slow for a whole table.
    fn reduced(mut self, base: u32) -> Self {
        let shared = |number: &BigInt, with: u32| (number % with).to_u32().unwrap_or(1).gcd(&with);
        loop {
            let common = shared(&self.denominator, shared(&self.numerator, base));
            if common == 1 {
                return self;
            }
            self.numerator /= common;
            self.denominator /= common;
        }
    }

    /// This chance times that of one trial. `self` must come from trials with the same odds.
    pub fn times(&self, odds: Odds) -> Self {
        if odds.wins == 0 {
            return odds.chance();
        }
        let product = Self {
            numerator: &self.numerator * odds.wins,
            denominator: &self.denominator * odds.games,
            ..*self
        };
        match self.precision {
            Precision::Exact => product.reduced(odds.games),
            Precision::Bound if self.share() < 0.5 => self.clone(),
            Precision::Bound | Precision::Rounded => {
                Self { precision: Precision::Rounded, ..product }
            }
        }
    }

    /// The other side's chance.
    pub fn opposite(&self) -> Self {
        Self { numerator: &self.denominator - &self.numerator, ..self.clone() }
    }

    pub fn is_exact(&self) -> bool {
        self.precision == Precision::Exact
    }

    /// Whether it is exactly 0 or 1.
    pub fn is_settled(&self) -> bool {
        self.denominator.is_one()
    }

    /// The numerator and the denominator.
    pub fn parts(&self) -> [&BigInt; 2] {
        [&self.numerator, &self.denominator]
    }

    /// Good enough to draw with.
    pub fn share(&self) -> f64 {
        let scaled = (&self.numerator << f64::MANTISSA_DIGITS) / &self.denominator;
        scaled.to_f64().unwrap_or(0.0) / (1_u64 << f64::MANTISSA_DIGITS) as f64
    }

    pub fn fraction(&self) -> String {
        if self.is_settled() {
            self.numerator.to_string()
        } else {
            format!("{}/{}", self.numerator, self.denominator)
        }
    }

    /// The chance times `whole`, in units of 10^−`places`, rounded half up; and whether nothing was lost.
    fn units(&self, whole: u64, places: u32) -> (BigInt, bool) {
        let (units, rest) = (&self.numerator * whole * ten_to(places)).div_rem(&self.denominator);
        let is_exact = rest.is_zero() && self.is_exact();
        (if rest * 2_u32 >= self.denominator { units + 1_u32 } else { units }, is_exact)
    }

    /// The same, kept off 0 and off `whole` unless it is there, with how the truth stands to it.
    fn bounded_units(&self, whole: u64, places: u32) -> (Relation, BigInt) {
        let (units, is_exact) = self.units(whole, places);
        if is_exact {
            (Relation::Equal, units)
        } else if units.is_zero() {
            (Relation::Below, BigInt::one())
        } else if units == ten_to(places) * whole {
            (Relation::Above, units - 1_u32)
        } else {
            (Relation::About, units)
        }
    }

    /// The chance times `whole`, to `places` decimals: "87.5", "≈33.3", "<0.1", ">99.9".
    pub fn of(&self, whole: u64, places: u32) -> Numeral {
        let (relation, units) = self.bounded_units(whole, places);
        decimal(relation, &units, places)
    }

    /// This side's part of `whole` and the other's, to two decimals. Only one is rounded and the
    /// other is the rest, so they add up.
    pub fn split(&self, whole: u64) -> [Numeral; 2] {
        let (relation, hundredths) = self.bounded_units(whole, 2);
        let rest = ten_to(2) * whole - &hundredths;
        [decimal(relation, &hundredths, 2), decimal(relation.reversed(), &rest, 2)]
    }

    fn percent(&self, places: u32) -> Numeral {
        let mut percent = self.of(100, places);
        percent.digits.push('%');
        percent
    }

    /// For a cell: at most [`LONGEST_LABEL`] characters, the sign of rounding included.
    pub fn label(&self, format: Format) -> String {
        let label = match (format, self.short_fraction(LONGEST_LABEL)) {
            (Format::Fraction, Some(fraction)) => fraction,
            (Format::Fraction | Format::Decimal, _) => self.of(1, 3),
            (Format::Percent, _) => self.percent(1),
        };
        label.to_string()
    }

    fn short_fraction(&self, longest: usize) -> Option<Numeral> {
        if !self.is_exact() || self.denominator.bits() >= 64 {
            return None;
        }
        let fraction = self.exact_fraction();
        (fraction.digits.len() <= longest).then_some(fraction)
    }

    fn exact_fraction(&self) -> Numeral {
        let notation = if self.is_settled() { Notation::Plain } else { Notation::Fraction };
        Numeral { notation, ..Numeral::exact(self.fraction()) }
    }

    /// The chance within a sentence or formula: "7/8", "0.710208", "≈0.9781".
    pub fn numeral(&self, format: Format) -> Numeral {
        match (format, self.short_fraction(LONGEST_FRACTION)) {
            (Format::Fraction, Some(fraction)) => fraction,
            (Format::Percent, _) => self.percent(2),
            (Format::Fraction | Format::Decimal, _) => {
                let decimal = self.of(1, 6);
                if decimal.is_exact() { decimal } else { self.significant(4) }
            }
        }
    }

    pub fn text(&self, format: Format) -> String {
        self.numeral(format).to_string()
    }

    /// The chosen format, then a second one that helps to read it: "= 7/8 = 0.875".
    pub fn both_ways(&self, format: Format) -> String {
        let first = self.numeral(format);
        let is_decimal = first.notation != Notation::Fraction && format != Format::Percent;
        let second = self.numeral(if is_decimal { Format::Percent } else { Format::Decimal });
        let is_extreme = [first.notation, second.notation].contains(&Notation::Scientific);
        if self.is_settled() || is_extreme || first.relation.is_bound() {
            first.statement()
        } else if second.is_exact() && !first.is_exact() {
            // An equals sign must not follow what was rounded.
            format!("{} {}", second.statement(), first.statement())
        } else {
            format!("{} {}", first.statement(), second.statement())
        }
    }

    /// All that is known: the exact fraction, or 12 significant digits.
    pub fn in_full(&self) -> Numeral {
        if self.is_exact() { self.exact_fraction() } else { self.significant(12) }
    }

    /// For `data-value` and CSV: ASCII, and a number that programs can parse unless it is a bound near 0.
    pub fn machine(&self) -> String {
        if self.is_exact() { self.fraction() } else { self.machine_decimal() }
    }

    /// The same, but never a fraction: 15 digits of the distance from 0 or from 1.
    pub fn machine_decimal(&self) -> String {
        const DIGITS: u32 = 15;
        if self.is_settled() {
            return self.fraction();
        }
        if self.share() > 0.5 {
            return self.of(1, DIGITS + self.opposite().leading_zeros()).digits;
        }
        if self.precision == Precision::Bound {
            return format!("<1e-{LEAST_EXPONENT}");
        }
        if self.leading_zeros() > 3 {
            let (mantissa, exponent) = self.scientific(DIGITS);
            return format!("{mantissa}e{exponent}");
        }
        self.of(1, DIGITS + self.leading_zeros()).digits
    }

    /// A decimal where that is short, and otherwise the distance from 0 or from 1.
    fn significant(&self, digits: u32) -> Numeral {
        let is_high = self.share() > 0.5;
        let small = if is_high { self.opposite() } else { self.clone() };
        let (lead, bound) =
            if is_high { ("1 − ", Relation::Above) } else { ("", Relation::Below) };
        if self.precision == Precision::Bound {
            let least = power_of_ten(-i64::from(LEAST_EXPONENT));
            return Numeral::new(bound, format!("{lead}{least}"));
        }
        if small.leading_zeros() <= 3 {
            return self.of(1, digits + self.leading_zeros());
        }
        let (mantissa, exponent) = small.scientific(digits);
        let distance = format!("{lead}{mantissa}×{}", power_of_ten(exponent));
        Numeral {
            relation: Relation::About,
            digits: if is_high { format!("({distance})") } else { distance },
            notation: Notation::Scientific,
        }
    }

    /// Zeros between the point and the first digit. The chance must be above 0.
    fn leading_zeros(&self) -> u32 {
        let inverse = (&self.denominator - 1_u32) / &self.numerator;
        inverse.to_string().len() as u32 - 1
    }

    fn scientific(&self, digits: u32) -> (String, i64) {
        let places = digits + self.leading_zeros();
        let mut mantissa = self.units(1, places).0.to_string();
        let exponent = mantissa.len() as i64 - 1 - i64::from(places);
        mantissa.truncate(digits as usize);
        mantissa.insert(1, '.');
        (mantissa, exponent)
    }
}

/// `units` of 10^−`places`. Only a rounded number keeps its last zeros, which show its precision.
fn decimal(relation: Relation, units: &BigInt, places: u32) -> Numeral {
    let (whole, part) = units.div_rem(&ten_to(places));
    let part = format!("{part:0>width$}", width = places as usize);
    let part = if relation == Relation::Equal { part.trim_end_matches('0') } else { &part };
    let point = if part.is_empty() { "" } else { "." };
    Numeral::new(relation, format!("{}{point}{part}", grouped(whole)))
}
