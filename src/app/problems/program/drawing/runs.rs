//! A row that one parameter cuts into runs.

use std::ops::Range;

use dp::text::joined;
use runner::python::Repr;

use super::look::Look;
use super::named::{Named, Reach, Sequence};
use super::outcome::Outcome;
use super::route::{Choice, Route};
use super::spotlight::Spotlight;

pub struct Row {
    pub sequence: Sequence,
    pub reach: Reach,
}

impl Row {
    pub fn new(named: &Named, place: usize) -> Option<Self> {
        let sequence = named.sequence(place).filter(|_| named.parameter_count() == 1)?;
        Some(Self { sequence, reach: named.reach_of_cut(0) })
    }

    pub fn count(&self) -> usize {
        self.sequence.items.len()
    }

    /// From left to right.
    pub fn runs<'a>(&self, choices: &'a [Choice]) -> Vec<(Range<usize>, &'a Choice)> {
        let run = |choice: &'a Choice| Some((choice.own_range(self.reach, self.count())?, choice));
        let mut runs: Vec<_> = choices.iter().filter_map(run).collect();
        if let Reach::Prefix(_) = self.reach {
            runs.reverse();
        }
        runs
    }

    pub fn looks(&self, light: &Spotlight) -> Vec<Look> {
        let mut looks = light.row(self.reach, self.count());
        for (run, choice) in self.runs(light.choices()) {
            looks[run].fill(light.taken_by(choice));
        }
        looks
    }

    pub fn text(&self, run: Range<usize>, separator: &str) -> String {
        joined(self.sequence.items[run].iter().map(Repr::str), separator)
    }

    pub fn outcome(&self, route: &Route, separator: &str) -> Outcome {
        Outcome::Runs(
            self.runs(&route.choices)
                .into_iter()
                .map(|(run, _)| self.text(run, separator))
                .collect(),
        )
    }
}
