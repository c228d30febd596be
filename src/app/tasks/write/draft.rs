//! What a link holds of the task: the code, the setting and the record.

use std::rc::Rc;

use super::Level;
use crate::judge::{Letters, Mistake};
use crate::link::{Notes, Query, RecordReader, Writer, packing, record};
use crate::tasks::Grade;

/// With only the problem given, the first hint is what a cell could mean.
const MOST_HINTS: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Type(String),
    Check,
    Hint,
    Level(Level),
    /// Start or stop stepping through the student's own table.
    Stepping(bool),
}

/// Where the code as it stands is on its way to a verdict.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Status {
    #[default]
    Editing,
    Submitted,
    /// Its verdict is in the record. A link that is opened finds that verdict again.
    Marked,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Draft {
    /// `None` while it is still the signature alone.
    pub code: Option<Rc<str>>,
    pub level: Level,
    pub status: Status,
    /// While stepping, how many cells of the student's table follow the first.
    pub step: Option<usize>,
    pub attempts: u16,
    /// `has_ending` means that the code has passed.
    pub notes: Notes,
}

impl Draft {
    pub fn has_passed(&self) -> bool {
        self.notes.has_ending
    }

    fn has_record(&self) -> bool {
        self.attempts > 0 || self.notes != Notes::default()
    }

    /// `hints` is how many there are to take.
    pub fn act(&mut self, action: Action, hints: usize) {
        match action {
            Action::Type(code) => self.edit(Some(code.into())),
            Action::Check if self.status == Status::Editing => self.status = Status::Submitted,
            Action::Check => {}
            Action::Hint => self.notes.hints = hints.min(self.notes.hints + 1),
            Action::Level(level) => self.set_level(level),
            Action::Stepping(is_stepping) => self.step = is_stepping.then_some(0),
        }
    }

    /// The code stays. The record does not, since it was earned at the other level.
    pub fn set_level(&mut self, level: Level) {
        if level != self.level {
            *self = Self { level, code: self.code.take(), ..Self::default() };
        }
    }

    pub(crate) fn edit(&mut self, code: Option<Rc<str>>) {
        self.code = code;
        self.status = Status::Editing;
        self.step = None;
    }

    pub(crate) fn read_link(&mut self, query: &mut Query) {
        self.code = query.get("code", packing::unpack).map(Rc::from);
        if query.word("hard") {
            self.level = Level::Answers;
        }
        if query.word("checked") {
            self.status = Status::Marked;
            self.step = query.number("at", 0..=u16::MAX.into()).map(|step| step as usize);
        }
        let record = query.get("wrote", |text| read_record(text).ok_or("It is damaged."));
        (self.attempts, self.notes) = record.unwrap_or_default();
    }

    pub(crate) fn write_link(&self, link: &mut Writer) {
        link.word("hard", self.level == Level::Answers);
        link.optional("code", self.code.as_deref().map(packing::pack));
        if self.has_record() {
            link.put("wrote", format!("1.{}", record(".", &[&self.attempts, &self.notes])));
        }
        link.word("checked", self.status == Status::Marked);
        link.optional("at", self.step);
    }

    pub fn is_begun(&self) -> bool {
        self.code.is_some() || self.has_record()
    }

    pub(crate) fn text(&self) -> &str {
        self.code.as_deref().unwrap_or_default()
    }

    pub fn grade(&self) -> Grade {
        let mistakes = self.notes.mistakes.iter().filter_map(|it| Letters::WRITE.mistake(*it));
        Grade {
            score: if self.has_passed() { 1.0 } else { 0.0 },
            is_complete: self.has_passed(),
            attempts: self.attempts.into(),
            hints: self.notes.hints,
            mistakes: mistakes.map(Mistake::name).collect(),
        }
    }
}

/// The format `1`, the attempts, then the notes: `1.3.afxz`.
fn read_record(text: &str) -> Option<(u16, Notes)> {
    let mut fields = RecordReader::new(".", text.strip_prefix("1.")?);
    let (attempts, notes): (_, Notes) = (fields.read()?, fields.read()?);
    fields.end()?;
    let are_known = notes.mistakes.iter().all(|it| Letters::WRITE.mistake(*it).is_some());
    (are_known && notes.hints <= MOST_HINTS).then_some((attempts, notes))
}
