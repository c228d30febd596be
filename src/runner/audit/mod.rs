//! Looks for bugs in a memo, by running the program again and watching each call.
//!
//! Nothing is said unless the run proves it. A value from the memo is wrong only if the same call,
//! made at the same moment with the memo emptied, gives another.

mod failure;
mod loops;
mod overflow;
mod words;

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use dp::text::words as words_in;
use dp::{CallRecording, Datum, EntryId, Finding, Recording, Span};
use itertools::Itertools;

pub use self::loops::loop_findings;
use crate::Run;
use crate::machine::{Machine, Seen, Trial};
use crate::recorder::Store;
use crate::value::{Id, Value};

/// For the second run and all that is tried beside it: some 20 ms.
const MOST_WORK: u64 = 2_000_000;

/// So many of a cache's first cells are run again, to see if their input has changed.
const MOST_RERUN: usize = 50;

/// So many of the cells that are worked out again are named.
const MOST_NAMED: usize = 3;

const ADDERS: [&str; 5] = ["add", "insert", "emplace", "push_back", "emplace_back"];

impl Run {
    /// The bugs that this run shows, other than those of [`loop_findings`]. Their spans are in the
    /// text that ran.
    pub fn findings(&self) -> Vec<Finding> {
        let in_memo = if self.is_worth_auditing() { Audit::new(self).first_bug() } else { None };
        let in_memo = in_memo.or_else(|| self.never_stored());
        in_memo.into_iter().chain(self.overflow()).chain(self.failure_explained()).collect()
    }

    /// A memo that is looked in, while calls are repeated and none of them stores anything.
    fn never_stored(&self) -> Option<Finding> {
        let table = &self.program.table;
        let is_unfilled = !self.is_cached() && !table.has_outer_memo && !self.has_stores();
        let test = table.memo_test.filter(|_| is_unfilled && self.calls().are_repeated)?;
        // What is added to a set or to the end of a list is not among the stores.
        let source = &self.program.source;
        let is_tested = |name| words_in(test.text(source)).any(|it| it == name);
        let mut pairs = words_in(source).tuple_windows();
        let grows = pairs.any(|(name, method)| ADDERS.contains(&method) && is_tested(name));
        (!grows).then(|| words::never_stored(self, test))
    }

    fn has_stores(&self) -> bool {
        let stores = &self.machine.borrow().stores;
        stores.are_lost || !stores.all.is_empty()
    }

    fn is_worth_auditing(&self) -> bool {
        if !self.is_cached() {
            return self.has_stores();
        }
        let has_changed_result = !self.machine.borrow().heap.history.roots.is_empty();
        let is_asked_again = self.recorder().calls.outside > 1 && self.work_done() < MOST_WORK;
        let mut first = 0..self.entry_count().min(MOST_RERUN);
        has_changed_result
            || is_asked_again && first.any(|entry| self.repeated_reads(entry).is_none())
    }
}

/// A call that has not returned.
struct OpenCall {
    cell: Id,
    /// The places of its own stores among all of them.
    stores: Vec<usize>,
    callees: Vec<Id>,
}

/// A result that its call stored.
struct Memoised {
    store: Store,
    name: String,
    /// How many calls had been made from outside.
    outer_call: usize,
    given: Given,
}

/// The name and value of each parameter that is not an axis.
type Given = Rc<[(String, Value, Datum)]>;

struct Audit<'a> {
    run: &'a Run,
    machine: Machine,
    open: Vec<OpenCall>,
    stores_seen: usize,
    /// By the place of the store.
    memoised: HashMap<usize, Memoised>,
    /// The last of those places for each table and cell.
    latest: HashMap<(usize, Id), usize>,
    /// For the table of this number.
    given: (usize, Given),
    /// The calls that were worked out afresh: the call from outside that each was in, and its cell.
    tried: HashSet<(usize, Id)>,
    /// Where a result was first changed.
    change_site: Option<Span>,
    /// The calls that were worked out again as their value looked empty, and the finding so far.
    repeated: Vec<String>,
    repetition: Option<Finding>,
}

impl<'a> Audit<'a> {
    fn new(run: &'a Run) -> Self {
        let mut machine = run.restarted().machine.into_inner();
        machine.is_audited = true;
        Self {
            run,
            machine,
            open: Vec::new(),
            stores_seen: 0,
            memoised: HashMap::new(),
            latest: HashMap::new(),
            given: (0, Rc::default()),
            tried: HashSet::new(),
            change_site: None,
            repeated: Vec::new(),
            repetition: None,
        }
    }

    fn work_left(&self) -> u64 {
        MOST_WORK.saturating_sub(self.machine.work + self.machine.sandbox_work)
    }

    fn first_bug(mut self) -> Option<Finding> {
        while self.work_left() > 0 && self.repeated.len() < MOST_NAMED {
            let machine = &mut self.machine;
            // The least budget stops after each call, return or store.
            if machine.result().is_some() || machine.run(1).is_err() || machine.stores.are_lost {
                break;
            }
            if let Some(call) = self.open.last_mut() {
                call.stores.extend(self.stores_seen..machine.stores.all.len());
            }
            self.stores_seen = machine.stores.all.len();
            if self.change_site.is_none() && !machine.heap.history.roots.is_empty() {
                self.change_site = machine.place();
            }
            if let Some(seen) = machine.seen.take()
                && let Some(finding) = self.see(seen)
            {
                return Some(finding);
            }
        }
        self.repetition
    }

    fn see(&mut self, seen: Seen) -> Option<Finding> {
        if let (Seen::Began(cell) | Seen::Recalled(cell), Some(caller)) =
            (seen, self.open.last_mut())
        {
            caller.callees.push(cell);
        }
        match seen {
            Seen::Began(cell) => {
                self.open.push(OpenCall { cell, stores: Vec::new(), callees: Vec::new() });
                None
            }
            Seen::Recalled(cell) => self.changed_since(cell).or_else(|| self.stale_in_cache(cell)),
            Seen::Returned(value) => {
                let call = self.open.pop()?;
                let found = match call.callees[..] {
                    [] => self.found_in_memo(call.cell, value),
                    _ => self.shared_result(&call, value),
                };
                found.or_else(|| self.note_result(&call, value))
            }
        }
    }

    fn name(&self, cell: Id) -> String {
        self.machine.describe(&self.run.program, cell).text
    }

    /// Its entry in the first run, if that shows this table.
    fn entry(&self, cell: Id) -> Option<EntryId> {
        let is_shown = self.machine.tables_begun == self.run.machine.borrow().tables_begun;
        let rank = self.machine.recorder.cells[cell as usize].rank as usize;
        (is_shown && rank < self.run.entry_count()).then_some(rank)
    }

    fn given(&mut self) -> Given {
        let Machine { recorder, heap, tables_begun, .. } = &self.machine;
        if let (Some(owner), true) = (recorder.owner, self.given.0 != *tables_begun) {
            let names = &self.machine.proto(owner).parameters;
            let named = |&(at, it): &(u8, _)| (names[usize::from(at)].clone(), it, heap.datum(it));
            self.given = (*tables_begun, recorder.fixed.iter().map(named).collect());
        }
        self.given.1.clone()
    }

    /// Notes a result that its call stored, and looks at any that the same call stored before.
    fn note_result(&mut self, call: &OpenCall, value: Value) -> Option<Finding> {
        let stores = &self.machine.stores.all;
        let place = *call.stores.iter().rfind(|&&it| stores[it].change.new.is_same(value))?;
        let (store, outer_call) = (stores[place], self.machine.outer_calls);
        let memoised =
            Memoised { store, name: self.name(call.cell), outer_call, given: self.given() };
        self.memoised.insert(place, memoised);

        let earlier = &self.memoised[&self.latest.insert(store.call, place)?];
        let (test, before) = (self.run.program.table.memo_test, earlier.store.change);
        if earlier.outer_call != outer_call || call.callees.is_empty() {
            return None;
        }
        if before.of != store.change.of {
            return test.map(|_| self.memo_not_shared(call.cell));
        }
        if !before.new.is_same(value) {
            return None;
        }
        let looks_empty = !self.machine.heap.is_true(value) || before.old.is_same(value);
        match test.filter(|_| looks_empty) {
            Some(_) if self.repeated.contains(&earlier.name) => {}
            Some(test) => {
                self.repeated.push(earlier.name.clone());
                self.repetition = Some(self.taken_for_empty(call.cell, value, test));
            }
            None if store.change.old.is_same(value) => {
                return Some(self.never_read(call.cell, store.site));
            }
            None => {}
        }
        None
    }

    /// Looks at a call that made no other.
    fn found_in_memo(&mut self, cell: Id, value: Value) -> Option<Finding> {
        let own = self.latest.get(&(self.machine.tables_begun, cell)).map(|it| &self.memoised[it]);
        if let Some(own) = own.filter(|own| own.store.change.new.is_same(value)) {
            let is_recent = own.outer_call == self.machine.outer_calls;
            let changed = self.changed_since(cell);
            if changed.is_some() || is_recent {
                return changed;
            }
        }
        let place =
            self.machine.source_in_memo(cell, value, |it| self.memoised.contains_key(&it))?;
        let afresh = self.afresh(cell, value)?;
        Some(self.wrong_in_memo(cell, value, &afresh, Some(&self.memoised[&place])))
    }

    fn stale_in_cache(&mut self, cell: Id) -> Option<Finding> {
        let recorded = self.machine.recorder.cells[cell as usize];
        if recorded.rank as usize >= self.machine.finished_before_outer_call {
            return None;
        }
        let afresh = self.afresh(cell, recorded.value)?;
        Some(self.wrong_in_memo(cell, recorded.value, &afresh, None))
    }

    /// What a call gives once the finished calls' stores are undone, if that is not `found`.
    fn afresh(&mut self, cell: Id, found: Value) -> Option<Datum> {
        if !self.tried.insert((self.machine.outer_calls, cell)) {
            return None;
        }
        let (table, work) = (self.machine.tables_begun, self.work_left() / 2);
        let open: HashSet<_> = self.open.iter().map(|call| (table, call.cell)).collect();
        let changes = self.machine.stores.undoing(|store| !open.contains(&store.call));
        self.machine.work += open.len() as u64;
        let trial = Trial { changes, makes_calls: true, work, ..Trial::default() };
        self.machine.try_call(cell, trial, |machine, value, events| {
            let heap = &machine.heap;
            let is_rounding = matches!((value, found), (Value::Float(a), Value::Float(b))
                if (a - b).abs() <= 1e-9 * a.abs().min(b.abs()));
            // One that calls nothing may have gone by a mark that was not undone.
            let differs =
                !events.is_empty() && !is_rounding && !heap.are_alike(value, found, 0).ok()?;
            differs.then(|| heap.datum(value))
        })
    }

    /// What a cell returned, if that has been changed since.
    fn returned_if_changed(&mut self, cell: Id) -> Option<Value> {
        let recorded = self.machine.recorder.cells[cell as usize];
        let returned = self.machine.as_returned(recorded).ok()?;
        (!self.machine.heap.are_alike(returned, recorded.value, 0).ok()?).then_some(returned)
    }

    /// Looks at a cell that was just read from the memo.
    fn changed_since(&mut self, cell: Id) -> Option<Finding> {
        let returned = self.returned_if_changed(cell)?;
        Some(self.changed_result(cell, returned, None))
    }

    /// Whether a call returns the very list that the memo has for another.
    fn shared_result(&mut self, call: &OpenCall, value: Value) -> Option<Finding> {
        let Machine { recorder, tables_begun, .. } = &self.machine;
        let is_in_memo = |cell: Id| {
            let stored = self.latest.get(&(*tables_begun, cell));
            let is_stored = stored.is_some() && self.run.program.table.memo_test.is_some();
            is_stored || self.machine.table_cache().is_some()
        };
        let has_it =
            |&&it: &&Id| recorder.cells[it as usize].value.is_same(value) && is_in_memo(it);
        let callee = *call.callees.iter().find(has_it)?;
        let returned = self.returned_if_changed(callee)?;
        Some(self.changed_result(callee, returned, Some(call.cell)))
    }
}
