//! Follows the calls that another function's memo answers, as a hand-written decorator's does.
//!
//! A call of that wrapper is taken for one of the table with the same arguments. That holds while
//! it passes on just those calls that the table has not had.

use super::Machine;
use super::thread::NewCall;
use crate::fault::Outcome;
use crate::recorder::CellKey;

impl Machine {
    /// Looks at who is calling the table.
    pub(super) fn note_caller(&mut self, key: CellKey) {
        let Some(name) = &self.wrapper_name else { return };
        let caller = self.thread.function;
        let is_wrapper = *self.proto(caller).name == **name;
        let wrapper = &mut self.recorder.wrapper;
        if is_wrapper && wrapper.function.is_none() {
            wrapper.function = Some(caller);
            // Its calls must leave the fast loop.
            self.heap.functions[caller].plain_arity = None;
        } else if is_wrapper {
            wrapper.is_unclear |=
                wrapper.function != Some(caller) || wrapper.awaited.take() != Some(key);
        }
    }

    /// Returns whether the call is answered, as it is in a sandbox.
    pub(super) fn call_wrapper(&mut self, call: NewCall) -> Outcome<bool> {
        let Self { recorder, thread, .. } = self;
        let is_like_table = call.keywords.is_empty()
            && call.count == usize::from(recorder.parameters)
            && recorder.has_fixed(thread.arguments(call));
        let (Some(owner), true) = (recorder.owner, is_like_table) else {
            recorder.wrapper.is_unclear |= self.sandbox.is_none();
            return Ok(false);
        };
        let key = self.key_of(owner, call.base)?;
        if let Some(sandbox) = &self.sandbox {
            let is_answered = !sandbox.trial.makes_calls;
            if is_answered {
                self[call.dst] = self.read_in_sandbox(owner, key)?;
            }
            return Ok(is_answered);
        }
        let is_new = self.recorder.read(key, self.thread.pc).is_none();
        let wrapper = &mut self.recorder.wrapper;
        wrapper.is_unclear |= wrapper.awaited.is_some();
        wrapper.awaited = is_new.then_some(key);
        Ok(false)
    }
}
