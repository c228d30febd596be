//! Playing matches out by seeded chance: one as a walk on the lattice, or many for their share.

use super::examples::Match;
use super::{Lattice, Solution};
use crate::dp::Cell;
use crate::random::{Dice, Purpose};
use crate::scene::chart::{Chart, Spot};
use crate::scene::{Anchor, Figure, Heat, Paint, Role, Stroke};
use crate::text::{counted, grouped, length};

/// The numbers of matches on offer.
pub const BATCH_SIZES: [u32; 5] = [10, 100, 1_000, 10_000, 100_000];

/// 19 runs in 20 land within this many standard errors.
const STANDARD_ERRORS: f64 = 1.96;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Winner {
    A,
    B,
}

impl Match {
    fn play_game(&self, dice: &mut Dice) -> Winner {
        if dice.below(self.p.games) < self.p.wins { Winner::A } else { Winner::B }
    }

    /// The score at the start and after each game. Games after the match is over are left out.
    pub fn walk(&self, games: &[Winner]) -> Vec<Cell> {
        let mut scores = vec![self.score];
        for winner in games {
            let Some(next) = Lattice(self.n).sources(scores[scores.len() - 1]) else { break };
            scores.push(next[*winner as usize]);
        }
        scores
    }

    /// A winner for each game that might be played. The seed fixes each by its number.
    pub fn games_by_chance(&self, seed: u64) -> Vec<Winner> {
        let mut dice = Dice::new(seed, Purpose::Walk);
        (0..self.longest()).map(|_| self.play_game(&mut dice)).collect()
    }

    /// The most games that can be played from the score.
    pub fn longest(&self) -> usize {
        let lattice = Lattice(self.n);
        if lattice.is_over(self.score) {
            0
        } else {
            lattice.needs(self.score).iter().sum::<usize>() - 1
        }
    }
}

/// A's chance after each game of a walk.
pub fn walk_chart(solution: &Solution, scores: &[Cell], longest: usize) -> Figure {
    let spot = |(game, score): (usize, &Cell)| {
        (game as f64 / longest.max(1) as f64, solution.share(*score))
    };
    let spots: Vec<Spot> = scores.iter().enumerate().map(spot).collect();
    let up = [(0.0, "B wins".into()), (0.5, "even".into()), (1.0, "A wins".into())];
    let mut chart = Chart::new(
        100.0,
        &[(0.0, "start".into()), (1.0, format!("game {}", grouped(longest)))],
        &up,
    );
    let thinned: Vec<Spot> =
        spots.iter().step_by(spots.len() / 200 + 1).chain(spots.last()).copied().collect();
    chart.line(&thinned, Stroke::solid(Role::Path, 2.0));
    let dotted = if longest <= 20 { 0 } else { spots.len() - 1 };
    spots[dotted..].iter().for_each(|spot| chart.dot(*spot, Role::Path));
    chart
        .finish(format!("A’s chance over the {} played so far.", counted(scores.len() - 1, "game")))
}

/// Many matches from one score, played a slice at a time.
#[derive(Clone, PartialEq)]
pub struct Batch {
    setting: Match,
    dice: Dice,
    pub target: u32,
    pub played: u32,
    pub won: u32,
    /// Matches played and won, at counts that grow by about 5% each.
    history: Vec<(u32, u32)>,
}

impl Batch {
    pub fn new(setting: Match, seed: u64, target: u32) -> Self {
        Self {
            setting,
            dice: Dice::new(seed, Purpose::Matches),
            target,
            played: 0,
            won: 0,
            history: Vec::new(),
        }
    }

    pub fn is_done(&self) -> bool {
        self.played >= self.target
    }

    /// Plays up to `matches` more, but no more than about `games` games. The outcome does not depend on either.
    pub fn work(&mut self, matches: u32, games: usize) {
        let affordable = (games / self.setting.longest().max(1)).clamp(1, matches as usize) as u32;
        for _ in 0..affordable.min(self.target - self.played) {
            let mut needs = Lattice(self.setting.n).needs(self.setting.score);
            while needs[0] > 0 && needs[1] > 0 {
                needs[self.setting.play_game(&mut self.dice) as usize] -= 1;
            }
            self.played += 1;
            self.won += u32::from(needs[0] == 0);
            if self.is_done()
                || self.history.last().is_none_or(|(played, _)| self.played > played + played / 20)
            {
                self.history.push((self.played, self.won));
            }
        }
    }

    /// What happened, against what `exact` predicts.
    pub fn summary(&self, exact: f64) -> String {
        let share = f64::from(self.won) / f64::from(self.played.max(1));
        let margin = margin(exact, self.played.max(1));
        let place = if (share - exact).abs() <= margin + 1e-9 { "inside" } else { "outside" };
        format!(
            "A won {} of {} matches: {}%. That is {place} the band of ±{} points in which about 19 runs in 20 land.",
            grouped(self.won),
            grouped(self.played),
            length(share * 100.0),
            length(margin * 100.0),
        )
    }

    /// The share won against matches played, on a log scale, with the error band around `exact`.
    pub fn chart(&self, exact: f64) -> Figure {
        let along = |played: u32| f64::from(played).log10() / f64::from(self.target).log10();
        let decades = (0..=self.target.ilog10()).map(|power| 10_u32.pow(power));
        let across: Vec<_> = decades.map(|played| (along(played), grouped(played))).collect();
        let mut chart = Chart::new(130.0, &across, &[(0.0, "0%".into()), (1.0, "100%".into())]);
        let counts = std::iter::successors(Some(1), |played| Some(played + played / 4 + 1))
            .take_while(|played| *played < self.target);
        let counts: Vec<u32> = counts.chain([self.target]).collect();
        let edge =
            |played: &u32, side: f64| (along(*played), exact + side * margin(exact, *played));
        let band: Vec<Spot> = counts
            .iter()
            .map(|played| edge(played, 1.0))
            .chain(counts.iter().rev().map(|played| edge(played, -1.0)))
            .collect();
        chart.area(&band, Paint::Heat(Heat(50)));
        chart.line(&[(0.0, exact), (1.0, exact)], Stroke::dashed(Role::Ahead, 1.5));
        chart.label(
            (1.0, if exact > 0.7 { exact - 0.26 } else { exact + 0.04 }),
            "exact",
            Role::Ahead,
            Anchor::End,
        );
        let shares: Vec<Spot> = self
            .history
            .iter()
            .map(|(played, won)| (along(*played), f64::from(*won) / f64::from(*played)))
            .collect();
        chart.line(&shares, Stroke::solid(Role::Path, 2.0));
        chart.finish(
            "The share of matches that A won, settling on the exact chance as more are played."
                .into(),
        )
    }
}

fn margin(exact: f64, played: u32) -> f64 {
    STANDARD_ERRORS * (exact * (1.0 - exact) / f64::from(played)).sqrt()
}
