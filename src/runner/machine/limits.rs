//! Stops a run that asks too much, and collects its garbage.
//!
//! A large table may take all of its limits. A program that is not filling one gets much
//! less, so that a runaway is refused soon.

use super::{FIRST_COLLECTION, Furthest, Machine};
use crate::Limit;
use crate::fault::{Fault, Outcome};
use crate::recorder::Recorder;

/// The most work between one cell and the next.
const MOST_IDLE_WORK: u64 = 200_000_000;

/// The memory that any program may use, and what each cell adds to that.
const FREE_BYTES: usize = 192 << 20;
const BYTES_PER_CELL: usize = 160;

/// A program may make so many writes for each cell that it may have.
const WRITES_PER_CELL: usize = 5;

/// Calls that are getting nowhere are stopped at this depth.
const RUNAWAY_DEPTH: usize = 1 << 17;

impl Machine {
    pub(super) fn check_limits(&mut self) -> Outcome<()> {
        if self.sandbox.is_some() {
            return Ok(());
        }
        let (cells, depth) = (self.recorder.cells.len(), self.thread.depth());
        let steps = cells + self.recorder.finished.len() + self.journal.writes;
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
        } else if self.journal.writes / WRITES_PER_CELL > self.limits.cells {
            Limit::Writes
        } else if self.journal.take_stock() > self.limits.memory
            || depth > self.limits.cells.saturating_mul(4).saturating_add(100)
            || !self.collect_if_due()
        {
            Limit::Memory
        } else {
            return Ok(());
        };
        Err(Box::new(Fault::Limit(exceeded)))
    }

    fn bytes(&self) -> usize {
        let tables =
            self.recorder.bytes() + self.parked_bytes + size_of_val(&self.rerun_epochs[..]);
        self.heap.bytes
            + self.heap.output.len()
            + self.thread.bytes()
            + self.states.bytes()
            + tables
    }

    /// Returns false if too much survives a collection.
    pub(super) fn collect_if_due(&mut self) -> bool {
        let before = self.bytes();
        if before <= self.next_collection {
            return true;
        }
        // Only the heap can shrink, so leave it alone while it is a small part of the whole.
        if self.heap.bytes + self.parked_bytes > before / 16 {
            self.collect();
            self.work += before as u64 / 16;
        }
        let earned = self.furthest.cells.max(self.journal.writes).saturating_mul(BYTES_PER_CELL);
        let allowed = self.limits.memory.min(FREE_BYTES.saturating_add(earned));
        // An eighth is for the holes that freed memory leaves. With less than a sixteenth to spare,
        // it would collect all the time.
        let (live, most, least_room) = (self.bytes(), allowed / 8 * 7, allowed / 16);
        let room = most.saturating_sub(live).max(least_room);
        self.next_collection = live.saturating_add(live.max(FIRST_COLLECTION).min(room));
        live <= most - least_room
    }

    fn collect(&mut self) {
        let Self { heap, thread, .. } = self;
        for values in thread.roots().chain([&self.globals[..]]) {
            heap.mark(values.iter().copied());
        }
        heap.mark(self.states.roots().chain(self.stores.roots()));
        heap.mark(heap.history.roots.clone().into_iter());
        heap.mark(self.journal.roots());
        heap.mark(self.recorder.roots().chain([heap.last_printed]));
        // A parked table lives as long as its function, which another table may lead to.
        let mut unreached = std::mem::take(&mut self.parked);
        loop {
            let is_reached = |recorder: &mut Recorder| {
                recorder.owner.is_some_and(|id| heap.functions.header(id).is_marked)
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
