//! The call tree of a recursive solution, which is counted but never built.
//!
//! Calls are numbered from 0 in the order they are made. A subtree's calls have consecutive numbers, so its
//! size is all that is needed to step over it.

use super::{Cell, Schedule};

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

/// The first call on a cell, and the two calls it makes.
#[derive(Clone, Copy, PartialEq)]
struct FirstCall {
    call: Call,
    sources: Option<[Cell; 2]>,
}

/// Plain or memoised recursion from one cell. Takes O(cells) to make; all counts must fit in 64 bits.
#[derive(PartialEq)]
pub struct CallTree {
    root: Cell,
    side: usize,
    memoised: bool,
    /// Row by row; `None` for cells that the recursion never reaches.
    first_calls: Vec<Option<FirstCall>>,
}

impl CallTree {
    pub fn new(order: &dyn Schedule, root: Cell, memoised: bool) -> Self {
        let side = order.side();
        let mut tree = Self { root, side, memoised, first_calls: vec![None; side * side] };
        tree.measure(order, root, 0);
        tree
    }

    /// The size of the call numbered `number`, found without descending into a cell twice.
    fn measure(&mut self, order: &dyn Schedule, cell: Cell, number: u64) -> u64 {
        if self.first_call(cell).is_some() {
            return self.call(cell, number).size;
        }
        let sources = order.sources(cell);
        let mut size = 1;
        for source in sources.into_iter().flatten() {
            size += self.measure(order, source, number + size);
        }
        let call = Call { cell, number, size, is_repeat: false };
        self.first_calls[cell.i * self.side + cell.j] = Some(FirstCall { call, sources });
        size
    }

    fn first_call(&self, cell: Cell) -> Option<FirstCall> {
        self.first_calls[cell.i * self.side + cell.j]
    }

    fn call(&self, cell: Cell, number: u64) -> Call {
        let first = self.first_call(cell).map(|first| first.call);
        let is_repeat = first.is_some_and(|first| first.number != number);
        let size = if is_repeat && self.memoised { 1 } else { first.map_or(1, |first| first.size) };
        Call { cell, number, size, is_repeat }
    }

    pub fn is_memoised(&self) -> bool {
        self.memoised
    }

    pub fn root(&self) -> Call {
        self.call(self.root, 0)
    }

    /// The two calls that `call` makes. `None` for a base case or a cache hit.
    pub fn children(&self, call: Call) -> Option<[Call; 2]> {
        let [first, second] = self.first_call(call.cell)?.sources.filter(|_| call.size > 1)?;
        let first = self.call(first, call.number + 1);
        Some([first, self.call(second, first.number + first.size)])
    }

    /// The call with this number, or the last one if there are not that many.
    pub fn find(&self, number: u64) -> Call {
        let mut call = self.root();
        while let Some([first, second]) = self.children(call).filter(|_| call.number != number) {
            call = if first.covers(number) { first } else { second };
        }
        call
    }

    /// The first call on each cell that the recursion reaches.
    pub fn distinct_calls(&self) -> impl Iterator<Item = Call> {
        self.first_calls.iter().flatten().map(|first| first.call)
    }
}
