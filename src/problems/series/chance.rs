//! Probabilities, and how to write them. A match that either side can still win never shows as 0, 1 or 100%.

use std::fmt;

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::float::FloatCore;
use num_traits::{One, ToPrimitive, Zero};

use crate::text::power_of_ten;

/// Floats here are scaled by 2^600, which keeps 10^−300 far above the slow, imprecise subnormals.
const SCALE_BITS: i32 = 600;
pub(super) const CERTAIN: f64 = f64::from_bits((1023 + SCALE_BITS as u64) << 52);

/// Below 10 to minus this, a rounded chance is given only as a bound.
const LEAST_EXPONENT: u32 = 300;

/// A's chance in one game, in lowest terms.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Odds {
    pub wins: u32,
    pub games: u32,
}

impl Odds {
    /// B's chance.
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

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Format {
    #[default]
    Fraction,
    Decimal,
    Percent,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Precision {
    Exact,
    /// Good to 12 significant digits of the smaller of the two sides' chances.
    Rounded,
    /// The smaller side's chance is above 0 but below the one held.
    Bound,
}

/// A probability, held as a fraction even when it came from a float, so that one set of rules writes them all.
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
        Self {
            numerator,
            denominator: BigInt::from(base).pow(power as u32),
            precision: Precision::Exact,
        }
        .reduced(base)
    }

    /// A chance strictly between 0 and 1, from a float scaled by [`CERTAIN`].
    pub(super) fn rounded(scaled: f64) -> Self {
        if scaled < 1e-300 * CERTAIN {
            return Self {
                numerator: One::one(),
                denominator: ten_to(LEAST_EXPONENT),
                precision: Precision::Bound,
            };
        }
        let (mantissa, exponent, _) = scaled.min(CERTAIN * (1.0 - f64::EPSILON)).integer_decode();
        let denominator = BigInt::one() << (SCALE_BITS - i32::from(exponent)) as usize;
        Self { numerator: mantissa.into(), denominator, precision: Precision::Rounded }
    }

    /// Every factor that the two could share divides `base`, so small remainders find them.
    /// A general gcd on 3,000-bit numbers would be too slow for a whole lattice.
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

    /// This chance times a chance in one game. `self` must come from a lattice with the same odds.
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
            _ => Self { precision: Precision::Rounded, ..product },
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
        ((&self.numerator << 53_usize) / &self.denominator).to_u64().unwrap_or(0) as f64
            / (1_u64 << 53) as f64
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

    /// The chance times `whole`, to `places` decimals: "87.5", "<0.1", ">99.9". Also says whether that is exact.
    pub fn of(&self, whole: u64, places: u32) -> (String, bool) {
        let (units, is_exact) = self.units(whole, places);
        let text = match units {
            _ if is_exact => trimmed(with_point(&units, places)),
            _ if units.is_zero() => format!("<{}", with_point(&One::one(), places)),
            _ if units == ten_to(places) * whole => {
                format!(">{}", with_point(&(units - 1_u32), places))
            }
            _ => with_point(&units, places),
        };
        (text, is_exact)
    }

    /// At most seven characters, for a node of the lattice.
    pub fn label(&self, format: Format) -> String {
        let label = match (format, self.short_fraction(7)) {
            (Format::Fraction, Some(fraction)) => fraction,
            (Format::Percent, _) => self.of(100, 1).0 + "%",
            _ => self.of(1, 3).0,
        };
        if self.is_exact() || label.starts_with(['<', '>']) { label } else { format!("≈{label}") }
    }

    fn short_fraction(&self, longest: usize) -> Option<String> {
        (self.is_exact() && self.denominator.bits() < 64)
            .then(|| self.fraction())
            .filter(|fraction| fraction.len() <= longest)
    }

    /// The chance within a sentence or formula: "7/8", "0.710208", "≈0.9781".
    pub fn text(&self, format: Format) -> String {
        let (decimal, is_exact) = match (format, self.short_fraction(13)) {
            (Format::Fraction, Some(fraction)) => return fraction,
            (Format::Percent, _) => {
                let (percent, is_exact) = self.of(100, 2);
                (percent + "%", is_exact)
            }
            _ => match self.of(1, 6) {
                (decimal, true) => (decimal, true),
                _ => (self.significant(4), false),
            },
        };
        if is_exact || decimal.starts_with(['<', '>']) { decimal } else { format!("≈{decimal}") }
    }

    /// [`Self::text`] after its sign of equality: "= 7/8", "≈ 0.9781", "> 99.99%".
    pub fn statement(&self, format: Format) -> String {
        let text = self.text(format);
        match text.chars().next() {
            Some(sign @ ('≈' | '<' | '>')) => format!("{sign} {}", &text[sign.len_utf8()..]),
            _ => format!("= {text}"),
        }
    }

    /// All that is known: the exact fraction, or 12 significant digits.
    pub fn in_full(&self) -> String {
        match self.precision {
            Precision::Exact => self.fraction(),
            Precision::Rounded => format!("≈{}", self.significant(12)),
            Precision::Bound => self.significant(12),
        }
    }

    /// For `data-value` and CSV: ASCII, and a number that programs can parse unless it is a bound near 0.
    pub fn machine(&self) -> String {
        const DIGITS: u32 = 15;
        let is_high = self.share() > 0.5;
        match self.precision {
            Precision::Exact => self.fraction(),
            Precision::Bound if !is_high => format!("<1e-{LEAST_EXPONENT}"),
            _ if self.leading_zeros() > 3 => {
                let (mantissa, exponent) = self.scientific(DIGITS);
                format!("{mantissa}e{exponent}")
            }
            _ => {
                let places = DIGITS
                    + if is_high { self.opposite().leading_zeros() } else { self.leading_zeros() };
                self.of(1, places).0
            }
        }
    }

    /// A decimal where that is short, and otherwise the distance from 0 or from 1.
    fn significant(&self, digits: u32) -> String {
        let is_high = self.share() > 0.5;
        let small = if is_high { self.opposite() } else { self.clone() };
        let (lead, bound) = if is_high { ("1 − ", '>') } else { ("", '<') };
        if self.precision == Precision::Bound {
            return format!("{bound}{lead}{}", power_of_ten(-i64::from(LEAST_EXPONENT)));
        }
        if small.leading_zeros() <= 3 {
            return self.of(1, digits + self.leading_zeros()).0;
        }
        let (mantissa, exponent) = small.scientific(digits);
        let distance = format!("{lead}{mantissa}×{}", power_of_ten(exponent));
        if is_high { format!("({distance})") } else { distance }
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

fn with_point(units: &BigInt, places: u32) -> String {
    let mut digits = format!("{:0>1$}", units.to_string(), places as usize + 1);
    digits.insert(digits.len() - places as usize, '.');
    digits
}

fn trimmed(decimal: String) -> String {
    decimal.trim_end_matches('0').trim_end_matches('.').into()
}
