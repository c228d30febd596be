//! Every way that a match can end from one score, in O(n) terms and without the lattice.
//!
//! If A needs a wins, then A finishes after exactly k losses with chance C(a − 1 + k, k) · pᵃ · (1 − p)ᵏ.

use std::ops::Range;

use dp::Cell;
use dp::chance::CERTAIN;
use dp::scene::chart::Chart;
use dp::scene::{Figure, Heat, Paint};
use dp::text::{grouped, power};
use itertools::Itertools;
use num_bigint::BigInt;

use super::{Chance, EXACT_WINS, Format, Lattice, Odds};

/// More columns than this stand without gaps.
const MOST_SPACED_COLUMNS: usize = 64;

/// A column below this share of the tallest would not show.
const LOWEST_COLUMN: f64 = 0.002;

/// Each ending's chance.
enum Weights {
    /// Numerators over `base ^ power`.
    Exact { numerators: Vec<BigInt>, base: u32, power: usize },
    /// Floats scaled by [`CERTAIN`].
    Rounded(Vec<f64>),
}

/// The final scores, from A's widest win to B's widest.
pub struct Endings {
    n: usize,
    score: Cell,
    weights: Weights,
}

impl Endings {
    /// `None` if the match is over at `score`.
    pub fn from(lattice: Lattice, p: Odds, score: Cell) -> Option<Self> {
        if lattice.is_over(score) {
            return None;
        }
        let (n, [a, b]) = (lattice.0, lattice.needs(score));
        let weights = if n <= EXACT_WINS || p.games == 1 {
            let numerators = both_sides(exact_terms, p, [a, b]);
            Weights::Exact { numerators, base: p.games, power: lattice.longest_run(score) }
        } else {
            Weights::Rounded(both_sides(rounded_terms, p, [a, b]))
        };
        Some(Self { n, score, weights })
    }

    pub fn count(&self) -> usize {
        2 * self.n - self.score.i - self.score.j
    }

    /// How many of the endings are A's. They come first.
    pub fn wins_for_a(&self) -> usize {
        self.n - self.score.j
    }

    pub fn final_score(&self, index: usize) -> Cell {
        if index < self.wins_for_a() {
            Cell::new(self.n, self.score.j + index)
        } else {
            Cell::new(self.n - 1 - (index - self.wins_for_a()), self.n)
        }
    }

    /// "A 4–1" or "B 3–4".
    pub fn label(&self, index: usize) -> String {
        let Cell { i, j } = self.final_score(index);
        format!("{} {i}–{j}", if i == self.n { 'A' } else { 'B' })
    }

    /// The chance of ending in one of these ways. The range must leave some ending out.
    pub fn chance(&self, range: Range<usize>) -> Chance {
        match &self.weights {
            Weights::Exact { numerators, base, power } => {
                Chance::exact(numerators[range].iter().sum(), *base, *power)
            }
            Weights::Rounded(terms) => {
                // Only the smaller of the two sums keeps its digits.
                let inside: f64 = terms[range.clone()].iter().sum();
                if inside < CERTAIN / 2.0 {
                    return Chance::rounded(inside);
                }
                let outside = terms[..range.start].iter().chain(&terms[range.end..]).sum();
                Chance::rounded(outside).opposite()
            }
        }
    }

    /// Each ending's chance, good enough to draw with.
    fn shares(&self) -> Vec<f64> {
        match &self.weights {
            Weights::Exact { .. } => {
                (0..self.count()).map(|index| self.chance(index..index + 1).share()).collect()
            }
            Weights::Rounded(terms) => terms.iter().map(|term| term / CERTAIN).collect(),
        }
    }

    /// The term for A winning after `losses` more losses, in symbols with the numbers put in.
    pub fn term(&self, losses: usize) -> String {
        let needed = self.n - self.score.i;
        let (p, q) = (power("p", needed as i64), power("q", losses as i64));
        format!("C({}, {losses}) {p} {q}", needed - 1 + losses)
    }

    /// One column for each ending.
    pub fn chart(&self) -> Figure {
        let (shares, count) = (self.shares(), self.count());
        // The first of the likeliest. `position_max_by` would give the last.
        let peak = shares.iter().position_min_by(|a, b| b.total_cmp(a)).unwrap_or(0);
        let across = [(0.0, self.label(0)), (1.0, self.label(count - 1))];
        let up = [(0.0, "0".into()), (1.0, self.chance(peak..peak + 1).text(Format::Percent))];
        let mut chart = Chart::new(104.0, &across, &up);

        let pitch = 1.0 / count as f64;
        let width = if count <= MOST_SPACED_COLUMNS { pitch * 0.85 } else { pitch };
        let for_a = self.wins_for_a();
        for (endings, heat) in [(0..for_a, Heat::AHEAD), (for_a..count, Heat::BEHIND)] {
            let mut outline = Vec::new();
            for index in endings {
                let (left, height) = (index as f64 * pitch, shares[index] / shares[peak]);
                let right = left + width;
                if height > LOWEST_COLUMN {
                    outline.extend([(left, 0.0), (left, height), (right, height), (right, 0.0)]);
                }
            }
            chart.area(&outline, Paint::Heat(heat));
        }
        let (count, likeliest) = (grouped(count), self.label(peak));
        chart.finish(format!("Of {count} possible endings, none is likelier than {likeliest}."))
    }
}

/// A's terms and then B's, if they need `a` and `b` wins.
fn both_sides<T>(terms: fn(Odds, usize, usize) -> Vec<T>, p: Odds, [a, b]: [usize; 2]) -> Vec<T> {
    terms(p, a, b).into_iter().chain(terms(p.opposite(), b, a).into_iter().rev()).collect()
}

/// The winner's terms over `games ^ (needed + allowed − 1)`, for each number of losses below `allowed`.
fn exact_terms(p: Odds, needed: usize, allowed: usize) -> Vec<BigInt> {
    let mut term =
        BigInt::from(p.wins).pow(needed as u32) * BigInt::from(p.games).pow(allowed as u32 - 1);
    let mut terms = Vec::new();
    for losses in 0..allowed {
        terms.push(term.clone());
        term = term * p.opposite().wins * (needed + losses) / (losses + 1) / p.games;
    }
    terms
}

/// The same as floats. pᵃ may lie far below the least float and still grow back into range, so the running term
/// keeps count of how often it was scaled up.
fn rounded_terms(p: Odds, needed: usize, allowed: usize) -> Vec<f64> {
    let (mut term, mut rescaled) = (CERTAIN, 0);
    let mut terms = Vec::new();
    let growth = (0..allowed)
        .map(|losses| p.opposite().share() * (needed + losses) as f64 / (losses + 1) as f64);
    for (index, factor) in std::iter::repeat_n(p.share(), needed).chain(growth).enumerate() {
        if index >= needed {
            terms.push(match rescaled {
                0 => term,
                1 => term / CERTAIN,
                _ => 0.0,
            });
        }
        term *= factor;
        if term < 1.0 {
            (term, rescaled) = (term * CERTAIN, rescaled + 1);
        } else if term > CERTAIN && rescaled > 0 {
            (term, rescaled) = (term / CERTAIN, rescaled - 1);
        }
    }
    terms
}
