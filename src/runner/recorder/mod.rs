//! Records the calls of the table's function while the machine runs.
//!
//! For each cell it keeps the arguments, the value, the depth, and the rank: the cell's place in the
//! order of finishing. Of the reads it keeps only their number, their directions, and the latest
//! that were made from outside the function. What one cell read is found by running its call again.
//!
//! Here a cell's number is its place in the order in which the calls began.

mod calls;
mod chunked;
mod index;
mod key;
mod states;
mod stores;

use std::collections::BTreeSet;

use calls::Calls;
pub use calls::{PLAIN, Spelling};
pub use chunked::Chunked;
use index::Index;
use itertools::Itertools;
use key::Point;
pub use key::{CellKey, KEY_LIMIT};
pub use states::States;
pub use stores::{Change, Store, Stores};

use crate::code::{Address, Slot};
use crate::heap::Moment;
use crate::value::{Id, Value};

/// At least this many of the latest calls from outside are kept.
const OUTSIDE_CALLS: usize = 1 << 18;

#[derive(Clone, Copy, Default)]
pub struct RecordedCell {
    /// Unbound until the cell is finished.
    pub value: Value,
    pub depth: u32,
    /// Its place in the order of finishing.
    pub rank: u32,
}

/// A call of the table's function from outside it.
#[derive(Clone, Copy)]
pub struct OutsideCall {
    pub cell: Id,
    pub from: Address,
}

/// What each read needs to know of the innermost call, kept at hand.
#[derive(Default)]
struct Innermost {
    key: Point,
    /// Its cell's depth so far.
    depth: u32,
    /// False outside any call, and in a cell that is worked out again: its reads were counted.
    counts_reads: bool,
}

/// The function that keeps the table's memo for it.
#[derive(Default)]
pub struct Wrapper {
    pub function: Option<Id>,
    /// The call that it has just been given, and should pass on.
    pub awaited: Option<CellKey>,
    /// Whether it has done anything else.
    pub is_unclear: bool,
}

/// The record of one table. A program that has none leaves it empty.
#[derive(Default)]
pub struct Recorder {
    /// The function whose calls these are.
    pub owner: Option<Id>,
    /// The owner, if its calls need nothing but a look in this table.
    pub fast_owner: Option<Id>,
    /// The global that named the owner while it ran. A later definition may take it over.
    pub owner_slot: Option<Slot>,
    pub wrapper: Wrapper,
    /// Set by `cache_clear()`. The cells are still shown, but the next call starts a new table.
    pub is_cleared: bool,
    /// How many parameters the function has, and which are the axes.
    pub parameters: u8,
    pub positions: Vec<usize>,
    /// The first three of those, and how many numbers a key has. The third stands for the rest.
    axes: [u8; 3],
    pub arity: usize,
    /// The other parameters, and their values.
    pub fixed: Vec<(u8, Value)>,
    pub index: Index,
    pub cells: Chunked<RecordedCell>,
    /// For each cell, a bit for each argument that was a bool.
    bools: Vec<u8>,
    /// The same bits, for any cell.
    any_bools: u8,
    /// Without `@cache`: for each cell, the heap's epoch when it was last begun.
    pub epochs: Vec<u32>,
    /// The finished cells, in order.
    pub finished: Vec<Id>,
    /// The rank of each cell whose value could change, and when the heap kept that value.
    kept: Vec<(u32, Moment)>,
    /// The cells being worked out, outermost first, and the innermost one.
    pub active: Vec<Id>,
    innermost: Innermost,
    /// The cells that got another value from a call than that call's cell has.
    pub misled: BTreeSet<Id>,
    pub total_reads: u64,
    pub calls: Calls,
    /// For each of the 243 [`direction`]s, whether some cell reads another that way. It is nested
    /// because `Default` stops at 32 items.
    directions: [[bool; 27]; 9],
    pub outside: Vec<OutsideCall>,
    /// Where the calls came from that `outside` no longer has room for.
    pub forgotten_callers: BTreeSet<Address>,
}

impl Recorder {
    pub fn new(parameters: usize, axes: &[usize]) -> Self {
        let others = (0..parameters).filter(|position| !axes.contains(position));
        Self {
            parameters: parameters as u8,
            axes: [0, 1, 2].map(|axis| axes.get(axis).map_or(0, |&position| position as u8)),
            positions: axes.into(),
            arity: axes.len().min(3),
            fixed: others.map(|position| (position as u8, Value::Unbound)).collect(),
            index: Index::new(axes.len().min(3)),
            ..Self::default()
        }
    }

    /// Whether a call of this function may use these cells.
    pub fn is_open_to(&self, function: Id) -> bool {
        self.owner == Some(function) && !self.is_cleared
    }

    /// An empty table of the same shape.
    pub fn blank(&self) -> Self {
        Self::new(self.parameters.into(), &self.positions)
    }

    pub fn bytes(&self) -> usize {
        let lists = self.epochs.len() + self.finished.len() + self.active.len();
        size_of::<Self>()
            + self.index.bytes()
            + self.calls.bytes()
            + size_of_val(&self.kept[..])
            + self.cells.len() * (size_of::<RecordedCell>() + 1)
            + 4 * lists
            + size_of_val(&self.outside[..])
    }

    /// Every value that the table keeps alive.
    pub fn roots(&self) -> impl Iterator<Item = Value> {
        let fixed = self.fixed.iter().map(|&(_, value)| value);
        let functions = self.owner.into_iter().chain(self.wrapper.function).map(Value::Function);
        self.cells.iter().map(|cell| cell.value).chain(fixed).chain(functions)
    }

    /// The key of a call, if its axes are whole numbers. `@cache` tells `f(True)` from `f(1)` when
    /// there is no other argument, so a lone bool has no key.
    #[inline(always)]
    pub fn key_of(&self, arguments: &[Value]) -> Option<CellKey> {
        CellKey::new(
            self.arity,
            #[inline(always)]
            |axis| match arguments[usize::from(self.axes[axis])] {
                Value::Int(int) => Some(int),
                Value::Bool(flag) if self.parameters > 1 => Some(flag.into()),
                _ => None,
            },
        )
    }

    #[inline(always)]
    pub fn has_fixed(&self, arguments: &[Value]) -> bool {
        self.fixed.is_empty() || self.all_fixed_match(arguments)
    }

    #[inline(never)]
    fn all_fixed_match(&self, arguments: &[Value]) -> bool {
        self.fixed.iter().all(|&(position, value)| arguments[usize::from(position)].is_same(value))
    }

    pub fn set_fixed(&mut self, arguments: &[Value]) {
        for (position, value) in &mut self.fixed {
            *value = arguments[usize::from(*position)];
        }
    }

    /// All the arguments of a call with these along the axes.
    pub fn arguments(&self, along_axes: &[Value]) -> Vec<Value> {
        let mut arguments = vec![Value::Unbound; self.parameters.into()];
        let fixed = self.fixed.iter().map(|&(position, value)| (position.into(), value));
        let changing = self.positions.iter().copied().zip(along_axes.iter().copied());
        for (position, value) in changing.chain(fixed) {
            arguments[position] = value;
        }
        arguments
    }

    #[inline(always)]
    pub fn find(&self, key: CellKey) -> Option<Id> {
        self.index.find(key.0)
    }

    /// The rank of the cell with this key, if it is finished.
    pub fn rank_of(&mut self, key: &dp::Key) -> Option<usize> {
        if key.numbers().is_empty() {
            return None;
        }
        while !self.index.is_ready() {
            self.index.catch_up();
        }
        let cell = self.cells[self.index.find(key.leading())? as usize];
        (!cell.value.is_unbound()).then_some(cell.rank as usize)
    }

    /// The cell of this rank.
    pub fn ranked(&self, rank: usize) -> RecordedCell {
        self.cells[self.finished[rank] as usize]
    }

    pub fn key(&self, cell: Id) -> dp::Key {
        CellKey(self.index.key(cell)).shown(self.arity)
    }

    /// The parts of a cell's key, with bools as bools.
    pub fn along_axes(&self, cell: Id) -> Vec<Value> {
        self.typed(self.index.key(cell), |axis| self.bools[cell as usize] >> axis & 1 != 0)
    }

    /// The same for a key, which need not be a cell's.
    pub fn along_axes_at(&self, key: &dp::Key) -> Vec<Value> {
        let is_bool = self.bool_axes();
        self.typed(key.leading(), |axis| is_bool[axis])
    }

    fn typed(&self, key: Point, is_bool: impl Fn(usize) -> bool) -> Vec<Value> {
        let value = |axis: usize| match key[axis] {
            flag @ 0..=1 if is_bool(axis) => Value::Bool(flag == 1),
            number => Value::Int(number),
        };
        (0..self.arity).map(value).collect()
    }

    pub fn bool_axes(&self) -> [bool; 3] {
        [0, 1, 2].map(|axis| {
            let (low, high) = self.index.bounds(axis);
            axis < self.arity && self.any_bools >> axis & 1 != 0 && low >= 0 && high <= 1
        })
    }

    /// The distinct arguments of the finished cells along an axis, rising.
    pub fn axis_values(&self, axis: usize) -> Vec<i64> {
        let values = self.finished.iter().map(|&cell| self.index.key(cell)[axis]);
        let (low, high) = self.index.bounds(axis);
        if self.finished.is_empty() || high - low > 8 * self.finished.len() as i64 {
            return values.sorted_unstable().dedup().collect();
        }
        let mut occurs = vec![false; (high - low) as usize + 1];
        for value in values {
            occurs[(value - low) as usize] = true;
        }
        (low..=high).filter(|value| occurs[(value - low) as usize]).collect()
    }

    /// Adds a cell, and starts to work it out.
    #[inline(always)]
    pub fn begin(&mut self, CellKey(key): CellKey, arguments: &[Value]) -> Id {
        let cell = self.cells.len() as Id;
        let is_bool =
            |axis: usize| matches!(arguments[usize::from(self.axes[axis])], Value::Bool(_));
        let bools = u8::from(is_bool(0)) | u8::from(is_bool(1)) << 1 | u8::from(is_bool(2)) << 2;
        self.bools.push(bools);
        self.any_bools |= bools;
        self.cells.push(RecordedCell::default());
        self.index.push(key);
        self.enter(cell, Innermost { key, depth: 0, counts_reads: true });
        cell
    }

    /// Starts to work out a finished cell again.
    pub fn enter_again(&mut self, cell: Id, CellKey(key): CellKey) {
        let depth = self.cells[cell as usize].depth;
        self.enter(cell, Innermost { key, depth, counts_reads: false });
    }

    #[inline(always)]
    fn enter(&mut self, cell: Id, innermost: Innermost) {
        if let Some(&caller) = self.active.last() {
            self.cells[caller as usize].depth = self.innermost.depth;
        }
        self.active.push(cell);
        self.innermost = innermost;
    }

    /// Ends the innermost call, which was made from this address.
    #[inline(always)]
    pub fn finish(&mut self, value: Value, kept: Option<Moment>, from: Address) {
        let Some(id) = self.active.pop() else { return };
        let Innermost { key, depth, counts_reads } = self.innermost;
        if counts_reads {
            self.cells[id as usize] =
                RecordedCell { value, depth, rank: self.finished.len() as u32 };
            if let Some(moment) = kept {
                self.kept.push((self.finished.len() as u32, moment));
            }
            self.finished.push(id);
        }
        if let Some(&caller) = self.active.last() {
            let cell = &self.cells[caller as usize];
            let counts_reads = cell.value.is_unbound();
            self.innermost =
                Innermost { key: self.index.key(caller), depth: cell.depth, counts_reads };
        } else {
            self.innermost.counts_reads = false;
        }
        self.note_read(id, CellKey(key), depth, from);
    }

    /// When the heap kept the value of the cell of this rank, if it did.
    pub fn kept_at(&self, rank: u32) -> Option<Moment> {
        let position = self.kept.binary_search_by_key(&rank, |kept| kept.0).ok()?;
        Some(self.kept[position].1)
    }

    /// The calls that have returned, or would have in CPython. It saturates.
    pub fn calls_made(&self) -> u64 {
        self.calls.repeated.saturating_add(self.total_reads + self.calls.outside)
    }

    /// Reads a cell from this address, if it is finished.
    #[inline(always)]
    pub fn read(&mut self, key: CellKey, from: Address) -> Option<Value> {
        let id = self.find(key)?;
        let RecordedCell { value, depth, .. } = self.cells[id as usize];
        if value.is_unbound() {
            return None;
        }
        self.note_read(id, key, depth, from);
        Some(value)
    }

    /// Notes that the innermost call, or else the program, has read a finished cell.
    #[inline(always)]
    pub fn note_read(&mut self, cell: Id, CellKey(key): CellKey, depth: u32, from: Address) {
        if self.innermost.counts_reads {
            self.innermost.depth = self.innermost.depth.max(depth + 1);
            self.total_reads += 1;
            let step = |axis: usize| key[axis] - self.innermost.key[axis];
            self.directions.as_flattened_mut()[direction([step(0), step(1), step(2)])] = true;
        } else if self.active.is_empty() {
            self.calls.outside += 1;
            self.note_outside_call(OutsideCall { cell, from });
        } else {
            self.calls.repeated = self.calls.repeated.saturating_add(1);
        }
    }

    #[inline(never)]
    fn note_outside_call(&mut self, call: OutsideCall) {
        if self.outside.len() == 2 * OUTSIDE_CALLS {
            let forgotten = self.outside.drain(..OUTSIDE_CALLS).map(|call| call.from);
            self.forgotten_callers.extend(forgotten.dedup());
        }
        self.outside.push(call);
    }

    /// The shortest step in each direction in which some cell reads another.
    pub fn directions(&self) -> Vec<dp::Key> {
        let mut unnamed = self.directions.as_flattened().to_vec();
        let pairs = [0, -1, 1, -2, 2].map(|i| [0, -1, 1, -2, 2].map(|j| (i, j)));
        let steps = pairs.as_flattened().iter().flat_map(|&(i, j)| [0, -1, 1].map(|k| [i, j, k]));
        let taken = steps.filter(|&step| std::mem::take(&mut unnamed[direction(step)]));
        taken.map(|step| CellKey(step).shown(self.arity)).collect()
    }
}

/// Numbers a step by the signs of its parts, and of the sum and difference of its first two.
#[inline(always)]
fn direction([i, j, k]: Point) -> usize {
    let sign = |step: i64| usize::from(step >= 0) + usize::from(step > 0);
    sign(i) + 3 * sign(j) + 9 * sign(k) + 27 * sign(i + j) + 81 * sign(j - i)
}
