//! A student's record, and the text in which links and learning platforms hold it.
//!
//! Version 1 is `1`, then `.` and a record for each question done, then `.` and the record of the open one.
//! A record is the chosen cell as `i_j`, if the question asked for one, then a letter for each kind of mistake,
//! an `x` for each hint, and `z` if the answer was shown.

use std::fmt;

use dp::Cell;

use super::HINTS;
use crate::read::typed::count;

const VERSION: &str = "1";

/// What happened on one question.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Record {
    /// The answer to "which cell is next?", on which the later questions depend.
    pub chosen: Option<Cell>,
    /// The letter of each kind, at most once, which bounds the stored size.
    pub mistakes: Vec<char>,
    pub hints: usize,
    pub was_shown: bool,
}

impl Record {
    pub fn is_first_try(&self) -> bool {
        self.mistakes.is_empty() && !self.was_shown
    }

    pub fn note(&mut self, mistake: char) {
        if !self.mistakes.contains(&mistake) {
            self.mistakes.push(mistake);
        }
    }

    fn parse(text: &str) -> Option<Self> {
        let (cell, letters) =
            text.split_at(text.find(|c: char| c.is_ascii_lowercase()).unwrap_or(text.len()));
        let mut record = Self::default();
        if !cell.is_empty() {
            let (i, j) = cell.split_once('_')?;
            record.chosen = Some(Cell::new(count(i)?.try_into().ok()?, count(j)?.try_into().ok()?));
        }
        for letter in letters.chars() {
            match letter {
                'x' if record.hints < HINTS => record.hints += 1,
                'z' => record.was_shown = true,
                'a'..='w' => record.note(letter),
                _ => return None,
            }
        }
        Some(record)
    }
}

/// The questions that are done, in order, and the one that is open.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Progress {
    pub done: Vec<Record>,
    pub open: Record,
}

impl Progress {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn first_tries(&self) -> usize {
        self.done.iter().filter(|record| record.is_first_try()).count()
    }

    /// Checks only the form. [`super::Quiz::new`] checks that it fits an exercise.
    pub fn parse(text: &str) -> Result<Self, String> {
        let mut parts = text.split('.');
        if parts.next() != Some(VERSION) {
            return Err("This version of DP Stepper does not know that format.".into());
        }
        let mut done: Vec<Record> =
            parts.map(Record::parse).collect::<Option<_>>().ok_or("It is damaged.")?;
        let open = done.pop().unwrap_or_default();
        Ok(Self { done, open })
    }
}

impl fmt::Display for Progress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(VERSION)?;
        for record in self.done.iter().chain([&self.open]) {
            f.write_str(".")?;
            if let Some(Cell { i, j }) = record.chosen {
                write!(f, "{i}_{j}")?;
            }
            for mistake in &record.mistakes {
                write!(f, "{mistake}")?;
            }
            f.write_str(&"x".repeat(record.hints))?;
            if record.was_shown {
                f.write_str("z")?;
            }
        }
        Ok(())
    }
}
