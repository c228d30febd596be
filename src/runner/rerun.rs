//! Runs more code beside a finished run, for what its record cannot tell. That code runs in the scope
//! of the table's function, may read the table, and changes nothing.

use std::rc::Rc;

use dp::{Datum, Detail, EntryId, Key};

use crate::Run;
use crate::machine::{Lookup, Machine, Trial};
use crate::program::Probe;
use crate::recorder::Store;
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
        let parts = match key {
            Some(key) => self.recorder().along_axes_at(&self.recorded_key(key)?),
            None => Vec::new(),
        };
        let mut machine = self.machine.borrow_mut();
        let (along_axes, trial) =
            (machine.states_of(parts), Trial { stand_in, ..Trial::default() });
        machine.in_sandbox(proto, &along_axes, trial, |it, value, _| Some(it.heap.datum(value)))
    }

    fn compiled(&self, probe: Probe) -> Option<u32> {
        *self.probes.borrow_mut().entry(probe).or_insert_with_key(|probe| {
            self.program.front_end.compile(Rc::make_mut(&mut self.machine.borrow_mut().code), probe)
        })
    }

    pub(crate) fn are_calls_hidden(&self) -> bool {
        let wrapper = &self.recorder().wrapper;
        let is_followed =
            wrapper.function.is_some() && wrapper.awaited.is_none() && !wrapper.is_unclear;
        self.program.table.has_outer_memo && !is_followed
    }

    pub(crate) fn is_cached(&self) -> bool {
        self.machine.borrow().table_cache().is_some()
    }

    /// Runs an entry's call again, with what it stored undone. Returns `None` unless that gives its
    /// value from earlier entries.
    fn repeat<T>(&self, proto: u32, entry: EntryId, inspect: Inspect<T>) -> Option<T> {
        let mut machine = self.machine.borrow_mut();
        let (id, cell) = (machine.recorder.finished[entry], machine.recorder.ranked(entry));
        if machine.recorder.misled.contains(&id) {
            return None;
        }
        let changes = machine.stores.undoing(|store| store.call == (machine.tables_begun, id));
        let (along_axes, trial) = (machine.along_axes(id), Trial { changes, ..Trial::default() });
        machine.in_sandbox(proto, &along_axes, trial, |machine, value, events| {
            let returned = machine.as_returned(cell).ok()?;
            let is_same = machine.heap.are_alike(value, returned, 0).ok()?;
            let reads: Vec<EntryId> = events.iter().filter_map(read_by).collect();
            let is_late = reads.iter().any(|&read| read >= entry);
            // The memo may answer only one of the two times.
            let went_another_way = (cell.depth == 0) != reads.is_empty();
            if !is_same || went_another_way || is_late {
                return None;
            }
            inspect(machine, events, reads)
        })
    }

    /// Repeats a call in the table's own function, which notes only its reads.
    pub(crate) fn repeated_reads(&self, entry: EntryId) -> Option<Vec<EntryId>> {
        let owner = self.recorder().owner?;
        let proto = self.machine.borrow().heap.functions[owner].proto;
        self.repeat(proto, entry, &|_, _, reads| Some(reads))
    }

    /// Repeats a call in a copy of the function that notes what it does. Where undoing its stores
    /// does not get it past a hand-written memo, the memo's tests are skipped.
    pub(crate) fn trace<T>(&self, entry: EntryId, detail: Detail, see: Inspect<T>) -> Option<T> {
        let attempt = |skips_memo| self.traced(entry, Probe::Traced { skips_memo, detail }, see);
        if self.are_calls_hidden() {
            return None;
        }
        if self.is_cached() {
            return attempt(false);
        }
        if self.recorder().ranked(entry).depth > 0 {
            return attempt(false).or_else(|| attempt(true));
        }
        attempt(true).or_else(|| if self.may_be_borrowed(entry) { None } else { attempt(false) })
    }

    pub(crate) fn traced<T>(&self, entry: EntryId, probe: Probe, see: Inspect<T>) -> Option<T> {
        self.repeat(self.compiled(probe)?, entry, see)
    }

    /// The store of another call's, whose value this one finds in the memo and returns.
    pub(crate) fn borrowed_from(&self, entry: EntryId) -> Option<Store> {
        let machine = &mut *self.machine.borrow_mut();
        let (id, cell) = (machine.recorder.finished[entry], machine.recorder.ranked(entry));
        let own = (machine.tables_begun, id);
        let is_own: Vec<bool> = machine.stores.all.iter().map(|it| it.call == own).collect();
        let place = machine.source_in_memo(id, cell.value, |place| !is_own[place])?;
        Some(machine.stores.all[place])
    }

    /// Whether a call that read no cell may have found another call's result in the memo, as when
    /// the key leaves out an argument. It is then no base case.
    fn may_be_borrowed(&self, entry: EntryId) -> bool {
        if !self.machine.borrow().stores.all.is_empty() {
            return self.borrowed_from(entry).is_some();
        }
        if self.program.table.has_seeded_memo {
            return false;
        }
        let Machine { recorder, tables_begun, .. } = &*self.machine.borrow();
        let cell = recorder.ranked(entry);
        let mut earlier = (0..entry).rev().take(MOST_SEARCHED).map(|rank| recorder.ranked(rank));
        let is_first_of_later_table = *tables_begun > 1 && recorder.cells.len() == 1;
        is_first_of_later_table || earlier.any(|it| it.depth > 0 && it.value.is_same(cell.value))
    }
}
