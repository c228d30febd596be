//! Says why one array is enough, and writes the recurrence as an update of it.

use dp::scene::Axis;
use dp::text::counted;
use dp::{Recurrence, Table};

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
    let writer =
        Writer { table, loops, calls, counter: &table.definition().outline.axes[parameter] };
    let (story, saved) = (writer.story(indices.len()), loops.step_to(Source::Saved));
    OneRow { axis, title: writer.title(), indices, saved, story, update: writer.update() }
}

struct Writer<'a> {
    table: &'a Solution,
    loops: &'a Loops,
    calls: &'a [Call],
    /// The name that indexes the array.
    counter: &'a str,
}

impl Writer<'_> {
    fn title(&self) -> String {
        format!("row[{}]", self.counter)
    }

    fn source(&self, call: &Call) -> Option<Source> {
        Source::of(&call.step(&self.loops.order)?, &self.loops.order)
    }

    fn slot(&self, call: &Call) -> String {
        format!("row[{}]", call.arguments[slot_parameter(&self.loops.order)])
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
            story += " The diagonal value is `saved` before it is overwritten.";
        }
        let spare = if has(Source::Saved) { " and `saved`" } else { "" };
        let verb = if slots == 1 && spare.is_empty() { "stands" } else { "stand" };
        let (slots, cells) = (counted(slots, "slot"), counted(schedule.cell_count(), "cell"));
        let loss =
            if self.table.trace(&[]).is_some() { ", and the traceback with them" } else { "" };
        format!("{story} *{slots}*{spare} {verb} in for {cells}. The faded ones are lost{loss}.")
    }

    /// The last case that reads a cell, after any that read what it does not.
    fn update(&self) -> Vec<String> {
        let recurrence = &self.table.definition().outline.recurrence;
        let line = |case: &dp::Case| Recurrence::new(recurrence.head.clone(), vec![case.clone()]);
        let mut lines: Vec<_> =
            recurrence.general_cases().iter().map(|it| line(it).text()).collect();
        let (Some(last), false) = (lines.pop(), self.calls.is_empty()) else { return Vec::new() };
        let has_call = |line: &str, unless: &str| {
            self.calls.iter().any(|call| line.contains(&call.text) && !unless.contains(&call.text))
        };
        lines.retain(|line| has_call(line, &last));
        let is_otherwise = !lines.is_empty() && !last.contains(",  if ");
        lines.push(if is_otherwise { format!("{last},  otherwise") } else { last });
        let definitions = recurrence.definitions.iter().map(|it| format!("where {it}"));
        lines.extend(definitions.filter(|line| has_call(line, "")));

        let in_array = |line: String| {
            let line = line.replacen(&recurrence.head.to_string(), &self.title(), 1);
            self.calls.iter().fold(line, |line, call| {
                let is_saved = self.source(call) == Some(Source::Saved);
                line.replace(&call.text, &if is_saved { "saved".into() } else { self.slot(call) })
            })
        };
        lines.into_iter().map(in_array).flat_map(broken).collect()
    }
}

/// Breaks a long line between its terms, where the page would break it within one.
fn broken(line: String) -> Vec<String> {
    const ROOM: usize = 44;
    let mut lines = vec![String::new()];
    for term in line.replace(",  ", ", ").split_inclusive(", ") {
        match lines.last_mut() {
            Some(last) if last.is_empty() || last.chars().chain(term.chars()).count() <= ROOM => {
                *last += term;
            }
            _ => lines.push(format!("    {term}")),
        }
    }
    lines.iter().map(|line| line.trim_end().into()).collect()
}
