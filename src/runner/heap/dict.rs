//! A hash table that keeps the order of insertion: a dict, or an object's attributes.

use hashbrown::HashTable;

use super::arena::Measured;
use super::{Heap, check_growth};
use crate::fault::Outcome;
use crate::value::{Id, Value};

/// Under this key, a dataclass keeps whether it is frozen.
pub const DATACLASS: Value = Value::Char('d');

#[derive(Clone, Copy, Default, PartialEq)]
pub enum DictKind {
    #[default]
    Plain,
    Counter,
    Ordered,
    /// A `defaultdict`, with its factory.
    Default(Value),
    /// An instance's attributes, with its class.
    Instance(Id),
    /// A map or a set of Java or C++.
    Typed {
        order: KeyOrder,
        is_set: bool,
    },
}

/// The order in which a map of Java or C++ lists its keys.
#[derive(Clone, Copy, PartialEq)]
pub enum KeyOrder {
    Sorted,
    Reversed,
    Added,
    /// As Java's `HashMap` has them.
    Hashed,
    Unspecified,
}

impl DictKind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Plain | Self::Instance(_) | Self::Typed { .. } => "dict",
            Self::Counter => "Counter",
            Self::Ordered => "OrderedDict",
            Self::Default(_) => "defaultdict",
        }
    }
}

#[derive(Clone, Copy)]
struct HashedPair {
    hash: u64,
    /// Unbound once the entry is removed.
    key: Value,
    value: Value,
}

#[derive(Clone, Default)]
pub struct Dict {
    pub kind: DictKind,
    /// Counts insertions and removals, so that a loop can tell that there was one.
    pub version: u32,
    entries: Vec<HashedPair>,
    positions: HashTable<u32>,
}

const ENTRY_BYTES: usize = size_of::<HashedPair>() + 8;

impl Measured for Dict {
    fn owned_bytes(&self) -> usize {
        self.entries.len() * ENTRY_BYTES
    }
}

impl Dict {
    pub fn len(&self) -> usize {
        self.positions.len()
    }

    /// The keys and values, in order.
    pub fn pairs(&self) -> impl Iterator<Item = (Value, Value)> {
        let live = self.entries.iter().filter(|entry| !entry.key.is_unbound());
        live.map(|entry| (entry.key, entry.value))
    }

    /// Of an object whose fields are fixed.
    #[inline(always)]
    pub fn pair_at(&self, position: u8) -> (Value, Value) {
        let entry = &self.entries[usize::from(position)];
        (entry.key, entry.value)
    }

    #[inline(always)]
    pub fn set_at(&mut self, position: u8, value: Value) {
        self.entries[usize::from(position)].value = value;
    }

    /// The first key and value from a position on, and their position.
    pub fn pair_from(&self, position: usize) -> Option<(usize, Value, Value)> {
        let rest = self.entries.get(position..)?;
        let skipped = rest.iter().position(|entry| !entry.key.is_unbound())?;
        Some((position + skipped, rest[skipped].key, rest[skipped].value))
    }

    /// The last key and value before a position, and their position.
    pub fn pair_before(&self, end: usize) -> Option<(usize, Value, Value)> {
        let earlier = &self.entries[..end.min(self.entries.len())];
        let position = earlier.iter().rposition(|entry| !entry.key.is_unbound())?;
        Some((position, earlier[position].key, earlier[position].value))
    }

    pub fn clear(&mut self) {
        *self = Self { kind: self.kind, version: self.version.wrapping_add(1), ..Self::default() };
    }

    fn push(&mut self, entry: HashedPair) {
        let Self { entries, positions, .. } = self;
        positions.insert_unique(entry.hash, entries.len() as u32, |&at| entries[at as usize].hash);
        entries.push(entry);
        self.version = self.version.wrapping_add(1);
    }

    fn remove(&mut self, position: usize) -> Value {
        let HashedPair { hash, value, .. } = self.entries[position];
        if let Ok(found) = self.positions.find_entry(hash, |&at| at as usize == position) {
            found.remove();
        }
        self.entries[position].key = Value::Unbound;
        self.version = self.version.wrapping_add(1);
        if self.entries.len() > 2 * self.len() + 8 {
            self.positions = HashTable::new();
            let entries = std::mem::take(&mut self.entries);
            for entry in entries.into_iter().filter(|entry| !entry.key.is_unbound()) {
                self.push(entry);
            }
        }
        value
    }
}

impl Heap {
    pub fn new_dict(&mut self, kind: DictKind) -> Id {
        self.add(Dict { kind, ..Dict::default() })
    }

    /// A class keeps its name under the key `None`.
    pub fn new_class(&mut self, name: Value) -> Id {
        let class = self.new_dict(DictKind::Plain);
        self.insert(class, Value::None, name).ok();
        class
    }

    pub fn class_of(&self, value: Value) -> Option<Id> {
        let Value::Instance(id) = value else { return None };
        if let DictKind::Instance(class) = self.dicts[id].kind { Some(class) } else { None }
    }

    /// For an instance of a dataclass, whether it is frozen.
    pub fn as_dataclass(&self, value: Value) -> Option<bool> {
        Some(self.lookup(self.class_of(value)?, DATACLASS).ok()?? == Value::Bool(true))
    }

    fn position_of(&self, id: Id, key: Value, hash: u64) -> Outcome<Option<usize>> {
        let dict = &self.dicts[id];
        for &position in dict.positions.iter_hash(hash) {
            let entry = &dict.entries[position as usize];
            if entry.hash == hash && self.same_item(entry.key, key, 0)? {
                return Ok(Some(position as usize));
            }
        }
        Ok(None)
    }

    pub fn lookup(&self, id: Id, key: Value) -> Outcome<Option<Value>> {
        let position = self.position_of(id, key, self.hash(key)?)?;
        Ok(position.map(|position| self.dicts[id].entries[position].value))
    }

    pub fn insert(&mut self, id: Id, key: Value, value: Value) -> Outcome<()> {
        let hash = self.hash(key)?;
        let Some(position) = self.position_of(id, key, hash)? else {
            check_growth(&self.dicts[id].entries, 1)?;
            self.bytes += ENTRY_BYTES;
            self.change::<Dict>(id).push(HashedPair { hash, key, value });
            return Ok(());
        };
        if !self.dicts[id].entries[position].value.is_same(value) {
            self.change::<Dict>(id).entries[position].value = value;
        }
        Ok(())
    }

    /// Inserts a new key as a cache does: no program can tell, so it does not count as a change.
    pub fn remember(&mut self, id: Id, key: Value, value: Value) -> Outcome<()> {
        let hash = self.hash(key)?;
        if self.position_of(id, key, hash)?.is_none() {
            check_growth(&self.dicts[id].entries, 1)?;
            self.bytes += ENTRY_BYTES;
            self.dicts[id].push(HashedPair { hash, key, value });
        }
        Ok(())
    }

    pub fn remove(&mut self, id: Id, key: Value) -> Outcome<Option<Value>> {
        let position = self.position_of(id, key, self.hash(key)?)?;
        Ok(position.map(|position| self.change::<Dict>(id).remove(position)))
    }
}
