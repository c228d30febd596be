//! Where a key sits in a grid. One parameter makes one row, and a third groups the columns.

use std::collections::BTreeSet;

use crate::{Cell, Counter, Extent, Key};

/// Only the values that occur, rising.
pub struct Grid {
    /// How many parameters there are: one, two or three.
    pub parameters: usize,
    pub rows: Vec<i64>,
    /// Each column's group and value. Without a third parameter the group is 0.
    pub columns: Vec<(i64, i64)>,
}

impl Grid {
    /// The least grid with a place for each of these keys. For small tables.
    pub fn holding(parameters: usize, keys: impl Iterator<Item = Key>) -> Self {
        let (rows, columns): (BTreeSet<_>, BTreeSet<_>) = keys.map(|key| place(&key)).unzip();
        Self { parameters, rows: Vec::from_iter(rows), columns: Vec::from_iter(columns) }
    }

    pub fn extent(&self) -> Extent {
        Extent { rows: self.rows.len(), columns: self.columns.len() }
    }

    /// Whether this is a plane with no value skipped, so that its diagonals are straight.
    pub fn is_even(&self) -> bool {
        let is_run = |first: i64, last: i64, count: usize| last.abs_diff(first) == count as u64 - 1;
        let Extent { rows, columns } = self.extent();
        self.parameters == 2
            && self.rows[0].max(self.columns[0].1) < Key::FIRST_LABEL
            && is_run(self.rows[0], self.rows[rows - 1], rows)
            && is_run(self.columns[0].1, self.columns[columns - 1].1, columns)
    }

    /// `None` beyond the grid's edge.
    pub fn key(&self, cell: Cell) -> Option<Key> {
        let (row, (group, column)) = (*self.rows.get(cell.i)?, *self.columns.get(cell.j)?);
        Some(match self.parameters {
            1 => Key::whole(&[column]),
            2 => Key::whole(&[row, column]),
            _ => Key::whole(&[row, column, group]),
        })
    }

    /// A number for a cell's row, column, group or diagonal, below the rows and columns together.
    pub(super) fn band(&self, counter: Counter, Cell { i, j }: Cell) -> usize {
        match counter {
            Counter::I => i,
            Counter::J => j,
            Counter::K => self.columns.partition_point(|(group, _)| *group < self.columns[j].0),
            Counter::Difference if self.parameters == 3 => {
                self.rows.len() + j % self.rows.len() - i
            }
            Counter::Difference => self.rows.len() + j - i,
            Counter::Sum => i + j,
        }
    }

    /// The place of a key that has an entry.
    pub(super) fn cell(&self, key: &Key) -> Cell {
        let (row, (group, column)) = place(key);
        Cell::new(
            position(&self.rows, row, row.wrapping_sub(self.rows[0])),
            position(&self.columns, (group, column), column.wrapping_sub(self.columns[0].1)),
        )
    }
}

/// A key's row, and its column with the column's group first.
#[inline(always)]
fn place(key: &Key) -> (i64, (i64, i64)) {
    match *key.numbers() {
        [column] => (0, (0, column)),
        [row, column] => (row, (0, column)),
        [row, column, group] => (row, (group, column)),
        _ => (0, (0, 0)),
    }
}

/// Most axes skip no value, so `guess` saves a search.
fn position<T: Ord>(sorted: &[T], value: T, guess: i64) -> usize {
    if sorted.get(guess as usize) == Some(&value) {
        return guess as usize;
    }
    sorted.partition_point(|other| *other < value)
}
