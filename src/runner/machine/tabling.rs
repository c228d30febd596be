//! Calls of the table's function, and of other cached functions.
//!
//! With `@cache`, the table is the cache, and a cell runs once for each [`Spelling`] of its call.
//! Without it, a call is skipped only if nothing that it could see has changed since it last began.
//! A cell that runs again must give the same value.

use super::Machine;
use super::thread::{Ending, NewCall};
use crate::Limit;
use crate::fault::{Fault, Outcome, raise, refusal, refuse};
use crate::heap::{Cache, Dict};
use crate::recorder::{CellKey, KEY_LIMIT, PLAIN, RecordedCell, Recorder, Spelling};
use crate::value::{Id, Value};

/// In place of a cell's epoch, while it is being worked out or if it must always be.
const RUNNING: u32 = u32::MAX;
const STALE: u32 = u32::MAX - 1;

/// Refuses a value that cannot be an axis, and says what to pass in its place.
fn not_an_axis(name: &str, value: Value) -> Box<Fault> {
    let advice = match value {
        Value::Int(_) | Value::Big(_) => {
            return refusal(&format!("`{name}` has grown too large to be an axis of the table."));
        }
        Value::Float(float) if float.is_infinite() => " Pass a large whole number instead.",
        Value::Float(_) => " To divide and keep a whole number, use `//`.",
        Value::Char(_) | Value::Str(_) | Value::List(_) | Value::Tuple(_) => {
            " Keep it outside the function, and pass a position in it."
        }
        Value::Set(_) => " Pass a bit mask instead.",
        _ => "",
    };
    let rule = format!("`{name}` is an axis of the table, so it must be a whole number");
    refusal(&format!("{rule}, not a {}.{advice}", value.type_name()))
}

impl Machine {
    pub(super) fn call_table(&mut self, function: Id, call: NewCall) -> Outcome<()> {
        let NewCall { base, count, dst, .. } = call;
        let is_cached = self.heap.functions[function].cache.is_some();
        let is_plain = !is_cached || count == usize::from(self.recorder.parameters);
        let spelling = if is_plain { PLAIN } else { self.spelling(call)? };
        let key = self.key_of(function, base)?;
        if self.sandbox.is_some() {
            self[dst] = self.read_in_sandbox(function, key)?;
            return Ok(());
        }
        self.select_table(function, base)?;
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
            if is_cached && spellings & spelling != 0 || epoch == Some(self.heap.epoch) {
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
        if !is_cached {
            recorder.epochs.resize(recorder.cells.len(), RUNNING);
            recorder.calls.below.resize(recorder.cells.len(), 0);
            recorder.epochs[id as usize] = RUNNING;
            recorder.calls.below[id as usize] = recorder.calls_made();
        } else if earlier_spellings | spelling == PLAIN {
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

    fn key_of(&self, function: Id, base: usize) -> Outcome<CellKey> {
        let arguments = &self.thread.stack[base..];
        for axis in self.recorder.axes() {
            match arguments[axis] {
                Value::Int(int) if int.unsigned_abs() < KEY_LIMIT => {}
                Value::Bool(_) if self.recorder.parameters > 1 => {}
                other => return Err(not_an_axis(&self.proto(function).parameters[axis], other)),
            }
        }
        Ok(self.recorder.key_of(arguments).expect("each axis has a whole number"))
    }

    /// Makes the present table the one for this function and these other arguments.
    fn select_table(&mut self, function: Id, base: usize) -> Outcome<()> {
        let arguments = &self.thread.stack[base..];
        let cache = self.heap.functions[function].cache;
        let is_outermost = self.recorder.active.is_empty();
        if is_outermost {
            self.heap.start_era();
        }
        let is_owner = self.recorder.is_open_to(function);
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
        let is_unlimited = cache.is_some_and(|it| it.capacity.is_none());
        let is_fast = is_unlimited && !self.recorder.calls.has_unplain_cells;
        self.recorder.fast_owner = is_fast.then_some(function);
        self.recorder.set_fixed(arguments);
        self.heap.is_watched |= cache.is_none();
        Ok(())
    }

    pub(super) fn finish_rerun(&mut self, value: Value) -> Outcome<()> {
        let (Some(epoch), Some(&id)) = (self.rerun_epochs.pop(), self.recorder.active.last())
        else {
            return Ok(());
        };
        let cell @ RecordedCell { value: old, .. } = self.recorder.cells[id as usize];
        if !old.is_unbound() && !old.is_same(value) {
            let old = self.as_returned(cell)?;
            if old.type_name() != value.type_name() || !self.heap.equal(old, value, 0)? {
                let (old, new) = (self.heap.repr(old)?, self.heap.repr(value)?);
                let reason = format!("This call gave {old} before and gives {new} now");
                refuse!("{reason}, so it cannot be one cell of a table.");
            }
        }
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
