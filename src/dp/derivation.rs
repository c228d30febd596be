//! How one cell gets its value. The arrows, the formula, the spoken status and the hints all read this.

use super::Cell;
use crate::text::Prose;

/// One cell, worked out.
#[derive(Clone, Debug, PartialEq)]
pub struct Derivation {
    pub cell: Cell,
    /// "dp[0][3]" or "P(3, 1)".
    pub name: String,
    /// The value with its sign of equality: "= 7/8" or "≈ 0.9781". `None` while it is hidden.
    pub value: Option<String>,
    /// The question that this cell answers.
    pub meaning: Prose,
    /// The two cells read. `None` for a base case.
    pub branches: Option<[Branch; 2]>,
    /// Why the recurrence has this form, or why the base case holds.
    pub reason: Option<Prose>,
    /// The value in full, where `value` had to round it.
    pub in_full: Option<String>,
    /// The whole derivation in one sentence.
    pub spoken: String,
}

/// One of the two ways on from a cell.
#[derive(Clone, Debug, PartialEq)]
pub struct Branch {
    pub source: Cell,
    /// "Take the left 3".
    pub title: String,
    /// "nums[0] − dp[1][3]".
    pub symbols: String,
    /// The same with numbers put in: "= 3 − 8".
    pub numbers: Option<String>,
    /// What the branch comes to: "−5".
    pub result: Option<String>,
    /// A label for the arrow: "× 1/2".
    pub weight: Option<String>,
    pub fate: Fate,
}

/// What became of a branch.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fate {
    Chosen,
    Tied,
    Rejected,
    /// Nothing is chosen: both branches are added.
    Added,
    Hidden,
}

/// How much of a derivation may be seen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reveal {
    /// The formula only, because the sources are not filled yet.
    Symbols,
    /// The formula with numbers put in, but no result.
    Numbers,
    Everything,
}

impl Derivation {
    /// Drops what `reveal` hides, so that no later stage can leak it.
    pub fn showing(mut self, reveal: Reveal) -> Self {
        if reveal == Reveal::Everything {
            return self;
        }
        self.value = None;
        self.in_full = None;
        self.spoken = format!("What is {}? {}", self.name, self.meaning.plain());
        if self.branches.is_none() {
            self.reason = None;
        }
        for branch in self.branches.iter_mut().flatten() {
            branch.result = None;
            branch.fate = Fate::Hidden;
            if reveal == Reveal::Symbols {
                branch.numbers = None;
            }
        }
        self
    }

    /// "dp[0][3] = 7", or "dp[0][3] = ?" while hidden.
    pub fn heading(&self) -> String {
        format!("{} {}", self.name, self.value.as_deref().unwrap_or("= ?"))
    }
}

impl Branch {
    /// The symbols, then the numbers if they may be seen.
    pub fn working(&self) -> String {
        match &self.numbers {
            Some(numbers) => format!("{} {numbers}", self.symbols),
            None => self.symbols.clone(),
        }
    }
}
