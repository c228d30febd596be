//! What a link holds of the task: the code, the setting and the record.

use std::rc::Rc;

use super::Level;
use crate::judge::{Letters, Mistake};
use crate::link::{Notes, Query, RecordReader, Storable, Writer, packing, record};
use crate::tasks::{self, Mark};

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
pub enum Stage {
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
    pub stage: Stage,
    /// While stepping, how many cells of the student's table follow the first.
    pub step: Option<usize>,
    pub record: Record,
}

/// In a link: the format `1`, the attempts, then [`Notes`] whose ending is a pass: `1.3.afxz`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Record {
    pub attempts: usize,
    pub mistakes: Vec<Mistake>,
    pub hints: usize,
    pub has_passed: bool,
}

impl Record {
    pub fn note(&mut self, mistake: Mistake) {
        if !self.mistakes.contains(&mistake) {
            self.mistakes.push(mistake);
        }
    }
}

impl Storable for Record {
    fn write(&self) -> String {
        let mistakes = self.mistakes.iter().map(|it| Letters::WRITE.letter(*it)).collect();
        let notes = Notes { mistakes, hints: self.hints, has_ending: self.has_passed };
        format!("1.{}", record(".", &[&self.attempts, &notes]))
    }

    fn read(text: &str) -> Option<Self> {
        let mut fields = RecordReader::new(".", text.strip_prefix("1.")?);
        let attempts = fields.read().filter(|attempts| *attempts <= u16::MAX.into())?;
        let notes = fields.read().filter(|notes: &Notes| notes.hints <= MOST_HINTS)?;
        fields.end()?;
        let mistakes = notes.mistakes.into_iter().map(|letter| Letters::WRITE.mistake(letter));
        let mistakes = mistakes.collect::<Option<_>>()?;
        Some(Self { attempts, mistakes, hints: notes.hints, has_passed: notes.has_ending })
    }
}

impl Draft {
    /// `hints` is how many there are to take.
    pub fn act(&mut self, action: Action, hints: usize) {
        match action {
            Action::Type(code) => {
                self.code = Some(code.into());
                self.edit();
            }
            Action::Check if self.stage == Stage::Editing => self.stage = Stage::Submitted,
            Action::Check => {}
            Action::Hint => self.record.hints = hints.min(self.record.hints + 1),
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

    fn edit(&mut self) {
        self.stage = Stage::Editing;
        self.step = None;
    }
}

impl tasks::Draft for Draft {
    fn read_link(&mut self, query: &mut Query) {
        self.code = query.get("code", packing::unpack).map(Rc::from);
        if query.word("hard") {
            self.level = Level::Answers;
        }
        if query.word("checked") {
            self.stage = Stage::Marked;
            self.step = query.number("at", 0..=u16::MAX.into()).map(|step| step as usize);
        }
        let record = query.get("wrote", |text| Record::read(text).ok_or("It is damaged."));
        self.record = record.unwrap_or_default();
    }

    fn write_link(&self, link: &mut Writer) {
        link.word("hard", self.level == Level::Answers);
        link.optional("code", self.code.as_deref().map(packing::pack));
        if self.record != Record::default() {
            link.put("wrote", self.record.write());
        }
        link.word("checked", self.stage == Stage::Marked);
        link.optional("at", self.step);
    }

    fn is_begun(&self) -> bool {
        self.code.is_some() || self.record != Record::default()
    }

    fn clear(&mut self) {
        *self = Self { level: self.level, ..Self::default() };
    }

    fn text(&self) -> &str {
        self.code.as_deref().unwrap_or_default()
    }

    fn drop_text(&mut self) {
        self.code = None;
        self.edit();
    }

    fn mark(&self) -> Option<Mark> {
        let record = &self.record;
        Some(Mark {
            score: if record.has_passed { 1.0 } else { 0.0 },
            is_complete: record.has_passed,
            attempts: record.attempts,
            hints: record.hints,
            mistakes: record.mistakes.iter().map(|mistake| mistake.name()).collect(),
        })
    }
}
