//! Playing matches out by seeded chance: one as a walk on the lattice, or many for their share.

use dp::scene::chart::{Chart, Spot};
use dp::scene::{Anchor, Figure, Heat, Paint, Role, Stroke};
use dp::text::{counted, grouped};
use dp::{Cell, Numeral, Side};

use super::examples::Match;
use super::{Chance, Chances, Format, Lattice};
use crate::random::{Dice, Purpose};

/// The numbers of matches on offer.
pub const BATCH_SIZES: [u32; 5] = [10, 100, 1_000, 10_000, 100_000];

/// 19 runs in 20 land within this many standard errors.
const STANDARD_ERRORS: f64 = 1.96;

/// That rule holds only if each side can expect about this many wins.
const FEWEST_EXPECTED_WINS: f64 = 5.0;

impl Match {
    fn play_game(&self, dice: &mut Dice) -> Side {
        if dice.below(self.p.games) < self.p.wins { Side::A } else { Side::B }
    }

    /// The score at the start and after each game. Games after the match is over are left out.
    pub fn walk(&self, games: &[Side]) -> Vec<Cell> {
        let mut scores = vec![self.score];
        for winner in games {
            let now = scores[scores.len() - 1];
            let Some([after_win, after_loss]) = Lattice(self.n).sources(now) else { break };
            scores.push(match winner {
                Side::A => after_win,
                Side::B => after_loss,
            });
        }
        scores
    }

    /// A winner for each game that might be played. The seed fixes each by its number.
    pub fn games_by_chance(&self, seed: u64) -> Vec<Side> {
        let mut dice = Dice::new(seed, Purpose::Walk);
        (0..self.longest()).map(|_| self.play_game(&mut dice)).collect()
    }

    /// The most games that can be played from the score.
    pub fn longest(&self) -> usize {
        let lattice = Lattice(self.n);
        if lattice.is_over(self.score) { 0 } else { lattice.longest_run(self.score) }
    }
}

/// A's chance after each game of a walk.
pub fn walk_chart(chances: &Chances, scores: &[Cell], longest: usize) -> Figure {
    let spot = |(game, score): (usize, &Cell)| {
        (game as f64 / longest.max(1) as f64, chances.share(*score))
    };
    let spots: Vec<Spot> = scores.iter().enumerate().map(spot).collect();
    let up = [(0.0, "B wins".into()), (0.5, "even".into()), (1.0, "A wins".into())];
    let across = [(0.0, "start".into()), (1.0, format!("game {}", grouped(longest)))];
    let mut chart = Chart::new(100.0, &across, &up);
    let thinned: Vec<Spot> =
        spots.iter().step_by(spots.len() / 200 + 1).chain(spots.last()).copied().collect();
    chart.line(&thinned, Stroke::solid(Role::Path, 2.0));
    let dotted = if longest <= 20 { 0 } else { spots.len() - 1 };
    for spot in &spots[dotted..] {
        chart.dot(*spot, Role::Path);
    }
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
        let dice = Dice::new(seed, Purpose::Matches);
        Self { setting, dice, target, played: 0, won: 0, history: Vec::new() }
    }

    pub fn is_done(&self) -> bool {
        self.played >= self.target
    }

    /// Plays up to `matches` more, but no more than about `games` games. The outcome does not depend on either.
    pub fn work(&mut self, matches: u32, games: usize) {
        let affordable = (games / self.setting.longest().max(1)).clamp(1, matches as usize) as u32;
        for _ in 0..affordable.min(self.target - self.played) {
            if self.play_match() == Side::A {
                self.won += 1;
            }
            self.played += 1;
            let has_grown = |(noted, _): &(u32, u32)| self.played > noted + noted / 20;
            if self.is_done() || self.history.last().is_none_or(has_grown) {
                self.history.push((self.played, self.won));
            }
        }
    }

    fn play_match(&mut self) -> Side {
        let [mut a_needs, mut b_needs] = Lattice(self.setting.n).needs(self.setting.score);
        while a_needs > 0 && b_needs > 0 {
            match self.setting.play_game(&mut self.dice) {
                Side::A => a_needs -= 1,
                Side::B => b_needs -= 1,
            }
        }
        if a_needs == 0 { Side::A } else { Side::B }
    }

    /// What happened, against what `exact` predicts.
    pub fn summary(&self, exact: f64) -> String {
        if self.played == 0 {
            return "Playing…".into();
        }
        let share = Chance::exact(self.won.into(), self.played, 1).text(Format::Percent);
        let (won, played) = (grouped(self.won), grouped(self.played));
        let matches = if self.played == 1 { "match" } else { "matches" };
        format!("A won {won} of {played} {matches}: {share}. {}", self.judgement(exact))
    }

    /// Whether the share won is a surprise.
    fn judgement(&self, exact: f64) -> String {
        if self.setting.longest() == 0 || self.setting.p.games == 1 {
            return "Chance plays no part here, so every run ends this way.".into();
        }
        let played = f64::from(self.played);
        let (underdog, chance) = if exact < 0.5 { ('A', exact) } else { ('B', 1.0 - exact) };
        if chance * played < FEWEST_EXPECTED_WINS {
            let expected = Numeral::estimate(chance * played).in_words();
            return format!(
                "On average {underdog} wins {expected} of them, too few for the band to be a guide."
            );
        }
        let margin = margin(exact, self.played);
        let points = Numeral::estimate(margin * 100.0);
        let band = format!("the band of {}±{} points", points.relation.hedge(), points.digits);
        if (f64::from(self.won) / played - exact).abs() <= margin {
            format!("That is inside {band}, where about 19 runs in 20 land.")
        } else {
            format!(
                "That is outside {band}. Nothing is wrong: about 1 run in 20 misses it by chance. \
                 Try a new seed."
            )
        }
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
        let label_height = if exact > 0.7 { exact - 0.26 } else { exact + 0.04 };
        chart.label((1.0, label_height), "exact", Role::Ahead, Anchor::End);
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

/// Half the height of the band, as a share.
fn margin(exact: f64, played: u32) -> f64 {
    STANDARD_ERRORS * (exact * (1.0 - exact) / f64::from(played)).sqrt()
}
