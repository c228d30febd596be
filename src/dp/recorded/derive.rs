//! An entry's explanation, as the derivation of its cell.

use super::RecordedTable;
use crate::text::Prose;
use crate::worded::spoken;
use crate::{Cell, Combine, Derivation, Explanation, Fate, Formula, RecordedTerm, Term};

impl RecordedTable {
    /// It has no headline and no weights, since those take more than the recording.
    pub fn derivation(&self, cell: Cell, name: String, explanation: &Explanation) -> Derivation {
        let outer = explanation.outer.as_ref();
        let mut derivation = Derivation {
            cell,
            value: Some(self.shown(explanation.value.clone())),
            headline: None,
            meaning: Prose::verbatim(&format!("What {name} returns.")),
            name,
            combine: explanation.combine,
            terms: self.terms(explanation),
            finish: outer
                .map(|outer| self.recording().dialect().formula(outer, &explanation.combined)),
            reason: reason(explanation),
            is_reason_telling: false,
            spoken: String::new(),
        };
        derivation.spoken = spoken(&derivation.heading(), &derivation);
        derivation
    }

    fn terms(&self, explanation: &Explanation) -> Vec<Term> {
        if explanation.combine == Combine::Base {
            return Vec::new();
        }
        let term = |(place, (term, fate)): (usize, (&RecordedTerm, Fate))| Term {
            label: explanation.label(place),
            reads: self.placement.cells_of(&term.reads),
            formula: match explanation.is_complete {
                true => self.recording().dialect().formula(&term.formula, &term.value),
                false => Formula::unknown(),
            },
            value: Some(self.shown(term.value.clone())),
            weight: None,
            side: None,
            fate,
        };
        explanation.terms.iter().zip(explanation.fates()).enumerate().map(term).collect()
    }
}

fn reason(explanation: &Explanation) -> Option<Prose> {
    if !explanation.is_complete {
        let unknown =
            "This call cannot be run again to show its steps, so only its value is known.";
        return Some(Prose::verbatim(explanation.comment.as_deref().unwrap_or(unknown)));
    }
    if explanation.combine != Combine::Base {
        return None;
    }
    let label = explanation.terms.first()?.label.as_ref();
    Some(Prose::verbatim(&match label.or(explanation.comment.as_ref()) {
        Some(words) => format!("{}.", words.trim_end_matches('.')),
        None => format!("Line {} returns without reading a cell.", explanation.line),
    }))
}
