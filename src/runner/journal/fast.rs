//! Short cuts for the commonest subscripts: of a list that is known already, counted from its start.
//! Each gives `None`, and changes nothing, if the notes that it stands for have more to do.

use super::objects::Object;
use super::plan::{Reach, Writing};
use super::values::{is_container, small};
use super::{CELL_ITEMS, Entry, Journal, Registers};
use crate::heap::Heap;
use crate::value::{Id, Value};

impl Journal {
    /// A row that is where it was reached last.
    #[inline(always)]
    pub fn row_quickly(&self, reach: &Reach, regs: &Registers, heap: &Heap) -> Option<Id> {
        let (list, position) = reach.in_list(regs)?;
        let Value::List(row) = *heap.sequences[list].get(position as usize)? else { return None };
        let by = (self.known(list, reach, heap)?.address, position);
        let object = self.objects.all.get(heap.sequences.place_in_journal(row))?;
        (object.reached_by == by).then_some(row)
    }

    /// A cell that still holds its latest entry, which goes on the tape.
    #[inline(always)]
    pub fn read_quickly<'h>(
        &mut self,
        reach: &Reach,
        site: u32,
        regs: &Registers,
        heap: &'h Heap,
    ) -> Option<&'h Value> {
        let (list, position) = reach.in_list(regs)?;
        let value = heap.sequences[list].get(position as usize)?;
        let object = self.known(list, reach, heap)?;
        let id = *object.latest.get(position as usize)?;
        let entry = self.entries.get(id as usize)?;
        let is_held = match small(value) {
            Some(packed) => packed == entry.value,
            None => !is_container(*value) && self.values.holds(entry.value, value),
        };
        if !is_held || entry.row != self.objects.addresses[object.address as usize].row {
            return None;
        }
        self.tape.read(site, id, false);
        Some(value)
    }

    /// A letter of a string, which goes on the tape.
    #[inline(always)]
    pub fn letter_quickly(
        &mut self,
        reach: &Reach,
        site: u32,
        regs: &Registers,
        heap: &Heap,
    ) -> Option<char> {
        let Value::Str(text) = regs[usize::from(reach.of)] else { return None };
        let letter = *heap.strings[text].get(reach.position(regs)? as usize)?;
        self.tape.operand(site, small(&Value::Char(letter))?);
        Some(letter)
    }

    /// Records a write to a row that has been touched before, and makes it.
    #[inline(always)]
    pub fn write_quickly(
        &mut self,
        reach: &Reach,
        value: &Value,
        writing: Writing,
        regs: &Registers,
        heap: &mut Heap,
    ) -> Option<()> {
        let (list, position) = reach.in_list(regs)?;
        let &Object { address, ref latest, .. } = self.known(list, reach, heap)?;
        let row = self.objects.addresses[address as usize].row;
        let replaced = *latest.get(position as usize)?;
        if heap.is_watched || is_container(*value) || row as usize >= self.objects.rows.len() {
            return None;
        }
        *heap.sequences[list].get_mut(position as usize)? = *value;

        let object = &mut self.objects.all[heap.sequences.place_in_journal(list)];
        (object.latest[position as usize], object.has_writes) = (self.entries.len() as u32, true);
        self.objects.rows[row as usize].add_entry(position);
        let (cause, value) = (self.cause(writing, regs), self.values.pack(value, CELL_ITEMS, heap));
        let (working, write) = (cause.working, cause.write);
        self.entries.push(Entry { value, row, position, replaced, working, write });
        self.writes += cause.weight;
        Some(())
    }

    /// A list's object, if it is reached under the same name as before.
    #[inline(always)]
    fn known(&self, list: Id, reach: &Reach, heap: &Heap) -> Option<&Object> {
        let object = self.objects.all.get(heap.sequences.place_in_journal(list))?;
        (!reach.is_outermost || object.name == u32::from(reach.name)).then_some(object)
    }
}

impl Reach {
    #[inline(always)]
    fn position(&self, regs: &Registers) -> Option<u32> {
        self.index.int(regs)?.try_into().ok()
    }

    #[inline(always)]
    fn in_list(&self, regs: &Registers) -> Option<(Id, u32)> {
        let Value::List(list) = regs[usize::from(self.of)] else { return None };
        Some((list, self.position(regs)?))
    }
}
