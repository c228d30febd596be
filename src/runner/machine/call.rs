//! Calls and returns, in full. A call starts with the callee on the stack and its arguments after it.

use std::rc::Rc;

use super::thread::{Ending, NewCall};
use super::{Machine, Printing};
use crate::code::{Proto, Reg};
use crate::fault::{Fault, Outcome, exception, raise, refusal, refuse};
use crate::heap::DictKind;
use crate::value::{Id, Value};
use crate::{Language, builtins};

/// A value that no program can pass: the function that is the program itself.
const KEYWORD_MARKER: Value = Value::Function(0);

impl Machine {
    /// The first place on the stack that the present call does not use.
    pub(super) fn top(&self) -> usize {
        self.thread.base + self.proto(self.thread.function).registers
    }

    pub fn proto(&self, function: Id) -> &Proto {
        &self.code.protos[self.heap.functions[function].proto as usize]
    }

    /// Puts a callee and its arguments on the stack.
    fn lay_out(&mut self, at: usize, values: &[Value]) -> Outcome<()> {
        self.heap.spend_on(values.len())?;
        self.thread.reserve(at + values.len());
        self.thread.stack[at..][..values.len()].copy_from_slice(values);
        Ok(())
    }

    /// Calls the first of these values with the rest.
    pub(super) fn call_values(&mut self, values: &[Value], dst: Reg) -> Outcome<()> {
        self.lay_out(self.top(), values)?;
        self.call(NewCall::at(self.top(), values.len() - 1, dst))
    }

    pub(super) fn call_with(&mut self, at: Reg, dst: Reg) -> Outcome<()> {
        let values = [vec![self[at]], self.heap.items(self[at + 1])?].concat();
        let mut keywords = Vec::new();
        if let Value::Dict(id) = self[at + 2] {
            for (name, value) in self.heap.dicts[id].pairs() {
                keywords.push((self.heap.str(name)?, value));
            }
        }
        self.lay_out(self.top(), &values)?;
        self.call(NewCall { keywords: &keywords, ..NewCall::at(self.top(), values.len() - 1, dst) })
    }

    pub(super) fn call(&mut self, call: NewCall) -> Outcome<()> {
        match self.thread.stack[call.base - 1] {
            Value::Function(id) => self.call_function(id, call),
            Value::Method(id) => self.call_after(&self.heap.sequences[id].clone(), call),
            Value::Native(_) if !call.keywords.is_empty() => {
                refuse!("The keyword `{}` is not supported here.", call.keywords[0].0)
            }
            Value::Native(native) => self.call_native(native, call),
            Value::Class(class) => self.construct(class, call),
            Value::None if self.heap.language != Language::Python => {
                Err(self.heap.missing(Value::None))
            }
            callee => match self.special(callee, "__call__") {
                Some(method) => self.call_after(&[method, callee], call),
                None => raise!(TypeError, "'{}' object is not callable", callee.type_name()),
            },
        }
    }

    /// Calls the first of these values with the rest, and then with a call's own arguments.
    pub(super) fn call_after(&mut self, first: &[Value], call: NewCall) -> Outcome<()> {
        let values = [first, self.thread.arguments(call)].concat();
        let at = self.top().max(call.base + call.count);
        self.lay_out(at, &values)?;
        self.call(NewCall { base: at + 1, count: values.len() - 1, ..call })
    }

    pub(super) fn call_native(&mut self, native: Id, call: NewCall) -> Outcome<()> {
        if let Some(values) = self.text_method(native, call) {
            return self.call_values(&values, call.dst);
        }
        let printed = self.heap.output.len();
        self[call.dst] = builtins::call(native, &mut self.heap, self.thread.arguments(call))?;
        // A call that prints cannot be skipped, but printing between calls changes nothing.
        let is_in_call = !self.recorder.active.is_empty() || !self.thread.cache_keys.is_empty();
        if self.heap.output.len() > printed && is_in_call {
            self.heap.note_change();
        }
        if std::mem::take(&mut self.heap.has_said) {
            self.printing = Printing { site: self.place(), tables: self.tables_begun };
        }
        Ok(())
    }

    fn call_function(&mut self, id: Id, call: NewCall) -> Outcome<()> {
        if self.recorder.wrapper.function == Some(id) && self.call_wrapper(call)? {
            return Ok(());
        }
        let code = Rc::clone(&self.code);
        let proto = &code.protos[self.heap.functions[id].proto as usize];
        self.thread.reserve(call.base);
        let is_cached = self.heap.functions[id].cache.is_some();
        let cache_key = (is_cached && !proto.is_table).then(|| self.cache_key(call));
        if proto.arity() != Some(call.count) || !call.keywords.is_empty() {
            self.bind(id, proto, call)?;
        }
        for local in proto.bound()..proto.cleared.into() {
            self.thread.stack[call.base + local] = Value::Unbound;
        }
        match cache_key {
            _ if proto.is_table => self.call_table(id, call),
            Some(_) if proto.is_generator => refuse!("A cached generator is not supported."),
            None if proto.is_generator => self.call_generator(id, call),
            Some(key) => self.call_cached(id, key, call),
            None => self.enter(id, call, Ending::Plain),
        }
    }

    /// Matches arguments to parameters, where they lie on the stack.
    fn bind(&mut self, id: Id, proto: &Proto, call: NewCall) -> Outcome<()> {
        let (parameters, count) = (proto.parameters.len(), call.count);
        let registers = &mut self.thread.stack[call.base..];
        let given = count.min(proto.positional);
        if proto.rest.is_some() {
            registers[parameters] = self.heap.tuple(registers[given..count].into());
        } else if count > given {
            let complaint = format!("takes {given} positional arguments but {count} were given");
            return Err(self.misfit(proto, &complaint));
        }
        registers[given..parameters].fill(Value::Unbound);
        let extra = proto.extra.is_some().then(|| self.heap.new_dict(DictKind::Plain));
        for (keyword, value) in call.keywords {
            let position = (proto.unnamed..parameters).find(|&it| proto.parameters[it] == *keyword);
            match (position, extra) {
                (Some(position), _) if registers[position].is_unbound() => {
                    registers[position] = *value;
                }
                (None, Some(extra)) => {
                    let key = self.heap.text(keyword);
                    self.heap.insert(extra, key, *value)?;
                }
                _ => {
                    let complaint = format!("got an unexpected or repeated argument '{keyword}'");
                    return Err(self.misfit(proto, &complaint));
                }
            }
        }
        if let Some(extra) = extra {
            registers[proto.bound() - 1] = Value::Dict(extra);
        }
        for (&position, &default) in proto.defaults.iter().zip(&self.heap.functions[id].defaults) {
            if registers[position].is_unbound() {
                registers[position] = default;
            }
        }
        if let Some(missing) = registers[..parameters].iter().position(|it| it.is_unbound()) {
            let name = self.written_name(proto);
            raise!(TypeError, "{name}() is missing the argument '{}'", proto.parameters[missing]);
        }
        Ok(())
    }

    /// An argument has no parameter. That is our fault if the function is one of the prelude, which
    /// may take fewer than the language's own.
    fn misfit(&self, proto: &Proto, complaint: &str) -> Box<Fault> {
        let name = self.written_name(proto);
        if self.is_prelude(proto) {
            return refusal(&format!("`{name}` with these arguments is not supported."));
        }
        exception("TypeError", &format!("{name}() {complaint}"))
    }

    pub(super) fn is_prelude(&self, proto: &Proto) -> bool {
        self.code.spans[proto.entry as usize].is_none()
    }

    fn written_name(&self, proto: &Proto) -> String {
        if self.is_prelude(proto) { builtins::written(&proto.name) } else { proto.name.to_string() }
    }

    /// Starts a function whose arguments are in place.
    pub(super) fn enter(&mut self, function: Id, call: NewCall, ending: Ending) -> Outcome<()> {
        let Proto { entry, length, .. } = *self.proto(function);
        self.thread.enter(function, entry, call, ending);
        self.heap.spend(length.into())
    }

    pub(super) fn return_value(&mut self, value: Value) -> Outcome<()> {
        let (function, callee) = (self.thread.function, self.thread.stack[self.thread.base - 1]);
        let Some(caller) = self.thread.leave() else {
            self.thread.result = Some(value);
            return Ok(());
        };
        match caller.ending {
            Ending::Plain => {}
            Ending::Cell => self.recorder.finish(value, self.heap.keep(value), caller.pc),
            Ending::Rerun => self.finish_rerun(value)?,
            Ending::Remember => self.remember(function, value)?,
            Ending::Next | Ending::Drain => {
                self.finish_generator(callee, caller.ending);
                return Ok(());
            }
        }
        self[caller.dst] = value;
        Ok(())
    }

    /// The key that `@cache` would make, in which a lone bool is not the same as a number.
    fn cache_key(&mut self, call: NewCall) -> Value {
        let mut parts = self.thread.arguments(call).to_vec();
        if let ([only], []) = (&parts[..], call.keywords)
            && (only.is_str() || matches!(only, Value::Int(_) | Value::Big(_)))
        {
            return *only;
        }
        for (name, value) in call.keywords {
            parts.extend([KEYWORD_MARKER, self.heap.text(name), *value]);
        }
        self.heap.tuple(parts)
    }
}
