//! Every way that a match can end from one score, in O(n) terms and without the lattice.
//!
//! If A needs a wins, then A finishes after exactly k losses with chance C(a − 1 + k, k) · pᵃ · (1 − p)ᵏ.

use std::ops::Range;

use num_bigint::BigInt;

use super::solution::longest_run;
use super::{Chance, EXACT_WINS, Lattice, Odds};
use crate::dp::Cell;
use crate::dp::chance::CERTAIN;
use crate::scene::chart::Chart;
use crate::scene::{Figure, Heat, Paint};
use crate::text::{grouped, length, power};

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
            let numerators = exact_terms(p, a, b)
                .into_iter()
                .chain(exact_terms(p.opposite(), b, a).into_iter().rev());
            Weights::Exact {
                numerators: numerators.collect(),
                base: p.games,
                power: longest_run(n, score),
            }
        } else {
            Weights::Rounded(
                rounded_terms(p, a, b)
                    .into_iter()
                    .chain(rounded_terms(p.opposite(), b, a).into_iter().rev())
                    .collect(),
            )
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
            Weights::Rounded(terms) => match terms[range.clone()].iter().sum() {
                inside if inside < CERTAIN / 2.0 => Chance::rounded(inside),
                _ => Chance::rounded(terms[..range.start].iter().chain(&terms[range.end..]).sum())
                    .opposite(),
            },
        }
    }

    /// Each ending's chance, good enough to draw with.
    pub fn shares(&self) -> Vec<f64> {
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
        format!(
            "C({}, {losses}) {} {}",
            needed - 1 + losses,
            power("p", needed as i64),
            power("q", losses as i64)
        )
    }

    /// One column for each ending.
    pub fn chart(&self) -> Figure {
        let shares = self.shares();
        let peak = (0..shares.len())
            .fold(0, |peak, index| if shares[index] > shares[peak] { index } else { peak });
        let across = [(0.0, self.label(0)), (1.0, self.label(shares.len() - 1))];
        let mut chart = Chart::new(
            104.0,
            &across,
            &[(0.0, "0".into()), (1.0, length(shares[peak] * 100.0) + "%")],
        );
        let width = 1.0 / shares.len() as f64;
        let gap = if shares.len() <= 64 { width * 0.15 } else { 0.0 };
        for (range, heat) in
            [(0..self.wins_for_a(), Heat::AHEAD), (self.wins_for_a()..shares.len(), Heat::BEHIND)]
        {
            let column = |index: usize| {
                let (left, height) = (index as f64 * width, shares[index] / shares[peak]);
                [
                    (left, 0.0),
                    (left, height),
                    (left + width - gap, height),
                    (left + width - gap, 0.0),
                ]
            };
            let outline: Vec<_> = range
                .filter(|index| shares[*index] > shares[peak] / 500.0)
                .flat_map(column)
                .collect();
            chart.area(&outline, Paint::Heat(heat));
        }
        chart.finish(format!(
            "Of {} possible endings, none is likelier than {}.",
            grouped(shares.len()),
            self.label(peak)
        ))
    }
}

/// The winner's terms over `games ^ (needed + allowed − 1)`, for each number of losses below `allowed`.
fn exact_terms(p: Odds, needed: usize, allowed: usize) -> Vec<BigInt> {
    let mut term =
        BigInt::from(p.wins).pow(needed as u32) * BigInt::from(p.games).pow(allowed as u32 - 1);
    let next = |losses: usize| {
        let following =
            &term * p.opposite().wins * (needed + losses) as u32 / (losses as u32 + 1) / p.games;
        std::mem::replace(&mut term, following)
    };
    (0..allowed).map(next).collect()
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
