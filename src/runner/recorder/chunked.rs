//! A list that grows without moving what it holds.

use std::ops::{Index, IndexMut};

const CHUNK: usize = 1 << 16;

/// Doubling a `Vec` of millions of cells would stall the page, and leave a hole as large behind.
#[derive(Default)]
pub struct Chunked<T> {
    full: Vec<Vec<T>>,
    /// Blanks follow the first `used`.
    last: Vec<T>,
    used: usize,
}

impl<T: Clone + Default> Chunked<T> {
    #[inline(always)]
    pub fn len(&self) -> usize {
        self.full.len() * CHUNK + self.used
    }

    #[inline(always)]
    pub fn get(&self, index: usize) -> Option<&T> {
        if index < self.len() { Some(&self[index]) } else { None }
    }

    pub fn chunks(&self) -> impl Iterator<Item = &[T]> {
        self.full.iter().map(Vec::as_slice).chain([&self.last[..self.used]])
    }

    pub fn iter(&self) -> impl Iterator<Item = &T> {
        self.chunks().flatten()
    }

    #[inline(always)]
    pub fn push(&mut self, item: T) {
        if self.used == self.last.len() {
            self.make_room();
        }
        self.last[self.used] = item;
        self.used += 1;
    }

    /// The first chunk starts small, as most tables are.
    #[cold]
    #[inline(never)]
    fn make_room(&mut self) {
        if self.used == CHUNK {
            self.full.push(std::mem::replace(&mut self.last, vec![T::default(); CHUNK]));
            self.used = 0;
        } else {
            self.last.resize((2 * self.used).max(16), T::default());
        }
    }
}

impl<T> Index<usize> for Chunked<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, index: usize) -> &T {
        &self.full.get(index / CHUNK).unwrap_or(&self.last)[index % CHUNK]
    }
}

impl<T> IndexMut<usize> for Chunked<T> {
    #[inline(always)]
    fn index_mut(&mut self, index: usize) -> &mut T {
        &mut self.full.get_mut(index / CHUNK).unwrap_or(&mut self.last)[index % CHUNK]
    }
}
