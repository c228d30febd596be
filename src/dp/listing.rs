//! A problem as complete programs, in three stages that each improve on the one before.

use std::rc::Rc;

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

/// What a line is for, and so when it is the current one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tag {
    Base,
    Term(usize),
    /// Makes a cell's value from its terms.
    Combine,
    /// Comes from the line that is so far below the head of a program's function.
    Body(usize),
    Hit,
    Answer,
    /// Imports, and reading the input. Present leaves it out.
    Routine,
}

#[derive(Clone, Debug, PartialEq)]
pub struct CodeLine {
    pub text: Rc<str>,
    pub tag: Option<Tag>,
    /// Whether the stage before lacks it.
    pub is_new: bool,
}

impl CodeLine {
    pub fn new(text: impl Into<Rc<str>>) -> Self {
        Self::tagged(text, None)
    }

    pub fn tagged(text: impl Into<Rc<str>>, tag: Option<Tag>) -> Self {
        Self { text: text.into(), tag, is_new: false }
    }
}

pub fn source(lines: &[CodeLine]) -> String {
    lines.iter().flat_map(|line| [&line.text, "\n"]).collect()
}

/// The three programs in one language. `None` stands for one that could not be written.
#[derive(Default)]
pub struct Listings {
    stages: [Option<Vec<CodeLine>>; 3],
    /// What the reader should know about them.
    pub caveat: Option<&'static str>,
}

impl Listings {
    /// In the order of the stages.
    pub fn new(
        [plain, mut memoised, mut table]: [Option<Vec<CodeLine>>; 3],
        caveat: Option<&'static str>,
    ) -> Self {
        mark_new(&mut memoised, plain.as_deref());
        mark_new(&mut table, memoised.as_deref());
        Self { stages: [plain, memoised, table], caveat }
    }

    pub fn lines(&self, stage: Stage) -> Option<&[CodeLine]> {
        self.stages[stage as usize].as_deref()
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
