//! The lesson that a teacher is making, and those that they have put aside. Texts are what is kept,
//! so a bad file loses nothing.

use std::mem::replace;
use std::rc::Rc;

use super::markdown::{self, LessonFault};
use super::source::framed;
use super::{Lesson, Stop};
use crate::browser::Store;
use crate::state::{Frame, State, View, link};

const TEXT_KEY: &str = "lesson-draft";
const ASIDE_KEY: &str = "lesson-drafts-aside";

/// How many edits Undo can take back.
const MOST_UNDONE: usize = 100;

/// It changes only by an [`Edit`].
#[derive(Clone)]
pub struct LessonDraft {
    pub text: String,
    /// What `text` says, but with spaces that are still being typed.
    pub lesson: Result<Lesson, LessonFault>,
    /// The texts of the teacher's other lessons, newest first.
    pub aside: Vec<Rc<str>>,
    /// Earlier values of `text` and `aside`, oldest first.
    past: Vec<(String, Vec<Rc<str>>)>,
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
        change: Box<dyn FnOnce(&mut Lesson)>,
    },
    /// The Markdown, as it is typed.
    Type(String),
    /// A file, a copy of another lesson or one that was put aside. The open one is put aside.
    Load(String),
    /// Drop one of the lessons that were put aside.
    Discard(Rc<str>),
    Undo,
}

impl Stop {
    /// A stop that opens on what `state` shows, without the teacher's own answers.
    pub fn showing(state: &State) -> Self {
        let mut state = state.for_others();
        state.frame = framed(&state.frame, &Frame::default());
        let place = state.place();
        let activity = match place.view {
            View::Practice => place.task.title(),
            view => view.title(),
        };
        let heading = format!("{}: {activity}", state.title());
        Self { heading, link: link::write(&state).into(), ..Self::default() }
    }
}

impl LessonDraft {
    /// As the device has it.
    pub(crate) fn kept(device: &dyn Store) -> Self {
        let text = device.get(TEXT_KEY).unwrap_or_else(|| markdown::write(&Lesson::default()));
        let aside = read_aside(&device.get(ASIDE_KEY).unwrap_or_default());
        Self { lesson: markdown::read(&text), text, aside, past: Vec::new(), typing_in: None }
    }

    /// The open lesson is written over only once its copy has been put aside.
    pub(crate) fn keep(&self, device: &dyn Store) {
        let aside = self.aside_text();
        if !holds(device, ASIDE_KEY, &aside) {
            device.set(ASIDE_KEY, &aside);
        }
        if holds(device, ASIDE_KEY, &aside) {
            device.set(TEXT_KEY, &self.text);
        }
    }

    pub(crate) fn is_kept(&self, device: &dyn Store) -> bool {
        let has_text = self.is_blank() || holds(device, TEXT_KEY, &self.text);
        has_text && holds(device, ASIDE_KEY, &self.aside_text())
    }

    /// Takes what another browser tab has kept.
    pub(crate) fn catch_up(&mut self, device: &dyn Store) {
        if let Some(text) = device.get(TEXT_KEY) {
            self.set(text, read_aside(&device.get(ASIDE_KEY).unwrap_or_default()), None);
        }
    }

    /// Whether it holds nothing that is worth putting aside.
    pub fn is_blank(&self) -> bool {
        self.text.trim().is_empty() || self.lesson == Ok(Lesson::default())
    }

    /// Each lesson that is put aside: its length in bytes on one line, and then its text.
    fn aside_text(&self) -> String {
        self.aside.iter().map(|text| format!("{}\n{text}", text.len())).collect()
    }

    /// None, while the text has a fault.
    pub fn stops(&self) -> &[Stop] {
        self.lesson.as_ref().map_or(&[], |lesson| &lesson.stops)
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
                let Ok(mut lesson) = self.lesson.clone() else { return };
                change(&mut lesson);
                self.set_text(markdown::write(&lesson), Some(field));
                if self.lesson.is_ok() {
                    self.lesson = Ok(lesson);
                }
            }
            Edit::Type(text) => self.set_text(text, Some("Markdown".into())),
            Edit::Load(text) => {
                let mut aside = self.aside_without(&self.text);
                if !self.is_blank() {
                    aside.insert(0, self.text.as_str().into());
                }
                aside.retain(|other| **other != text);
                self.set(text, aside, None);
            }
            Edit::Discard(text) => self.set(self.text.clone(), self.aside_without(&text), None),
            Edit::Undo => {
                let Some(earlier) = self.past.pop() else { return };
                (self.text, self.aside) = earlier;
                self.lesson = markdown::read(&self.text);
                self.typing_in = None;
            }
        }
    }

    /// Does nothing unless there is a stop at `last_needed`.
    fn change_stops(&mut self, last_needed: usize, change: impl FnOnce(&mut Vec<Stop>)) {
        let Ok(mut lesson) = self.lesson.clone() else { return };
        if last_needed < lesson.stops.len() {
            change(&mut lesson.stops);
            self.set_text(markdown::write(&lesson), None);
        }
    }

    fn aside_without(&self, text: &str) -> Vec<Rc<str>> {
        self.aside.iter().filter(|other| ***other != *text).cloned().collect()
    }

    fn set_text(&mut self, text: String, field: Option<String>) {
        self.set(text, self.aside.clone(), field);
    }

    fn set(&mut self, text: String, aside: Vec<Rc<str>>, field: Option<String>) {
        if text == self.text && aside == self.aside {
            return;
        }
        self.lesson = markdown::read(&text);
        let earlier = (replace(&mut self.text, text), replace(&mut self.aside, aside));
        if field.is_none() || field != self.typing_in {
            self.past.push(earlier);
        }
        if self.past.len() > MOST_UNDONE {
            self.past.remove(0);
        }
        self.typing_in = field;
    }
}

fn holds(device: &dyn Store, key: &str, text: &str) -> bool {
    device.get(key).unwrap_or_default() == text
}

fn read_aside(mut kept: &str) -> Vec<Rc<str>> {
    let mut texts = Vec::new();
    while let Some((length, rest)) = kept.split_once('\n')
        && let Some((text, rest)) = length.parse().ok().and_then(|at| rest.split_at_checked(at))
    {
        texts.push(text.into());
        kept = rest;
    }
    texts
}
