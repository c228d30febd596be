//! Does one instruction in full.

use std::ops::{Index, IndexMut};

use dp::Span;

use super::Machine;
use super::thread::{Ending, NewCall};
use crate::Language;
use crate::code::{Address, Capture, Code, Near, Op, Reg, Slot};
use crate::fault::{Fault, Outcome, exception, raise, refuse};
use crate::heap::{GeneratorState, check_growth};
use crate::operator::Operator::{self, Add, Mult, Sub};
use crate::operator::{Predicate, Test};
use crate::trace::Event;
use crate::value::Id;
use crate::value::Value::{self, Int};

/// A machine is indexed by the registers of its present call.
impl Index<Reg> for Machine {
    type Output = Value;

    fn index(&self, reg: Reg) -> &Value {
        &self.thread.stack[self.thread.base + usize::from(reg)]
    }
}

impl IndexMut<Reg> for Machine {
    fn index_mut(&mut self, reg: Reg) -> &mut Value {
        &mut self.thread.stack[self.thread.base + usize::from(reg)]
    }
}

/// The report adds the variable's name.
fn bound(value: Value, class: &str) -> Outcome<Value> {
    if value.is_unbound() { Err(exception(class, "")) } else { Ok(value) }
}

impl Machine {
    /// Does the instruction before the program counter.
    pub(super) fn step(&mut self, code: &Code, op: Op) -> Outcome<()> {
        match op {
            Op::Global { dst, slot } => self[dst] = self.global(slot)?,
            Op::SetGlobal { src, is_shared, slot } => self.set_global(slot, self[src], is_shared),
            Op::Check { src } if self.heap.language != Language::Python => {
                return Err(self.heap.missing(self[src]));
            }
            Op::Check { src } => drop(bound(self[src], "UnboundLocalError")?),
            Op::Share { reg } => self[reg] = Value::Variable(self.heap.add(self[reg])),
            Op::Shared { dst, variable } => {
                let id = self.variable(variable);
                self[dst] = bound(self.heap.variables[id], "UnboundLocalError")?;
            }
            Op::SetShared { src, variable, is_shared } => {
                let (id, value) = (self.variable(variable), self[src]);
                *if is_shared { self.heap.change(id) } else { &mut self.heap.variables[id] } =
                    value;
            }
            Op::Captured { dst, index } => self[dst] = self.captured(index)?,
            Op::SetCaptured { src, index } => *self.heap.change(self.capture(index)) = self[src],

            Op::Add { dst, a, b, in_place } => self.binary(Add, dst, a, self[b], in_place)?,
            Op::Sub { dst, a, b, in_place } => self.binary(Sub, dst, a, self[b], in_place)?,
            Op::Mul { dst, a, b, in_place } => self.binary(Mult, dst, a, self[b], in_place)?,
            Op::AddInt { dst, a, value } => self.binary(Add, dst, a, Int(value.into()), false)?,
            Op::SubInt { dst, a, value } => self.binary(Sub, dst, a, Int(value.into()), false)?,
            Op::Binary { op, dst, a, b, in_place } => self.binary(op, dst, a, self[b], in_place)?,
            Op::Unary { op, dst, a } => self[dst] = self.heap.unary(op, self[a])?,
            Op::Compare { op, dst, a, b } => self.compare(op, dst, self[a], self[b])?,
            Op::Min { dst, a, b } => self[dst] = self.better(Predicate::Lt, self[a], self[b])?,
            Op::Max { dst, a, b } => self[dst] = self.better(Predicate::Gt, self[a], self[b])?,

            Op::JumpIf { src, when, to } => {
                if self.heap.is_true(self[src]) == when {
                    self.thread.pc = to;
                }
            }
            Op::JumpCompare { a, b, test, to } => self.jump_on(test, self[a], self[b], to)?,
            Op::JumpCompareInt { a, value, test, to } => {
                self.jump_on(test, self[a], Int(value.into()), to)?
            }
            Op::StartRange { at } => self.start_range(at)?,
            Op::StartLoop { at } => {
                (self[at + 1], self[at + 2]) = (Int(0), self.heap.start_loop(self[at])?);
            }
            Op::Next { at, dst, to } => self.next(at, dst, to)?,

            Op::Item { dst, of, index } => self.noted_item(dst, self[of], self[index])?,
            Op::GlobalItem { dst, index, slot } => {
                self.item_near(dst, self.global(slot)?, index)?
            }
            Op::CapturedItem { dst, index, capture } => {
                self.item_near(dst, self.captured(capture)?, index)?
            }
            Op::SetItem { of, index, src } => {
                let (of, index, value) = (self[of], self[index], self[src]);
                self.journal.last_access = (of, index);
                self.note_store(of, index, value);
                self.heap.set_item(of, index, value)?;
            }
            Op::Attribute { dst, of, name } => {
                self[dst] = match self.attribute(self[of], name)? {
                    (method, true) => Value::Method(self.heap.add(vec![method, self[of]])),
                    (value, false) => value,
                };
            }
            Op::SetAttribute { of, src, name } => {
                let (Value::Instance(id) | Value::Class(id)) = self[of] else {
                    refuse!("Setting an attribute of a {} is not supported.", self[of].type_name());
                };
                self.note_store(Value::Dict(id), Int(name.into()), self[src]);
                if self.heap.as_dataclass(self[of]) == Some(true) {
                    refuse!("Changing a frozen dataclass is not supported.");
                }
                self.heap.insert(id, Int(name.into()), self[src])?;
            }
            Op::List { dst, first, count } => {
                self[dst] = self.heap.list(self.registers(first, count).into())
            }
            Op::Tuple { dst, first, count } => {
                self[dst] = self.heap.tuple(self.registers(first, count).into())
            }
            Op::Append { list, src } => {
                if let (Value::List(id), item) = (self[list], self[src]) {
                    check_growth(&self.heap.sequences[id], 1)?;
                    // The list is still being made, so nothing can have seen it.
                    self.heap.sequences[id].push(item);
                    self.heap.bytes += size_of::<Value>();
                }
            }
            Op::Unpack { src, first, count, star } => {
                let items = self.heap.unpack(self[src], count, star)?;
                let first = self.on_stack(first);
                self.thread.stack[first..][..items.len()].copy_from_slice(&items);
            }

            Op::Function { dst, defaults, proto } => {
                self[dst] = self.closure(code, proto, defaults)
            }
            Op::Call { dst, at, count } => self.call(self.new_call(at, count, dst))?,
            Op::CallMethod { dst, at, count, name } => {
                self.call_method(name, self.new_call(at, count + 1, dst))?
            }
            Op::CallWith { dst, at } => self.call_with(at, dst)?,
            Op::Apply { dst, first, count, slot } => {
                if let Value::Native(native) = self.globals[slot as usize] {
                    let call = NewCall::at(self.on_stack(first) - 1, count.into(), dst);
                    self.call_native(native, call)?;
                }
            }
            Op::Return { src } => self.return_value(self[src])?,
            Op::Yield { src } => self.yield_value(self[src])?,

            Op::Enter { site } => self.record(Event::Enter { site })?,
            Op::Leave { src } => self.record(Event::Leave(self[src]))?,
            Op::Assigned { back, site } => self.record(Event::Assigned { back, site })?,
            Op::Label { src, comment } => {
                self.record(Event::Label { text: src.map(|it| self[it]), comment })?
            }
            Op::Guard { to } => self.set_guard(Some(to)),
            Op::Unguard => self.set_guard(None),
            Op::Move { .. }
            | Op::Int { .. }
            | Op::Clear { .. }
            | Op::Jump { .. }
            | Op::Loop { .. }
            | Op::JumpIfBound { .. }
            | Op::Recall { .. }
            | Op::Note { .. }
            | Op::Mark { .. }
            | Op::Under { .. }
            | Op::Open { .. }
            | Op::Close { .. }
            | Op::Operand { .. }
            | Op::Pass { .. }
            | Op::QuickRow { .. }
            | Op::QuickRead { .. }
            | Op::QuickWrite { .. }
            | Op::NextInRange { .. } => unreachable!("the fast loop does all of these"),
            _ => self.step_typed(op)?,
        }
        Ok(())
    }

    /// Where a register of the present call is on the stack.
    fn on_stack(&self, reg: Reg) -> usize {
        self.thread.base + usize::from(reg)
    }

    fn registers(&self, first: Reg, count: u8) -> &[Value] {
        &self.thread.stack[self.on_stack(first)..][..count.into()]
    }

    fn new_call(&self, at: Reg, count: u8, dst: Reg) -> NewCall<'static> {
        NewCall::at(self.on_stack(at), count.into(), dst)
    }

    pub(super) fn jump_on(&mut self, test: Test, a: Value, b: Value, to: Address) -> Outcome<()> {
        let (op, when) = test.parts();
        if self.heap.compare(op, a, b)? == when {
            self.thread.pc = to;
        }
        Ok(())
    }

    fn global(&self, slot: Slot) -> Outcome<Value> {
        let slot = match self.globals[slot as usize] {
            Value::Unbound => self.code.fallbacks.get(&slot).unwrap_or(&slot),
            value => return Ok(value),
        };
        if let Some(refusal) = self.code.refusals.get(slot) {
            refuse!("{refusal}");
        }
        bound(self.globals[*slot as usize], "NameError")
    }

    fn set_global(&mut self, slot: Slot, value: Value, is_shared: bool) {
        let old = std::mem::replace(&mut self.globals[slot as usize], value);
        if let Some(sandbox) = &mut self.sandbox {
            sandbox.old_globals.push((slot, old));
        } else if is_shared && !old.is_same(value) {
            self.heap.note_change();
        }
    }

    /// The variable that a register names. One that is only declared `nonlocal` was never shared.
    fn variable(&mut self, reg: Reg) -> Id {
        match self[reg] {
            Value::Variable(id) => id,
            value => self.heap.add(value),
        }
    }

    fn capture(&self, index: u32) -> Id {
        self.heap.functions[self.thread.function].captures[index as usize]
    }

    fn captured(&self, index: u32) -> Outcome<Value> {
        bound(self.heap.variables[self.capture(index)], "NameError")
    }

    fn closure(&mut self, code: &Code, proto: u32, defaults: Reg) -> Value {
        let shared = &code.protos[proto as usize];
        let captures = shared.captures.iter().map(|capture| match *capture {
            Capture::Register(reg) => self.variable(reg),
            Capture::Captured(index) => self.capture(index),
        });
        let captures = captures.collect();
        let defaults = self.registers(defaults, shared.defaults.len() as u8).into();
        self.new_function(proto, captures, defaults)
    }

    fn binary(&mut self, op: Operator, dst: Reg, a: Reg, b: Value, in_place: bool) -> Outcome<()> {
        let a = self[a];
        self[dst] =
            if in_place { self.heap.in_place(op, a, b) } else { self.heap.binary(op, a, b) }?;
        Ok(())
    }

    fn better(&mut self, beats: Predicate, best: Value, rival: Value) -> Outcome<Value> {
        Ok(if self.heap.compare(beats, rival, best)? { rival } else { best })
    }

    fn start_range(&mut self, at: Reg) -> Outcome<()> {
        let (start, step) = (self.heap.integer(self[at])?, self.heap.integer(self[at + 2])?);
        // No run lasts long enough to get from 32 bits to 64 in such steps.
        let is_slow = i32::try_from(start).is_ok() && i16::try_from(step).is_ok();
        let stop = self[at + 1];
        let stop = if is_slow { self.heap.saturated(stop)? } else { self.heap.integer(stop)? };
        if step == 0 {
            raise!(ValueError, "range() arg 3 must not be zero");
        }
        [self[at], self[at + 1], self[at + 2]] = [start, stop, step].map(Value::Int);
        Ok(())
    }

    fn next(&mut self, at: Reg, dst: Reg, to: Address) -> Outcome<()> {
        let iterable = self[at];
        self.heap.spend((self.thread.pc - to).into())?;
        if let Value::Generator(id) = iterable {
            if self.heap.generators[id].state == GeneratorState::Finished {
                return Ok(());
            }
            return self.resume(id, Ending::Next);
        }
        self.heap.check_stamp(iterable, self[at + 2])?;
        let position = self[at + 1].small().and_then(|int| usize::try_from(int).ok());
        if let Some((item, next)) =
            self.heap.next_item(iterable, position.ok_or(Fault::TooLarge)?)?
        {
            (self[at + 1], self[dst]) = (Value::count(next), item);
            self.thread.pc = to;
        }
        Ok(())
    }

    fn item_near(&mut self, dst: Reg, of: Value, index: Near) -> Outcome<()> {
        let (local, distance) = (self[index.reg], Int(i64::from(index.offset).abs()));
        let key = match index.offset {
            ..0 => self.heap.binary(Sub, local, distance)?,
            0 => local,
            1.. => self.heap.binary(Add, local, distance)?,
        };
        self.noted_item(dst, of, key)
    }

    fn noted_item(&mut self, dst: Reg, of: Value, key: Value) -> Outcome<()> {
        self.journal.last_access = (of, key);
        self.item(dst, of, key)
    }

    /// The subscript that the machine is at, if it is at one.
    pub fn subscript(&self) -> Option<Span> {
        let at = self.thread.pc.checked_sub(1)? as usize;
        match self.code.ops[at] {
            Op::Item { .. }
            | Op::GlobalItem { .. }
            | Op::CapturedItem { .. }
            | Op::SetItem { .. } => self.code.spans[at],
            Op::At { .. } | Op::SetAt { .. } => self.place(),
            _ => None,
        }
    }
}
