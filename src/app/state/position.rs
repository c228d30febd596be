//! The keys of a link that depend on the size of the table: `step`, `move`, `cell` and `other`.

use dp::text::joined;
use dp::{Cell, Schedule};

use super::TabState;
use crate::link::{Query, Writer};
use crate::read::{pair, quoted};

pub(super) const POSITION_KEYS: [&str; 3] = ["step", "move", "cell"];

impl TabState {
    /// Reads the tied moves, none past `most`, at which the line goes another way.
    pub(super) fn read_detours(&mut self, query: &mut Query, most: usize) {
        let numbers = query.numbers("other", most as u64, most);
        self.detours = numbers.into_iter().map(|number| number as usize).collect();
    }

    pub(super) fn write_detours(&self, link: &mut Writer) {
        link.put("other", joined(&self.detours, ","));
    }

    /// Reads the keys that depend on the table's size, and gives their faults.
    pub(crate) fn read_position(
        &mut self,
        mut query: Query,
        order: &dyn Schedule,
        move_count: usize,
    ) -> Vec<String> {
        if let Some(step) = query.number("step", 0..=order.cell_count() as u64) {
            self.step = step as usize;
            self.moves = if query.text("step") == Some("end") { move_count } else { 0 };
        }
        let read_cell = |text: &str| match pair(text, "a cell").map(|[i, j]| Cell::new(i, j)) {
            Ok(cell) if order.contains(cell) => Ok(cell),
            _ => Err(format!("This table has no cell {}.", quoted(text))),
        };
        if let Some(cell) = query.get("cell", read_cell) {
            self.reselect(Some(cell));
        }
        if move_count > 0
            && let Some(moves) = query.number("move", 0..=move_count as u64)
        {
            self.moves = moves as usize;
        }
        if self.step < order.cell_count() {
            self.moves = 0;
        }
        query.take_faults()
    }

    /// Writes the step and the moves of a table that has `move_count` moves, and opens at `first_step`
    /// or else on its last move.
    pub(super) fn write_position(
        &self,
        link: &mut Writer,
        first_step: Option<usize>,
        move_count: usize,
    ) {
        if move_count > 0 && self.moves == move_count {
            link.put("step", "end");
        } else {
            if Some(self.step) != first_step {
                link.put("step", self.step);
            }
            link.unless_default("move", self.moves, 0);
        }
        self.write_detours(link);
    }
}
