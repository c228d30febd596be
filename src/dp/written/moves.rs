//! A step of the traceback in words. It passes through one write, which need not be its cell's last.

use super::WrittenTable;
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
        let goes_on = |entry: &usize| self.branches(*entry).iter().any(|it| !it.1.is_empty());
        let written = step.entry.filter(|entry| step.term.is_some() || goes_on(entry));
        let Some(entry) = written else { return "The trail ends here".into() };
        // A term's direction is from the cell that the code wrote to.
        if self.cell(entry) != Some(step.cell) {
            return format!("Written as {}", signed_code(&self.recording.name(entry)));
        }
        let chosen = |term: usize| self.account(entry)?.derivation.terms.into_iter().nth(term);
        step.term.and_then(chosen).map_or("Every part counts".into(), |term| term.label)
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
