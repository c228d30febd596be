//! Code that is shown beside a table.

use std::rc::Rc;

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
