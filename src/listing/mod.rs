//! Complete programs for both problems. In their text files, a line that ends in `@base`, `@step` or `@answer`
//! is the one to light at that phase; the tag is never shown.

use crate::dp::{Cell, Derivation};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Language {
    #[default]
    Python,
    Java,
    Cpp,
}

/// What the program is doing at the cell on screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    Base,
    Step,
    Answer,
}

pub struct Listing {
    /// By [`Language`].
    sources: [&'static str; 3],
    /// What the programs call their two branches.
    branches: [&'static str; 2],
    /// The outer loop's variable at a cell.
    diagonal: fn(Cell) -> usize,
}

pub const GAME: Listing = Listing {
    sources: [
        include_str!("game.py.txt"),
        include_str!("game.java.txt"),
        include_str!("game.cpp.txt"),
    ],
    branches: ["left", "right"],
    diagonal: |cell| cell.j - cell.i,
};

pub const SERIES: Listing = Listing {
    sources: [
        include_str!("series.py.txt"),
        include_str!("series.java.txt"),
        include_str!("series.cpp.txt"),
    ],
    branches: ["win", "loss"],
    diagonal: |cell| cell.i + cell.j,
};

impl Listing {
    /// Each line, and the phase at which it is the current one.
    pub fn lines(&self, language: Language) -> impl Iterator<Item = (&'static str, Option<Phase>)> {
        self.sources[language as usize].lines().map(|line| match line.split_once("  @") {
            Some((code, "base")) => (code, Some(Phase::Base)),
            Some((code, "step")) => (code, Some(Phase::Step)),
            Some((code, _)) => (code, Some(Phase::Answer)),
            None => (line, None),
        })
    }

    pub fn source(&self, language: Language) -> String {
        self.lines(language).flat_map(|(code, _)| [code, "\n"]).collect()
    }

    /// The program's variables while it fills this cell.
    pub fn variables(&self, derivation: &Derivation) -> String {
        let cell = derivation.cell;
        let [first, second] = &derivation.terms[..] else { return derivation.heading() };
        let (first, second) = (first.result(), second.result());
        let [first_name, second_name] = self.branches;
        format!(
            "d = {}, i = {}, j = {}, {first_name} = {first}, {second_name} = {second}",
            (self.diagonal)(cell),
            cell.i,
            cell.j
        )
    }
}
