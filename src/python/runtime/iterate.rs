//! The items of an iterable, one at a time or all at once.

use crate::fault::{Fault, Outcome, raise, refuse};
use crate::heap::{Generator, GeneratorState, Heap};
use crate::value::Value;

impl Heap {
    /// Checks that a loop can go over a value. Returns what [`Heap::next_item`] needs to tell that
    /// a dict or a deque has changed meanwhile.
    pub fn start_loop(&self, iterable: Value) -> Outcome<Value> {
        match iterable {
            Value::Set(id) if self.dicts[id].len() > 1 => refuse!(
                "The order of a set's items depends on how Python stores them. Use `sorted(…)`."
            ),
            Value::Dict(id)
            | Value::Set(id)
            | Value::Keys(id)
            | Value::Values(id)
            | Value::Items(id) => Ok(Value::Int(self.dicts[id].version.into())),
            Value::Deque(id) => Ok(Value::count(self.sequences[id].len())),
            Value::Generator(_) => Ok(Value::None),
            _ if self.length(iterable).is_some() => Ok(Value::None),
            _ => raise!(TypeError, "'{}' object is not iterable", iterable.type_name()),
        }
    }

    /// The first item from a position on, and the position after it. Not for generators.
    pub fn next_item(&mut self, iterable: Value, position: usize) -> Option<(Value, usize)> {
        let item = match iterable {
            Value::List(id) | Value::Tuple(id) | Value::Deque(id) => {
                *self.sequences[id].get(position)?
            }
            Value::Range(id) => {
                let range = self.ranges[id];
                ((position as u64) < range.len()).then(|| range.at(position as u64))?
            }
            Value::Dict(id)
            | Value::Set(id)
            | Value::Keys(id)
            | Value::Values(id)
            | Value::Items(id) => {
                let (found, key, value) = self.dicts[id].pair_from(position)?;
                // Going over the limit is noticed at the next charge.
                let _ = self.spend((found - position) as u64);
                let item = match iterable {
                    Value::Values(_) => value,
                    Value::Items(_) => self.tuple(vec![key, value]),
                    _ => key,
                };
                return Some((item, found + 1));
            }
            _ => Value::Char(*self.chars(&iterable)?.get(position)?),
        };
        Some((item, position + 1))
    }

    /// All the items. This may ask for a generator to be drained and the instruction to be tried
    /// again, so call it before changing anything, and on one iterable only.
    pub fn items(&mut self, iterable: Value) -> Outcome<Vec<Value>> {
        self.start_loop(iterable)?;
        self.items_in_any_order(iterable)
    }

    /// Like [`Heap::items`], for a caller whose result does not depend on their order.
    pub fn items_in_any_order(&mut self, iterable: Value) -> Outcome<Vec<Value>> {
        if let Value::Generator(id) = iterable {
            if self.generators[id].state != GeneratorState::Finished {
                return Err(Box::new(Fault::Drain(id)));
            }
            self.spend_on(self.generators[id].drained.len())?;
            return Ok(std::mem::take(&mut self.change::<Generator>(id).drained));
        }
        let Some(length) = self.length(iterable) else {
            raise!(TypeError, "'{}' object is not iterable", iterable.type_name());
        };
        self.spend(length.saturating_mul(if matches!(iterable, Value::Items(_)) {
            20
        } else {
            2
        }))?;
        if let Value::List(id) | Value::Tuple(id) = iterable {
            return Ok(self.sequences[id].clone());
        }
        let mut items = Vec::with_capacity(length as usize);
        let mut position = 0;
        while let Some((item, next)) = self.next_item(iterable, position) {
            items.push(item);
            position = next;
        }
        Ok(items)
    }

    /// Exactly `count` values, of which the one numbered `star` is a list of those left over.
    pub fn unpack(
        &mut self,
        from: Value,
        count: usize,
        star: Option<usize>,
    ) -> Outcome<Vec<Value>> {
        let mut items = self.items(from)?;
        let (needed, got) = (count - usize::from(star.is_some()), items.len());
        if got < needed {
            raise!(ValueError, "not enough values to unpack (expected {needed}, got {got})");
        }
        if let Some(star) = star {
            let rest = items.drain(star..star + got - needed).collect();
            items.insert(star, self.list(rest));
        } else if got > needed {
            raise!(ValueError, "too many values to unpack (expected {needed})");
        }
        Ok(items)
    }
}
