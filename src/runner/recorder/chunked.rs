//! A list that grows without moving what it holds.

use std::ops::{Index, IndexMut};

const CHUNK: usize = 1 << 14;

/// Doubling a `Vec` of millions of cells would stall the page, and leave a hole as large behind.
#[derive(Default)]
pub struct Chunked<T> {
    /// All but the last are full.
    chunks: Vec<Vec<T>>,
    len: usize,
}

impl<T> Chunked<T> {
    pub fn len(&self) -> usize {
        self.len
    }

    pub fn iter(&self) -> impl Iterator<Item = &T> {
        self.chunks.iter().flatten()
    }

    #[inline(always)]
    pub fn push(&mut self, item: T) {
        if self.len.is_multiple_of(CHUNK) {
            self.add_chunk();
        }
        self.chunks[self.len / CHUNK].push(item);
        self.len += 1;
    }

    /// The first starts small, as most tables are.
    #[cold]
    fn add_chunk(&mut self) {
        self.chunks.push(Vec::with_capacity(self.len.min(CHUNK)));
    }
}

impl<T> Index<usize> for Chunked<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, index: usize) -> &T {
        &self.chunks[index / CHUNK][index % CHUNK]
    }
}

impl<T> IndexMut<usize> for Chunked<T> {
    #[inline(always)]
    fn index_mut(&mut self, index: usize) -> &mut T {
        &mut self.chunks[index / CHUNK][index % CHUNK]
    }
}
