//! A problem as complete programs, in three stages that each improve on the one before.

mod written;

use std::rc::Rc;

pub use written::Written;

use dp::listing::{CodeLine, Tag};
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

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stage {
    Plain,
    Memoised,
    Table,
}

impl Stage {
    pub const ALL: [Self; 3] = [Self::Plain, Self::Memoised, Self::Table];

    pub fn title(self) -> &'static str {
        match self {
            Self::Plain => "Plain recursion",
            Self::Memoised => "Memoised",
            Self::Table => "Bottom-up",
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

/// The three programs in one language. `None` stands for one that could not be written.
#[derive(Default)]
pub struct Listings {
    plain: Option<Vec<CodeLine>>,
    memoised: Option<Vec<CodeLine>>,
    table: Option<Vec<CodeLine>>,
    /// What the reader should know about them.
    pub caveat: Option<&'static str>,
}

impl Listings {
    /// In the order of the stages.
    pub fn new([plain, mut memoised, mut table]: [Option<Vec<CodeLine>>; 3]) -> Self {
        mark_new(&mut memoised, plain.as_deref());
        mark_new(&mut table, memoised.as_deref());
        Self { plain, memoised, table, caveat: None }
    }

    pub fn lines(&self, stage: Stage) -> Option<&[CodeLine]> {
        match stage {
            Stage::Plain => self.plain.as_deref(),
            Stage::Memoised => self.memoised.as_deref(),
            Stage::Table => self.table.as_deref(),
        }
    }
}

/// A line that has only moved, or been indented, is not new.
fn mark_new(lines: &mut Option<Vec<CodeLine>>, before: Option<&[CodeLine]>) {
    let (Some(lines), Some(before)) = (lines, before) else { return };
    for line in lines {
        let code = line.text.trim();
        let has_words = code.contains(char::is_alphanumeric);
        line.is_new = has_words && before.iter().all(|old| old.text.trim() != code);
    }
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
