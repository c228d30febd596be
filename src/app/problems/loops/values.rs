//! The labels and colours of a loop's values, among which a huge one may stand for "none".

use std::rc::Rc;

use dp::scene::{CellContent, Heat};
use dp::written::WrittenTable;
use dp::{Cell, Datum, Dialect, Schedule};
use itertools::Itertools;

use crate::problems::common::scale::{Huge, SAMPLE, Scale, in_full};

/// A written cell has at least this much colour, which sets it apart from one that is only held.
const LEAST_HEAT: i16 = 36;

pub struct Values {
    pub scale: Scale,
    /// The characters of the longest label.
    pub widest: usize,
    huge: Huge,
    dialect: &'static Dialect,
}

impl Values {
    pub fn of(table: &Rc<WrittenTable>, dialect: &'static Dialect) -> Self {
        let (extent, writes) = (table.extent(), table.cell_count());
        // An odd step from the end meets either parity, and the last, often the largest.
        let spread = |count: usize| (0..count).rev().step_by((count / SAMPLE) | 1);
        let value = |rank| table.recording.value(table.entry(rank));
        let places = spread(extent.rows * extent.columns);
        let cells = places.map(|at| Cell::new(at / extent.columns, at % extent.columns));
        let mut sample = spread(writes).map(value).collect_vec();
        let (start, written) = (table.at(0), sample.len());
        sample.extend(cells.filter(|cell| table.contains(*cell)).filter_map(|it| start.datum(it)));

        let mut values =
            Self { scale: Scale::YesOrNo, widest: 0, huge: Huge::among(&sample), dialect };
        let widths = sample.iter().map(|value| values.label(value).chars().count());
        values.widest = widths.fold(2, usize::max) + usize::from(writes > 2 * SAMPLE);
        sample.truncate(written);
        sample.retain(|value| !values.huge.includes(value) && !table.is_sentinel(value));
        Self { scale: Scale::of(&sample), ..values }
    }

    fn label(&self, value: &Datum) -> String {
        match value {
            Datum::Str(text) if text.trim().is_empty() && text.len() < 9 => format!("“{text}”"),
            _ => self.huge.label(value, self.dialect),
        }
    }

    /// The colour of a written value.
    pub fn heat(&self, value: &Datum) -> Heat {
        let heat = if self.huge.includes(value) { Heat::LEVEL } else { self.scale.heat(value) };
        let strength = LEAST_HEAT + i16::from(heat.0).abs() * (127 - LEAST_HEAT) / 127;
        match heat.0 {
            ..0 if self.scale.is_signed() => Heat(-strength as i8),
            ..0 => Heat(LEAST_HEAT as i8),
            _ => Heat(strength as i8),
        }
    }

    pub fn content(&self, value: &Datum, is_quiet: bool) -> CellContent {
        let heat = if is_quiet { Heat::LEVEL } else { self.heat(value) };
        CellContent {
            value: self.dialect.value(value.clone()),
            label: self.label(value),
            machine: in_full(value, self.dialect),
            heat,
            is_quiet,
        }
    }
}
