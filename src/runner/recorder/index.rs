//! Finds a cell from its arguments: in a grid while they are dense enough, or else by hashing.

use super::chunked::Chunked;
use super::key::Point;
use crate::value::Id;

/// A grid may always have this many places, and beyond that so many for each cell, up to a limit.
const FREE_PLACES: u64 = 1 << 12;
const PLACES_PER_CELL: u64 = 64;
const MAX_PLACES: u64 = 20 << 20;

/// How many places are cleared, or keys put back, between two chances to pause.
const PLACES_AT_ONCE: usize = 1 << 16;
const KEYS_AT_ONCE: usize = 1 << 12;

/// The work of putting one key back. Hashing jumps about in memory.
const GRID_KEY_WORK: usize = 6;
const HASHED_KEY_WORK: usize = 48;

#[derive(Default)]
pub struct Index {
    /// Each cell's arguments, one after another.
    keys: Chunked<i64>,
    arity: usize,
    count: usize,
    /// How many of the keys are in `places`, and how long that will be. See [`Index::catch_up`].
    placed: usize,
    place_count: usize,
    /// One more than a cell's number, or 0 where there is none.
    places: Vec<u32>,
    is_hashed: bool,
    /// The grid's first corner and its size, which is zero when hashing.
    origin: Point,
    size: [u64; 3],
    /// The least and greatest argument along each axis.
    low: Point,
    high: Point,
}

impl Index {
    pub fn new(arity: usize) -> Self {
        Self { arity, low: [i64::MAX; 3], high: [i64::MIN; 3], ..Self::default() }
    }

    pub fn bytes(&self) -> usize {
        self.keys.len() * size_of::<i64>() + self.place_count * size_of::<u32>()
    }

    /// The least and greatest argument along an axis.
    pub fn bounds(&self, axis: usize) -> (i64, i64) {
        (self.low[axis], self.high[axis])
    }

    #[inline(always)]
    pub fn key(&self, cell: Id) -> Point {
        let first = cell as usize * self.arity;
        match self.arity {
            1 => [self.keys[first], 0, 0],
            2 => [self.keys[first], self.keys[first + 1], 0],
            _ => [self.keys[first], self.keys[first + 1], self.keys[first + 2]],
        }
    }

    #[inline(always)]
    fn grid_place(&self, key: Point) -> Option<usize> {
        let offset = |axis: usize| key[axis].wrapping_sub(self.origin[axis]) as u64;
        let ([i, j, k], [rows, columns, layers]) = ([offset(0), offset(1), offset(2)], self.size);
        (i < rows && j < columns && k < layers).then(|| ((i * columns + j) * layers + k) as usize)
    }

    /// The place that has this key, or else the empty one where it belongs.
    fn hashed_place(&self, key: Point) -> usize {
        let mix = |hash: u64, part: &i64| {
            (hash.rotate_left(29) ^ *part as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        };
        let mask = self.places.len() - 1;
        let mut place = (key.iter().fold(0, mix) >> 36) as usize & mask;
        while self.places[place].checked_sub(1).is_some_and(|cell| self.key(cell) != key) {
            place = (place + 1) & mask;
        }
        place
    }

    /// The index must be ready.
    #[inline(always)]
    pub fn find(&self, key: Point) -> Option<Id> {
        let place = match self.grid_place(key) {
            Some(place) => place,
            None if self.is_hashed => self.hashed_place(key),
            None => return None,
        };
        self.places[place].checked_sub(1)
    }

    /// Gives a new key the next number. Afterwards the index may need to catch up.
    #[inline(always)]
    pub fn push(&mut self, key: Point) {
        for (axis, &part) in key.iter().enumerate() {
            self.low[axis] = self.low[axis].min(part);
            self.high[axis] = self.high[axis].max(part);
            if axis < self.arity {
                self.keys.push(part);
            }
        }
        self.count += 1;
        let place = match self.grid_place(key) {
            Some(place) => place,
            None if self.is_hashed && 2 * self.count <= self.places.len() => self.hashed_place(key),
            None => return self.outgrow(),
        };
        self.places[place] = self.count as u32;
        self.placed = self.count;
    }

    /// Starts again with more room. A grid at least doubles along each axis that it has outgrown.
    #[cold]
    fn outgrow(&mut self) {
        for axis in 0..3 {
            let (low, high, old) = (self.low[axis], self.high[axis], self.size[axis] as i64);
            let (mut start, mut end) = (self.origin[axis], self.origin[axis] + old);
            if old == 0 {
                (start, end) = (low, high + 1);
            } else if low < start {
                start = low.min(start - old);
            } else if high >= end {
                end = (high + 1).max(end + old);
            }
            (self.origin[axis], self.size[axis]) = (start, (end - start) as u64);
        }
        let volume = self.size.iter().fold(1, |volume: u64, &side| volume.saturating_mul(side));
        self.is_hashed =
            volume > (FREE_PLACES + PLACES_PER_CELL * self.count as u64).min(MAX_PLACES);
        if self.is_hashed {
            self.size = [0; 3];
            self.place_count = (3 * self.count).next_power_of_two();
        } else {
            self.place_count = volume as usize;
        }
        // Free the old places first, as they may be large.
        self.places = Vec::new();
        self.places.reserve_exact(self.place_count);
        self.placed = 0;
    }

    #[inline(always)]
    pub fn is_ready(&self) -> bool {
        self.placed == self.count
    }

    /// Does a little of putting the keys back after growing, and returns the work of that. To do
    /// millions in one go would stall the page.
    pub fn catch_up(&mut self) -> u64 {
        let cleared = PLACES_AT_ONCE.min(self.place_count - self.places.len());
        if cleared > 0 {
            self.places.resize(self.places.len() + cleared, 0);
            return cleared as u64;
        }
        let cells = self.placed..self.count.min(self.placed + KEYS_AT_ONCE);
        for cell in cells.clone() {
            let key = self.key(cell as Id);
            let place = self.grid_place(key).unwrap_or_else(|| self.hashed_place(key));
            self.places[place] = cell as u32 + 1;
        }
        self.placed = cells.end;
        let each = if self.is_hashed { HASHED_KEY_WORK } else { GRID_KEY_WORK };
        (cells.len() * each) as u64
    }
}
