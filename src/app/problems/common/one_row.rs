//! The single array that can stand in for a table.

use dp::scene::Axis;
use dp::text::counted;
use dp::{Key, Schedule};

#[derive(Clone, Debug, PartialEq)]
pub struct OneRow {
    /// Each row has a slot, or each column.
    pub axis: Axis,
    /// The array as the update line indexes it: `row[w]`.
    pub title: String,
    /// Each slot's index, unless they count from 0.
    pub indices: Vec<i64>,
    /// If one overwritten value is kept too, the step to it from the key of the cell that reads it.
    pub saved: Option<Key>,
    /// Why it works, with marks of emphasis.
    pub story: String,
    /// The lines of code that overwrite a slot.
    pub update: Vec<String>,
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
        let (title, update) = ("row[i]".into(), vec![update.into()]);
        Self { axis: Axis::Rows, title, indices: Vec::new(), saved: None, story, update }
    }

    pub fn index(&self, slot: usize) -> i64 {
        self.indices.get(slot).copied().unwrap_or(slot as i64)
    }
}
