//! Reads and writes of one position of a container.

use super::bulk::pairs;
use super::objects::{Object, RowRecord, Start};
use super::plan::Access;
use super::values::{ELIDED, Packed, is_container};
use super::{CELL_ITEMS, Cause, Entry, Journal, NONE, Scope};
use crate::Language;
use crate::heap::Heap;
use crate::value::Value;

impl Journal {
    /// The position of an index or a key. A key that is new gets the next one.
    #[inline(always)]
    pub(super) fn position(&mut self, object: u32, index: Value, heap: &mut Heap) -> Option<u32> {
        match self.objects.all[object as usize].container {
            Value::List(id) | Value::Deque(id) => {
                let index =
                    index.small().filter(|it| *it >= 0 || heap.language == Language::Python)?;
                Some(Heap::position(index, heap.sequences[id].len())? as u32)
            }
            _ => {
                self.open(object, heap);
                self.position_of_key(object, index, heap)
            }
        }
    }

    #[inline(never)]
    fn position_of_key(&mut self, object: u32, key: Value, heap: &mut Heap) -> Option<u32> {
        if let Some(position) = self.known_position(&self.objects.all[object as usize], key, heap) {
            return Some(position);
        }
        let hash = heap.hash(key).ok()?;
        let Object { keys, positions, .. } = &mut self.objects.all[object as usize];
        let position = keys.len() as u32;
        keys.push(self.values.pack(&key, 0, heap));
        positions.insert_unique(hash, (hash, position), |it| it.0);
        self.objects.bytes += 32;
        Some(position)
    }

    pub(super) fn known_position(&self, object: &Object, key: Value, heap: &Heap) -> Option<u32> {
        let hash = heap.hash(key).ok()?;
        let is_key = |&(other, position): &(u64, u32)| {
            let known = self.values.get(object.keys[position as usize]);
            other == hash && heap.same_item(known, key, 0).unwrap_or(false)
        };
        object.positions.find(hash, is_key).map(|&(_, position)| position)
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
        let mut pack = |item: &Value| self.values.pack(item, CELL_ITEMS / count.max(1), heap);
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
        objects.rows.push(RowRecord { address, object, first_seen, touched: 0..0, entries: 0 });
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
        self.objects.rows[row as usize].add_entry(position);
        let value = self.values.pack(&value, CELL_ITEMS, heap);
        let Cause { working, write, .. } = cause;
        self.entries.push(Entry { value, row, position, replaced, working, write });
        entry
    }
}
