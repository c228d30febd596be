//! Seeded chance. Links and homework hold seeds, so these streams must never change.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

/// The version of what a seed deals: the streams here, and each problem's way of drawing from them.
/// Stored seeds are of version 1, which a later version must leave as it is.
const VERSION: u64 = 1;

/// What the draws are for. Each purpose has its own stream, so one seed can serve them all.
#[derive(Clone, Copy)]
pub enum Purpose {
    Exercise = 1,
    Row = 2,
    Walk = 3,
    Matches = 4,
    NextSeed = 5,
}

/// Seeds that the app makes stay below this, short enough to read out to a class.
pub const SHORT_SEEDS: u64 = 1_000_000;

/// A source of draws that is the same on every platform.
#[derive(Clone, PartialEq)]
pub struct Dice(Pcg32);

impl Dice {
    pub fn new(seed: u64, purpose: Purpose) -> Self {
        let stream = (VERSION - 1) << 8 | purpose as u64;
        Self(Pcg32::new(seed, stream))
    }

    /// A number in `0..bound`, each equally likely (Lemire's multiply-and-reject method).
    pub fn below(&mut self, bound: u32) -> u32 {
        loop {
            let product = u64::from(self.0.next_u32()) * u64::from(bound);
            let low = product as u32;
            if low >= bound || low >= bound.wrapping_neg() % bound {
                return (product >> 32) as u32;
            }
        }
    }

    /// A position among `count` items.
    pub fn index(&mut self, count: usize) -> usize {
        self.below(count as u32) as usize
    }

    /// Both ends count. If there is no number between them, it is `least`.
    pub fn between(&mut self, least: i64, most: i64) -> i64 {
        let count = most.saturating_sub(least).saturating_add(1).clamp(1, u32::MAX.into());
        least + i64::from(self.below(count as u32))
    }

    pub fn one_in(&mut self, count: u32) -> bool {
        self.below(count) == 0
    }
}

/// FNV-1a, in 64 bits.
pub fn hash(text: &str) -> u64 {
    let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    text.bytes().fold(0xcbf2_9ce4_8422_2325, mix)
}

/// The seed that follows `seed`, so that a seeded lesson repeats its whole run of random choices.
pub fn next_seed(seed: u64) -> u64 {
    let jump = 1 + u64::from(Dice::new(seed, Purpose::NextSeed).below(SHORT_SEEDS as u32 - 1));
    (seed % SHORT_SEEDS + jump) % SHORT_SEEDS
}
