//! Python's object model: items, attributes, methods and constructors.

use super::Machine;
use super::thread::NewCall;
use crate::code::Reg;
use crate::fault::{Outcome, raise, refuse};
use crate::heap::DictKind;
use crate::value::{Id, Value};

impl Machine {
    /// What follows a dot, and whether it takes `of` as its first argument.
    pub(super) fn attribute(&mut self, of: Value, name: u32) -> Outcome<(Value, bool)> {
        let attribute = &self.code.attributes[name as usize];
        let (text, key) = (attribute.name.as_str(), Value::Int(name.into()));
        let method = attribute.methods.iter().find(|(owner, _)| *owner == of.type_name());
        match (of, method) {
            (Value::Instance(id) | Value::Class(id), _) => {
                if let Some(value) = self.heap.lookup(id, key)? {
                    return Ok((value, false));
                }
                if let DictKind::Instance(class) = self.heap.dicts[id].kind
                    && let Some(value) = self.heap.lookup(class, key)?
                {
                    let is_method =
                        matches!(value, Value::Function(id) if !self.proto(id).is_static);
                    return Ok((value, is_method));
                }
                raise!(AttributeError, "the object has no attribute '{text}'")
            }
            (_, Some(&(_, slot))) => Ok((self.globals[slot as usize], true)),
            (Value::Fraction(id), _) if matches!(text, "numerator" | "denominator") => {
                let (top, bottom) = self.heap.fractions[id].clone().into_raw();
                Ok((self.heap.int(if text == "numerator" { top } else { bottom })?, false))
            }
            (Value::None, _) => raise!(AttributeError, "None has no attribute '{text}'"),
            _ => refuse!("`.{text}` of a {} is not supported.", of.type_name()),
        }
    }

    /// The receiver is the call's first argument, and the place below it is free.
    pub(super) fn call_method(&mut self, name: u32, mut call: NewCall) -> Outcome<()> {
        let receiver = self.thread.stack[call.base];
        let function =
            if let Value::Method(id) = receiver { self.heap.sequences[id][0] } else { receiver };
        if let (Value::Function(id), 1) = (function, call.count)
            && self.code.attributes[name as usize].name == "cache_clear"
        {
            self[call.dst] = Value::None;
            return self.clear_cache(id);
        }
        let (callee, takes_receiver) = self.attribute(receiver, name)?;
        if !takes_receiver {
            call = NewCall::at(call.base, call.count - 1, call.dst);
            // The registers must stay as they are, in case the instruction is tried again.
            if let Value::Native(_) | Value::Method(_) | Value::Class(_) = callee {
                let values = [&[callee], self.thread.arguments(call)].concat();
                return self.call_values(&values, call.dst);
            }
        }
        self.thread.stack[call.base - 1] = callee;
        self.call(call)
    }

    pub(super) fn construct(&mut self, class: Id, call: NewCall) -> Outcome<()> {
        let instance = Value::Instance(self.heap.new_dict(DictKind::Instance(class)));
        let name = self.code.attributes.iter().position(|it| it.name == "__init__");
        match name.map_or(Ok(None), |name| self.heap.lookup(class, Value::count(name)))? {
            Some(initialise) => {
                let first = [self.prelude("_construct"), instance, initialise];
                return self.call_values(&[&first, self.thread.arguments(call)].concat(), call.dst);
            }
            None if call.count > 0 => raise!(TypeError, "this class takes no arguments"),
            None => self[call.dst] = instance,
        }
        Ok(())
    }

    /// `of[key]`, which a `defaultdict` may first have to make.
    pub(super) fn item(&mut self, dst: Reg, of: Value, key: Value) -> Outcome<()> {
        let Value::Dict(id) = of else {
            self[dst] = self.heap.item_at(of, key)?;
            return Ok(());
        };
        self[dst] = match (self.heap.lookup(id, key)?, self.heap.dicts[id].kind) {
            (Some(value), _) => value,
            (None, DictKind::Counter) => Value::Int(0),
            (None, DictKind::Default(factory)) if factory != Value::None => {
                return self.call_values(&[self.prelude("_fill_missing"), of, key, factory], dst);
            }
            (None, _) => return Err(self.heap.key_error(key)),
        };
        Ok(())
    }

    fn prelude(&self, name: &str) -> Value {
        self.globals[self.code.builtins[name] as usize]
    }
}
