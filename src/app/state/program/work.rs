//! The work that the program's tab holds: an edited program, or long inputs.

use super::ProgramTab;
use crate::tasks::keeps_most;

impl ProgramTab {
    pub(crate) fn is_edited(&self) -> bool {
        self.entry().is_none() && !self.text.trim().is_empty()
    }

    pub(crate) fn has_table_of(&self, earlier: &Self) -> bool {
        match (self.to_solve(), earlier.to_solve()) {
            (Some(new), Some(old)) => {
                new.values == old.values && new.definition.source == old.definition.source
            }
            (None, None) => self.text == earlier.text,
            _ => false,
        }
    }

    /// Whether so much of the program and its inputs is still here that the rest is easily typed.
    pub(crate) fn has_most_input_of(&self, old: &Self) -> bool {
        if self.has_table_of(old) {
            return true;
        }
        // Even a small edit is gone once the library's own text is back.
        if old.is_edited() && (self.entry().is_some() || !keeps_most(old.source(), self.source())) {
            return false;
        }
        old.inputs().enumerate().all(|(position, (input, value))| {
            input.example == *value
                || keeps_most(&input.to_field(value), &self.input_text(position))
        })
    }

    pub(crate) fn take_input(&mut self, earlier: &Self) {
        if let Some(instance) = &earlier.instance {
            self.start(instance.clone());
        }
        self.set_text(&earlier.text);
        self.unread_inputs.clone_from(&earlier.unread_inputs);
    }
}
