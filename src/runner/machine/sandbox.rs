//! Runs one call beside the program, against the cells that are finished, and undoes what it did.

use dp::Datum;

use super::{Lookup, Machine, Sandbox};
use crate::Language;
use crate::code::Address;
use crate::fault::{Fault, Outcome, refuse};
use crate::heap::Function;
use crate::recorder::{CellKey, Change};
use crate::trace::Event;
use crate::value::{Id, Value};

/// The most work and the most events for one call.
const MAX_WORK: u64 = 30_000_000;
const MAX_EVENTS: usize = 1_000_000;

/// What a memo's items are set to, to see which of them a call returns: 1.5, then a little more.
/// Such a number passes the usual tests for an item that is filled.
const FIRST_MARK: f64 = 1.5;
const MARK_STEP: f64 = 1.0 / (1 << 30) as f64;

/// The same where a type would drop the fraction.
const FIRST_WHOLE_MARK: usize = 7_001;

/// How a call in the sandbox differs from the program's own.
pub struct Trial {
    /// Answers the calls that it makes, in place of the table.
    pub stand_in: Option<Lookup>,
    /// Whether those calls are worked out instead. Each is noted as a read of the first cell.
    pub makes_calls: bool,
    /// Made before it starts.
    pub changes: Vec<Change>,
    pub work: u64,
}

impl Default for Trial {
    fn default() -> Self {
        Self { stand_in: None, makes_calls: false, changes: Vec::new(), work: MAX_WORK }
    }
}

impl Machine {
    /// Calls code that has the table's parameters and captures, and shows `inspect` what happened
    /// before that is undone. Returns `None` if the call fails or takes too long.
    pub fn in_sandbox<T>(
        &mut self,
        proto: u32,
        along_axes: &[Value],
        trial: Trial,
        inspect: impl FnOnce(&mut Self, Value, &[Event]) -> Option<T>,
    ) -> Option<T> {
        let work = self.work;
        self.collect_if_due();
        self.load_constants();
        let captures = match self.recorder.owner {
            Some(owner) => self.heap.functions[owner].captures.clone(),
            None => {
                self.code.table_captures.iter().map(|_| self.heap.add(Value::Unbound)).collect()
            }
        };
        let function = self.heap.add(Function { proto, captures, ..Function::default() });
        let (fast_owner, is_watched) = (self.recorder.fast_owner.take(), self.heap.is_watched);
        std::mem::swap(&mut self.thread, &mut self.other_thread);
        let arguments = self.recorder.arguments(along_axes);
        self.thread.start(function, self.proto(function).entry, &arguments);
        self.heap.enter_sandbox();
        for change in &trial.changes {
            change.apply(&mut self.heap);
        }
        self.work += self.heap.take_spent();
        let budget = trial.work;
        let mut sandbox = Sandbox { trial, ..Sandbox::default() };
        if let Some((slot, owner)) = self.recorder.owner_slot.zip(self.recorder.owner) {
            let later = std::mem::replace(&mut self.globals[slot as usize], Value::Function(owner));
            sandbox.old_globals.push((slot, later));
        }
        self.sandbox = Some(sandbox);

        let value = self.run(budget).ok().and(self.thread.result);
        self.sandbox_work += self.work - work;
        let sandbox = self.sandbox.take().unwrap_or_default();
        // Some of them may have been to a result, with which this one is about to be compared.
        for change in sandbox.trial.changes.iter().rev() {
            change.undone().apply(&mut self.heap);
        }
        let found = value.and_then(|value| inspect(self, value, &sandbox.events));

        for (slot, value) in sandbox.old_globals.into_iter().rev() {
            self.globals[slot as usize] = value;
        }
        self.heap.leave_sandbox();
        self.heap.take_spent();
        std::mem::swap(&mut self.thread, &mut self.other_thread);
        (self.recorder.fast_owner, self.heap.is_watched, self.work) =
            (fast_owner, is_watched, work);
        found
    }

    /// Makes a cell's call again, in the table's own function.
    pub fn try_call<T>(
        &mut self,
        cell: Id,
        trial: Trial,
        inspect: impl FnOnce(&mut Self, Value, &[Event]) -> Option<T>,
    ) -> Option<T> {
        let proto = self.heap.functions[self.recorder.owner?].proto;
        self.in_sandbox(proto, &self.along_axes(cell), trial, inspect)
    }

    /// The place among the stores of the one whose `value` a cell's call finds and returns.
    pub fn source_in_memo(
        &mut self,
        cell: Id,
        value: Value,
        is_suspect: impl Fn(usize) -> bool,
    ) -> Option<usize> {
        let is_whole = self.heap.language != Language::Python && matches!(value, Value::Int(_));
        let mark = |place: usize| match is_whole {
            true => Value::count(FIRST_WHOLE_MARK + place),
            false => Value::Float(FIRST_MARK + place as f64 * MARK_STEP),
        };
        let changes = self.stores.all.iter().map(|store| store.change).enumerate().rev();
        let suspects = changes.filter(|(place, it)| {
            it.new.is_same(value) && !it.old.is_same(value) && is_suspect(*place)
        });
        let (places, changes): (Vec<_>, Vec<_>) = suspects
            .map(|(place, it)| (place, Change { old: value, new: mark(place), ..it }))
            .unzip();
        self.sandbox_work += self.stores.all.len() as u64 / 4;
        if changes.is_empty() {
            return None;
        }
        let trial = Trial { changes, work: MAX_WORK / 100, ..Trial::default() };
        let returned = self.try_call(cell, trial, |_, value, _| Some(value))?;
        places.into_iter().find(|&place| mark(place) == returned)
    }

    pub(super) fn record(&mut self, event: Event) -> Outcome<()> {
        match &mut self.sandbox {
            Some(sandbox) if sandbox.events.len() >= MAX_EVENTS => {
                return Err(Box::new(Fault::TooLarge));
            }
            Some(sandbox) if sandbox.guard.is_none() => sandbox.events.push(event),
            _ => {}
        }
        Ok(())
    }

    pub(super) fn read_in_sandbox(&mut self, function: Id, key: CellKey) -> Outcome<Value> {
        if let Some(stand_in) = self.sandbox.as_ref().and_then(|it| it.trial.stand_in.as_ref()) {
            return match stand_in(&key.shown(self.recorder.arity)) {
                Datum::None | Datum::List(_) | Datum::Tuple(_) | Datum::Other(_) => {
                    refuse!("Only a number or a string can stand in for a cell.")
                }
                Datum::Big(int) => self.heap.int(int),
                datum => Ok(self.heap.value_of(&datum)),
            };
        }
        let is_shown = self.recorder.owner == Some(function);
        match self.recorder.find(key).map(|id| self.recorder.cells[id as usize]) {
            Some(cell) if is_shown && !cell.value.is_unbound() => {
                self.record(Event::Read { cell: cell.rank })?;
                self.as_returned(cell)
            }
            _ => refuse!("This cell is not in the table."),
        }
    }

    pub(super) fn set_guard(&mut self, to: Option<Address>) {
        if let Some(sandbox) = &mut self.sandbox {
            sandbox.guard = to.map(|to| (to, self.thread.depth()));
        }
    }

    /// After a fault, goes to where the guard says, if there is one.
    pub(super) fn leave_guard(&mut self) -> bool {
        let Some((to, depth)) = self.sandbox.as_mut().and_then(|it| it.guard.take()) else {
            return false;
        };
        while self.thread.depth() > depth {
            self.thread.leave();
        }
        self.thread.pc = to;
        true
    }
}
