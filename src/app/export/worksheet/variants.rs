//! A set of different sheets, drawn a few seeds at a time so that the page can go on meanwhile.

use std::collections::BTreeSet;

use dp::text::{counted, grouped};
use itertools::Itertools;

use super::{Sheet, most_side};
use crate::random::next_seed;
use crate::state::{State, Worksheet};

pub const MAX_VARIANTS: usize = 200;

const SEEDS_IN_A_SLICE: usize = 8;

/// Each sheet is the practice exercise of its seed.
///
/// A seed's numbered sheets must never change, and they were first told apart by their short
/// titles. So a sheet that differs only in what its title leaves out waits, until those run out.
pub struct Variants {
    state: State,
    wanted: usize,
    seed: u64,
    sheets: Vec<Sheet>,
    /// Each sheet so far, waiting or not, by all its inputs and questions.
    seen: BTreeSet<Vec<String>>,
    /// `None` once new titles have run out.
    first_round: Option<FirstRound>,
    /// The seeds since the last one that gave a sheet.
    misses: usize,
}

#[derive(Default)]
struct FirstRound {
    /// Each numbered sheet's short title and second question.
    titles: BTreeSet<(String, Option<String>)>,
    /// With their seeds.
    waiting: Vec<(Worksheet, u64)>,
}

impl Variants {
    /// At most [`MAX_VARIANTS`] are made.
    pub fn new(state: &State, first_seed: u64, wanted: usize) -> Self {
        Self {
            state: state.clone(),
            wanted: wanted.min(MAX_VARIANTS),
            seed: next_seed(first_seed),
            sheets: Vec::new(),
            seen: BTreeSet::new(),
            first_round: Some(FirstRound::default()),
            misses: 0,
        }
    }

    /// Those made so far.
    pub fn sheets(&self) -> &[Sheet] {
        &self.sheets
    }

    pub fn is_done(&self) -> bool {
        // The more sheets there are, the longer it takes to draw a new one.
        self.sheets.len() == self.wanted || self.misses >= 60 + 6 * self.sheets.len()
    }

    /// Tries a few more seeds, unless the set is done.
    pub fn work(&mut self) {
        for _ in 0..SEEDS_IN_A_SLICE {
            if !self.is_done() {
                self.draw();
            }
        }
    }

    fn draw(&mut self) {
        let seed = self.seed;
        self.seed += 1;
        self.misses += 1;
        if let Some(sheet) = self.state.setup().worksheet(Some(seed)) {
            self.offer(sheet, seed);
        }
        if self.misses >= 30 + 2 * self.sheets.len()
            && let Some(round) = self.first_round.take()
        {
            for (sheet, seed) in round.waiting.into_iter().take(self.wanted - self.sheets.len()) {
                self.add(sheet, seed);
            }
        }
    }

    fn offer(&mut self, sheet: Worksheet, seed: u64) {
        let Worksheet { problem, tasks } = &sheet;
        let questions = tasks.iter().map(|task| task.question.clone());
        let fits = problem.schedule().extent().longer_side() <= most_side(&**problem);
        if !fits || !self.seen.insert(questions.chain([problem.givens().full_title()]).collect()) {
            return;
        }
        let title = (problem.title(), tasks.get(1).map(|task| task.question.clone()));
        let Some(round) = &mut self.first_round else { return self.add(sheet, seed) };
        if round.titles.insert(title) {
            self.add(sheet, seed);
        } else {
            round.waiting.push((sheet, seed));
        }
    }

    fn add(&mut self, Worksheet { problem, tasks }: Worksheet, seed: u64) {
        let variant = Some((self.sheets.len() + 1, seed));
        self.sheets.push(Sheet { variant, ..Sheet::new(problem, tasks) });
        self.misses = 0;
    }

    /// How many sheets there are, and why if that is fewer than were asked for.
    pub fn summary(&self) -> String {
        let (made, wanted) = (self.sheets.len(), grouped(self.wanted));
        if !self.is_done() {
            return format!("Making sheets: {made} of {wanted}.");
        }
        if made == 0 {
            return "No seed gave a sheet. That needs a program that runs quickly, on a table \
                    small enough for a page."
                .into();
        }
        let sheets = counted(made, "sheet");
        let mut summary = format!("{sheets}, for A4 or Letter.");
        if made < self.wanted {
            let misses = grouped(self.misses);
            summary = format!(
                "Only {sheets}, not {wanted}: {misses} more seeds gave no new exercise that fits \
                 a page. Print extra copies for a larger class."
            );
        }
        summary += " The keys follow on pages of their own.";
        if !self.sheets.iter().map(|it| it.problem.givens().full_title()).all_unique() {
            summary += " Some share a table, but their questions differ.";
        }
        summary
    }
}
