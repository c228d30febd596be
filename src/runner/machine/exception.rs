//! Finds what catches an exception, and unwinds the calls to it. A `try` costs nothing until then.

use itertools::chain;

use super::Machine;
use super::thread::Ending;
use crate::code::Handler;
use crate::fault::{Fault, Outcome, refuse};
use crate::heap::GeneratorState;
use crate::value::Value;

impl Machine {
    /// Carries on where the program catches a fault, or else gives the fault back.
    pub(super) fn catch(&mut self, fault: Box<Fault>) -> Outcome<()> {
        let raised = std::mem::take(&mut self.heap.raised);
        let Fault::Exception { class, message } = &*fault else { return Err(fault) };
        let Some((calls, handler)) = self.find_handler(class)? else {
            // Python shows anything but a status, as an error.
            let is_status = || {
                message.parse::<i64>().is_ok()
                    || ["", "None", "True", "False"].contains(&&**message)
            };
            if class == "SystemExit" && self.sandbox.is_none() && is_status() {
                self.thread.result = Some(self.heap.result.unwrap_or(Value::None));
                return Ok(());
            }
            // The report names the line that first raised it.
            if let Value::Error(id) = raised
                && let [_, _, Value::Int(origin)] = self.heap.sequences[id][..]
            {
                self.thread.pc = origin as u32;
            }
            return Err(fault);
        };
        let error = match raised {
            Value::Error(id) => id,
            _ => {
                let (class, message) = (self.heap.text(class), self.heap.text(message));
                let ours = self.heap.tuple(vec![message]);
                self.heap.add(vec![class, ours])
            }
        };
        if self.heap.sequences[error].len() == 2 {
            let waiting = self.thread.callers().map(|caller| caller.pc);
            let is_written = |pc: &u32| self.code.spans[*pc as usize - 1].is_some();
            let origin = chain([self.thread.pc], waiting).find(is_written);
            self.heap.sequences[error].extend(origin.map(|pc| Value::Int(pc.into())));
        }
        for _ in 0..calls {
            self.abandon_call();
        }
        (self[handler.error], self.thread.pc) = (Value::Error(error), handler.to);
        Ok(())
    }

    /// How many calls the exception ends, and what catches it then.
    fn find_handler(&self, class: &str) -> Outcome<Option<(usize, Handler)>> {
        let waiting = self.thread.callers().map(|it| (it.function, it.pc, it.ending));
        let frames = chain([(self.thread.function, self.thread.pc, Ending::Plain)], waiting);
        // An explanation cannot follow a jump out of the middle of an expression.
        let may_jump = self.sandbox.as_ref().is_none_or(|it| it.trial.makes_calls);
        let reach = self.thread.depth() + usize::from(may_jump);
        let mut leaves_cell = false;
        for (calls, (function, pc, ending)) in frames.take(reach).enumerate() {
            leaves_cell |= matches!(ending, Ending::Cell | Ending::Rerun);
            if class == "StopIteration" && matches!(ending, Ending::Next | Ending::Drain) {
                refuse!("`next` found no more items inside an iterator, which is not supported.");
            }
            let mut handlers = self.proto(function).handlers.iter();
            match handlers.find(|it| it.covers.contains(&(pc - 1)) && it.classes.contains(&class)) {
                Some(_) if leaves_cell => {
                    refuse!(
                        "Catching the `{class}` that ends a call of the table is not supported."
                    )
                }
                Some(handler) => return Ok(Some((calls, handler.clone()))),
                None => {}
            }
        }
        Ok(None)
    }

    fn abandon_call(&mut self) {
        let is_prelude = self.is_prelude(self.proto(self.thread.function));
        if let Value::Generator(id) = self.thread.stack[self.thread.base - 1] {
            let generator = &mut self.heap.generators[id];
            generator.state =
                if is_prelude { GeneratorState::Broken } else { GeneratorState::Finished };
            generator.drained.clear();
        }
        if self.thread.leave().is_some_and(|caller| caller.ending == Ending::Remember) {
            self.thread.cache_keys.pop();
        }
    }
}
