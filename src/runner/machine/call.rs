//! Calls and returns, in full. A call starts with the callee on the stack and its arguments after it.

use std::rc::Rc;

use super::{Ending, Machine};
use crate::code::{Proto, Reg};
use crate::fault::{Outcome, raise, refuse};
use crate::heap::{DictKind, Generator, GeneratorState};
use crate::recorder::{PLAIN, Spelling};
use crate::value::{Id, Value};

/// An argument given by name.
type Keyword = (String, Value);

/// A value that no program can pass: the function that is the program itself.
const KEYWORD_MARKER: Value = Value::Function(0);

impl Machine {
    /// The first place on the stack that the present call does not use.
    pub(super) fn top(&self) -> usize {
        self.thread.base + self.proto(self.thread.function).registers
    }

    pub(super) fn proto(&self, function: Id) -> &Proto {
        &self.code.protos[self.heap.functions[function].proto as usize]
    }

    /// Puts a callee and its arguments on the stack, and calls it.
    fn call_at(
        &mut self,
        at: usize,
        values: &[Value],
        keywords: &[Keyword],
        dst: Reg,
    ) -> Outcome<()> {
        self.heap.spend_on(values.len())?;
        self.thread.reserve(at + values.len());
        self.thread.stack[at..][..values.len()].copy_from_slice(values);
        self.call(at, values.len() - 1, keywords, dst)
    }

    pub(super) fn call_prelude(
        &mut self,
        name: &str,
        arguments: &[Value],
        dst: Reg,
    ) -> Outcome<()> {
        let function = self.globals[self.code.builtins[name] as usize];
        self.call_at(self.top(), &[&[function], arguments].concat(), &[], dst)
    }

    pub(super) fn call_with(&mut self, at: Reg, dst: Reg) -> Outcome<()> {
        let values = [vec![self[at]], self.heap.items(self[at + 1])?].concat();
        let mut keywords = Vec::new();
        if let Value::Dict(id) = self[at + 2] {
            for (name, value) in self.heap.dicts[id].pairs() {
                keywords.push((self.heap.str(name)?, value));
            }
        }
        self.call_at(self.top(), &values, &keywords, dst)
    }

    /// What follows a dot, and whether it takes `of` as its first argument.
    pub(super) fn attribute(&mut self, of: Value, name: u32) -> Outcome<(Value, bool)> {
        let attribute = &self.code.attributes[name as usize];
        let (text, key) = (attribute.name.as_str(), Value::Int(name.into()));
        match of {
            Value::Instance(id) | Value::Class(id) => {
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
                raise!(AttributeError, "the object has no attribute '{text}'");
            }
            Value::Fraction(id) if matches!(text, "numerator" | "denominator") => {
                let (top, bottom) = self.heap.fractions[id].clone().into_raw();
                return Ok((self.heap.int(if text == "numerator" { top } else { bottom })?, false));
            }
            _ => {}
        }
        match attribute.methods.iter().find(|(owner, _)| *owner == of.type_name()) {
            Some(&(_, slot)) => Ok((self.globals[slot as usize], true)),
            None if of == Value::None => raise!(AttributeError, "None has no attribute '{text}'"),
            None => refuse!("`.{text}` of a {} is not supported.", of.type_name()),
        }
    }

    pub(super) fn call_method(
        &mut self,
        at: Reg,
        count: usize,
        name: u32,
        dst: Reg,
    ) -> Outcome<()> {
        let receiver = self[at + 1];
        let function =
            if let Value::Method(id) = receiver { self.heap.sequences[id][0] } else { receiver };
        if let Value::Function(id) = function
            && self.code.attributes[name as usize].name == "cache_clear"
            && count == 0
        {
            self[dst] = Value::None;
            return self.clear_cache(id);
        }
        let (callee, takes_receiver) = self.attribute(receiver, name)?;
        let first = self.on_stack(at);
        match callee {
            // The registers must stay as they are, in case the instruction is tried again.
            Value::Native(_) | Value::Method(_) | Value::Class(_) if !takes_receiver => {
                let values = [&[callee], &self.thread.stack[first + 2..][..count]].concat();
                self.call_at(self.top(), &values, &[], dst)
            }
            _ => {
                let skipped = usize::from(!takes_receiver);
                self.thread.stack[first + skipped] = callee;
                self.call(first + skipped, count + 1 - skipped, &[], dst)
            }
        }
    }

    pub(super) fn call(
        &mut self,
        at: usize,
        count: usize,
        keywords: &[Keyword],
        dst: Reg,
    ) -> Outcome<()> {
        let callee = self.thread.stack[at];
        let arguments = &self.thread.stack[at + 1..][..count];
        match callee {
            Value::Function(id) => return self.call_function(id, at + 1, count, keywords, dst),
            Value::Method(id) => {
                let values = [&self.heap.sequences[id], arguments].concat();
                return self.call_at(self.top().max(at + count + 1), &values, keywords, dst);
            }
            Value::Native(_) | Value::Class(_) if !keywords.is_empty() => {
                refuse!("The keyword `{}` is not supported here.", keywords[0].0);
            }
            Value::Native(native) => self[dst] = self.call_native(native, at + 1, count)?,
            Value::Class(class) => {
                let instance = Value::Instance(self.heap.new_dict(DictKind::Instance(class)));
                let name = self.code.attributes.iter().position(|it| it.name == "__init__");
                match name.map_or(Ok(None), |name| self.heap.lookup(class, Value::count(name)))? {
                    Some(initialise) => {
                        let arguments = [&[instance, initialise], arguments].concat();
                        return self.call_prelude("_construct", &arguments, dst);
                    }
                    None if count > 0 => raise!(TypeError, "this class takes no arguments"),
                    None => self[dst] = instance,
                }
            }
            _ => raise!(TypeError, "'{}' object is not callable", callee.type_name()),
        }
        Ok(())
    }

    fn call_function(
        &mut self,
        id: Id,
        base: usize,
        count: usize,
        keywords: &[Keyword],
        dst: Reg,
    ) -> Outcome<()> {
        let code = Rc::clone(&self.code);
        let proto = &code.protos[self.heap.functions[id].proto as usize];
        self.thread.reserve(base);
        let is_cached = self.heap.functions[id].cache.is_some();
        let cache_key =
            (is_cached && !proto.is_table).then(|| self.cache_key(base, count, keywords));
        if count != proto.parameters.len()
            || count > proto.positional
            || proto.rest.is_some()
            || !keywords.is_empty()
        {
            self.bind(id, proto, base, count, keywords)?;
        }
        let bound = proto.parameters.len() + usize::from(proto.rest.is_some());
        for local in bound..proto.cleared.into() {
            self.thread.stack[base + local] = Value::Unbound;
        }
        if proto.is_table {
            let is_plain = !is_cached || count == proto.parameters.len();
            let spelling = if is_plain { PLAIN } else { self.spelling(count, keywords)? };
            return self.call_table(id, base, dst, spelling);
        }
        if proto.is_generator {
            if is_cached {
                refuse!("A cached generator is not supported.");
            }
            let registers = self.thread.stack[base..][..proto.registers].into();
            // A generator expression takes hold of its iterable at once.
            let stamp = if proto.is_generator_expression() {
                Some(self.heap.start_loop(self.thread.stack[base])?)
            } else {
                None
            };
            let generator = Generator {
                function: id,
                resume_at: proto.entry,
                registers,
                state: GeneratorState::Suspended,
                stamp,
                ..Generator::default()
            };
            self[dst] = Value::Generator(self.heap.add(generator));
            return Ok(());
        }
        match cache_key {
            Some(key) => self.call_cached(id, key, base, dst),
            None => self.enter(id, base, dst, Ending::Plain),
        }
    }

    /// The bit for a call of the table that does not give every argument by position.
    fn spelling(&mut self, count: usize, keywords: &[Keyword]) -> Outcome<Spelling> {
        let names = || keywords.iter().map(|(name, _)| name);
        let known = self.spellings.iter().position(|it| it.0 == count && it.1.iter().eq(names()));
        let Some(bit) = PLAIN.checked_shl(1 + known.unwrap_or(self.spellings.len()) as u32) else {
            refuse!("Giving the table's arguments in so many different ways is not supported.");
        };
        if known.is_none() {
            self.spellings.push((count, names().cloned().collect()));
        }
        Ok(bit)
    }

    /// Matches arguments to parameters, where they lie on the stack.
    fn bind(
        &mut self,
        id: Id,
        proto: &Proto,
        base: usize,
        count: usize,
        keywords: &[Keyword],
    ) -> Outcome<()> {
        let (name, parameters) = (&proto.name, proto.parameters.len());
        let registers = &mut self.thread.stack[base..];
        let given = count.min(proto.positional);
        if proto.rest.is_some() {
            registers[parameters] = self.heap.tuple(registers[given..count].into());
        } else if count > given {
            self.check_signature_is_pythons(proto)?;
            raise!(TypeError, "{name}() takes {given} positional arguments but {count} were given");
        }
        registers[given..parameters].fill(Value::Unbound);
        for (keyword, value) in keywords {
            match proto.parameters.iter().position(|parameter| parameter == keyword.as_str()) {
                Some(position) if registers[position].is_unbound() => registers[position] = *value,
                _ => {
                    self.check_signature_is_pythons(proto)?;
                    raise!(
                        TypeError,
                        "{name}() got an unexpected or repeated argument '{keyword}'"
                    );
                }
            }
        }
        for (&position, &default) in proto.defaults.iter().zip(&self.heap.functions[id].defaults) {
            if registers[position].is_unbound() {
                registers[position] = default;
            }
        }
        if let Some(missing) = registers[..parameters].iter().position(|it| it.is_unbound()) {
            raise!(TypeError, "{name}() is missing the argument '{}'", proto.parameters[missing]);
        }
        Ok(())
    }

    /// A function of the prelude may take fewer arguments than Python's own.
    fn check_signature_is_pythons(&self, proto: &Proto) -> Outcome<()> {
        if self.code.spans[proto.entry as usize].is_none() {
            refuse!("`{}` with these arguments is not supported.", proto.name.replace("__", "."));
        }
        Ok(())
    }

    /// Starts a function whose arguments are in place.
    pub(super) fn enter(
        &mut self,
        function: Id,
        base: usize,
        dst: Reg,
        ending: Ending,
    ) -> Outcome<()> {
        let Proto { entry, length, .. } = *self.proto(function);
        self.thread.enter(function, entry, base, dst, ending);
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
    fn cache_key(&mut self, base: usize, count: usize, keywords: &[Keyword]) -> Value {
        let mut parts = self.thread.stack[base..][..count].to_vec();
        if let ([only], []) = (&parts[..], keywords)
            && (only.is_str() || matches!(only, Value::Int(_) | Value::Big(_)))
        {
            return *only;
        }
        for (name, value) in keywords {
            parts.extend([KEYWORD_MARKER, self.heap.text(name), *value]);
        }
        self.heap.tuple(parts)
    }
}
