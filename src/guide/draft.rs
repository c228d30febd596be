//! The lesson that a teacher is making. Its text is what is kept, so a bad file loses nothing.

use super::markdown::{self, Fault};
use super::source::framed;
use super::{Guide, Stop};
use crate::lesson::{Frame, Lesson, link};

/// How many edits Undo can take back.
const MOST_UNDONE: usize = 100;

#[derive(Clone)]
pub struct Draft {
    text: String,
    /// What `text` says, but with spaces that are still being typed.
    guide: Result<Guide, Fault>,
    /// Earlier texts, oldest first.
    past: Vec<String>,
    /// The field that the last edit typed in. A run of such edits is undone as one.
    typing_in: Option<String>,
}

/// Stops are counted from 0.
pub enum Edit {
    Add(Stop),
    Delete(usize),
    Swap(usize, usize),
    /// A change to one field of the form, which `field` names.
    Form {
        field: String,
        change: Box<dyn FnOnce(&mut Guide)>,
    },
    /// The Markdown, as it is typed.
    Type(String),
    /// A file, or a copy of another lesson.
    Load(String),
    Undo,
}

impl Stop {
    /// A stop that opens on what `lesson` shows, without the teacher's own answers.
    pub fn showing(lesson: &Lesson) -> Self {
        let mut lesson = lesson.for_others();
        lesson.frame = framed(&lesson.frame, &Frame::default());
        let heading = format!("{}: {}", lesson.tab.title(), lesson.place().view.title());
        Self { heading, link: link::write(&lesson), ..Self::default() }
    }
}

impl Draft {
    /// `kept` is an earlier [`Self::text`].
    pub fn new(kept: Option<String>) -> Self {
        let text = kept.unwrap_or_else(|| markdown::write(&Guide::default()));
        Self { guide: markdown::read(&text), text, past: Vec::new(), typing_in: None }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn guide(&self) -> Result<&Guide, &Fault> {
        self.guide.as_ref()
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn edit(&mut self, edit: Edit) {
        match edit {
            // Added as text, which works even while an earlier line is wrong.
            Edit::Add(stop) => {
                let start = if self.text.trim().is_empty() { "#" } else { self.text.trim_end() };
                self.set_text(format!("{start}\n\n{}", markdown::write_stop(&stop)), None);
            }
            Edit::Delete(index) => self.change_stops(index, |stops| _ = stops.remove(index)),
            Edit::Swap(one, other) => {
                self.change_stops(one.max(other), |stops| stops.swap(one, other));
            }
            Edit::Form { field, change } => {
                let Ok(mut guide) = self.guide.clone() else { return };
                change(&mut guide);
                self.set_text(markdown::write(&guide), Some(field));
                if self.guide.is_ok() {
                    self.guide = Ok(guide);
                }
            }
            Edit::Type(text) => self.set_text(text, Some("Markdown".into())),
            Edit::Load(text) => self.set_text(text, None),
            Edit::Undo => {
                let Some(text) = self.past.pop() else { return };
                self.guide = markdown::read(&text);
                self.text = text;
                self.typing_in = None;
            }
        }
    }

    /// Does nothing unless there is a stop at `last_needed`.
    fn change_stops(&mut self, last_needed: usize, change: impl FnOnce(&mut Vec<Stop>)) {
        let Ok(mut guide) = self.guide.clone() else { return };
        if last_needed < guide.stops.len() {
            change(&mut guide.stops);
            self.set_text(markdown::write(&guide), None);
        }
    }

    fn set_text(&mut self, text: String, field: Option<String>) {
        if text == self.text {
            return;
        }
        self.guide = markdown::read(&text);
        let earlier = std::mem::replace(&mut self.text, text);
        if field.is_none() || field != self.typing_in {
            self.past.push(earlier);
        }
        if self.past.len() > MOST_UNDONE {
            self.past.remove(0);
        }
        self.typing_in = field;
    }
}
