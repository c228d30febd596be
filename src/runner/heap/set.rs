//! A set that probes and grows as CPython's does, so that its items come in the same order.

use super::Heap;
use super::arena::Measured;
use crate::fault::Outcome;
use crate::value::{Id, Value};

const FEWEST_SLOTS: usize = 8;

/// How many neighbours of a slot are tried before the next jump.
const NEIGHBOURS: usize = 9;

/// A set of more items than this grows by less.
const LARGE: usize = 50_000;

/// An item, with its hash.
#[derive(Clone, Copy)]
pub struct Member {
    pub item: Value,
    pub hash: u64,
    /// Whether CPython has the same hash on every run. For a string it has not.
    pub has_pythons_hash: bool,
}

#[derive(Clone, Copy)]
enum SetSlot {
    Empty,
    /// A search goes on past it.
    Removed,
    Full(u64, Value),
}

#[derive(Clone, Default)]
pub struct Set {
    slots: Vec<SetSlot>,
    len: usize,
    /// The slots that are not empty.
    filled: usize,
    /// Where `pop` looks first.
    finger: usize,
    /// Whether it has held an item that CPython may place elsewhere.
    has_own_order: bool,
}

impl Measured for Set {
    fn owned_bytes(&self) -> usize {
        size_of_val(self.slots.as_slice())
    }
}

impl Set {
    fn empty(slots: usize, finger: usize) -> Self {
        Self { slots: vec![SetSlot::Empty; slots], finger, ..Self::default() }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn has_own_order(&self) -> bool {
        self.has_own_order && self.len > 1
    }

    /// The members from a slot on, each with its slot.
    pub fn members_from(&self, start: usize) -> impl Iterator<Item = (usize, Member)> {
        let has_pythons_hash = !self.has_own_order;
        (start..self.slots.len()).filter_map(move |at| match self.slots[at] {
            SetSlot::Full(hash, item) => Some((at, Member { item, hash, has_pythons_hash })),
            SetSlot::Empty | SetSlot::Removed => None,
        })
    }

    pub fn items(&self) -> impl Iterator<Item = Value> {
        self.members_from(0).map(|(_, member)| member.item)
    }

    pub fn clear(&mut self) {
        *self = Self::empty(FEWEST_SLOTS, self.finger);
    }

    fn mask(&self) -> usize {
        self.slots.len() - 1
    }

    fn is_crowded_with(&self, more: usize) -> bool {
        (self.filled + more) * 5 >= self.mask() * 3
    }

    /// The slots in which to look for a hash, without end.
    fn probes(&self, hash: u64) -> impl Iterator<Item = usize> + use<> {
        let mask = self.mask();
        let jump = move |&(start, rest): &(usize, u64)| {
            let rest = rest >> 5;
            Some(((start * 5 + 1).wrapping_add(rest as usize) & mask, rest))
        };
        let starts = std::iter::successors(Some((hash as usize & mask, hash)), jump);
        starts.flat_map(move |(start, _)| {
            let last = if start + NEIGHBOURS <= mask { start + NEIGHBOURS } else { start };
            start..last + 1
        })
    }

    fn put(&mut self, at: usize, member: Member) {
        self.filled += usize::from(matches!(self.slots[at], SetSlot::Empty));
        self.len += 1;
        self.has_own_order |= !member.has_pythons_hash;
        self.slots[at] = SetSlot::Full(member.hash, member.item);
    }

    /// Adds the members of a set that shares none with this one, which has room for them.
    fn put_all(&mut self, other: &Self) {
        for (_, member) in other.members_from(0) {
            let is_empty = |&at: &usize| matches!(self.slots[at], SetSlot::Empty);
            if let Some(at) = self.probes(member.hash).find(is_empty) {
                self.put(at, member);
            }
        }
    }

    fn remove(&mut self, at: usize) {
        self.slots[at] = SetSlot::Removed;
        self.len -= 1;
    }
}

enum Probed {
    Found(usize),
    /// With the slot in which the member belongs.
    Absent(usize),
}

impl Heap {
    pub fn new_set(&mut self) -> Id {
        self.add(Set::empty(FEWEST_SLOTS, 0))
    }

    /// A set's members, in order.
    pub fn members(&self, id: Id) -> Outcome<Vec<Member>> {
        self.spend(self.sets[id].slots.len() as u64 / 2)?;
        Ok(self.sets[id].members_from(0).map(|(_, member)| member).collect())
    }

    pub fn set_items(&self, id: Id) -> Outcome<Vec<Value>> {
        Ok(self.members(id)?.into_iter().map(|member| member.item).collect())
    }

    fn search(&self, id: Id, member: Member) -> Outcome<Probed> {
        let set = &self.sets[id];
        let mut removed = None;
        for at in set.probes(member.hash) {
            self.spend(1)?;
            match set.slots[at] {
                SetSlot::Empty => return Ok(Probed::Absent(removed.unwrap_or(at))),
                SetSlot::Removed => removed = Some(at),
                SetSlot::Full(hash, item) => {
                    if hash == member.hash && self.same_item(item, member.item, 0)? {
                        return Ok(Probed::Found(at));
                    }
                }
            }
        }
        unreachable!("a set always has an empty slot")
    }

    pub fn has_member(&self, id: Id, member: Member) -> Outcome<bool> {
        Ok(matches!(self.search(id, member)?, Probed::Found(_)))
    }

    pub fn add_member(&mut self, id: Id, member: Member) -> Outcome<()> {
        let Probed::Absent(at) = self.search(id, member)? else { return Ok(()) };
        self.spend(4)?;
        let set = self.change::<Set>(id);
        let takes_empty_slot = matches!(set.slots[at], SetSlot::Empty);
        set.put(at, member);
        if takes_empty_slot && set.is_crowded_with(0) {
            self.spread_out(id)?;
        }
        Ok(())
    }

    /// Returns whether it was there.
    pub fn discard_member(&mut self, id: Id, member: Member) -> Outcome<bool> {
        let Probed::Found(at) = self.search(id, member)? else { return Ok(false) };
        self.change::<Set>(id).remove(at);
        Ok(true)
    }

    pub fn pop_member(&mut self, id: Id) -> Outcome<Option<Value>> {
        let set = &self.sets[id];
        let start = set.finger & set.mask();
        let Some((at, member)) = set.members_from(start).chain(set.members_from(0)).next() else {
            return Ok(None);
        };
        self.spend((at.wrapping_sub(start) & set.mask()) as u64)?;
        let set = self.change::<Set>(id);
        set.remove(at);
        set.finger = at + 1;
        Ok(Some(member.item))
    }

    /// Adds all the members of another set.
    pub fn merge(&mut self, id: Id, other: Id) -> Outcome<()> {
        if id == other || self.sets[other].len == 0 {
            return Ok(());
        }
        self.make_room(id, self.sets[other].len)?;
        if self.sets[id].filled > 0 {
            return self.members(other)?.into_iter().try_for_each(|it| self.add_member(id, it));
        }
        self.spend_on(self.sets[other].slots.len())?;
        let other = self.sets[other].clone();
        let set = self.change::<Set>(id);
        if set.mask() == other.mask() && other.filled == other.len {
            *set = Set { finger: set.finger, ..other };
        } else {
            set.put_all(&other);
        }
        Ok(())
    }

    /// Grows once, before this many items are added.
    pub fn make_room(&mut self, id: Id, more: usize) -> Outcome<()> {
        let set = &self.sets[id];
        if set.is_crowded_with(more) { self.resize(id, 2 * (set.len + more)) } else { Ok(()) }
    }

    /// Drops the marks of removed items, if they are many.
    pub fn compact(&mut self, id: Id) -> Outcome<()> {
        let set = &self.sets[id];
        if set.filled - set.len > set.mask() / 4 { self.spread_out(id) } else { Ok(()) }
    }

    /// Gives a set the members of another, which is of no further use.
    pub fn replace_members(&mut self, id: Id, other: Id) {
        let (finger, other) = (self.sets[id].finger, self.sets[other].clone());
        *self.change(id) = Set { finger, ..other };
    }

    fn spread_out(&mut self, id: Id) -> Outcome<()> {
        let len = self.sets[id].len;
        self.resize(id, if len > LARGE { 2 * len } else { 4 * len })
    }

    fn resize(&mut self, id: Id, more_slots_than: usize) -> Outcome<()> {
        let count = (more_slots_than + 1).next_power_of_two().max(FEWEST_SLOTS);
        self.spend(3 * count as u64)?;
        self.bytes += count * size_of::<SetSlot>();
        let set = self.change::<Set>(id);
        let old = std::mem::replace(set, Set::empty(count, set.finger));
        set.put_all(&old);
        Ok(())
    }
}
