//! The labels and colours of a loop's values, among which a huge one may stand for "none".

use std::rc::Rc;

use dp::scene::{CellContent, Heat};
use dp::written::{WrittenTable, near_a_power};
use dp::{Cell, Datum, Schedule};
use itertools::Itertools;

use crate::judge::value_of;
use crate::problems::common::scale::{LONGEST_LABEL, SAMPLE, Scale, label};

/// A smaller sentinel, such as −1, is as short as other values and leaves their scale alone.
const HUGE: f64 = 99_999.0;

/// A written cell has at least this much colour, which sets it apart from one that is only held.
const LEAST_HEAT: i16 = 36;

pub struct Values {
    pub scale: Scale,
    /// The characters of the longest label.
    pub widest: usize,
    /// A number of this size is a huge sentinel, or was worked out from one.
    huge: f64,
}

impl Values {
    pub fn of(table: &Rc<WrittenTable>) -> Self {
        let (extent, writes) = (table.extent(), table.cell_count());
        // An odd step from the end meets either parity, and the last, often the largest.
        let spread = |count: usize| (0..count).rev().step_by((count / SAMPLE) | 1);
        let value = |rank| table.recording.value(table.entry(rank));
        let places = spread(extent.rows * extent.columns);
        let cells = places.map(|at| Cell::new(at / extent.columns, at % extent.columns));
        let mut sample = spread(writes).map(value).collect_vec();
        let (start, written) = (table.at(0), sample.len());
        sample.extend(cells.filter(|cell| table.contains(*cell)).filter_map(|it| start.datum(it)));

        let mut values = Self { scale: Scale::YesOrNo, widest: 0, huge: least_huge(&sample) };
        let widths = sample.iter().map(|value| values.label(value).chars().count());
        values.widest = widths.fold(2, usize::max) + usize::from(writes > 2 * SAMPLE);
        sample.truncate(written);
        sample.retain(|value| !values.is_huge(value) && !table.is_sentinel(value));
        Self { scale: Scale::of(&sample), ..values }
    }

    fn is_huge(&self, value: &Datum) -> bool {
        value.to_f64().is_some_and(|number| number.abs() >= self.huge)
    }

    fn label(&self, value: &Datum) -> String {
        let whole = match value {
            Datum::Str(text) if text.trim().is_empty() && text.len() < 9 => {
                return format!("“{text}”");
            }
            _ if self.huge.is_infinite() || !self.is_huge(value) => None,
            Datum::Int(int) => Some(i128::from(*int)),
            Datum::Big(int) => int.try_into().ok(),
            Datum::Float(float) if float.fract() == 0.0 && float.abs() < 1e22 => {
                Some(*float as i128)
            }
            _ => None,
        };
        whole.and_then(near_a_power).unwrap_or_else(|| label(value, LONGEST_LABEL))
    }

    /// The colour of a written value.
    pub fn heat(&self, value: &Datum) -> Heat {
        let heat = if self.is_huge(value) { Heat::LEVEL } else { self.scale.heat(value) };
        let strength = LEAST_HEAT + i16::from(heat.0).abs() * (127 - LEAST_HEAT) / 127;
        match heat.0 {
            ..0 if self.scale.is_signed() => Heat(-strength as i8),
            ..0 => Heat(LEAST_HEAT as i8),
            _ => Heat(strength as i8),
        }
    }

    pub fn content(&self, value: &Datum, machine: String, is_quiet: bool) -> CellContent {
        let heat = if is_quiet { Heat::LEVEL } else { self.heat(value) };
        CellContent {
            value: value_of(value.clone()),
            label: self.label(value),
            machine,
            heat,
            is_quiet,
        }
    }
}

/// The size from which numbers stand far apart from all the rest, or else infinity.
fn least_huge(sample: &[Datum]) -> f64 {
    let sizes = sample.iter().filter_map(Datum::to_f64).map(f64::abs).filter(|it| it.is_finite());
    let largest = sizes.clone().fold(0.0, f64::max);
    let gap = largest / 100.0..largest * 0.9;
    let is_apart = largest >= HUGE && !sizes.clone().any(|size| gap.contains(&size));
    if is_apart { gap.end } else { f64::INFINITY }
}
