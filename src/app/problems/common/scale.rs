//! How a program's values become labels and colours.

use dp::scene::Heat;
use dp::text::shortened;
use dp::written::near_a_power;
use dp::{Datum, Dialect};

/// A larger table's colours and widths are judged from this many of its cells.
pub const SAMPLE: usize = 2_000;

/// The most characters in a cell.
pub const LONGEST_LABEL: usize = 21;

/// The most characters for an item of an input, in a heading or a caption.
pub const LONGEST_ITEM: usize = 9;

/// If the largest value is this many times the middle one, a linear scale would colour almost none.
const STEEP: f64 = 1_000.0;

/// A smaller sentinel, such as −1, is as short as other values and leaves their scale alone.
const HUGE: f64 = 99_999.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scale {
    YesOrNo,
    /// Up to the largest finite magnitude.
    Linear {
        largest: f64,
        has_negatives: bool,
    },
    /// Up to the largest [`logarithm`].
    Logarithmic {
        largest: f64,
    },
}

impl Scale {
    pub fn of(sample: &[Datum]) -> Self {
        if !sample.is_empty() && sample.iter().all(|value| matches!(value, Datum::Bool(_))) {
            return Self::YesOrNo;
        }
        let numbers = sample.iter().filter_map(Datum::to_f64).filter(|it| it.is_finite());
        let has_negatives = numbers.clone().any(|number| number < 0.0);
        let mut logarithms: Vec<f64> = sample.iter().filter_map(logarithm).collect();
        logarithms.sort_by(f64::total_cmp);
        match logarithms.last() {
            Some(&largest)
                if !has_negatives && largest - logarithms[logarithms.len() / 2] > STEEP.log2() =>
            {
                Self::Logarithmic { largest }
            }
            _ => Self::Linear { largest: numbers.map(f64::abs).fold(0.0, f64::max), has_negatives },
        }
    }

    pub fn is_signed(self) -> bool {
        matches!(self, Self::Linear { has_negatives: true, .. })
    }

    /// What the two ends of the legend are called.
    pub fn ends(self, dialect: &Dialect) -> [&'static str; 2] {
        match self {
            Self::YesOrNo => dialect.truths,
            Self::Linear { has_negatives: true, .. } => ["negative", "positive"],
            Self::Linear { has_negatives: false, .. } => ["low", "high"],
            Self::Logarithmic { .. } => ["low", "high, on a log scale"],
        }
    }

    pub fn heat(self, value: &Datum) -> Heat {
        let share = match self {
            _ if matches!(value, Datum::Float(float) if !float.is_finite()) => None,
            Self::YesOrNo => value.to_f64(),
            Self::Linear { largest, .. } => value.to_f64().map(|number| number / largest),
            Self::Logarithmic { largest } => logarithm(value).map(|it| it / largest),
        };
        share.map_or(Heat::LEVEL, Heat::of)
    }

    /// The same on a heat map, where a grey dot would pass for an empty one.
    pub fn dot(self, value: &Datum) -> Heat {
        let heat = self.heat(value);
        if self.is_signed() { heat } else { Heat(heat.0.max(20)) }
    }
}

/// The size from which a number is a huge sentinel, or was worked out from one.
#[derive(Clone, Copy)]
pub struct Huge(f64);

impl Huge {
    pub const NONE: Self = Self(f64::INFINITY);

    /// Those that stand far apart from all the rest.
    pub fn among(sample: &[Datum]) -> Self {
        let sizes =
            sample.iter().filter_map(Datum::to_f64).map(f64::abs).filter(|it| it.is_finite());
        let largest = sizes.clone().fold(0.0, f64::max);
        let gap = largest / 100.0..largest * 0.9;
        let is_apart = largest >= HUGE && !sizes.clone().any(|size| gap.contains(&size));
        if is_apart { Self(gap.end) } else { Self::NONE }
    }

    pub fn includes(self, value: &Datum) -> bool {
        self.0.is_finite() && value.to_f64().is_some_and(|number| number.abs() >= self.0)
    }

    /// A cell's label, which for a huge number may be "2³¹−1".
    pub fn label(self, value: &Datum, dialect: &Dialect) -> String {
        let whole = match value {
            _ if !self.includes(value) => None,
            Datum::Int(int) => Some(i128::from(*int)),
            Datum::Big(int) => int.try_into().ok(),
            Datum::Float(float) if float.fract() == 0.0 && float.abs() < 1e22 => {
                Some(*float as i128)
            }
            _ => None,
        };
        whole.and_then(near_a_power).unwrap_or_else(|| label(value, LONGEST_LABEL, dialect))
    }
}

/// For `data-value`: as the program prints it, unless that drops digits.
pub fn in_full(value: &Datum, dialect: &Dialect) -> String {
    match (value, (dialect.printed)(value)) {
        (Datum::Float(float), text) if float.is_finite() && text.parse() != Ok(*float) => {
            format!("{float:?}")
        }
        (_, text) => text,
    }
}

/// A longer label than `most` loses its middle.
pub fn label(value: &Datum, most: usize, dialect: &Dialect) -> String {
    // The places of a C string that hold no letter have no glyph.
    shortened(&dialect.value(value.clone()).label().replace('\0', ""), most)
}

/// log₂(1 + x) of a finite positive x, even one too large for a float.
fn logarithm(value: &Datum) -> Option<f64> {
    match (value, value.to_f64()?) {
        (Datum::Big(int), number) if number > 0.0 => Some(int.bits() as f64),
        (_, number) if number > 0.0 && number.is_finite() => Some((1.0 + number).log2()),
        _ => None,
    }
}
