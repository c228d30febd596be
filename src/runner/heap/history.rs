//! Keeps the results of calls as they were when they were returned.
//!
//! Nothing is copied unless the program goes on to change a list, a dict or a set in a result.

use super::{Heap, Moment, Object};
use crate::fault::Outcome;
use crate::value::{Id, Value};

/// Once the copies take this many bytes, a result that changes is lost.
const MOST_BYTES: usize = 32 << 20;

fn is_container(value: &Value) -> bool {
    matches!(
        value,
        Value::List(_) | Value::Tuple(_) | Value::Deque(_) | Value::Dict(_) | Value::Set(_)
    )
}

impl Heap {
    /// Keeps a result as it is now, if it could change.
    #[inline(always)]
    pub fn keep(&mut self, result: Value) -> Option<Moment> {
        if is_container(&result) { self.keep_container(result) } else { None }
    }

    #[inline(never)]
    fn keep_container(&mut self, result: Value) -> Option<Moment> {
        if matches!(result, Value::Tuple(id) if !self.sequences[id].iter().any(is_container)) {
            return None;
        }
        let mut waiting = vec![result];
        for changed in std::mem::take(&mut self.history.changed) {
            waiting.extend(self.containers_in(changed));
        }
        while let Some(value) = waiting.pop() {
            let is_new = match value {
                Value::Dict(id) => self.dicts.keep(id),
                Value::Set(id) => self.sets.keep(id),
                Value::List(id) | Value::Tuple(id) | Value::Deque(id) => self.sequences.keep(id),
                _ => false,
            };
            if is_new {
                self.is_watched |= !matches!(value, Value::Tuple(_));
                waiting.extend(self.containers_in(value));
            }
        }
        self.history.now += 1;
        Some(self.history.now)
    }

    fn containers_in(&self, value: Value) -> Vec<Value> {
        match value {
            Value::List(id) | Value::Tuple(id) | Value::Deque(id) => {
                self.sequences[id].iter().copied().filter(is_container).collect()
            }
            Value::Dict(id) => self.dicts[id].pairs().map(|it| it.1).filter(is_container).collect(),
            _ => Vec::new(),
        }
    }

    /// Copies a part of some result before it changes, unless that is done already.
    pub(super) fn add_version<T: Object>(&mut self, id: Id) {
        let (value, now) = (T::value(id), self.history.now);
        match T::arena(self).versions.get(&id).and_then(|versions| versions.last()) {
            Some(&(until, _)) if until == now => return,
            Some(_) => {}
            None => self.history.roots.push(value),
        }
        let copy = (self.history.bytes < MOST_BYTES).then(|| {
            let object = T::arena(self)[id].clone();
            self.history.bytes += object.owned_bytes() + size_of::<T>();
            self.history.changed.push(value);
            self.add(object)
        });
        self.history.roots.extend(copy.map(T::value));
        T::arena(self).versions.entry(id).or_default().push((now, copy));
    }

    /// A result as it was when it was kept: the very same value, if nothing in it has changed.
    pub fn as_kept(&mut self, value: Value, moment: Moment, depth: usize) -> Outcome<Value> {
        if !is_container(&value) || self.history.roots.is_empty() {
            return Ok(value);
        }
        self.descend(depth)?;
        Ok(match value {
            Value::List(id) => Value::List(self.sequence_as_kept(id, moment, depth)?),
            Value::Tuple(id) => Value::Tuple(self.sequence_as_kept(id, moment, depth)?),
            Value::Deque(id) => Value::Deque(self.sequence_as_kept(id, moment, depth)?),
            Value::Dict(id) => Value::Dict(self.dict_as_kept(id, moment, depth)?),
            Value::Set(id) => Value::Set(self.sets.version(id, moment)?),
            _ => value,
        })
    }

    fn sequence_as_kept(&mut self, id: Id, moment: Moment, depth: usize) -> Outcome<Id> {
        let id = self.sequences.version(id, moment)?;
        self.spend_on(self.sequences[id].len())?;
        let mut items = self.sequences[id].clone();
        for item in &mut items {
            *item = self.as_kept(*item, moment, depth + 1)?;
        }
        let is_same = items.iter().zip(&self.sequences[id]).all(|(a, b)| a.is_same(*b));
        Ok(if is_same { id } else { self.add(items) })
    }

    fn dict_as_kept(&mut self, id: Id, moment: Moment, depth: usize) -> Outcome<Id> {
        let id = self.dicts.version(id, moment)?;
        self.spend_on(self.dicts[id].len())?;
        let mut kept = id;
        for (key, value) in self.dicts[id].pairs().collect::<Vec<_>>() {
            let earlier = self.as_kept(value, moment, depth + 1)?;
            if !earlier.is_same(value) {
                if kept == id {
                    kept = self.add(self.dicts[id].clone());
                }
                self.insert(kept, key, earlier)?;
            }
        }
        Ok(kept)
    }
}
