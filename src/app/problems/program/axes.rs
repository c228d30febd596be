//! Where a call sits in the table. One parameter makes one row, and a third groups the columns.

use std::collections::BTreeSet;

use dp::{Cell, Extent};
use runner::Run;

/// Only the values that occur, rising.
#[derive(Default)]
pub struct Axes {
    /// How many parameters there are.
    pub count: usize,
    pub rows: Vec<i64>,
    /// Each column's group and value. Without a third parameter the group is 0.
    pub columns: Vec<(i64, i64)>,
}

impl Axes {
    /// `grouped_columns` are those of a run with three parameters.
    pub fn new(run: &Run, grouped_columns: BTreeSet<(i64, i64)>) -> Self {
        let count = run.program().axes().len();
        let ungrouped = |axis| run.axis_values(axis).into_iter().map(|value| (0, value)).collect();
        let (rows, columns) = match count {
            1 => (vec![0], ungrouped(0)),
            2 => (run.axis_values(0), ungrouped(1)),
            _ => (run.axis_values(0), grouped_columns.into_iter().collect()),
        };
        Self { count, rows, columns }
    }

    pub fn extent(&self) -> Extent {
        Extent { rows: self.rows.len(), columns: self.columns.len() }
    }

    /// The parameter that runs along the columns.
    pub fn across(&self) -> usize {
        usize::from(self.count > 1)
    }

    /// Whether this is a plane with no value skipped, so that its diagonals are straight.
    pub fn is_even(&self) -> bool {
        let is_run = |first: i64, last: i64, count: usize| last.abs_diff(first) == count as u64 - 1;
        let Extent { rows, columns } = self.extent();
        self.count == 2
            && is_run(self.rows[0], self.rows[rows - 1], rows)
            && is_run(self.columns[0].1, self.columns[columns - 1].1, columns)
    }

    pub fn args(&self, cell: Cell) -> Option<[i64; 3]> {
        let (row, (group, column)) = (*self.rows.get(cell.i)?, *self.columns.get(cell.j)?);
        Some(if self.count == 1 { [column, 0, 0] } else { [row, column, group] })
    }

    /// The place of a call that the run made.
    pub fn cell(&self, args: [i64; 3]) -> Cell {
        let [row, column, group] = if self.count == 1 { [0, args[0], 0] } else { args };
        Cell::new(
            position(&self.rows, row, row.wrapping_sub(self.rows[0])),
            position(&self.columns, (group, column), column.wrapping_sub(self.columns[0].1)),
        )
    }
}

/// Most axes skip no value, so `guess` saves a search.
fn position<T: Ord>(sorted: &[T], value: T, guess: i64) -> usize {
    if sorted.get(guess as usize) == Some(&value) {
        return guess as usize;
    }
    sorted.partition_point(|other| *other < value)
}
