//! Suspends and resumes generators. While one runs, its registers are on the stack.

use super::Machine;
use super::thread::{Ending, NewCall};
use crate::code::Op;
use crate::fault::{Outcome, raise, refuse};
use crate::heap::{Generator, GeneratorState, check_growth};
use crate::value::{Id, Value};

impl Machine {
    /// Makes a generator of a call whose arguments are in place.
    pub(super) fn call_generator(&mut self, function: Id, call: NewCall) -> Outcome<()> {
        let proto = self.proto(function);
        let registers = self.thread.stack[call.base..][..proto.registers].to_vec();
        // A generator expression, which alone has no name, takes hold of its iterable at once.
        let stamp =
            proto.name.is_empty().then(|| self.heap.start_loop(registers[0])).transpose()?;
        let generator = Generator {
            function,
            resume_at: proto.entry,
            registers,
            stamp,
            ..Generator::default()
        };
        self[call.dst] = Value::Generator(self.heap.add(generator));
        Ok(())
    }

    pub(super) fn resume(&mut self, id: Id, ending: Ending) -> Outcome<()> {
        let base = self.top() + 1;
        let generator: &mut Generator = self.heap.change(id);
        if generator.state == GeneratorState::Running {
            raise!(ValueError, "generator already executing");
        }
        if generator.state == GeneratorState::Broken {
            refuse!("Using this iterator after it raised an exception is not supported.");
        }
        generator.state = GeneratorState::Running;
        if let Some(stamp) = generator.stamp.take() {
            let iterable = generator.registers[0];
            self.heap.check_stamp(iterable, stamp)?;
        }
        let generator = &self.heap.generators[id];
        self.thread.reserve(base);
        self.thread.stack[base - 1] = Value::Generator(id);
        self.thread.stack[base..][..generator.registers.len()]
            .copy_from_slice(&generator.registers);
        let (function, resume_at) = (generator.function, generator.resume_at);
        self.enter(function, NewCall::at(base - 1, 0, 0), ending)?;
        self.thread.pc = resume_at;
        Ok(())
    }

    pub(super) fn yield_value(&mut self, item: Value) -> Outcome<()> {
        let thread = &self.thread;
        let (Value::Generator(id), Some(caller)) =
            (thread.stack[thread.base - 1], thread.callers().next())
        else {
            return Ok(());
        };
        let generator = &mut self.heap.generators[id];
        if caller.ending == Ending::Drain {
            if let Some(target) = generator.target {
                self.heap.spend_on(1)?;
                return self.heap.append(target, &[item]);
            }
            check_growth(&generator.drained, 1)?;
            generator.drained.push(item);
            self.heap.bytes += size_of::<Value>();
            return Ok(());
        }
        let count = generator.registers.len();
        generator.registers.copy_from_slice(&thread.stack[thread.base..][..count]);
        (generator.resume_at, generator.state) = (thread.pc, GeneratorState::Suspended);
        if let Some(caller) = self.thread.leave()
            && let Op::Next { dst, to, .. } = self.code.ops[caller.pc as usize - 1]
        {
            self[dst] = item;
            self.thread.pc = to;
        }
        Ok(())
    }

    /// Called once the generator has returned to its caller.
    pub(super) fn finish_generator(&mut self, generator: Value, ending: Ending) {
        if let Value::Generator(id) = generator {
            let generator = &mut self.heap.generators[id];
            (generator.state, generator.registers) = (GeneratorState::Finished, Vec::new());
        }
        if ending == Ending::Drain {
            self.thread.pc -= 1;
        }
    }
}
