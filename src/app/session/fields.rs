//! The text in the fields. It is kept apart from the state, so that refused text is never lost.

use std::rc::Rc;

use crate::read::{Choices, ReadingChoice};
use crate::state::{Field, Inputs, Remarks, State, Tab};

/// One field's text, and how it was taken.
struct FieldText {
    field: Field,
    text: Rc<str>,
    /// The readings that the reader asked for. They outlast edits to the text.
    chosen: Choices,
    outcome: Result<Remarks, String>,
}

#[derive(Default)]
pub struct Fields {
    entries: Vec<FieldText>,
    /// The text of a field that has had none yet.
    blank: Rc<str>,
}

impl Fields {
    pub(super) fn showing(state: &State) -> Self {
        let mut fields = Self::default();
        for tab in Tab::ALL {
            fields.show(&State { tab, ..state.clone() });
        }
        fields
    }

    pub fn text(&self, field: Field) -> &Rc<str> {
        self.entry(field).map_or(&self.blank, |entry| &entry.text)
    }

    /// Why the field's text was refused.
    pub fn refusal(&self, field: Field) -> Option<&String> {
        self.entry(field)?.outcome.as_ref().err()
    }

    pub fn is_refused(&self, field: Field) -> bool {
        self.refusal(field).is_some()
    }

    /// How the field's text was read, if it was.
    pub fn remarks(&self, field: Field) -> Option<&Remarks> {
        self.entry(field)?.outcome.as_ref().ok()
    }

    fn entry(&self, field: Field) -> Option<&FieldText> {
        self.entries.iter().find(|entry| entry.field == field)
    }

    fn entry_mut(&mut self, field: Field) -> &mut FieldText {
        let found = self.entries.iter().position(|entry| entry.field == field);
        let index = found.unwrap_or_else(|| {
            let (text, outcome) = (self.blank.clone(), Ok(Remarks::default()));
            self.entries.push(FieldText { field, text, chosen: Choices::default(), outcome });
            self.entries.len() - 1
        });
        &mut self.entries[index]
    }

    /// Replaces the texts of the open tab with what the state holds.
    pub(super) fn show(&mut self, state: &State) {
        for field in state.setup().fields() {
            self.entries.retain(|entry| entry.field != field);
            self.set_text(field, state.field_text(field));
        }
    }

    pub(super) fn set_text(&mut self, field: Field, text: String) {
        self.entry_mut(field).text = text.into();
    }

    pub(super) fn refuse(&mut self, field: Field, reason: &str) {
        self.entry_mut(field).outcome = Err(reason.into());
    }

    pub(super) fn choose(&mut self, field: Field, choice: ReadingChoice) {
        self.entry_mut(field).chosen.choose(choice);
    }

    /// Reads a field into `inputs`, and says whether its text was accepted.
    pub(super) fn read(&mut self, field: Field, inputs: &mut dyn Inputs) -> bool {
        self.read_one(field, inputs);
        let is_accepted = !self.is_refused(field);
        if is_accepted {
            self.read_later_fields(field, inputs);
        }
        is_accepted
    }

    /// Reads the fields that may depend on `field`: a score can become too high, or fit again.
    pub(super) fn read_later_fields(&mut self, field: Field, inputs: &mut dyn Inputs) {
        for later in inputs.fields().into_iter().skip_while(|other| *other != field).skip(1) {
            self.read_one(later, inputs);
        }
    }

    fn read_one(&mut self, field: Field, inputs: &mut dyn Inputs) {
        let entry = self.entry_mut(field);
        entry.outcome = inputs.read_field(field, &entry.text, &entry.chosen);
    }
}
