//! Asks a run about one cell, compiling what that needs the first time.

use std::collections::HashMap;
use std::rc::Rc;

use dp::{Detail, EntryId, Explanation, Key};

use crate::machine::{Lookup, Machine};
use crate::program::Probe;
use crate::trace::Event;
use crate::value::{Id, Value};
use crate::{Datum, Program, explain};

/// So many of the cells before one are searched for the value that it found in a memo.
const MOST_SEARCHED: usize = 1_000;

/// Makes something of a repeated call, from its events and the entries that it read.
type Inspect<'a, T> = &'a dyn Fn(&mut Machine, &[Event], Vec<EntryId>) -> Option<T>;

pub struct Inspector {
    pub machine: Machine,
    program: Program,
    /// The prototype of each probe, unless it does not compile.
    probes: HashMap<Probe, Option<u32>>,
}

fn read_by(event: &Event) -> Option<EntryId> {
    if let Event::Read { cell } = event { Some(*cell as usize) } else { None }
}

/// Whether the value of the cell of this rank was changed after it was returned.
fn has_changed(machine: &mut Machine, rank: usize) -> bool {
    let id = machine.recorder.finished[rank];
    let now = machine.recorder.cells[id as usize].value;
    !machine.as_returned(id).is_ok_and(|returned| returned.is_same(now))
}

impl Inspector {
    pub fn new(program: &Program, machine: Machine) -> Self {
        Self { machine, program: program.clone(), probes: HashMap::new() }
    }

    fn compiled(&mut self, probe: Probe) -> Option<u32> {
        *self.probes.entry(probe).or_insert_with_key(|probe| {
            self.program.front_end.compile(Rc::make_mut(&mut self.machine.code), probe)
        })
    }

    fn is_cached(&self) -> bool {
        self.machine.table_cache().is_some()
    }

    /// Runs a cell's call again. Returns `None` unless that gives the cell's value from earlier cells.
    fn repeat<T>(&mut self, proto: u32, id: Id, inspect: Inspect<T>) -> Option<T> {
        let cell = self.machine.recorder.cells[id as usize];
        let along_axes = self.machine.recorder.along_axes(id);
        self.machine.in_sandbox(proto, &along_axes, |machine, value, events| {
            let returned = machine.as_returned(id).ok()?;
            let is_same = value.is_same(returned) || machine.heap.equal(value, returned, 0).ok()?;
            let reads: Vec<EntryId> = events.iter().filter_map(read_by).collect();
            let is_late = reads.iter().any(|read| *read >= cell.rank as usize);
            // A memo that we cannot skip now answers what the call once read cells for.
            let is_cut_short = cell.depth > 0 && reads.is_empty();
            if is_same && !is_cut_short && !is_late {
                inspect(machine, events, reads)
            } else {
                None
            }
        })
    }

    /// A memo that starts with the base cases in it cannot be skipped for those.
    fn trace<T>(&mut self, id: Id, detail: Detail, inspect: Inspect<T>) -> Option<T> {
        if self.program.has_outer_memo() {
            return None;
        }
        let attempts: &[bool] = if self.is_cached() { &[false] } else { &[true, false] };
        attempts.iter().find_map(|&skips_memo| {
            if !skips_memo && !self.is_cached() && self.may_be_borrowed(id) {
                return None;
            }
            let proto = self.compiled(Probe::Traced { skips_memo, detail })?;
            self.repeat(proto, id, inspect)
        })
    }

    /// Whether a call that read no cell may have found another call's result in the memo, as when
    /// the key leaves out an argument. It is then no base case.
    fn may_be_borrowed(&self, id: Id) -> bool {
        let table = &self.machine.recorder;
        let cell = table.cells[id as usize];
        if cell.depth > 0 || self.program.table.has_seeded_memo {
            return false;
        }
        let earlier = table.finished[..cell.rank as usize].iter().rev().take(MOST_SEARCHED);
        let mut earlier = earlier.map(|&other| table.cells[other as usize]);
        let is_first_of_later_table = self.machine.tables_begun > 1 && table.cells.len() == 1;
        is_first_of_later_table || earlier.any(|it| it.depth > 0 && it.value.is_same(cell.value))
    }

    /// `None` if the call cannot be repeated.
    pub fn reads(&mut self, id: Id) -> Option<Vec<usize>> {
        let inspect: Inspect<_> = &|_, _, reads| Some(reads);
        match self.machine.recorder.owner {
            _ if self.program.has_outer_memo() => None,
            Some(_) if self.is_cached() && self.machine.recorder.cells[id as usize].depth == 0 => {
                Some(Vec::new())
            }
            Some(owner) if self.is_cached() => {
                self.repeat(self.machine.heap.functions[owner].proto, id, inspect)
            }
            _ => self.trace(id, Detail::Brief, inspect),
        }
    }

    pub fn explain(&mut self, id: Id, detail: Detail) -> Explanation {
        let program = self.program.clone();
        let found = self.trace(id, detail, &|machine, events, reads| {
            // The working would show what was read as this call left it.
            if reads.into_iter().any(|read| has_changed(machine, read)) {
                return None;
            }
            explain::explanation(program.source(), machine, events, detail)
        });
        found.unwrap_or_else(|| {
            let value = self.value(id);
            let mut bare = explain::bare(program.source(), program.table.name_span, value);
            bare.reads = self.reads(id).unwrap_or_default();
            bare.terms[0].reads.clone_from(&bare.reads);
            bare
        })
    }

    /// A finished cell's value as it was returned.
    pub fn value(&mut self, id: Id) -> Datum {
        let value = self.machine.as_returned(id);
        self.machine.heap.take_spent();
        value.map_or_else(|_| Datum::Other("…".into()), |value| self.datum(value))
    }

    pub fn datum(&self, value: Value) -> Datum {
        let datum = self.machine.heap.datum(value);
        self.machine.heap.take_spent();
        datum
    }

    pub fn evaluate(&mut self, expression: &str, key: Option<&Key>) -> Option<Datum> {
        let along_axes = key.map(|key| self.machine.recorder.along_axes_at(key));
        let probe = Probe::Expression { text: expression.into(), has_axes: key.is_some() };
        let proto = self.compiled(probe)?;
        self.call(proto, &along_axes.unwrap_or_default())
    }

    fn call(&mut self, proto: u32, along_axes: &[Value]) -> Option<Datum> {
        self.machine
            .in_sandbox(proto, along_axes, |machine, value, _| Some(machine.heap.datum(value)))
    }

    pub fn variant(&mut self, source: &str) -> Option<u32> {
        self.compiled(Probe::Variant { source: source.into(), skips_memo: !self.is_cached() })
    }

    pub fn rework(&mut self, proto: u32, key: &Key, table: Lookup) -> Option<Datum> {
        self.machine.stand_in = Some(table);
        let value = self.call(proto, &self.machine.recorder.along_axes_at(key));
        self.machine.stand_in = None;
        value
    }
}
