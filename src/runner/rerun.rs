//! Runs more code beside a finished run, for what its record cannot tell. That code runs in the scope
//! of the table's function, may read the table, and changes nothing.

use std::rc::Rc;

use dp::{Datum, Detail, EntryId, Key};

use crate::Run;
use crate::machine::{Lookup, Machine};
use crate::program::Probe;
use crate::trace::Event;

/// So many of the cells before one are searched for the value that it found in a memo.
const MOST_SEARCHED: usize = 1_000;

/// A version of the table's function, for the run that compiled it.
#[derive(Clone, Copy, Debug)]
pub struct Variant(u32);

/// Makes something of a repeated call, from its events and the entries that it read.
pub type Inspect<'a, T> = &'a dyn Fn(&mut Machine, &[Event], Vec<EntryId>) -> Option<T>;

fn read_by(event: &Event) -> Option<EntryId> {
    if let Event::Read { cell } = event { Some(*cell as usize) } else { None }
}

impl Run {
    /// The parameters have the values in `key`, which need not have an entry. Without a key they
    /// are not in scope.
    pub fn evaluate(&self, expression: &str, key: Option<&Key>) -> Option<Datum> {
        let probe = Probe::Expression { text: expression.into(), has_axes: key.is_some() };
        self.call(self.compiled(probe)?, key, None)
    }

    /// The table's function as `source` has it: this program, or a mutant of it.
    pub fn variant(&self, source: &str) -> Option<Variant> {
        let probe = Probe::Variant { source: source.into(), skips_memo: !self.is_cached() };
        self.compiled(probe).map(Variant)
    }

    /// What one call of `variant` returns if the calls that it makes get their values from `table`.
    pub fn rework(&self, variant: Variant, key: &Key, table: Lookup) -> Option<Datum> {
        self.call(variant.0, Some(key), Some(table))
    }

    fn call(&self, proto: u32, key: Option<&Key>, stand_in: Option<Lookup>) -> Option<Datum> {
        let mut machine = self.machine.borrow_mut();
        let along_axes = key.map(|key| machine.recorder.along_axes_at(key)).unwrap_or_default();
        machine.in_sandbox(proto, &along_axes, stand_in, |it, value, _| Some(it.heap.datum(value)))
    }

    fn compiled(&self, probe: Probe) -> Option<u32> {
        *self.probes.borrow_mut().entry(probe).or_insert_with_key(|probe| {
            self.program.front_end.compile(Rc::make_mut(&mut self.machine.borrow_mut().code), probe)
        })
    }

    pub(crate) fn is_cached(&self) -> bool {
        self.machine.borrow().table_cache().is_some()
    }

    /// Runs an entry's call again. Returns `None` unless that gives its value from earlier entries.
    pub(crate) fn repeat<T>(&self, proto: u32, entry: EntryId, inspect: Inspect<T>) -> Option<T> {
        let mut machine = self.machine.borrow_mut();
        let cell = machine.recorder.ranked(entry);
        let along_axes = machine.recorder.along_axes(machine.recorder.finished[entry]);
        machine.in_sandbox(proto, &along_axes, None, |machine, value, events| {
            let returned = machine.as_returned(cell).ok()?;
            let is_same = value.is_same(returned) || machine.heap.equal(value, returned, 0).ok()?;
            let reads: Vec<EntryId> = events.iter().filter_map(read_by).collect();
            let is_late = reads.iter().any(|&read| read >= entry);
            // A memo that we cannot skip answers what the call once read cells for.
            let is_cut_short = cell.depth > 0 && reads.is_empty();
            if !is_same || is_cut_short || is_late {
                return None;
            }
            inspect(machine, events, reads)
        })
    }

    /// Repeats a call in a copy of the function that notes what it does. A hand-written memo is
    /// skipped, except for base cases that it starts with.
    pub(crate) fn trace<T>(&self, entry: EntryId, detail: Detail, see: Inspect<T>) -> Option<T> {
        let attempt = |skips_memo| {
            self.repeat(self.compiled(Probe::Traced { skips_memo, detail })?, entry, see)
        };
        if self.program.table.has_outer_memo {
            return None;
        }
        if self.is_cached() {
            return attempt(false);
        }
        attempt(true).or_else(|| if self.may_be_borrowed(entry) { None } else { attempt(false) })
    }

    /// Whether a call that read no cell may have found another call's result in the memo, as when
    /// the key leaves out an argument. It is then no base case.
    fn may_be_borrowed(&self, entry: EntryId) -> bool {
        let Machine { recorder, tables_begun, .. } = &*self.machine.borrow();
        let cell = recorder.ranked(entry);
        if cell.depth > 0 || self.program.table.has_seeded_memo {
            return false;
        }
        let mut earlier = (0..entry).rev().take(MOST_SEARCHED).map(|rank| recorder.ranked(rank));
        let is_first_of_later_table = *tables_begun > 1 && recorder.cells.len() == 1;
        is_first_of_later_table || earlier.any(|it| it.depth > 0 && it.value.is_same(cell.value))
    }
}
