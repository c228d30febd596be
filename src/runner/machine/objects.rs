//! Python's object model: items, attributes, methods and constructors.

use super::Machine;
use super::thread::NewCall;
use crate::builtins;
use crate::code::Reg;
use crate::fault::{Outcome, raise, refuse};
use crate::heap::DictKind;
use crate::operator::Predicate;
use crate::value::{Id, Stream, Value};

impl Machine {
    /// What follows a dot, and whether it takes `of` as its first argument.
    pub(super) fn attribute(&mut self, of: Value, name: u32) -> Outcome<(Value, bool)> {
        let attribute = &self.code.attributes[name as usize];
        let (text, key) = (attribute.name.as_str(), Value::Int(name.into()));
        let method_of = |kind: &str| {
            let (_, slot) = attribute.methods.iter().find(|(owner, _)| *owner == kind)?;
            Some(self.globals[*slot as usize])
        };
        // Such as `dict.fromkeys` and `str.split`.
        let of_type = match self.builtin_name(of) {
            Some(name @ ("str" | "int")) => method_of(name),
            name => name.and_then(|name| method_of(&format!("{name}_type"))),
        };
        if let Some(function) = of_type {
            return Ok((function, false));
        }
        match (of, method_of(of.type_name())) {
            (Value::Instance(id) | Value::Class(id), _) => {
                if let Some(value) = self.heap.lookup(id, key)? {
                    return Ok((value, false));
                }
                if let Some(class) = self.heap.class_of(of)
                    && let Some(value) = self.heap.lookup(class, key)?
                {
                    let is_method =
                        matches!(value, Value::Function(id) if !self.proto(id).is_static);
                    return Ok((value, is_method));
                }
                // The class may be one whose members were left out.
                let initialiser = self.code.attributes.iter().position(|it| it.name == "__init__");
                let refusal =
                    initialiser.map(|it| self.heap.lookup(id, Value::count(it))).transpose()?;
                if let Some(refusal @ Value::Str(_)) = refusal.flatten() {
                    refuse!("{}", self.heap.str(refusal)?);
                }
                if text.starts_with("__") {
                    refuse!("`{text}` is not supported.");
                }
                raise!(AttributeError, "the object has no attribute '{text}'")
            }
            (_, Some(method)) => Ok((method, true)),
            (Value::Stream(Stream::Input), _) if text == "buffer" => {
                Ok((Value::Stream(Stream::Bytes), false))
            }
            (Value::Fraction(id), _) if matches!(text, "numerator" | "denominator") => {
                let (top, bottom) = self.heap.fractions[id].clone().into_raw();
                Ok((self.heap.int(if text == "numerator" { top } else { bottom })?, false))
            }
            (Value::None, _) => raise!(AttributeError, "None has no attribute '{text}'"),
            _ => refuse!("`.{text}` of a {} is not supported.", of.type_name()),
        }
    }

    fn builtin_name(&self, function: Value) -> Option<&str> {
        match function {
            Value::Native(id) => Some(builtins::name(id)),
            Value::Function(id) if self.is_prelude(self.proto(id)) => Some(&self.proto(id).name),
            _ => None,
        }
    }

    /// A special method of an instance's class.
    pub(super) fn special(&self, of: Value, name: &str) -> Option<Value> {
        let class = self.heap.class_of(of)?;
        let name = self.code.attributes.iter().position(|it| it.name == name)?;
        self.heap.lookup(class, Value::count(name)).ok()?
    }

    /// `a op b`, which may be up to a method of either.
    pub(super) fn compare(&mut self, op: Predicate, dst: Reg, a: Value, b: Value) -> Outcome<()> {
        let (name, mirrored) = match op {
            Predicate::Lt => ("__lt__", "__gt__"),
            Predicate::Gt => ("__gt__", "__lt__"),
            Predicate::LtE => ("__le__", "__ge__"),
            Predicate::GtE => ("__ge__", "__le__"),
            _ => ("", ""),
        };
        match (self.special(a, name), self.special(b, mirrored)) {
            (Some(method), _) => return self.call_values(&[method, a, b], dst),
            (_, Some(method)) => return self.call_values(&[method, b, a], dst),
            _ => self[dst] = Value::Bool(self.heap.compare(op, a, b)?),
        }
        Ok(())
    }

    /// The method that stands in for a call such as `str(node)`.
    pub(super) fn text_method(&self, native: Id, call: NewCall) -> Option<[Value; 3]> {
        let &[of @ Value::Instance(_)] = self.thread.arguments(call) else { return None };
        let method = match builtins::name(native) {
            "str" | "format" => self.special(of, "__str__").or(self.special(of, "__repr__")),
            "repr" => self.special(of, "__repr__"),
            _ => None,
        }?;
        Some([self.prelude("_text_by"), method, of])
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
            if !matches!(callee, Value::Function(_)) {
                let values = [&[callee], self.thread.arguments(call)].concat();
                return self.call_values(&values, call.dst);
            }
        }
        self.thread.stack[call.base - 1] = callee;
        self.call(call)
    }

    pub(super) fn construct(&mut self, class: Id, call: NewCall) -> Outcome<()> {
        let instance = Value::Instance(self.heap.new_dict(DictKind::Instance(class)));
        match self.special(instance, "__init__") {
            Some(refusal) if refusal.is_str() => refuse!("{}", self.heap.str(refusal)?),
            Some(initialise) => {
                return self.call_after(&[self.prelude("_construct"), instance, initialise], call);
            }
            None if call.count + call.keywords.len() > 0 => {
                raise!(TypeError, "this class takes no arguments")
            }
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
