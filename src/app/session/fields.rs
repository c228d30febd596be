//! The text in the fields. It is kept apart from the state, so that refused text is never lost.

use std::collections::HashMap;
use std::rc::Rc;

use super::Session;
use crate::read::Choices;
use crate::state::{Field, Remarks, State, Tab};

/// One field's text, and how it was taken.
#[derive(Default)]
pub(super) struct FieldText {
    pub text: Rc<str>,
    /// The readings that the reader asked for. They outlast edits to the text.
    pub chosen: Choices,
    /// `None` until the text is read.
    pub outcome: Option<Result<Remarks, String>>,
}

/// A run of edits to one field, with no other action between them.
pub(super) struct Typing {
    pub field: Field,
    /// The state before the first edit.
    pub start: State,
    /// The state at the last pause. Text that is refused for good goes back to it.
    pub at_pause: State,
    /// Whether the last edit was a single key.
    pub is_by_key: bool,
    /// Whether more keys may be on their way.
    pub is_unfinished: bool,
}

#[derive(Default)]
pub struct Fields {
    /// Two tabs have programs, and each its own texts for their inputs.
    texts: HashMap<(Tab, Field), FieldText>,
    tab: Tab,
}

impl Fields {
    pub(super) fn open(&mut self, tab: Tab) {
        self.tab = tab;
    }

    pub fn text(&self, field: Field) -> Rc<str> {
        self.texts.get(&(self.tab, field)).map(|entry| entry.text.clone()).unwrap_or_default()
    }

    /// Why the field's text was refused.
    pub fn refusal(&self, field: Field) -> Option<&String> {
        self.texts.get(&(self.tab, field))?.outcome.as_ref()?.as_ref().err()
    }

    pub fn is_refused(&self, field: Field) -> bool {
        self.refusal(field).is_some()
    }

    /// How the field's text was read, if it was.
    pub fn remarks(&self, field: Field) -> Option<&Remarks> {
        self.texts.get(&(self.tab, field))?.outcome.as_ref()?.as_ref().ok()
    }

    pub(super) fn entry(&mut self, field: Field) -> &mut FieldText {
        self.texts.entry((self.tab, field)).or_default()
    }

    /// Replaces the texts of the open tab with what the state holds.
    pub(super) fn show(&mut self, state: &State) {
        self.open(state.tab);
        for field in state.fields() {
            let text = state.field_text(field).into();
            *self.entry(field) = FieldText { text, ..FieldText::default() };
        }
    }

    /// Reads a field into `state`, and says whether its text was accepted.
    pub(super) fn read(&mut self, field: Field, state: &mut State) -> bool {
        self.read_one(field, state);
        let is_accepted = !self.is_refused(field);
        if is_accepted {
            self.read_later_fields(field, state);
        }
        is_accepted
    }

    /// Reads the fields that may depend on `field`: a score can become too high, or fit again.
    pub(super) fn read_later_fields(&mut self, field: Field, state: &mut State) {
        for later in state.fields().into_iter().skip_while(|other| *other != field).skip(1) {
            self.read_one(later, state);
        }
    }

    fn read_one(&mut self, field: Field, state: &mut State) {
        let entry = self.entry(field);
        entry.outcome = Some(state.read_field(field, &entry.text, &entry.chosen));
    }
}

impl Session {
    /// Those of the inputs that the drawing edits, or all if they would crowd it out. None, while
    /// one of them needs attention.
    pub fn foldable_fields(&self) -> Vec<Field> {
        const MOST_IN_SIGHT: usize = 5;
        let is_drawn = self.state.tab == Tab::Program && self.may_adjust();
        let may_fold = is_drawn && !self.state.frame.is_embedded && self.failure().is_none();
        let (Some(problem), true) = (self.problem(), may_fold) else { return Vec::new() };
        let needs_attention = |field: &Field| {
            let has_doubt = self.fields.remarks(*field).is_some_and(|it| !it.notices.is_empty());
            has_doubt || self.fields.is_refused(*field)
        };
        let (all, edited) = (self.state.fields(), problem.edited_inputs());
        let is_crowded = all.len() > edited.len() + MOST_IN_SIGHT;
        let folded = if is_crowded { all } else { edited.into_iter().map(Field::Input).collect() };
        if folded.iter().any(needs_attention) { Vec::new() } else { folded }
    }
}
