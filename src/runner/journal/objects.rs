//! The containers that a run has touched: where the code reaches each, and what each position holds.

use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;

use hashbrown::HashTable;

use super::NONE;
use super::bulk::held;
use super::plan::{NameId, Plan};
use super::values::{Packed, Values};
use crate::heap::{DictKind, Heap};
use crate::value::Value;

/// One list, map, set or variable. The heap's header of a container has its place here, plus one.
#[derive(Clone, Default)]
pub struct Object {
    /// Unbound for a variable. It is not kept alive, and is only used while the program has it.
    pub container: Value,
    /// Where the code reached it last.
    pub address: u32,
    /// The address of the container that it was reached through, and its position there.
    pub reached_by: (u32, u32),
    /// The name that it was last called by.
    pub name: NameId,
    /// What it held when its cells were first touched.
    pub start: Option<Start>,
    /// The entry at each position.
    pub latest: Vec<u32>,
    /// For a map or a set, the key of each position, and the positions by their keys' hashes.
    pub keys: Vec<Packed>,
    pub positions: HashTable<(u64, u32)>,
    pub is_set: bool,
    pub has_writes: bool,
    pub has_rows: bool,
    pub copy_of: Option<u32>,
}

#[derive(Clone)]
pub enum Start {
    Same { value: Packed, count: usize },
    Each(Rc<[Packed]>),
}

impl Start {
    pub fn at(&self, position: usize) -> Option<Packed> {
        match self {
            Self::Same { value, count } => (position < *count).then_some(*value),
            Self::Each(values) => values.get(position).copied(),
        }
    }
}

/// A name, and the indices after it.
#[derive(Clone)]
pub struct Address {
    pub name: NameId,
    pub root: u32,
    pub path: Vec<Packed>,
    /// `NONE` until its cells are touched.
    pub row: u32,
}

pub struct RowRecord {
    pub address: u32,
    pub object: u32,
    pub first_seen: u32,
    pub touched: Range<u32>,
    pub entries: u32,
}

impl RowRecord {
    #[inline(always)]
    pub fn add_entry(&mut self, position: u32) {
        self.entries += 1;
        if self.touched.end == 0 || position < self.touched.start {
            self.touched.start = position;
        }
        if position >= self.touched.end {
            self.touched.end = position + 1;
        }
    }
}

#[derive(Default)]
pub struct Objects {
    pub all: Vec<Object>,
    pub addresses: Vec<Address>,
    pub rows: Vec<RowRecord>,
    /// The address that each object has had through each address and position.
    pub known: HashMap<(u32, (u32, u32)), u32>,
    /// For each name, another of the same store. They lead to one that names itself.
    same_as: Vec<NameId>,
    variables: Vec<u32>,
    pub bytes: usize,
}

#[inline(always)]
pub fn recorded_as(container: Value, heap: &Heap) -> Option<u32> {
    let header = match container {
        Value::List(id) | Value::Deque(id) => heap.sequences.header(id),
        Value::Dict(id) => heap.dicts.header(id),
        Value::Set(id) => heap.sets.header(id),
        _ => return None,
    };
    header.in_journal.checked_sub(1)
}

fn record_as(container: Value, object: Option<u32>, heap: &mut Heap) {
    let place = object.map_or(0, |it| it + 1);
    match container {
        Value::List(id) | Value::Deque(id) => heap.sequences.set_in_journal(id, place),
        Value::Dict(id) => heap.dicts.set_in_journal(id, place),
        Value::Set(id) => heap.sets.set_in_journal(id, place),
        _ => {}
    }
}

impl Objects {
    pub fn new(names: usize) -> Self {
        Self {
            same_as: (0..names as NameId).collect(),
            variables: vec![NONE; names],
            ..Self::default()
        }
    }

    /// The one name that stands for all those of a store.
    pub fn chief(&self, mut name: NameId) -> NameId {
        while self.same_as[name as usize] != name {
            name = self.same_as[name as usize];
        }
        name
    }

    /// Within one function, two names for the same rows are one store. A parameter is not joined to
    /// its arguments, as it may stand for several tables.
    pub fn join(&mut self, first: NameId, second: NameId, plan: &Plan) {
        if plan.names[first as usize].function == plan.names[second as usize].function {
            let second = self.chief(second);
            self.same_as[second as usize] = self.chief(first);
        }
    }

    pub fn address_of(&self, object: u32) -> &Address {
        &self.addresses[self.all[object as usize].address as usize]
    }

    pub fn name_of(&self, container: Value, heap: &Heap) -> NameId {
        recorded_as(container, heap).map_or(0, |object| self.address_of(object).name)
    }

    /// Whether two rows of the table in use are one object just now. It may only have been moved.
    pub fn is_in_both(&self, first: u32, second: u32, heap: &Heap, values: &Values) -> bool {
        let [first, second] = [first, second].map(|row| &self.rows[row as usize]);
        let [from, to] = [first, second].map(|row| &self.addresses[row.address as usize]);
        let root = self.all[to.root as usize].container;
        if first.object != second.object
            || from.root != to.root
            || recorded_as(root, heap) != Some(to.root)
        {
            return false;
        }
        let there = from.path.iter().try_fold(root, |of, index| held(of, values.get(*index), heap));
        there == Some(self.all[first.object as usize].container)
    }

    /// Starts to follow `object`, as a table of its own.
    pub fn add(&mut self, object: Object, name: NameId, heap: Option<&mut Heap>) -> u32 {
        let (id, address) = (self.all.len() as u32, self.addresses.len() as u32);
        if let Some(heap) = heap {
            record_as(object.container, Some(id), heap);
        }
        self.bytes += 2 * (size_of::<Object>() + size_of::<Address>());
        self.bytes += size_of_val(&object.latest[..]) + 6 * size_of_val(&object.keys[..]);
        self.addresses.push(Address { name, root: id, path: Vec::new(), row: NONE });
        self.all.push(Object { address, reached_by: (NONE, NONE), name, ..object });
        id
    }

    pub fn adopt(&mut self, container: Value, name: NameId, heap: &mut Heap) -> u32 {
        recorded_as(container, heap).unwrap_or_else(|| {
            let is_set = match container {
                Value::Dict(id) => {
                    matches!(heap.dicts[id].kind, DictKind::Typed { is_set: true, .. })
                }
                _ => matches!(container, Value::Set(_)),
            };
            self.add(Object { container, is_set, ..Object::default() }, name, Some(heap))
        })
    }

    /// What is known of some contents goes with them, as if their names had been swapped.
    pub fn swap(&mut self, a: Value, b: Value, heap: &mut Heap) {
        for (container, object) in [(a, recorded_as(b, heap)), (b, recorded_as(a, heap))] {
            record_as(container, object, heap);
            object.into_iter().for_each(|it| self.all[it as usize].container = container);
        }
    }

    pub fn variable(&mut self, name: NameId) -> u32 {
        if self.variables[name as usize] == NONE {
            let start = Some(Start::Each(Rc::default()));
            self.variables[name as usize] =
                self.add(Object { start, ..Object::default() }, name, None);
        }
        self.variables[name as usize]
    }

    #[cold]
    pub fn rename(&mut self, object: u32, name: NameId, plan: &Plan) {
        self.all[object as usize].name = name;
        let Address { name: old, ref path, .. } = *self.address_of(object);
        if path.is_empty() {
            self.join(old, name, plan);
        }
    }
}
