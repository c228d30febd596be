//! Edits to a field. Typing a text key by key ends exactly where pasting it does.
//!
//! Each edit is applied to the state as it was before the first, so the texts on the way leave
//! no trace.

use dp::text::kept_at_ends;

use super::fields::Typing;
use super::undo::Way;
use super::{Field, Session};
use crate::state::State;

/// A longer program is read only when the typing pauses, since that takes too long for each key.
const MOST_INSTANT_BYTES: usize = 8_000;

impl Session {
    /// Whether the last thing that the reader did was to press a key in a field.
    pub fn is_typing(&self) -> bool {
        self.typing.as_ref().is_some_and(|typing| typing.is_by_key)
    }

    /// The field whose text is not to be judged until [`super::Action::Settle`].
    pub fn unfinished_field(&self) -> Option<Field> {
        let typing = self.typing.as_ref()?;
        typing.is_unfinished.then_some(typing.field)
    }

    pub(super) fn type_text(&mut self, field: Field, text: String) {
        let is_by_key = is_one_key_apart(&self.fields.text(field), &text);
        self.fields.entry(field).text = text.into();
        self.edit(field, is_by_key);
    }

    /// Reads a field whose text or reading has changed.
    pub(super) fn edit(&mut self, field: Field, is_by_key: bool) {
        if !self.state.fields().contains(&field) {
            return;
        }
        let start = self.continue_typing(field, is_by_key);
        let mut edited = start.clone();
        if self.fields.read(field, &mut edited) {
            self.lost_work.find_again(&start, &mut edited);
            self.lost_work.note(&start, &edited, Way::Typed);
            self.state = edited;
        }
        if !is_by_key {
            self.settle();
        }
    }

    /// A program is taken even if it cannot be read, and keeps the fields of the last text that
    /// could. So here each edit builds on the one before.
    pub(super) fn type_program(&mut self, text: String) {
        if !self.state.shows_editor() || self.state.frame.is_locked {
            return;
        }
        let is_by_key = is_one_key_apart(&self.state.code.text, &text);
        let start = self.continue_typing(Field::Program, is_by_key);
        self.state.code.store_text(&text);
        if is_by_key && text.len() > MOST_INSTANT_BYTES {
            self.lost_work.note(&start, &self.state, Way::Typed);
        } else {
            self.read_program();
        }
        if !is_by_key {
            self.settle();
        }
    }

    /// Reads what has been typed in the editor, unless that is done.
    pub(super) fn read_program(&mut self) {
        let Some(typing) = self.typing.as_ref().filter(|_| self.state.code.is_unread) else {
            return;
        };
        let before = self.state.clone();
        self.state.code.read_text();
        self.fields.show(&self.state);
        self.lost_work.find_again(&before, &mut self.state);
        self.lost_work.note(&typing.start, &self.state, Way::Typed);
    }

    /// Counts an edit into the run on `field`, and gives the state from before that run.
    fn continue_typing(&mut self, field: Field, is_by_key: bool) -> State {
        if self.typing.as_ref().is_some_and(|typing| typing.field != field) {
            self.stop_typing();
        }
        let typing = self.typing.get_or_insert_with(|| Typing {
            field,
            start: self.state.clone(),
            at_pause: self.state.clone(),
            is_by_key,
            is_unfinished: true,
        });
        typing.is_by_key = is_by_key;
        typing.is_unfinished = true;
        typing.start.clone()
    }

    /// Takes the text as finished. If it is refused, the keys before the bad one do not count.
    pub(super) fn settle(&mut self) {
        let Some(typing) = &mut self.typing else { return };
        if !std::mem::take(&mut typing.is_unfinished) {
            return;
        }
        if self.fields.is_refused(typing.field) {
            self.state = typing.at_pause.clone();
            self.fields.read_later_fields(typing.field, &mut self.state);
        } else {
            // A long text that was pasted in this run is work too.
            self.lost_work.note(&typing.at_pause, &self.state, Way::Typed);
            typing.at_pause = self.state.clone();
        }
    }

    pub(super) fn stop_typing(&mut self) {
        self.settle();
        self.typing = None;
    }
}

/// Whether one key, typed over a selection or not, could turn `old` into `new`.
fn is_one_key_apart(old: &str, new: &str) -> bool {
    new.chars().count() <= kept_at_ends(old, new) + 1
}
