//! Stops a run that asks too much, and collects its garbage.
//!
//! A large table may take all of its [`Limits`]. A program that is not filling one gets much
//! less, so that a runaway is refused soon.

use super::Machine;
use crate::Limit;
use crate::fault::{Fault, Outcome};
use crate::recorder::Recorder;

/// Bytes that may be allocated before the first collection.
pub const FIRST_COLLECTION: usize = 4 << 20;

/// The most work between one cell and the next.
const MOST_IDLE_WORK: u64 = 200_000_000;

/// The memory that any program may use, and what each cell adds to that.
const FREE_BYTES: usize = 192 << 20;
const BYTES_PER_CELL: usize = 160;

/// Calls that are getting nowhere are stopped at this depth.
const RUNAWAY_DEPTH: usize = 1 << 17;

/// How much a run may use. One that makes few cells is stopped well short of the defaults.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// Cells, and also the depth of recursion.
    pub cells: usize,
    /// Bytes.
    pub memory: usize,
    /// Units of work. A unit is about one simple operation, or 2 to 4 ns.
    pub work: u64,
}

impl Default for Limits {
    fn default() -> Self {
        Self { cells: 4_000_000, memory: 768 << 20, work: 2_000_000_000 }
    }
}

/// The furthest that any of a run's tables has come.
#[derive(Default)]
pub struct Furthest {
    cells: usize,
    /// Cells begun plus cells finished, and the work done when that last rose.
    steps: usize,
    work: u64,
}

impl Machine {
    pub(super) fn check_limits(&mut self) -> Outcome<()> {
        if self.sandbox.is_some() {
            return Ok(());
        }
        let (cells, depth) = (self.recorder.cells.len(), self.thread.depth());
        let steps = cells + self.recorder.finished.len();
        if steps > self.furthest.steps {
            self.furthest =
                Furthest { cells: cells.max(self.furthest.cells), steps, work: self.work };
        }
        self.descent.follow(depth, self.work);
        let is_runaway = self.descent.lost_at().is_some_and(|depth| {
            depth >= RUNAWAY_DEPTH || depth >= RUNAWAY_DEPTH / 64 && self.work > MOST_IDLE_WORK
        });
        let is_idle = self.work - self.furthest.work > MOST_IDLE_WORK;
        let exceeded = if self.work > self.limits.work || is_idle || is_runaway {
            Limit::Work
        } else if depth > self.limits.cells.saturating_mul(4).saturating_add(100)
            || self.collect_if_due() > self.most_live_bytes()
        {
            Limit::Memory
        } else {
            return Ok(());
        };
        Err(Box::new(Fault::Limit(exceeded)))
    }

    fn allowed_bytes(&self) -> usize {
        let earned = self.furthest.cells.saturating_mul(BYTES_PER_CELL);
        self.limits.memory.min(FREE_BYTES.saturating_add(earned))
    }

    fn bytes(&self) -> usize {
        let tables =
            self.recorder.bytes() + self.parked_bytes + size_of_val(&self.rerun_epochs[..]);
        self.heap.bytes + self.heap.output.len() + self.thread.bytes() + tables
    }

    /// The most that may be in use before a collection. The rest of the limit is for the holes
    /// that freed memory leaves.
    fn most_bytes(&self) -> usize {
        self.allowed_bytes() / 8 * 7
    }

    /// The most that may survive one. With less room than this leaves, it would collect all the time.
    fn most_live_bytes(&self) -> usize {
        self.most_bytes() - self.allowed_bytes() / 16
    }

    /// Returns the bytes in use if there was a collection, or else 0.
    pub(super) fn collect_if_due(&mut self) -> usize {
        let before = self.bytes();
        if before <= self.next_collection {
            return 0;
        }
        // Only the heap can shrink, so leave it alone while it is a small part of the whole.
        if self.heap.bytes + self.parked_bytes > before / 16 {
            self.collect();
            self.work += before as u64 / 16;
        }
        let live = self.bytes();
        let room = self.most_bytes().saturating_sub(live).max(self.allowed_bytes() / 16);
        self.next_collection = live.saturating_add(live.max(FIRST_COLLECTION).min(room));
        live
    }

    fn collect(&mut self) {
        let Self { heap, thread, .. } = self;
        for values in thread.roots().chain([&self.globals[..]]) {
            heap.mark(values.iter().copied());
        }
        heap.mark(heap.history.roots.clone().into_iter());
        heap.mark(self.recorder.roots().chain([heap.last_printed]));
        // A parked table lives as long as its function, which another table may lead to.
        let mut unreached = std::mem::take(&mut self.parked);
        loop {
            let is_reached = |recorder: &mut Recorder| {
                recorder.owner.is_some_and(|id| heap.functions.is_marked(id))
            };
            let reached: Vec<Recorder> = unreached.extract_if(.., is_reached).collect();
            if reached.is_empty() {
                break;
            }
            heap.mark(reached.iter().flat_map(Recorder::roots));
            self.parked.extend(reached);
        }
        self.parked_bytes = self.parked.iter().map(Recorder::bytes).sum();
        heap.sweep();
    }
}
