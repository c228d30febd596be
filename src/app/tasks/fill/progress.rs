//! A student's record, and the text in which links and learning platforms hold it.
//!
//! Version 1 is `1`, then `.` and a record for each question done, then `.` and the record of the
//! open one. A record is the chosen cell as `i_j`, if the question asked for one, then its
//! [`Notes`], whose ending is that the answer was shown.

use dp::Cell;
use dp::text::joined;

use super::HINTS;
use crate::judge::Mistake;
use crate::link::{Notes, Query, Storable, Writer, record};
use crate::problems::common::Problem;
use crate::read::count;

const VERSION: &str = "1";

/// What happened on one question.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Record {
    /// The answer to "which cell is next?", on which the later questions depend.
    pub chosen: Option<Cell>,
    pub notes: Notes,
}

impl Record {
    pub fn was_shown(&self) -> bool {
        self.notes.has_ending
    }

    pub fn is_first_try(&self) -> bool {
        self.notes.mistakes.is_empty() && !self.was_shown()
    }
}

impl Storable for Record {
    fn write(&self) -> String {
        record("", &[&self.chosen.map(|Cell { i, j }| format!("{i}_{j}")), &self.notes])
    }

    fn read(text: &str) -> Option<Self> {
        let (cell, notes) =
            text.split_at(text.find(|c: char| c.is_ascii_lowercase()).unwrap_or(text.len()));
        let mut chosen = None;
        if !cell.is_empty() {
            let (i, j) = cell.split_once('_')?;
            chosen = Some(Cell::new(count(i)?.try_into().ok()?, count(j)?.try_into().ok()?));
        }
        let notes = Notes::read(notes)?;
        (notes.hints <= HINTS).then_some(Self { chosen, notes })
    }
}

/// The questions that are done, in order, and the one that is open.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct QuizProgress {
    pub done: Vec<Record>,
    pub open: Record,
}

impl QuizProgress {
    /// The open question's comes last.
    pub fn records(&self) -> impl Iterator<Item = &Record> {
        self.done.iter().chain([&self.open])
    }

    pub fn first_tries(&self) -> usize {
        self.done.iter().filter(|record| record.is_first_try()).count()
    }

    /// Each kind of mistake that was made, and on how many questions.
    pub fn tally(&self, problem: &dyn Problem) -> Vec<(Mistake, usize)> {
        let count =
            |letter| self.records().filter(|it| it.notes.mistakes.contains(&letter)).count();
        let all = problem.coaching().letters.all().map(|(letter, kind)| (kind, count(letter)));
        all.filter(|(_, count)| *count > 0).collect()
    }

    /// Whether answering on from `earlier` could have led here.
    pub fn follows_from(&self, earlier: &Self) -> bool {
        let was_open = self.done.get(earlier.done.len()).unwrap_or(&self.open);
        self.done.starts_with(&earlier.done)
            && was_open.notes.mistakes.starts_with(&earlier.open.notes.mistakes)
    }

    /// The value of a link's `progress`.
    pub fn stored(&self) -> String {
        format!("{VERSION}.{}", joined(self.records().map(Record::write), "."))
    }

    /// Checks only the form. [`super::Quiz::new`] checks that it fits an exercise.
    fn parse(text: &str) -> Result<Self, &'static str> {
        let mut fields = text.split('.');
        if fields.next() != Some(VERSION) {
            return Err("This version of DP Stepper does not know that format.");
        }
        let mut done =
            fields.map(Record::read).collect::<Option<Vec<_>>>().ok_or("It is damaged.")?;
        let open = done.pop().unwrap_or_default();
        Ok(Self { done, open })
    }

    pub(crate) fn read_link(&mut self, query: &mut Query) {
        *self = query.get("progress", Self::parse).unwrap_or_default();
    }

    pub(crate) fn write_link(&self, link: &mut Writer) {
        if self.is_begun() {
            link.put("progress", self.stored());
        }
    }

    pub fn is_begun(&self) -> bool {
        *self != Self::default()
    }
}
