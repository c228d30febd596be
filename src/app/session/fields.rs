//! The text in the fields. It is kept apart from the state, so that refused text is never lost.

use std::rc::Rc;

use crate::read::{Choice, Choices, Diagnostic};
use crate::state::{Field, Remarks, Setup, State, Tab};

/// One field's text, and how it was taken.
struct Entry {
    field: Field,
    text: Rc<str>,
    /// The readings that the reader asked for. They outlast edits to the text.
    chosen: Choices,
    outcome: Result<Remarks, Diagnostic>,
}

#[derive(Default)]
pub struct Fields {
    entries: Vec<Entry>,
    /// The text of a field that has had none yet.
    blank: Rc<str>,
}

impl Fields {
    pub(super) fn showing(state: &State) -> Self {
        let mut fields = Self::default();
        for tab in Tab::ALL {
            fields.show_tab(tab, state);
        }
        fields
    }

    pub fn text(&self, field: Field) -> &Rc<str> {
        self.entry(field).map_or(&self.blank, |entry| &entry.text)
    }

    /// Why the field's text was refused.
    pub fn refusal(&self, field: Field) -> Option<&Diagnostic> {
        self.entry(field)?.outcome.as_ref().err()
    }

    pub fn is_refused(&self, field: Field) -> bool {
        self.refusal(field).is_some()
    }

    /// How the field's text was read, if it was.
    pub fn remarks(&self, field: Field) -> Option<&Remarks> {
        self.entry(field)?.outcome.as_ref().ok()
    }

    fn entry(&self, field: Field) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.field == field)
    }

    fn entry_mut(&mut self, field: Field) -> &mut Entry {
        let found = self.entries.iter().position(|entry| entry.field == field);
        let index = found.unwrap_or_else(|| {
            let (text, outcome) = (self.blank.clone(), Ok(Remarks::default()));
            self.entries.push(Entry { field, text, chosen: Choices::default(), outcome });
            self.entries.len() - 1
        });
        &mut self.entries[index]
    }

    /// Replaces the texts of a tab with what the state holds.
    pub(super) fn show_tab(&mut self, tab: Tab, state: &State) {
        let setup = state.setup_of(tab);
        for field in setup.fields() {
            let entry = self.entry_mut(field);
            entry.text = setup.field_text(field).into();
            entry.chosen = Choices::default();
            entry.outcome = Ok(Remarks::default());
        }
    }

    pub(super) fn set_text(&mut self, field: Field, text: String) {
        self.entry_mut(field).text = text.into();
    }

    pub(super) fn refuse(&mut self, field: Field, reason: &str) {
        let entry = self.entry_mut(field);
        entry.outcome = Err(Diagnostic::of_all(&entry.text, reason));
    }

    pub(super) fn choose(&mut self, field: Field, choice: Choice) {
        self.entry_mut(field).chosen.choose(choice);
    }

    /// Reads a field into `setup`, and says whether its text was accepted.
    pub(super) fn read(&mut self, field: Field, setup: &mut dyn Setup) -> bool {
        self.read_one(field, setup);
        let is_accepted = !self.is_refused(field);
        if is_accepted {
            self.read_later_fields(field, setup);
        }
        is_accepted
    }

    /// Reads the fields that may depend on `field`: a score can become too high, or fit again.
    pub(super) fn read_later_fields(&mut self, field: Field, setup: &mut dyn Setup) {
        for later in setup.fields().into_iter().skip_while(|other| *other != field).skip(1) {
            self.read_one(later, setup);
        }
    }

    fn read_one(&mut self, field: Field, setup: &mut dyn Setup) {
        let entry = self.entry_mut(field);
        entry.outcome = setup.read_field(field, &entry.text, &entry.chosen);
    }
}
