//! Objects of one type, found by number.

use std::ops::{Index, IndexMut};

use crate::value::Id;

/// An object whose memory is counted.
pub trait Measured: Clone + Default {
    /// The bytes that it owns outside its arena.
    fn owned_bytes(&self) -> usize {
        0
    }
}

#[derive(Default)]
pub struct Arena<T> {
    objects: Vec<T>,
    /// The era in which each object was made.
    born: Vec<u32>,
    marks: Vec<bool>,
    /// Whether each object is part of a result.
    kept: Vec<bool>,
    free: Vec<Id>,
    /// Objects as they were before a sandbox changed them.
    saved: Vec<(Id, T)>,
}

impl<T: Measured> Arena<T> {
    /// An object's own size, with its era, its marks, the allocator's overhead and as much again
    /// for the room that an arena gains by doubling.
    pub const OVERHEAD: usize = 2 * (size_of::<T>() + 16);

    pub fn add(&mut self, object: T, era: u32) -> Id {
        if let Some(id) = self.free.pop() {
            self.objects[id as usize] = object;
            self.born[id as usize] = era;
            self.kept[id as usize] = false;
            return id;
        }
        self.objects.push(object);
        self.born.push(era);
        self.marks.push(false);
        self.kept.push(false);
        (self.objects.len() - 1) as Id
    }

    pub fn born(&self, id: Id) -> u32 {
        self.born[id as usize]
    }

    pub fn is_kept(&self, id: Id) -> bool {
        self.kept[id as usize]
    }

    /// Notes that an object is part of a result, and returns whether that is news.
    pub fn keep(&mut self, id: Id) -> bool {
        !std::mem::replace(&mut self.kept[id as usize], true)
    }

    /// Keeps a copy for [`Arena::restore`], and counts the object as new so that one copy is enough.
    pub fn save(&mut self, id: Id, era: u32) {
        self.saved.push((id, self[id].clone()));
        self.born[id as usize] = era;
    }

    pub fn restore(&mut self) {
        while let Some((id, object)) = self.saved.pop() {
            self[id] = object;
        }
    }

    pub fn is_marked(&self, id: Id) -> bool {
        self.marks[id as usize]
    }

    /// Marks an object as reachable, and returns it unless it was marked already.
    pub fn mark(&mut self, id: Id) -> Option<&T> {
        let was_marked = std::mem::replace(&mut self.marks[id as usize], true);
        (!was_marked).then(|| &self.objects[id as usize])
    }

    /// Frees all that is not marked, and returns the bytes still in use.
    pub fn sweep(&mut self) -> usize {
        self.free.clear();
        let mut bytes = 0;
        for (id, (object, mark)) in self.objects.iter_mut().zip(&mut self.marks).enumerate() {
            if std::mem::take(mark) {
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
