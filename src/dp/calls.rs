//! The call tree of a recursive solution, which is counted but never built.
//!
//! Calls are numbered from 0 in the order they are made. A subtree's calls have consecutive
//! numbers, so its size is all that is needed to step over it.

use std::collections::BTreeMap;

use super::{Cell, Table};

/// Deeper trees, and trees with more distinct edges or more roots, are too large to draw.
const MAX_DEPTH: usize = 250;
const MAX_READS: usize = 20_000;
const MAX_ROOTS: usize = 250;

/// One call of the recursive function.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Call {
    pub cell: Cell,
    pub number: u64,
    /// The calls in its subtree, itself included.
    pub size: u64,
    /// Whether an earlier call had the same arguments.
    pub is_repeat: bool,
}

impl Call {
    /// Whether the call numbered `number` is this one or below it.
    pub fn covers(&self, number: u64) -> bool {
        (self.number..self.number + self.size).contains(&number)
    }
}

/// The first call on a cell.
#[derive(PartialEq)]
struct FirstCall {
    call: Call,
    reads: Vec<Cell>,
    /// The levels of its subtree in plain recursion.
    height: usize,
}

/// Plain or memoised recursion from a table's roots. Most tables have one.
#[derive(Default, PartialEq)]
pub struct CallTree {
    pub roots: Vec<Call>,
    pub is_memoised: bool,
    first_calls: BTreeMap<Cell, FirstCall>,
    reads: usize,
}

impl CallTree {
    /// `None` if the tree is too large to draw, or its calls too many to number in 64 bits.
    pub fn new(table: &dyn Table, is_memoised: bool) -> Option<Self> {
        let roots = table.roots();
        if roots.len() > MAX_ROOTS {
            return None;
        }
        let mut tree = Self { is_memoised, ..Self::default() };
        let mut number = 0;
        for cell in roots {
            let (size, _) = tree.measure(table, cell, number, 0)?;
            tree.roots.push(tree.call(cell, number));
            number = number.checked_add(size)?;
        }
        Some(tree)
    }

    /// The size and height of the call numbered `number`, found without entering a cell twice.
    fn measure(
        &mut self,
        table: &dyn Table,
        cell: Cell,
        number: u64,
        depth: usize,
    ) -> Option<(u64, usize)> {
        if let Some(first) = self.first_calls.get(&cell) {
            return Some((self.call(cell, number).size, first.height));
        }
        let reads = table.reads(cell);
        self.reads += reads.len();
        if depth >= MAX_DEPTH || self.reads > MAX_READS {
            return None;
        }
        let (mut next, mut height) = (number.checked_add(1)?, 1);
        for source in &reads {
            let (size, below) = self.measure(table, *source, next, depth + 1)?;
            next = next.checked_add(size)?;
            height = height.max(below + 1);
        }
        if height > MAX_DEPTH {
            return None;
        }
        let call = Call { cell, number, size: next - number, is_repeat: false };
        self.first_calls.insert(cell, FirstCall { call, reads, height });
        Some((call.size, height))
    }

    fn call(&self, cell: Cell, number: u64) -> Call {
        let first = self.first_calls[&cell].call;
        let is_repeat = first.number != number;
        let size = if is_repeat && self.is_memoised { 1 } else { first.size };
        Call { cell, number, size, is_repeat }
    }

    /// Whether a cell of the tree reads no other.
    pub fn is_base(&self, cell: Cell) -> bool {
        self.first_calls[&cell].reads.is_empty()
    }

    /// How many calls there are in all.
    pub fn size(&self) -> u64 {
        self.roots.last().map_or(0, |last| last.number + last.size)
    }

    /// The calls that `call` makes: none for a base case or a cache hit.
    pub fn children(&self, call: Call) -> Vec<Call> {
        if call.size == 1 {
            return Vec::new();
        }
        let mut number = call.number + 1;
        let mut children = Vec::new();
        for source in &self.first_calls[&call.cell].reads {
            let child = self.call(*source, number);
            number += child.size;
            children.push(child);
        }
        children
    }

    /// The call with this number, or the last one if there are not that many.
    pub fn find(&self, number: u64) -> Call {
        self.follow(&self.path(number))
    }

    /// The way down to that call: which root, then which of its calls, and so on.
    pub fn path(&self, number: u64) -> Vec<usize> {
        let (mut path, mut calls) = (Vec::new(), self.roots.clone());
        while let Some(place) = calls.iter().rposition(|call| call.number <= number) {
            path.push(place);
            calls = self.children(calls[place]);
        }
        path
    }

    /// The call at the end of a path, or the cache hit that cuts it short.
    pub fn follow(&self, path: &[usize]) -> Call {
        let mut call = self.roots[path[0]];
        for place in &path[1..] {
            let Some(child) = self.children(call).get(*place).copied() else { break };
            call = child;
        }
        call
    }

    /// The first call on each cell that the recursion reaches.
    pub fn distinct_calls(&self) -> impl Iterator<Item = Call> {
        self.first_calls.values().map(|first| first.call)
    }
}
