//! What a link holds of the task: the code, the setting and the record.

use std::rc::Rc;

use dp::text::kept_at_ends;
use runner::Language;

use super::Level;
use crate::judge::{Letters, Mistake};
use crate::link::{Notes, Query, RecordReader, Word, Writer, packing, record, word};
use crate::tasks::Grade;

/// With only the problem given, the first hint is what a cell could mean.
const MOST_HINTS: usize = 4;

/// An edit that adds more characters than this at once is a paste.
const MOST_TYPED: usize = 20;

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Type(String),
    Check,
    Hint,
    Level(Level),
    Language(Language),
    /// Whether only the present language may be used.
    Fix(bool),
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
    pub language: Language,
    /// Whether a teacher has fixed it.
    pub is_fixed: bool,
    /// What was written in each other language, in the order of [`Language::ALL`].
    shelved: [Option<Rc<str>>; 3],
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
            Action::Type(code) => {
                let kept = kept_at_ends(self.text(self.language), &code);
                let is_pasted = code.chars().count() > kept + MOST_TYPED;
                if is_pasted && !self.is_fixed {
                    self.set_language(self.language.unless_other(&code));
                }
                self.edit(Some(code.into()));
            }
            Action::Check if self.status == Status::Editing => {
                self.follow_typed_code();
                self.status = Status::Submitted;
            }
            Action::Check => {}
            Action::Hint => self.notes.hints = hints.min(self.notes.hints + 1),
            Action::Level(level) => self.set_level(level),
            Action::Language(language) => self.set_language(language),
            Action::Fix(is_fixed) => self.is_fixed = is_fixed,
            Action::Stepping(is_stepping) => self.step = is_stepping.then_some(0),
        }
    }

    /// The code stays. The record does not, since it was earned at the other level.
    pub fn set_level(&mut self, level: Level) {
        if level != self.level {
            let (code, shelved) = (self.code.take(), std::mem::take(&mut self.shelved));
            *self = Self { level, code, shelved, language: self.language, ..self.as_set() };
        }
    }

    /// Each language keeps its own code. The record is the same for all.
    pub fn set_language(&mut self, language: Language) {
        if language != self.language {
            self.shelved[self.language as usize] = self.code.take();
            let code = self.shelved[language as usize].take();
            self.language = language;
            self.edit(code);
        }
    }

    /// Code that was typed key by key moves to the language that it is plainly in. Java and C++ are
    /// too alike for that.
    fn follow_typed_code(&mut self) {
        let seen = self.language.unless_other(self.text(self.language));
        if !self.is_fixed && (seen == Language::Python) != (self.language == Language::Python) {
            let code = self.code.take();
            self.set_language(seen);
            self.code = code;
        }
    }

    /// Only what a teacher would set.
    pub(crate) fn as_set(&self) -> Self {
        let Self { level, is_fixed, .. } = *self;
        let language = if is_fixed { self.language } else { Language::default() };
        Self { level, is_fixed, language, ..Self::default() }
    }

    pub(crate) fn drop_shelved(&mut self) {
        self.shelved = Default::default();
    }

    pub(crate) fn edit(&mut self, code: Option<Rc<str>>) {
        self.code = code;
        self.status = Status::Editing;
        self.step = None;
    }

    pub(crate) fn read_link(&mut self, query: &mut Query) {
        let is_open = query.text("view").or(query.text("views")) == Some("practice")
            && query.text("task") == Some("write");
        let named = query.text("lang").filter(|_| is_open && !query.has("src"));
        let fixed = named.and_then(|text| word(text).ok()).or(query.optional_word("only"));
        self.language = query.optional_word("writes").or(fixed).unwrap_or_default();
        self.code = query.get("code", packing::unpack).map(Rc::from);
        for other in Language::ALL.into_iter().filter(|it| *it != self.language) {
            self.shelved[other as usize] = query.get(&shelf(other), packing::unpack).map(Rc::from);
        }
        self.set_language(fixed.unwrap_or(self.language));
        self.is_fixed = fixed.is_some();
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
        // Elsewhere `lang` is the language of a listing, or of the program.
        let is_open = link.has("view=practice") && link.has("task=write");
        match self.is_fixed {
            true if is_open && !link.has("src=") => link.put("lang", self.language.word()),
            true => link.put("only", self.language.word()),
            false => link.word("writes", self.language),
        }
        link.optional("code", self.code.as_deref().map(packing::pack));
        for (other, code) in Language::ALL.into_iter().zip(&self.shelved) {
            link.optional(&shelf(other), code.as_deref().map(packing::pack));
        }
        if self.has_record() {
            link.put("wrote", format!("1.{}", record(".", &[&self.attempts, &self.notes])));
        }
        link.word("checked", self.status == Status::Marked);
        link.optional("at", self.step);
    }

    pub fn is_begun(&self) -> bool {
        self.code.is_some() || self.shelved.iter().any(Option::is_some) || self.has_record()
    }

    pub(crate) fn text(&self, language: Language) -> &str {
        let is_open = language == self.language;
        let code = if is_open { &self.code } else { &self.shelved[language as usize] };
        code.as_deref().unwrap_or_default()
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

fn shelf(language: Language) -> String {
    format!("code.{}", language.word())
}

/// The format `1`, the attempts, then the notes: `1.3.afxz`.
fn read_record(text: &str) -> Option<(u16, Notes)> {
    let mut fields = RecordReader::new(".", text.strip_prefix("1.")?);
    let (attempts, notes): (_, Notes) = (fields.read()?, fields.read()?);
    fields.end()?;
    let are_known = notes.mistakes.iter().all(|it| Letters::WRITE.mistake(*it).is_some());
    (are_known && notes.hints <= MOST_HINTS).then_some((attempts, notes))
}
