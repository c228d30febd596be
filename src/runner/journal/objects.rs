//! The containers that a run has touched: where the code reaches each, and what each position holds.

use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;

use hashbrown::HashTable;

use super::bulk::{held, pairs};
use super::plan::{Access, NameId, Plan};
use super::values::{ELIDED, Packed, Values, is_container};
use super::{CELL_ITEMS, Cause, Entry, Journal, NONE, Scope};
use crate::heap::Heap;
use crate::value::Value;

/// All the rows of a table are recorded if it has at most this many rows and columns. Of a larger
/// one, only those that are touched.
const SMALL_SIDE: usize = 64;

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
    positions: HashTable<(u64, u32)>,
    pub has_writes: bool,
    has_rows: bool,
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
}

impl RowRecord {
    #[inline(always)]
    pub fn touch(&mut self, position: u32) {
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
    known: HashMap<(u32, (u32, u32)), u32>,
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
    fn join(&mut self, first: NameId, second: NameId, plan: &Plan) {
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
        match (object.container, heap) {
            (Value::List(at) | Value::Deque(at), Some(heap)) => {
                heap.sequences.set_in_journal(at, id + 1)
            }
            (Value::Dict(at), Some(heap)) => heap.dicts.set_in_journal(at, id + 1),
            (Value::Set(at), Some(heap)) => heap.sets.set_in_journal(at, id + 1),
            _ => {}
        }
        self.bytes += 2 * (size_of::<Object>() + size_of::<Address>());
        self.bytes += size_of_val(&object.latest[..]) + 6 * size_of_val(&object.keys[..]);
        self.addresses.push(Address { name, root: id, path: Vec::new(), row: NONE });
        self.all.push(Object { address, reached_by: (NONE, NONE), name, ..object });
        id
    }

    pub fn adopt(&mut self, container: Value, name: NameId, heap: &mut Heap) -> u32 {
        recorded_as(container, heap).unwrap_or_else(|| {
            self.add(Object { container, ..Object::default() }, name, Some(heap))
        })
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
    fn rename(&mut self, object: u32, name: NameId, plan: &Plan) {
        self.all[object as usize].name = name;
        let Address { name: old, ref path, .. } = *self.address_of(object);
        if path.is_empty() {
            self.join(old, name, plan);
        }
    }
}

impl Journal {
    /// `None` for what has no cells, such as a string.
    #[inline(always)]
    pub(super) fn object_of(
        &mut self,
        of: Value,
        access: &Access,
        scope: &mut Scope,
    ) -> Option<u32> {
        let Some(object) = recorded_as(of, scope.heap) else {
            let is_new = access.is_outermost && is_container(of);
            return is_new.then(|| self.objects.adopt(of, access.name, scope.heap));
        };
        if access.is_outermost && self.objects.all[object as usize].name != access.name {
            self.objects.rename(object, access.name, scope.plan);
        }
        Some(object)
    }

    /// Notes that `row` is at `index` of an object.
    #[inline(always)]
    pub(super) fn reach_row(&mut self, object: u32, index: Value, row: Value, scope: &mut Scope) {
        let Some(position) = self.position(object, index, scope.heap) else { return };
        let by = (self.objects.all[object as usize].address, position);
        let known = recorded_as(row, scope.heap);
        if known.is_none_or(|row| self.objects.all[row as usize].reached_by != by) {
            self.adopt_rows(object, scope);
            self.move_row(object, position, row, scope);
        }
    }

    /// The first time that a small table is used, records its other rows too.
    #[cold]
    fn adopt_rows(&mut self, object: u32, scope: &mut Scope) {
        let Object { container, has_rows, .. } = &mut self.objects.all[object as usize];
        let (Value::List(id), false) = (*container, std::mem::replace(has_rows, true)) else {
            return;
        };
        let is_small = |row: &Value| matches!(*row, Value::List(id) if scope.heap.sequences[id].len() <= SMALL_SIDE);
        let rows = &scope.heap.sequences[id];
        if rows.len() > SMALL_SIDE || !rows.iter().all(is_small) {
            return;
        }
        for (position, row) in rows.clone().into_iter().enumerate() {
            let inner = self.move_row(object, position as u32, row, scope);
            match scope.heap.item_at(row, Value::Int(0)) {
                Ok(first) if !is_container(first) => drop(self.row_of(inner, scope.heap)),
                Ok(_) if self.objects.address_of(inner).path.len() == 1 => {
                    self.adopt_rows(inner, scope)
                }
                _ => {}
            }
        }
    }

    /// Gives `row` its address within an object. A row that was made under a name of its own takes
    /// its cells with it. One that was elsewhere in a table is now in both places.
    #[cold]
    pub(super) fn move_row(
        &mut self,
        object: u32,
        position: u32,
        row: Value,
        scope: &mut Scope,
    ) -> u32 {
        let outer = &self.objects.all[object as usize];
        let by = (outer.address, position);
        let index = outer.keys.get(position as usize).copied();
        let index =
            index.unwrap_or_else(|| self.values.pack(Value::Int(position.into()), 0, scope.heap));
        let objects = &mut self.objects;
        let mut address = Address { row: NONE, ..objects.address_of(object).clone() };
        address.path.push(index);
        let id = objects.adopt(row, address.name, scope.heap);
        let old = objects.all[id as usize].address;
        let Address { name, root, row, ref path } = objects.addresses[old as usize];
        let new = if let Some(&known) = objects.known.get(&(id, by)) {
            known
        } else if path.is_empty() && root != address.root {
            objects.join(address.name, name, scope.plan);
            objects.addresses[old as usize] = Address { row, ..address };
            old
        } else {
            objects.bytes += 4 * size_of::<Address>();
            objects.addresses.push(address);
            objects.addresses.len() as u32 - 1
        };
        objects.known.insert((id, by), new);
        let moved = &mut objects.all[id as usize];
        (moved.address, moved.reached_by) = (new, by);
        id
    }

    /// The position of an index or a key. A key that is new gets the next one.
    #[inline(always)]
    pub(super) fn position(&mut self, object: u32, index: Value, heap: &mut Heap) -> Option<u32> {
        match self.objects.all[object as usize].container {
            Value::List(id) | Value::Deque(id) => {
                Some(Heap::position(index.small()?, heap.sequences[id].len())? as u32)
            }
            _ => {
                self.open(object, heap);
                self.position_of_key(object, index, heap)
            }
        }
    }

    #[inline(never)]
    fn position_of_key(&mut self, object: u32, key: Value, heap: &mut Heap) -> Option<u32> {
        let hash = heap.hash(key).ok()?;
        let Object { keys, positions, .. } = &mut self.objects.all[object as usize];
        let is_key = |&(other, position): &(u64, u32)| {
            let known = self.values.get(keys[position as usize]);
            other == hash && heap.same_item(known, key, 0).unwrap_or(false)
        };
        if let Some(&(_, position)) = positions.find(hash, is_key) {
            return Some(position);
        }
        let position = keys.len() as u32;
        keys.push(self.values.pack(key, 0, heap));
        positions.insert_unique(hash, (hash, position), |it| it.0);
        self.objects.bytes += 32;
        Some(position)
    }

    /// Notes what an object holds, unless that is done.
    #[inline(always)]
    fn open(&mut self, object: u32, heap: &mut Heap) {
        if self.objects.all[object as usize].start.is_none() {
            self.note_start(object, heap);
        }
    }

    #[cold]
    fn note_start(&mut self, object: u32, heap: &mut Heap) {
        let items: Vec<Value> = match self.objects.all[object as usize].container {
            Value::List(id) | Value::Deque(id) => heap.sequences[id].clone(),
            keyed => {
                let pairs = pairs(keyed, heap);
                for &(key, _) in &pairs {
                    self.position_of_key(object, key, heap);
                    heap.take_spent();
                }
                pairs.into_iter().map(|(_, value)| value).collect()
            }
        };
        let count = items.len();
        let mut pack = |item: &Value| self.values.pack(*item, CELL_ITEMS / count.max(1), heap);
        let start = if items.iter().all(|item| *item == items[0]) {
            Start::Same { value: items.first().map_or(ELIDED, pack), count }
        } else {
            self.objects.bytes += count * size_of::<Packed>();
            Start::Each(items.iter().map(&mut pack).collect())
        };
        self.objects.bytes += count * size_of::<u32>();
        let object = &mut self.objects.all[object as usize];
        (object.start, object.latest) = (Some(start), vec![NONE; count]);
    }

    /// The row that an object is, where the code reached it last.
    #[inline(always)]
    pub(super) fn row_of(&mut self, object: u32, heap: &mut Heap) -> u32 {
        match self.objects.address_of(object).row {
            NONE => self.add_row(object, heap),
            row => row,
        }
    }

    #[cold]
    fn add_row(&mut self, object: u32, heap: &mut Heap) -> u32 {
        self.open(object, heap);
        let (first_seen, objects) = (self.now(), &mut self.objects);
        let (row, address) = (objects.rows.len() as u32, objects.all[object as usize].address);
        objects.rows.push(RowRecord { address, object, first_seen, touched: 0..0 });
        objects.addresses[address as usize].row = row;
        row
    }

    /// The entry whose value the program has just got from an object.
    #[inline(always)]
    pub(super) fn read_cell(
        &mut self,
        object: u32,
        index: Value,
        value: Value,
        heap: &mut Heap,
    ) -> Option<u32> {
        let position = self.position(object, index, heap)?;
        let latest = self.objects.all[object as usize].latest.get(position as usize);
        // A sort or an insertion moves items without a note.
        Some(match latest {
            Some(&entry)
                if entry != NONE
                    && self.values.is_still(self.entries[entry as usize].value, value, heap) =>
            {
                entry
            }
            _ => self.add_entry(object, position, value, Cause::FOUND, heap),
        })
    }

    #[inline(always)]
    pub(super) fn write_item(
        &mut self,
        object: u32,
        access: &Access,
        index: Value,
        value: Value,
        cause: Cause,
        scope: &mut Scope,
    ) {
        if access.may_be_row && is_container(value) {
            self.reach_row(object, index, value, scope);
        } else if let Some(position) = self.position(object, index, scope.heap) {
            self.write_cell(object, position, value, cause, scope.heap);
        }
    }

    #[inline(always)]
    pub(super) fn write_cell(
        &mut self,
        object: u32,
        position: u32,
        value: Value,
        cause: Cause,
        heap: &mut Heap,
    ) {
        self.add_entry(object, position, value, cause, heap);
        self.objects.all[object as usize].has_writes = true;
        self.writes += cause.weight;
    }

    #[inline(never)]
    pub(super) fn add_entry(
        &mut self,
        object: u32,
        position: u32,
        value: Value,
        cause: Cause,
        heap: &mut Heap,
    ) -> u32 {
        let (row, entry) = (self.row_of(object, heap), self.now());
        let latest = &mut self.objects.all[object as usize].latest;
        if latest.len() <= position as usize {
            latest.resize(position as usize + 1, NONE);
        }
        let replaced = std::mem::replace(&mut latest[position as usize], entry);
        self.objects.rows[row as usize].touch(position);
        let value = self.values.pack(value, CELL_ITEMS, heap);
        let Cause { working, write, .. } = cause;
        self.entries.push(Entry { value, row, position, replaced, working, write });
        entry
    }
}
