//! Objects of one type, found by number.

use std::collections::BTreeMap;
use std::ops::{Index, IndexMut};

use crate::fault::{Fault, Outcome};
use crate::value::Id;

/// An object whose memory is counted.
pub trait Measured: Clone + Default {
    /// The bytes that it owns outside its arena.
    fn owned_bytes(&self) -> usize {
        0
    }
}

/// The number of a kept result, from 1.
pub type Moment = u32;

#[derive(Clone, Copy, Default)]
pub struct Header {
    /// The era in which the object was made.
    pub born: u32,
    /// Whether it is part of a result.
    pub is_kept: bool,
    pub is_marked: bool,
    /// Whether it is a list of Java whose length may not change, or whose items may not either.
    pub is_fixed: bool,
    pub is_frozen: bool,
    /// One more than its place among the journal's objects, or 0 if it has none.
    pub in_journal: u32,
}

#[derive(Default)]
pub struct Arena<T> {
    objects: Vec<T>,
    headers: Vec<Header>,
    free: Vec<Id>,
    /// Objects as they were before a sandbox changed them.
    saved: Vec<(Id, T)>,
    /// For parts of results that have changed: a copy as each was up to a moment, if there was room.
    pub versions: BTreeMap<Id, Vec<(Moment, Option<Id>)>>,
}

impl<T: Measured> Arena<T> {
    /// An object's own size, with its header, the allocator's overhead and as much again
    /// for the room that an arena gains by doubling.
    pub const OVERHEAD: usize = 2 * (size_of::<T>() + 16);

    pub fn add(&mut self, object: T, born: u32) -> Id {
        let header = Header { born, ..Header::default() };
        if let Some(id) = self.free.pop() {
            self.objects[id as usize] = object;
            self.headers[id as usize] = header;
            return id;
        }
        self.objects.push(object);
        self.headers.push(header);
        (self.objects.len() - 1) as Id
    }

    /// Garbage is among them.
    pub fn iter(&self) -> impl Iterator<Item = &T> {
        self.objects.iter()
    }

    #[inline(always)]
    pub fn header(&self, id: Id) -> Header {
        self.headers[id as usize]
    }

    /// An object's place among the journal's, or else one that is past their end.
    #[inline(always)]
    pub fn place_in_journal(&self, id: Id) -> usize {
        self.header(id).in_journal.wrapping_sub(1) as usize
    }

    pub fn set_in_journal(&mut self, id: Id, place: u32) {
        self.headers[id as usize].in_journal = place;
    }

    pub fn set_born(&mut self, id: Id, era: u32) {
        self.headers[id as usize].born = era;
    }

    pub fn fix(&mut self, id: Id, is_frozen: bool) {
        let header = &mut self.headers[id as usize];
        (header.is_fixed, header.is_frozen) = (true, is_frozen);
    }

    /// Notes that an object is part of a result, and returns whether that is news.
    pub fn keep(&mut self, id: Id) -> bool {
        !std::mem::replace(&mut self.headers[id as usize].is_kept, true)
    }

    /// An object as it was at a moment, unless that is lost.
    pub fn version(&self, id: Id, moment: Moment) -> Outcome<Id> {
        let versions = self.versions.get(&id).map_or(&[][..], Vec::as_slice);
        let first = versions.get(versions.partition_point(|&(until, _)| until < moment));
        Ok(first.map_or(Some(id), |&(_, copy)| copy).ok_or(Fault::TooLarge)?)
    }

    /// Keeps a copy for [`Arena::restore`], and counts the object as new so that one copy is enough.
    pub fn save(&mut self, id: Id, era: u32) {
        self.saved.push((id, self[id].clone()));
        self.headers[id as usize].born = era;
    }

    pub fn restore(&mut self) {
        while let Some((id, object)) = self.saved.pop() {
            self[id] = object;
        }
    }

    /// Marks an object as reachable, and returns it unless it was marked already.
    pub fn mark(&mut self, id: Id) -> Option<&T> {
        let was_marked = std::mem::replace(&mut self.headers[id as usize].is_marked, true);
        (!was_marked).then(|| &self.objects[id as usize])
    }

    /// Frees all that is not marked, and returns the bytes still in use.
    pub fn sweep(&mut self) -> usize {
        self.free.clear();
        let mut bytes = 0;
        for (id, (object, header)) in self.objects.iter_mut().zip(&mut self.headers).enumerate() {
            if std::mem::take(&mut header.is_marked) {
                bytes += Self::OVERHEAD + object.owned_bytes();
            } else {
                *object = T::default();
                self.free.push(id as Id);
            }
        }
        bytes
    }
}

impl<T> Index<Id> for Arena<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, id: Id) -> &T {
        &self.objects[id as usize]
    }
}

impl<T> IndexMut<Id> for Arena<T> {
    #[inline(always)]
    fn index_mut(&mut self, id: Id) -> &mut T {
        &mut self.objects[id as usize]
    }
}
