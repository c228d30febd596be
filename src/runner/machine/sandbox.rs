//! Runs one call beside the program, against the cells that are finished, and undoes what it did.

use dp::Datum;

use super::{Lookup, Machine, Sandbox};
use crate::code::Address;
use crate::fault::{Fault, Outcome, refuse};
use crate::heap::Function;
use crate::recorder::CellKey;
use crate::trace::Event;
use crate::value::{Id, Value};

/// The most work and the most events for one call.
const MAX_WORK: u64 = 30_000_000;
const MAX_EVENTS: usize = 1_000_000;

impl Machine {
    /// Calls code that has the table's parameters and captures, and shows `inspect` what happened
    /// before that is undone. Returns `None` if the call fails or takes too long.
    pub fn in_sandbox<T>(
        &mut self,
        proto: u32,
        along_axes: &[Value],
        stand_in: Option<Lookup>,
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
        self.sandbox = Some(Sandbox { stand_in, ..Sandbox::default() });

        let value = self.run(MAX_WORK).ok().and(self.thread.result);
        let sandbox = self.sandbox.take().unwrap_or_default();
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
        if let Some(Sandbox { stand_in: Some(stand_in), .. }) = &self.sandbox {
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
