//! The single array that can stand in for a table.

use dp::scene::Axis;
use dp::text::{counted, signed};
use dp::{Key, Schedule};

#[derive(Clone, Debug, PartialEq)]
pub struct OneRow {
    /// Each row has a slot, or each column.
    pub axis: Axis,
    /// What the array is called, and the variable that indexes it.
    pub name: &'static str,
    pub counter: String,
    /// Each slot's index, unless they count from 0.
    pub indices: Vec<i64>,
    /// If one overwritten value is kept too, the step to it from the key of the cell that reads it.
    pub saved: Option<Key>,
    /// Why it works, with marks of emphasis.
    pub story: String,
    /// How a slot is overwritten, with a line for each case. Empty if that cannot be said.
    pub update: String,
}

impl OneRow {
    /// For a table that fills by diagonals, with a slot for each row.
    pub fn by_diagonals(schedule: &dyn Schedule, update: &str) -> Self {
        let story = format!(
            "*One row is enough.* A diagonal reads only the one before it, so each new cell can \
             overwrite the one beside it. The faded cells are never read again: *{}* stand in for {}.",
            counted(schedule.extent().rows, "slot"),
            counted(schedule.cell_count(), "cell"),
        );
        let (name, counter, update) = ("row", "i".into(), update.into());
        Self { axis: Axis::Rows, name, counter, indices: Vec::new(), saved: None, story, update }
    }

    /// `row[w]`.
    pub fn title(&self) -> String {
        format!("{}[{}]", self.name, self.counter)
    }

    /// `row[3]`.
    pub fn slot_name(&self, slot: usize) -> String {
        format!("{}[{}]", self.name, signed(self.index(slot)))
    }

    pub fn index(&self, slot: usize) -> i64 {
        self.indices.get(slot).copied().unwrap_or(slot as i64)
    }
}
