//! The work that the program's tab holds: an edited program, or long inputs.

use dp::text::kept_at_ends;

use super::ProgramTab;
use crate::state::{KeepsInput, State};

/// Up to this many characters are easily typed again.
const FEW_CHARACTERS: usize = 80;

impl ProgramTab {
    fn is_edited(&self) -> bool {
        self.entry().is_none() && !self.text.trim().is_empty()
    }
}

pub(super) fn keeps_most(old: &str, new: &str) -> bool {
    old.chars().count() <= kept_at_ends(old, new) + FEW_CHARACTERS
}

impl KeepsInput for ProgramTab {
    fn input_name(&self) -> &'static str {
        if self.is_edited() { "my program" } else { "the long input" }
    }

    fn has_table_of(&self, earlier: &State) -> bool {
        match (self.to_solve(), earlier.program.to_solve()) {
            (Some(new), Some(old)) => {
                new.values == old.values && new.definition.source == old.definition.source
            }
            (None, None) => self.text == earlier.program.text,
            _ => false,
        }
    }

    fn has_most_input_of(&self, earlier: &State) -> bool {
        let old = &earlier.program;
        if self.has_table_of(earlier) {
            return true;
        }
        // Even a small edit is gone once the library's own text is back.
        if old.is_edited() && (self.entry().is_some() || !keeps_most(old.source(), self.source())) {
            return false;
        }
        let mut old_inputs = old.instance.iter().flat_map(|it| it.inputs()).enumerate();
        old_inputs.all(|(position, (input, value))| {
            input.example == *value
                || keeps_most(&input.to_field(value), &self.input_text(position))
        })
    }

    fn take_input(&mut self, earlier: &State) {
        if self.has_table_of(earlier) {
            return;
        }
        if let Some(instance) = &earlier.program.instance {
            self.start(instance.clone());
        }
        self.set_text(&earlier.program.text);
        self.unread_inputs.clone_from(&earlier.program.unread_inputs);
    }
}
