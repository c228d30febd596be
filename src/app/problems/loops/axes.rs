//! What is written along the edges of a loop's table.

use dp::scene::{Axis, AxisName, TableStyle, Tick};
use dp::text::shortened;
use dp::written::{Label, Unrolling, WrittenTable};
use dp::{Schedule, Value};

use super::items::Items;
use crate::problems::common::scale::LONGEST_LABEL;
use crate::problems::program::Instance;

/// The rows' and the columns'.
pub struct Axes(pub [Edge; 2]);

pub struct Edge {
    axis: Axis,
    length: usize,
    /// What the code counts along it, if that is one thing.
    counter: String,
    /// Whether each of its lines is a pass of a loop.
    has_passes: bool,
    has_groups: bool,
    items: Items,
}

impl Axes {
    pub fn of(table: &WrittenTable, instance: &Instance) -> Self {
        Self([Axis::Rows, Axis::Columns].map(|axis| Edge::of(table, instance, axis)))
    }

    pub fn edge(&self, axis: Axis) -> &Edge {
        &self.0[axis as usize]
    }

    /// For cells whose longest label is `widest`.
    pub fn style(&self, table: &WrittenTable, widest: usize) -> TableStyle {
        let [rows, columns] = &self.0;
        let ((number, heading), (across, above)) = (rows.widths(table), columns.widths(table));
        let prefix = rows.name().prefix().chars().count();
        let style = TableStyle {
            title: title(table).map_or(0, |it| it.chars().count()),
            passes: self.0.iter().find(|edge| edge.has_passes).map(|edge| edge.axis),
            row_prefix: prefix,
            row_label: number,
            column_label: across.max(above),
            has_title_line: columns.has_groups,
            has_column_headings: above > 0,
            ..TableStyle::new(table.extent(), widest)
        };
        if rows.has_passes {
            // Words and spaces are narrower than the digits that a style counts.
            let row_note = if heading > 0 { heading * 5 / 4 + 2 } else { 0 };
            return TableStyle { row_label: number * 4 / 5 + 1, row_note, ..style };
        }
        if heading > 0 {
            let has_row_title = rows.telling_name().is_some();
            return TableStyle { row_heading: heading, has_row_title, ..style };
        }
        // The names of the columns stand in the corner, above the rows' numbers.
        let names = [columns.counter.len() + 2, columns.sequences().map_or(0, |it| it.len())];
        let corner = names[0].max(names[1]).min(LONGEST_LABEL / 2).saturating_sub(2);
        TableStyle { row_label: number.max(corner), ..style }
    }
}

impl Edge {
    fn of(table: &WrittenTable, instance: &Instance, axis: Axis) -> Self {
        let extent = table.extent();
        let (length, unrolling) = match axis {
            Axis::Rows => (extent.rows, Unrolling::Down),
            Axis::Columns => (extent.columns, Unrolling::Across),
        };
        let [first, last] = [0, length - 1].map(|index| table.label(axis, index));
        let has_groups = last.group.is_some();
        let has_passes = table.unrolling() == Some(unrolling) && !has_groups;
        let is_shared = has_passes || first.counter == last.counter;
        let counter = if is_shared { last.counter } else { String::new() };
        let items = Items::along(table, instance, axis, length);
        Self { axis, length, counter, has_passes, has_groups, items }
    }

    pub fn name(&self) -> AxisName {
        AxisName { parameter: self.counter.clone(), word: None }
    }

    /// The sequences whose items head it.
    pub fn sequences(&self) -> Option<String> {
        self.items.names()
    }

    /// The same, unless it is a mere letter, which is hard to read on its side.
    pub fn telling_name(&self) -> Option<String> {
        self.sequences().filter(|name| name.chars().count() > 1)
    }

    pub fn tick(&self, table: &WrittenTable, index: usize) -> Tick {
        let Label { counter, text, group } = table.label(self.axis, index);
        let is_own = !self.has_passes || counter == self.counter;
        let number = match text.replace('−', "-").parse() {
            Ok(number) if is_own => Value::Int(number),
            _ if self.has_passes && !counter.is_empty() => words(&format!("{counter} = {text}")),
            _ => words(&text),
        };
        let is_named = self.has_passes && self.axis == Axis::Rows;
        Tick {
            number,
            heading: self.items.heading(index, is_named, table.recording.dialect()),
            group,
        }
    }

    /// The most characters in a number and in a heading, judged from a sample.
    fn widths(&self, table: &WrittenTable) -> (usize, usize) {
        let is_named = self.has_passes && self.axis == Axis::Rows;
        let prefix = if is_named { self.name().prefix().chars().count() } else { 0 };
        let sample = (0..self.length).step_by(self.length / 200 + 1).chain([self.length - 1]);
        sample.map(|index| self.tick(table, index)).fold((0, 0), |(number, heading), tick| {
            let prefix = if matches!(tick.number, Value::Int(_)) { prefix } else { 0 };
            let own_heading = tick.heading.map_or(0, |text| text.chars().count());
            (number.max(prefix + tick.number.text().chars().count()), heading.max(own_heading))
        })
    }
}

/// Several tables that are drawn once each bear their own names.
pub fn title(table: &WrittenTable) -> Option<String> {
    (table.unrolling().is_some() || table.candidate.stores.len() == 1).then(|| table.title())
}

fn words(text: &str) -> Value {
    Value::Text(shortened(text, LONGEST_LABEL).into())
}
