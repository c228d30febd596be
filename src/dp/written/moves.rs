//! A step of the traceback in words. It passes through one write, which need not be its cell's last.

use itertools::Itertools;

use super::WrittenTable;
use super::origins::{THE_VALUE, from_names};
use crate::Step;
use crate::text::signed_code;

impl WrittenTable {
    /// What was there: "dp[4] = 6 when i = 1".
    pub fn found_at(&self, step: &Step) -> String {
        let name = self.cell_name(step.cell);
        let Some(entry) = step.entry else { return name };
        if self.is_set(entry) {
            return of_member(&name, "is in");
        }
        let value = self.recording.value(entry);
        let is_last = self.last_datum(step.cell).as_ref() == Some(&value);
        let when = if is_last { self.when(step.cell) } else { " when it was read".into() };
        format!("{name} {}{when}", self.quoted(&value).statement())
    }

    /// The way that it goes on.
    pub fn choice_at(&self, step: &Step) -> String {
        const END: &str = "The trail ends here";
        let Some(entry) = step.entry else { return END.into() };
        let branch = self.branches(entry).into_iter().find(|(term, _)| *term == step.term);
        let sources =
            branch.into_iter().flat_map(|(_, reads)| reads).filter_map(|it| self.cell(it));
        let names = sources.map(|cell| self.cell_name(cell)).collect_vec();
        if step.term.is_none() && names.is_empty() {
            return END.into();
        }
        // A term's direction is from the cell that the code wrote to.
        if self.cell(entry) != Some(step.cell) {
            return format!("Written as {}", signed_code(&self.recording.name(entry)));
        }
        let chosen = |term: usize| self.account(entry)?.derivation.terms.into_iter().nth(term);
        let label = step.term.and_then(chosen).map(|term| term.label);
        let otherwise = if names.is_empty() { END } else { "Every part counts" };
        label
            .filter(|it| it != THE_VALUE)
            .or_else(|| from_names(&names))
            .unwrap_or(otherwise.into())
    }

    /// "coin = 3", in a table that is drawn for each pass.
    pub fn pass_at(&self, step: &Step) -> Option<String> {
        self.unrolling().map(|_| self.sheet_label(self.split(step.cell).0).in_full())
    }
}

/// "3 is in sums", from the name "3 in sums".
pub fn of_member(name: &str, verb: &str) -> String {
    name.rsplit_once(" in ").map_or(name.into(), |(member, set)| format!("{member} {verb} {set}"))
}
