//! The items of an iterable, one at a time or all at once.

use crate::builtins;
use crate::fault::{Fault, Outcome, raise, refuse};
use crate::heap::{Generator, GeneratorState, Heap};
use crate::value::Value;

impl Heap {
    /// Checks that a loop can go over a value. Returns a stamp, by which [`Heap::check_stamp`] can
    /// tell that a dict, a set or a deque has changed meanwhile.
    pub fn start_loop(&self, iterable: Value) -> Outcome<Value> {
        if let Value::Set(id) = iterable.thawed() {
            self.note_set_order(id);
        }
        if matches!(iterable, Value::Native(id) if builtins::name(id) == "_absent") {
            refuse!("Using this result is not supported.");
        }
        if !matches!(iterable, Value::Generator(_))
            && iterable.type_name() != "stdin"
            && self.length(iterable).is_none()
        {
            raise!(TypeError, "'{}' object is not iterable", iterable.type_name());
        }
        Ok(self.stamp(iterable))
    }

    /// The low half is what CPython checks, and the high half is a dict's version.
    fn stamp(&self, iterable: Value) -> Value {
        match iterable {
            Value::Dict(id) | Value::Keys(id) | Value::Values(id) | Value::Items(id) => {
                let dict = &self.dicts[id];
                Value::Int(i64::from(dict.version) << 32 | dict.len() as i64)
            }
            Value::Set(id) => Value::count(self.sets[id].len()),
            Value::Deque(id) => Value::Int(self.deque_version(id).into()),
            _ => Value::None,
        }
    }

    pub fn check_stamp(&self, iterable: Value, stamp: Value) -> Outcome<()> {
        let (Value::Int(then), Value::Int(now)) = (stamp, self.stamp(iterable)) else {
            return Ok(());
        };
        if then as u32 != now as u32 {
            match iterable {
                Value::Deque(_) => raise!(RuntimeError, "deque mutated during iteration"),
                Value::Set(_) => raise!(RuntimeError, "set changed size during iteration"),
                _ => raise!(RuntimeError, "dictionary changed size during iteration"),
            }
        }
        if then != now {
            refuse!("Replacing a dict's keys while a loop goes over it is not supported.");
        }
        Ok(())
    }

    /// What a loop over a dict or one of its views gets for a key and its value.
    pub fn view_item(&mut self, view: Value, key: Value, value: Value) -> Value {
        match view {
            Value::Values(_) => value,
            Value::Items(_) => self.tuple(vec![key, value]),
            _ => key,
        }
    }

    /// The first item from a position on, and the position after it. Not for generators.
    pub fn next_item(
        &mut self,
        iterable: Value,
        position: usize,
    ) -> Outcome<Option<(Value, usize)>> {
        if let Value::Stream(_) = iterable {
            let line = self.read(iterable, true)?;
            return Ok(self.is_true(line).then_some((line, position)));
        }
        Ok(self.stored_item(iterable, position))
    }

    fn stored_item(&mut self, iterable: Value, position: usize) -> Option<(Value, usize)> {
        let item = match iterable {
            Value::List(id) | Value::Tuple(id) | Value::Deque(id) => {
                *self.sequences[id].get(position)?
            }
            Value::Range(id) => {
                let range = self.ranges[id];
                ((position as u64) < range.len()).then(|| range.at(position as u64))?
            }
            Value::Bytes(id) => Value::Int(*self.strings[id].get(position)? as i64),
            Value::Set(id) | Value::Frozen(id) => {
                let (found, member) = self.sets[id].members_from(position).next()?;
                // Going over the limit is noticed at the next charge.
                let _ = self.spend((found - position) as u64 / 2);
                return Some((member.item, found + 1));
            }
            Value::Dict(id) | Value::Keys(id) | Value::Values(id) | Value::Items(id) => {
                let (found, key, value) = self.dicts[id].pair_from(position)?;
                let _ = self.spend((found - position) as u64);
                return Some((self.view_item(iterable, key, value), found + 1));
            }
            _ => Value::Char(*self.chars(&iterable)?.get(position)?),
        };
        Some((item, position + 1))
    }

    /// All the items. This may ask for a generator to be drained and the instruction to be tried
    /// again, so call it before changing anything, and on one iterable only.
    pub fn items(&mut self, iterable: Value) -> Outcome<Vec<Value>> {
        self.start_loop(iterable)?;
        if let Value::Generator(id) = iterable {
            if self.generators[id].state != GeneratorState::Finished {
                return Err(Box::new(Fault::Drain(id)));
            }
            self.spend_on(self.generators[id].drained.len())?;
            return Ok(std::mem::take(&mut self.change::<Generator>(id).drained));
        }
        let length = self.length(iterable).unwrap_or_default();
        let work_each = if matches!(iterable, Value::Items(_)) { 20 } else { 2 };
        self.spend(length.saturating_mul(work_each))?;
        if let Value::List(id) | Value::Tuple(id) = iterable {
            return Ok(self.sequences[id].clone());
        }
        let mut items = Vec::with_capacity(length as usize);
        let mut position = 0;
        while let Some((item, next)) = self.next_item(iterable, position)? {
            items.push(item);
            position = next;
        }
        Ok(items)
    }

    /// Exactly `count` values, of which the one numbered `star` is a list of those left over.
    pub fn unpack(&mut self, from: Value, count: u8, star: Option<u8>) -> Outcome<Vec<Value>> {
        let mut items = self.items(from)?;
        let (needed, got) = (usize::from(count) - usize::from(star.is_some()), items.len());
        if got < needed {
            raise!(ValueError, "not enough values to unpack (expected {needed}, got {got})");
        }
        if let Some(star) = star.map(usize::from) {
            let rest = items.drain(star..star + got - needed).collect();
            items.insert(star, self.list(rest));
        } else if got > needed {
            raise!(ValueError, "too many values to unpack (expected {needed})");
        }
        Ok(items)
    }
}
