//! The graph of subproblems of a table that loops wrote.

use std::collections::{BTreeMap, BTreeSet};

use dp::written::WrittenTable;
use dp::{Cell, Schedule};

use crate::problems::common::subproblems::{MOST_CELLS, Subproblems, TOO_LARGE};

/// Each write must be explained to find what it read.
const MOST_WRITES: usize = 1_000;

const OVERWRITTEN: &str = "These loops change cells that others have already read, so the cells \
    make no graph of subproblems.";

/// A cell has an edge for what any of its writes read, and its turn is that of its last write.
pub fn subproblems(table: &WrittenTable) -> Result<Subproblems, &'static str> {
    if table.cell_count() > MOST_WRITES {
        return Err(TOO_LARGE);
    }
    let turn = |cell: Cell| (table.settled_at(cell).unwrap_or_default(), cell);
    let mut sources: BTreeMap<(usize, Cell), BTreeSet<Cell>> = BTreeMap::new();
    for rank in 0..table.cell_count() {
        let Some(write) = table.account(table.entry(rank)).map(|it| it.derivation) else {
            continue;
        };
        let reads = write.terms.into_iter().flat_map(|term| term.reads);
        let reads: Vec<Cell> = reads.filter(|read| *read != write.cell).collect();
        for read in &reads {
            if turn(*read).0 > rank || turn(*read) > turn(write.cell) {
                return Err(OVERWRITTEN);
            }
            sources.entry(turn(*read)).or_default();
        }
        sources.entry(turn(write.cell)).or_default().extend(reads);
    }
    if sources.len() > MOST_CELLS {
        return Err(TOO_LARGE);
    }
    Ok(Subproblems(sources.into_iter().map(|((_, cell), it)| (cell, Vec::from_iter(it))).collect()))
}
