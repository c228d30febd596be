//! Keeps the results of calls as they were when they were returned.
//!
//! Nothing is copied unless the program goes on to change a list, a dict or a set in a result.

use std::collections::BTreeMap;

use super::{Heap, Object};
use crate::fault::{Fault, Outcome};
use crate::value::{Id, Value};

/// Once the copies take this many bytes, a result that changes is lost.
const MOST_BYTES: usize = 32 << 20;

/// The number of a kept result, from 1.
pub type Moment = u32;

/// A container's arena, and its place there.
type ContainerId = (u8, Id);

fn handle(value: Value) -> Option<ContainerId> {
    match value {
        Value::List(id) | Value::Tuple(id) | Value::Deque(id) => Some((0, id)),
        Value::Dict(id) => Some((1, id)),
        Value::Set(id) => Some((2, id)),
        _ => None,
    }
}

/// A container as it was for the results up to a moment.
struct Version {
    until: Moment,
    copy: Option<Id>,
}

#[derive(Default)]
pub struct History {
    now: Moment,
    versions: BTreeMap<ContainerId, Vec<Version>>,
    /// The containers that have versions, and their copies.
    pub roots: Vec<Value>,
    /// Those changed since the last result, which may hold something new.
    changed: Vec<Value>,
    bytes: usize,
}

impl Heap {
    /// Keeps a result as it is now, if it could change.
    #[inline(always)]
    pub fn keep(&mut self, result: Value) -> Option<Moment> {
        handle(result).and_then(|_| self.keep_container(result))
    }

    #[inline(never)]
    fn keep_container(&mut self, result: Value) -> Option<Moment> {
        if let Value::Tuple(id) = result
            && self.sequences[id].iter().all(|&item| handle(item).is_none())
        {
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
        let is_container = |item: &Value| handle(*item).is_some();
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
        let (value, until) = (T::value(id), self.history.now);
        let Some(handle) = handle(value) else { return };
        match self.history.versions.get(&handle).and_then(|versions| versions.last()) {
            Some(last) if last.until == until => return,
            Some(_) => {}
            None => self.history.roots.push(value),
        }
        let mut copy = None;
        if self.history.bytes < MOST_BYTES {
            let object = T::arena(self)[id].clone();
            self.history.bytes += object.owned_bytes() + size_of::<T>();
            let id = self.add(object);
            self.history.roots.push(T::value(id));
            self.history.changed.push(value);
            copy = Some(id);
        }
        self.history.versions.entry(handle).or_default().push(Version { until, copy });
    }

    /// A result as it was when it was kept: the very same value, if nothing in it has changed.
    pub fn as_kept(&mut self, value: Value, moment: Moment, depth: usize) -> Outcome<Value> {
        let Some(handle @ (_, id)) = handle(value) else { return Ok(value) };
        if self.history.versions.is_empty() {
            return Ok(value);
        }
        self.descend(depth)?;
        let versions = self.history.versions.get(&handle).map_or(&[][..], Vec::as_slice);
        let id = match versions.get(versions.partition_point(|it| it.until < moment)) {
            Some(version) => version.copy.ok_or(Fault::TooLarge)?,
            None => id,
        };
        Ok(match value {
            Value::List(_) => Value::List(self.sequence_as_kept(id, moment, depth)?),
            Value::Tuple(_) => Value::Tuple(self.sequence_as_kept(id, moment, depth)?),
            Value::Deque(_) => Value::Deque(self.sequence_as_kept(id, moment, depth)?),
            Value::Dict(_) => Value::Dict(self.dict_as_kept(id, moment, depth)?),
            _ => Value::Set(id),
        })
    }

    fn sequence_as_kept(&mut self, id: Id, moment: Moment, depth: usize) -> Outcome<Id> {
        self.spend_on(self.sequences[id].len())?;
        let mut items = self.sequences[id].clone();
        for item in &mut items {
            *item = self.as_kept(*item, moment, depth + 1)?;
        }
        let is_same = items.iter().zip(&self.sequences[id]).all(|(a, b)| a.is_same(*b));
        Ok(if is_same { id } else { self.add(items) })
    }

    fn dict_as_kept(&mut self, id: Id, moment: Moment, depth: usize) -> Outcome<Id> {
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
