//! Frees what cannot be reached. Nothing here recurses, so objects may nest to any depth.

use super::{DictKind, Heap};
use crate::value::Value;

impl Heap {
    /// Marks all that `roots` lead to.
    pub fn mark(&mut self, roots: impl Iterator<Item = Value>) {
        let mut waiting = Vec::new();
        for root in roots.filter(is_object) {
            waiting.push(root);
            while let Some(value) = waiting.pop() {
                self.mark_one(value, &mut waiting);
            }
        }
    }

    fn mark_one(&mut self, value: Value, waiting: &mut Vec<Value>) {
        match value {
            Value::Str(id) | Value::Bytes(id) => drop(self.strings.mark(id)),
            Value::Big(id) => drop(self.bigs.mark(id)),
            Value::Fraction(id) => drop(self.fractions.mark(id)),
            Value::Range(id) => drop(self.ranges.mark(id)),
            Value::Variable(id) => waiting.extend(self.variables.mark(id)),
            Value::List(id)
            | Value::Tuple(id)
            | Value::Deque(id)
            | Value::Method(id)
            | Value::Pointer(id)
            | Value::Unmade(id)
            | Value::Error(id) => {
                if let Some(items) = self.sequences.mark(id) {
                    waiting.extend(items.iter().copied().filter(is_object));
                }
            }
            Value::Set(id) | Value::Frozen(id) => {
                if let Some(set) = self.sets.mark(id) {
                    waiting.extend(set.items().filter(is_object));
                }
            }
            Value::Dict(id)
            | Value::Keys(id)
            | Value::Values(id)
            | Value::Items(id)
            | Value::Class(id)
            | Value::Instance(id) => {
                let Some(dict) = self.dicts.mark(id) else { return };
                waiting.extend(dict.pairs().flat_map(<[Value; 2]>::from).filter(is_object));
                match dict.kind {
                    DictKind::Default(factory) => waiting.push(factory),
                    DictKind::Instance(class) => waiting.push(Value::Class(class)),
                    _ => {}
                }
            }
            Value::Function(id) => {
                let Some(function) = self.functions.mark(id) else { return };
                waiting.extend(function.captures.iter().copied().map(Value::Variable));
                waiting.extend(&function.defaults);
                waiting.extend(function.cache.map(|cache| Value::Dict(cache.results)));
            }
            Value::Generator(id) => {
                let Some(generator) = self.generators.mark(id) else { return };
                waiting.push(Value::Function(generator.function));
                waiting.extend(generator.registers.iter().chain(&generator.drained));
            }
            Value::Unbound
            | Value::Int(_)
            | Value::Bool(_)
            | Value::Float(_)
            | Value::None
            | Value::Char(_)
            | Value::Stream(_)
            | Value::Native(_) => {}
        }
    }

    /// Frees all that is not marked.
    pub fn sweep(&mut self) {
        self.bytes = self.strings.sweep()
            + self.bigs.sweep()
            + self.fractions.sweep()
            + self.ranges.sweep()
            + self.variables.sweep()
            + self.sequences.sweep()
            + self.dicts.sweep()
            + self.sets.sweep()
            + self.functions.sweep()
            + self.generators.sweep();
    }
}

fn is_object(value: &Value) -> bool {
    !matches!(value, Value::Unbound | Value::Int(_) | Value::Bool(_) | Value::Float(_))
}
