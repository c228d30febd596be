//! A solved table, with nothing of how it is worded or drawn.

use std::collections::BTreeSet;

use super::{Cell, Derivation, Schedule, Value};

/// Every method that takes a cell may assume that the schedule has it.
pub trait Table {
    fn schedule(&self) -> &dyn Schedule;

    /// The cell that the answer comes from. If no one cell is that, any that it needs.
    fn goal(&self) -> Cell;

    /// The calls that recursion starts from, in order and with repeats. Never empty.
    fn roots(&self) -> Vec<Cell> {
        vec![self.goal()]
    }

    /// The cell that is explained once a whole stage is filled.
    fn telling_cell(&self, stage: usize) -> Cell {
        self.schedule().cell_at(self.schedule().stage_start(stage + 1) - 1)
    }

    /// "dp[0][3]" or "P(3, 1)".
    fn name(&self, cell: Cell) -> String;

    fn value(&self, cell: Cell) -> Value;

    /// The cells that `cell` reads, in the order that recursion calls them and as often.
    /// A base case reads none.
    fn reads(&self, cell: Cell) -> Vec<Cell>;

    fn derive(&self, cell: Cell) -> Derivation;

    /// [`Self::reads`], with each cell once.
    fn sources(&self, cell: Cell) -> Vec<Cell> {
        distinct(self.reads(cell))
    }
}

/// The first of each item, in order.
pub(crate) fn distinct<T: Copy + Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut seen = BTreeSet::new();
    items.into_iter().filter(|item| seen.insert(*item)).collect()
}
