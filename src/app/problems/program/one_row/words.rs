//! Says why one array is enough, and writes the recurrence as an update of it.

use dp::scene::Axis;
use dp::text::{counted, is_in_name};
use dp::{Math, Piece, Recurrence, Table};

use super::super::Solution;
use super::calls::Call;
use super::{Loops, Source, slot_parameter};
use crate::problems::common::OneRow;

/// `table` fills in the order of `loops`.
pub fn one_row(table: &Solution, loops: &Loops, calls: &[Call]) -> OneRow {
    let (parameter, grid) = (slot_parameter(&loops.order), table.grid());
    let (axis, indices) = match parameter {
        0 => (Axis::Rows, grid.rows.clone()),
        _ => (Axis::Columns, grid.columns.iter().map(|column| column.1).collect()),
    };
    let outline = &table.definition().outline;
    let counter = &outline.axes[parameter];
    // Many programs have a `row` of their own.
    let is_taken = outline.recurrence.text().split(|it| !is_in_name(it)).any(|word| word == "row");
    let name = if is_taken { "slot" } else { "row" };
    let writer = Writer { table, loops, calls, name, counter };
    let (story, saved) = (writer.story(indices.len()), loops.step_to(Source::Saved));
    OneRow { axis, name, counter: counter.clone(), indices, saved, story, update: writer.update() }
}

struct Writer<'a> {
    table: &'a Solution,
    loops: &'a Loops,
    calls: &'a [Call],
    /// What the array is called, and the variable that indexes it.
    name: &'a str,
    counter: &'a str,
}

impl Writer<'_> {
    fn source(&self, call: &Call) -> Option<Source> {
        Source::of(&call.step(&self.loops.order)?, &self.loops.order)
    }

    fn slot(&self, call: &Call) -> String {
        format!("{}[{}]", self.name, call.arguments[slot_parameter(&self.loops.order)])
    }

    fn story(&self, slots: usize) -> String {
        let schedule = self.table.schedule();
        let stage = schedule.stage_name().to_lowercase();
        let has = |source| self.loops.step_to(source).is_some();
        let opening = if self.calls.is_empty() { "With these inputs, a" } else { "A" };
        let itself = if has(Source::New) { "itself and " } else { "" };
        let mut story =
            format!("*One row is enough.* {opening} {stage} reads only {itself}the one before it.");

        let need = match (has(Source::New), has(Source::Old)) {
            (true, _) => Some((Source::New, "behind", "is already new")),
            (_, true) => Some((Source::Old, "ahead", "is still old")),
            _ => None,
        };
        let (counter, direction) = (self.counter, self.loops.order.loops()[1].direction());
        if let Some((source, side, state)) = need {
            let call = self.calls.iter().find(|call| self.source(call) == Some(source));
            let slot = call.map_or(format!("a slot {side}"), |it| format!("`{}`", self.slot(it)));
            story +=
                &format!(" Count `{counter}` *{direction}*, so that {slot} {state} when read.");
        }
        if has(Source::Saved) {
            story += " The diagonal value was copied to `saved` before its slot was overwritten.";
        }
        let spare = if has(Source::Saved) { " and `saved`" } else { "" };
        let verb = if slots == 1 && spare.is_empty() { "stands" } else { "stand" };
        let (slots, cells) = (counted(slots, "slot"), counted(schedule.cell_count(), "cell"));
        let loss =
            if self.table.trace(&[]).is_some() { ", and the traceback with them" } else { "" };
        format!("{story} *{slots}*{spare} {verb} in for {cells}. The faded ones are lost{loss}.")
    }

    /// Every case: a slot is overwritten by a base case too.
    fn update(&self) -> String {
        if self.calls.is_empty() {
            return String::new();
        }
        let head = Math(vec![Piece::Name(format!("{}[{}]", self.name, self.counter))]);
        let text = Recurrence { head, ..self.table.definition().recurrence() }.text();
        self.calls.iter().fold(text.replace(",  ", ", "), |text, call| {
            let is_saved = self.source(call) == Some(Source::Saved);
            replace_call(
                &text,
                &call.text,
                &if is_saved { "saved".into() } else { self.slot(call) },
            )
        })
    }
}

/// The `self.` of a method goes with its call. A function whose name only ends alike stays.
fn replace_call(text: &str, call: &str, new: &str) -> String {
    let replace = |part: &str| match part.strip_suffix(call) {
        Some(before) if !before.ends_with(is_in_name) => {
            format!("{}{new}", before.trim_end_matches("self."))
        }
        _ => part.into(),
    };
    text.split_inclusive(call).map(replace).collect()
}
