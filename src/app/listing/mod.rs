//! A problem as complete programs, in three stages that each improve on the one before.

mod written;

use std::rc::Rc;

pub use written::Written;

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

/// What a line is for, and so when it is the current one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tag {
    Base,
    Term(usize),
    /// Makes a cell's value from its terms.
    Combine,
    /// Comes from this line of a program's function.
    Body(usize),
    Hit,
    Answer,
    /// Imports, and reading the input. Present leaves it out.
    Routine,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub text: Rc<str>,
    pub tag: Option<Tag>,
    /// Whether the stage before lacks it.
    pub is_new: bool,
}

impl Line {
    pub fn new(text: &str, tag: Option<Tag>) -> Self {
        Self { text: text.into(), tag, is_new: false }
    }
}

/// The three programs in one language. `None` stands for one that could not be written.
#[derive(Default)]
pub struct Listings {
    plain: Option<Vec<Line>>,
    memoised: Option<Vec<Line>>,
    table: Option<Vec<Line>>,
    /// What the reader should know about them.
    pub caveat: Option<&'static str>,
}

impl Listings {
    /// In the order of the stages.
    pub fn new([plain, mut memoised, mut table]: [Option<Vec<Line>>; 3]) -> Self {
        mark_new(&mut memoised, plain.as_deref());
        mark_new(&mut table, memoised.as_deref());
        Self { plain, memoised, table, caveat: None }
    }

    pub fn lines(&self, stage: Stage) -> Option<&[Line]> {
        match stage {
            Stage::Plain => self.plain.as_deref(),
            Stage::Memoised => self.memoised.as_deref(),
            Stage::Table => self.table.as_deref(),
        }
    }
}

/// A line that has only moved, or been indented, is not new.
fn mark_new(lines: &mut Option<Vec<Line>>, before: Option<&[Line]>) {
    let (Some(lines), Some(before)) = (lines, before) else { return };
    for line in lines {
        let code = line.text.trim();
        let has_words = code.contains(char::is_alphanumeric);
        line.is_new = has_words && before.iter().all(|old| old.text.trim() != code);
    }
}

pub fn source(lines: &[Line]) -> String {
    lines.iter().flat_map(|line| [&line.text, "\n"]).collect()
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
