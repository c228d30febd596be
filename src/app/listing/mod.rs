//! The code that a problem shows, and which of its lines a step is at.

mod written;

use std::rc::Rc;

pub use written::Written;

use dp::listing::{Listings, Stage, Tag};
use dp::{Cell, Derivation};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Language {
    #[default]
    Python,
    Java,
    Cpp,
}

impl Language {
    pub const ALL: [Self; 3] = [Self::Python, Self::Java, Self::Cpp];

    pub fn title(self) -> &'static str {
        match self {
            Self::Python => "Python",
            Self::Java => "Java",
            Self::Cpp => "C++",
        }
    }
}

/// What the view is showing the program do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Moment {
    Start,
    /// Works out a cell.
    Cell(Cell),
    /// The traceback follows this term of a cell.
    Choice(Cell, usize),
    /// Finds a cell in the memo.
    Hit,
    Answer,
}

/// A solved problem's programs.
pub trait Code {
    /// The first stands in for any that is missing.
    fn languages(&self) -> &'static [Language];

    fn listings(&self, language: Language) -> Rc<Listings>;

    /// The lines that work out a cell, or only one of its terms.
    fn cell_tags(&self, derivation: &Derivation, term: Option<usize>) -> Vec<Tag>;

    /// The program's variables while it works out a cell.
    fn variables(&self, derivation: &Derivation, stage: Stage) -> String;
}
