//! Calls of the table's function, and of other cached functions.
//!
//! With `@cache`, the table is the cache, and a cell runs once for each [`Spelling`] of its call.
//! Without it, a call is skipped only if nothing that it could see has changed since it last began.
//! A cell that runs again and gives another value shows that the input has changed, or else
//! leaves its caller unexplained.

use super::thread::{Ending, NewCall};
use super::{Machine, Seen};
use crate::fault::{Fault, Outcome, raise, refuse};
use crate::heap::{Cache, Dict};
use crate::recorder::{Change, PLAIN, RecordedCell, Recorder, Spelling, Store};
use crate::trace::Event;
use crate::value::{Id, Value};
use crate::{Language, Limit};

/// In place of a cell's epoch, while it is being worked out or if it must always be.
const RUNNING: u32 = u32::MAX;
const STALE: u32 = u32::MAX - 1;

/// After so many new inputs, each call from outside is taken to have one.
const MOST_NEW_INPUTS: usize = 12;

impl Machine {
    pub(super) fn call_table(&mut self, function: Id, call: NewCall) -> Outcome<()> {
        let NewCall { base, count, dst, .. } = call;
        if self.sandbox.as_ref().is_some_and(|it| it.trial.makes_calls) {
            self.record(Event::Read { cell: 0 })?;
            return self.enter(function, call, Ending::Plain);
        }
        let is_cached = self.heap.functions[function].cache.is_some();
        let is_plain = !is_cached || count == usize::from(self.recorder.parameters);
        let spelling = if is_plain { PLAIN } else { self.spelling(call)? };
        let key = self.key_of(function, base)?;
        if self.sandbox.is_some() {
            self[dst] = self.read_in_sandbox(function, key)?;
            return Ok(());
        }
        self.select_table(function, base)?;
        self.note_caller(key);
        if self.recorder.active.is_empty() {
            self.finished_before_outer_call = self.recorder.finished.len();
        }
        let found = self.recorder.find(key);
        self.check_capacity(function, self.recorder.cells.len() + usize::from(found.is_none()))?;
        let recorder = &mut self.recorder;
        let (id, earlier_spellings) = if let Some(id) = found {
            let cell = recorder.cells[id as usize];
            let epoch = recorder.epochs.get(id as usize).copied();
            if cell.value.is_unbound() || epoch == Some(RUNNING) {
                return Err(Box::new(Fault::Cycle(id)));
            }
            let spellings = recorder.calls.spellings(id);
            let can_skip = epoch == Some(self.heap.epoch) && !self.is_audited;
            if is_cached && spellings & spelling != 0 || can_skip {
                self.seen = Some(Seen::Recalled(id));
                let skipped = recorder.calls.below.get(id as usize).copied().unwrap_or_default();
                recorder.calls.repeated = recorder.calls.repeated.saturating_add(skipped);
                recorder.note_read(id, key, cell.depth, self.thread.pc);
                self[dst] = cell.value;
                return Ok(());
            }
            recorder.enter_again(id, key);
            (id, spellings)
        } else if recorder.cells.len() >= self.limits.cells {
            return Err(Box::new(Fault::Limit(Limit::Cells)));
        } else {
            (recorder.begin(key, &self.thread.stack[base..]), 0)
        };
        self.seen = Some(Seen::Began(id));
        if !is_cached {
            recorder.epochs.resize(recorder.cells.len(), RUNNING);
            recorder.calls.below.resize(recorder.cells.len(), 0);
            recorder.epochs[id as usize] = RUNNING;
            recorder.calls.below[id as usize] = recorder.calls_made();
        } else if earlier_spellings | spelling == PLAIN && !self.is_audited {
            return self.enter(function, call, Ending::Cell);
        } else {
            recorder.calls.set_spellings(id, earlier_spellings | spelling);
        }
        self.rerun_epochs.push(self.heap.epoch);
        self.enter(function, call, Ending::Rerun)
    }

    /// The bit for a call of the table that does not give every argument by position.
    fn spelling(&mut self, NewCall { count, keywords, .. }: NewCall) -> Outcome<Spelling> {
        let names = || keywords.iter().map(|(name, _)| name);
        let known = self.spellings.iter().position(|it| it.0 == count && it.1.iter().eq(names()));
        let Some(bit) = PLAIN.checked_shl(1 + known.unwrap_or(self.spellings.len()) as u32) else {
            refuse!("Giving the table's arguments in so many different ways is not supported.");
        };
        if known.is_none() {
            self.spellings.push((count, names().cloned().collect()));
        }
        Ok(bit)
    }

    /// Makes the present table the one for this function and these other arguments.
    fn select_table(&mut self, function: Id, base: usize) -> Outcome<()> {
        let arguments = &self.thread.stack[base..];
        let cache = self.heap.functions[function].cache;
        let is_outermost = self.recorder.active.is_empty();
        if is_outermost {
            self.heap.start_era();
            self.outer_calls += 1;
        }
        let is_owner =
            self.recorder.is_open_to(function) && !(is_outermost && self.has_new_input());
        if is_owner && self.recorder.has_fixed(arguments) {
            return Ok(());
        }
        if is_owner && cache.is_none() && !is_outermost {
            // As when `memo=None` becomes a dict. Cells are checked, so they can share a table.
            self.recorder.set_fixed(arguments);
            self.heap.note_change();
            return Ok(());
        }
        if !is_outermost {
            refuse!("This call needs a second table inside the first, which is not supported.");
        }

        if cache.is_some() {
            for &(position, _) in &self.recorder.fixed {
                self.heap.hash(arguments[usize::from(position)])?;
            }
        }
        self.heap.spend(100 + self.parked.len() as u64 * 4)?;
        let is_for_call = |recorder: &Recorder| {
            let is_equal = |&(position, value): &(u8, Value)| {
                self.heap.same_item(arguments[usize::from(position)], value, 0).unwrap_or(false)
            };
            recorder.is_open_to(function) && recorder.fixed.iter().all(is_equal)
        };
        if cache.is_none() || !is_for_call(&self.recorder) {
            let next = if let Some(position) = self.parked.iter().position(is_for_call) {
                self.parked_bytes = self.parked_bytes.saturating_sub(self.parked[position].bytes());
                self.parked.swap_remove(position)
            } else {
                self.tables_begun += 1;
                self.recorder.blank()
            };
            let is_still_cached = !self.recorder.is_cleared && self.table_cache().is_some();
            let old = std::mem::replace(&mut self.recorder, next);
            if is_still_cached {
                self.parked_bytes += old.bytes();
                self.parked.push(old);
            }
        }
        self.recorder.owner = Some(function);
        let slot = self.code.globals.get(&*self.proto(function).name).copied();
        self.recorder.owner_slot =
            slot.filter(|&slot| self.globals[slot as usize] == Value::Function(function));
        let is_unlimited = cache.is_some_and(|it| it.capacity.is_none());
        let is_fast = is_unlimited
            && !self.recorder.calls.has_unplain_cells
            && self.states.is_empty()
            && !self.is_audited;
        self.recorder.fast_owner = is_fast.then_some(function);
        self.recorder.set_fixed(arguments);
        self.heap.is_watched |= cache.is_none();
        Ok(())
    }

    fn has_new_input(&self) -> bool {
        self.new_inputs.len() >= MOST_NEW_INPUTS || self.new_inputs.contains(&self.outer_calls)
    }

    /// Notes what a call without a cache is about to store.
    pub(super) fn note_store(&mut self, of: Value, key: Value, new: Value) {
        if let Some(&cell) = self.recorder.active.last()
            && self.takes_any_state
            && !self.recorder.epochs.is_empty()
            && !self.stores.are_lost
            && self.sandbox.is_none()
            && let Some(site) = match self.heap.language {
                Language::Python => self.code.spans[self.thread.pc as usize - 1],
                // Their libraries are code, which stores for its caller.
                Language::Java | Language::Cpp => self.place(),
            }
        {
            let change = Change { of, key, old: self.heap.stored(of, key), new };
            self.stores.push(Store { change, site, call: (self.tables_begun, cell) }, &self.heap);
        }
    }

    /// Deals with a cell that gives another value than it did. If an earlier call from outside had
    /// finished it, the program must be run again with a new table from this one on.
    fn note_second_value(&mut self, cell: RecordedCell, old: Value, new: Value) -> Outcome<()> {
        let is_earlier = (cell.rank as usize) < self.finished_before_outer_call;
        if self.takes_any_state && is_earlier && self.table_cache().is_none() && !self.is_audited {
            self.new_inputs.push(self.outer_calls);
        } else if self.takes_any_state {
            self.recorder.misled.extend(self.recorder.active.iter().rev().nth(1));
            return Ok(());
        }
        let (old, new) = (self.heap.repr(old), self.heap.repr(new));
        let reason = format!("This call gave {} before and gives {} now", old?, new?);
        refuse!("{reason}, so it cannot be one cell of a table.");
    }

    pub(super) fn finish_rerun(&mut self, value: Value) -> Outcome<()> {
        let (Some(epoch), Some(&id)) = (self.rerun_epochs.pop(), self.recorder.active.last())
        else {
            return Ok(());
        };
        let cell @ RecordedCell { value: old, .. } = self.recorder.cells[id as usize];
        if !old.is_unbound() && !old.is_same(value) {
            let old = self.as_returned(cell)?;
            if old.type_name() != value.type_name() || !self.heap.are_alike(old, value, 0)? {
                self.note_second_value(cell, old, value)?;
            }
        }
        self.seen = Some(Seen::Returned(value));
        let recorder = &mut self.recorder;
        if recorder.epochs.is_empty() {
            // The fast loop takes any finished cell for a plain call's.
            if recorder.calls.spellings(id) & PLAIN == 0 {
                (recorder.calls.has_unplain_cells, recorder.fast_owner) = (true, None);
            }
        } else {
            // Each call makes its own list, which the caller may go on to change.
            let is_immutable = self.heap.hash(value).is_ok()
                && !matches!(value, Value::Instance(_) | Value::Function(_));
            recorder.epochs[id as usize] =
                if is_immutable && old.is_unbound() || old.is_same(value) { epoch } else { STALE };
            recorder.calls.below[id as usize] =
                recorder.calls_made() - recorder.calls.below[id as usize];
        }
        let kept = if old.is_unbound() { self.heap.keep(value) } else { None };
        recorder.finish(value, kept, self.thread.pc);
        Ok(())
    }

    /// A finished cell's value as it was returned, whatever has been done to it since.
    pub fn as_returned(&mut self, cell: RecordedCell) -> Outcome<Value> {
        match self.recorder.kept_at(cell.rank) {
            Some(moment) => self.heap.as_kept(cell.value, moment, 0),
            None => Ok(cell.value),
        }
    }

    /// The cache of the table's function, unless it is not cached or was never called.
    pub fn table_cache(&self) -> Option<Cache> {
        self.heap.functions[self.recorder.owner?].cache
    }

    /// Whether CPython's `lru_cache` would have had to forget some of the table's cells.
    pub fn has_outgrown_cache(&self) -> bool {
        let capacity = self.table_cache().and_then(|cache| cache.capacity);
        capacity.is_some_and(|most| self.recorder.cells.len() > most)
    }

    /// We never forget a result. That can be told from `lru_cache` only if something has changed.
    fn check_capacity(&mut self, function: Id, results: usize) -> Outcome<()> {
        let Some(cache) = &mut self.heap.functions[function].cache else { return Ok(()) };
        let Some(capacity) = cache.capacity else { return Ok(()) };
        let Some(first_epoch) = cache.epoch else {
            cache.epoch = Some(self.heap.epoch);
            self.heap.start_era();
            return Ok(());
        };
        if results > capacity && first_epoch != self.heap.epoch {
            refuse!("`lru_cache` would forget results here, and that could matter. Use `@cache`.");
        }
        Ok(())
    }

    /// Calls a cached function that is not the table's.
    pub(super) fn call_cached(&mut self, function: Id, key: Value, call: NewCall) -> Outcome<()> {
        let Some(cache) = self.heap.functions[function].cache else { return Ok(()) };
        if self.sandbox.is_none() {
            self.check_capacity(function, self.heap.dicts[cache.results].len() + 1)?;
        }
        // An explanation looks one call deep, to see the cells that a helper reads.
        let is_explained = self.sandbox.is_some() && self.thread.depth() == 0;
        if let Some(value) = self.heap.lookup(cache.results, key)?
            && !is_explained
        {
            self[call.dst] = value;
            return Ok(());
        }
        self.thread.cache_keys.push(key);
        self.enter(function, call, Ending::Remember)
    }

    pub(super) fn remember(&mut self, function: Id, value: Value) -> Outcome<()> {
        match (self.thread.cache_keys.pop(), self.heap.functions[function].cache) {
            (Some(key), Some(cache)) if self.sandbox.is_none() => {
                self.heap.remember(cache.results, key, value)
            }
            _ => Ok(()),
        }
    }

    pub(super) fn clear_cache(&mut self, function: Id) -> Outcome<()> {
        let Some(cache) = &mut self.heap.functions[function].cache else {
            raise!(AttributeError, "'function' object has no attribute 'cache_clear'");
        };
        let is_table = self.recorder.owner == Some(function);
        if self.sandbox.is_some() || is_table && !self.recorder.active.is_empty() {
            refuse!("`cache_clear()` during a call of the table's function is not supported.");
        }
        cache.epoch = None;
        let results = cache.results;
        self.heap.change::<Dict>(results).clear();
        self.heap.spend_on(self.parked.len())?;
        self.parked.retain(|recorder| recorder.owner != Some(function));
        if is_table {
            (self.recorder.is_cleared, self.recorder.fast_owner) = (true, None);
        }
        Ok(())
    }
}
