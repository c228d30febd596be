//! Where the code reaches each container: under a name, or as a row of another.

use super::objects::{Address, Object, recorded_as};
use super::plan::Access;
use super::values::is_container;
use super::{Journal, NONE, Scope};
use crate::value::Value;

/// All the rows of a table are recorded if it has at most this many rows and columns. Of a larger
/// one, only those that are touched.
const SMALL_SIDE: usize = 64;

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
            index.unwrap_or_else(|| self.values.pack(&Value::Int(position.into()), 0, scope.heap));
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
}
