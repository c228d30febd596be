//! Items that are moved about or taken out, in a container that has been written to.

use super::bulk::held;
use super::objects::{Object, recorded_as};
use super::values::{Packed, REMOVED};
use super::{CELL_ITEMS, Cause, Journal, NONE};
use crate::heap::Heap;
use crate::value::Value;

impl Journal {
    /// Each position of a list that was written to, and now holds something else, is a write.
    pub(super) fn moved(&mut self, list: Value, cause: Cause, heap: &mut Heap) {
        let (Value::List(id) | Value::Deque(id), Some(object)) = (list, recorded_as(list, heap))
        else {
            return;
        };
        for (position, value) in heap.sequences[id].clone().into_iter().enumerate() {
            let recorded = &self.objects.all[object as usize];
            let known = self.last_value(recorded, position);
            if recorded.has_writes && !known.is_some_and(|it| self.values.is_still(it, value, heap))
            {
                self.write_cell(object, position as u32, value, cause, heap);
            }
        }
    }

    /// Each position that a container has lost is a write.
    pub(super) fn removed(&mut self, of: Value, key: Option<Value>, cause: Cause, heap: &mut Heap) {
        let is_written = |object: &u32| self.objects.all[*object as usize].has_writes;
        let Some(object) = recorded_as(of, heap).filter(is_written) else { return };
        let recorded = &self.objects.all[object as usize];
        let is_shown = |position: &u32| {
            self.last_value(recorded, *position as usize).is_some_and(|it| it != REMOVED)
        };
        let is_lost = |position: &u32| {
            held(of, self.values.get(recorded.keys[*position as usize]), heap).is_none()
        };
        let lost: Vec<u32> = match (of, key) {
            (Value::List(id) | Value::Deque(id), _) => {
                (heap.sequences[id].len() as u32..).take_while(is_shown).collect()
            }
            (_, Some(key)) => {
                let position = self.known_position(recorded, key, heap);
                position.into_iter().filter(is_shown).filter(is_lost).collect()
            }
            _ if recorded.keys.len() > CELL_ITEMS => Vec::new(),
            _ => (0..recorded.keys.len() as u32).filter(is_shown).filter(is_lost).collect(),
        };
        for position in lost {
            self.write_cell(object, position, Value::None, cause, heap);
            let last = self.entries.len() - 1;
            self.entries[last].value = REMOVED;
        }
    }

    /// What a position was last known to hold.
    fn last_value(&self, object: &Object, position: usize) -> Option<Packed> {
        match *object.latest.get(position)? {
            NONE => object.start.as_ref()?.at(position),
            entry => Some(self.entries[entry as usize].value),
        }
    }
}
