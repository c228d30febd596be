//! Counts the calls that plain recursion makes, exactly, on a stack of its own and in slices.

use std::collections::HashMap;

use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::{Cell, Table};

/// What recursion costs against a table.
#[derive(Clone, Debug, PartialEq)]
pub struct Cost {
    /// Calls that plain recursion makes, base cases included.
    pub calls: BigUint,
    /// Calls that memoised recursion makes, cache hits included.
    pub memoised_calls: u64,
    /// Distinct subproblems among them.
    pub cells: usize,
}

impl Cost {
    /// The calls that memoising spares.
    pub fn saved(&self) -> BigUint {
        &self.calls - self.memoised_calls
    }

    /// The part of plain recursion's calls that meet a cell for the first time.
    pub fn percent_new(&self) -> f64 {
        100.0 * self.cells as f64 / self.calls.to_f64().unwrap_or(f64::INFINITY)
    }
}

/// A call that is waiting for the counts of the cells it reads.
struct Waiting {
    /// `None` for whatever asks for the table's roots, which is no call.
    cell: Option<Cell>,
    unread: Vec<Cell>,
    calls: BigUint,
}

/// Counts a table's calls a slice at a time.
#[derive(Default)]
pub struct CallCounter {
    /// The calls under each finished cell, its own included.
    counted: HashMap<Cell, BigUint>,
    stack: Vec<Waiting>,
    /// The roots, and the reads of every cell met so far.
    reads: u64,
    /// The reads that are still to follow.
    unread: u64,
    /// The size of all the finished counts.
    bits_held: u64,
}

impl CallCounter {
    /// About the memory in use. Counts can have as many digits as the table has rows.
    pub fn bytes(&self) -> u64 {
        const BYTES_PER_CELL: u64 = 64;
        let cells = BYTES_PER_CELL * self.cells_met() as u64;
        self.bits_held / 8 + cells + self.unread * size_of::<Cell>() as u64
    }

    /// The different cells that the recursion has reached so far.
    pub fn cells_met(&self) -> usize {
        self.counted.len() + self.stack.len().saturating_sub(1)
    }

    /// Follows about `budget` more reads of `table`, and gives the cost once all are followed.
    pub fn work(&mut self, table: &dyn Table, budget: usize) -> Option<Cost> {
        if self.stack.is_empty() {
            self.open(None, table.roots());
        }
        for _ in 0..budget {
            if let [outermost] = &self.stack[..]
                && outermost.unread.is_empty()
            {
                let (calls, cells) = (outermost.calls.clone(), self.counted.len());
                return Some(Cost { calls, memoised_calls: self.reads, cells });
            }
            self.advance(table);
        }
        None
    }

    fn advance(&mut self, table: &dyn Table) {
        let Some(top) = self.stack.last_mut() else { return };
        let Some(source) = top.unread.last().copied() else {
            return self.close();
        };
        match self.counted.get(&source) {
            Some(calls) => {
                top.calls += calls;
                top.unread.pop();
                self.unread -= 1;
            }
            None => self.open(Some(source), table.reads(source)),
        }
    }

    fn open(&mut self, cell: Option<Cell>, unread: Vec<Cell>) {
        self.reads += unread.len() as u64;
        self.unread += unread.len() as u64;
        self.stack.push(Waiting { cell, unread, calls: u8::from(cell.is_some()).into() });
    }

    fn close(&mut self) {
        if let Some(Waiting { cell: Some(cell), calls, .. }) = self.stack.pop() {
            self.bits_held += calls.bits();
            self.counted.insert(cell, calls);
        }
    }
}
