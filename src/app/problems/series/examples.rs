//! Matches to learn from: chosen ones, and seeded ones.

use dp::Cell;

use super::Odds;
use crate::random::{Dice, Purpose};

/// A match and the score in question.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Match {
    pub n: usize,
    pub p: Odds,
    pub score: Cell,
}

const fn example(n: usize, wins: u32, games: u32, i: usize, j: usize) -> Match {
    Match { n, p: Odds { wins, games }, score: Cell::new(i, j) }
}

/// What the bare tab shows. Links depend on it, so it never changes.
pub const DEFAULT_MATCH: Match = example(4, 1, 2, 3, 1);

/// A game of table tennis, on which plain recursion takes more than a day.
pub const WASTEFUL_MATCH: Match = example(21, 1, 2, 0, 0);

pub const EXAMPLES: [(&str, Match); 6] = [
    ("Leading 3–1 in a best of seven", DEFAULT_MATCH),
    ("Pascal’s 64 pistoles, 1654", example(3, 1, 2, 2, 1)),
    ("Fermat’s 11 in 16, 1654", example(3, 1, 2, 1, 0)),
    ("Best of seven at 60%", example(4, 3, 5, 0, 0)),
    ("A comeback from 0–3", example(4, 3, 5, 0, 3)),
    ("A long match rewards an edge", example(50, 3, 5, 0, 0)),
];

/// A match to 3 with uneven odds that suit mental arithmetic, so that swapping p and 1 − p shows.
/// Homework depends on this, so a seed's match never changes.
pub fn exercise_match(seed: u64) -> Match {
    const ODDS: [(u32, u32); 12] = [
        (1, 3),
        (2, 3),
        (1, 4),
        (3, 4),
        (1, 5),
        (2, 5),
        (3, 5),
        (4, 5),
        (1, 10),
        (3, 10),
        (7, 10),
        (9, 10),
    ];
    const SCORES: [(usize, usize); 5] = [(1, 0), (0, 1), (1, 1), (2, 0), (0, 2)];
    let mut dice = Dice::new(seed, Purpose::Exercise);
    let ((wins, games), (i, j)) = (ODDS[dice.below(12) as usize], SCORES[dice.below(5) as usize]);
    example(3, wins, games, i, j)
}
