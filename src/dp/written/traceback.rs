//! The writes that the answer came through.

use itertools::Itertools;

use super::WrittenTable;
use crate::table::distinct;
use crate::{Cell, Combine, Detail, EntryId, Explanation, Fragment, RecordedTerm};
use crate::{Step, Trace, Way, reads_in};

/// The place of a term, and the entries that it leads to.
type Branch = (Option<usize>, Vec<EntryId>);

impl WrittenTable {
    /// `detours` and `most_steps` are as for [`Trace::follow`]. `None` if the answer's entry is not
    /// known, if it is a count, or if a choice on the way is not known.
    pub fn traceback(&self, detours: &[usize], most_steps: usize) -> Option<Trace> {
        let goal = self.answer.origin.entry().filter(|entry| self.cell(*entry).is_some())?;
        // A cell may be met at two of its writes, so the walk is over entries in the guise of cells.
        let guise = |entry: EntryId| Cell::new(self.giver(entry), 0);
        let way =
            |(term, reads): Branch| Way { term, reads: reads.into_iter().map(guise).collect() };
        let ways = |entry: Cell| self.branches(entry.i).into_iter().map(way).collect();
        let mut trace = Trace::follow(guise(goal), ways, detours, most_steps)?;
        for place in 0..trace.steps.len() {
            let entry = trace.steps[place].cell.i;
            let parent = trace.steps[place].parent.map(|parent| &trace.steps[parent]);
            let cell = parent.and_then(|it| self.read_by(it, entry)).or(self.cell(entry))?;
            let step = &mut trace.steps[place];
            step.cell = cell;
            step.entry = Some(entry);
        }
        (trace.steps.len() > 1).then_some(trace)
    }

    /// The cell from which a step's term took an entry.
    fn read_by(&self, step: &Step, read: EntryId) -> Option<Cell> {
        let entry = step.entry?;
        let term = step.term.filter(|_| self.grid.has_shared_rows());
        let code = |term| {
            Some(self.recording.explain(entry, Detail::Brief).terms.get::<usize>(term)?.span)
        };
        self.reader(entry).source(read, term.and_then(code).unwrap_or_default())
    }

    /// The write that gave a cell the value which `entry` may only have kept.
    fn giver(&self, mut entry: EntryId) -> EntryId {
        let (recording, value) = (&self.recording, self.recording.value(entry));
        let mut keeping = None;
        while let Some(replaced) = recording.write(entry).replaced
            && self.cell(replaced) == self.cell(entry)
            && recording.value(replaced) == value
        {
            let site = Some(recording.site(entry).statement);
            if site != keeping && self.branches(entry).iter().all(|it| it.1 != [replaced]) {
                break;
            }
            (entry, keeping) = (replaced, site);
        }
        entry
    }

    /// Empty if there is no one way on. A branch that ends has no reads.
    pub(super) fn branches(&self, entry: EntryId) -> Vec<Branch> {
        if self.steps.rank(entry).is_none() {
            return vec![(None, Vec::new())];
        }
        let is_followed = |read: &EntryId| {
            let is_own_start = self.is_start(*read) && self.cell(*read) == self.cell(entry);
            self.cell(*read).is_some() && !is_own_start
        };
        let mut explanation = self.recording.explain(entry, Detail::Brief);
        // Formulas take longer, and are only needed where a term's one read is not the whole story.
        let are_single = explanation.terms.iter().all(|term| term.reads.len() <= 1);
        let in_terms: usize = explanation.terms.iter().map(|term| term.reads.len()).sum();
        if !are_single || explanation.reads.len() > in_terms {
            explanation = self.recording.explain(entry, Detail::Full);
        }
        let around =
            explanation.outer.iter().flat_map(|outer| reads_in(outer)).map(|it| it.0).collect_vec();
        let way = |term: &RecordedTerm| {
            let reads = self.sources_of_term(term, &explanation)?.into_iter().chain(around.clone());
            Some(distinct(reads.filter(is_followed)))
        };
        let terms = explanation.terms.iter().enumerate();
        let branches = match explanation.combine {
            _ if !explanation.is_complete => None,
            Combine::Base => Some(vec![(None, Vec::new())]),
            Combine::All | Combine::Sum => {
                let parts: Option<Vec<_>> =
                    terms.map(|(place, it)| Some((place, way(it)?))).collect();
                parts.map(|parts| self.joined(entry, &explanation, parts))
            }
            _ => {
                let best = terms.zip(explanation.fates()).filter(|(_, fate)| fate.is_best());
                best.map(|((place, term), _)| Some((Some(place), way(term)?))).collect()
            }
        };
        branches.unwrap_or_default()
    }

    /// The one branch of parts that all count. A sum of several cells is a count, and has none,
    /// unless a test weighed it against what the cell held.
    fn joined(
        &self,
        entry: EntryId,
        explanation: &Explanation,
        mut parts: Vec<(usize, Vec<EntryId>)>,
    ) -> Vec<Branch> {
        parts.retain(|(_, reads)| !reads.is_empty());
        let mut tested = explanation.conditions.iter().flat_map(|test| reads_in(&test.formula));
        let was_weighed =
            tested.any(|(read, ..)| Some(read) == self.recording.write(entry).replaced);
        match &parts[..] {
            [(place, reads)] => vec![(Some(*place), reads.clone())],
            [_, ..] if explanation.combine == Combine::Sum && !was_weighed => Vec::new(),
            _ => vec![(None, parts.into_iter().flat_map(|(_, reads)| reads).collect())],
        }
    }

    /// The reads that a term's value came from. `None` if it chooses among them, and the choice
    /// does not show in its value.
    fn sources_of_term(
        &self,
        term: &RecordedTerm,
        explanation: &Explanation,
    ) -> Option<Vec<EntryId>> {
        let kept = term.reads.iter().copied().filter(|it| !explanation.passed_over.contains(it));
        let kept = distinct(kept);
        // A read that does not show is within an operand such as `max(dp[:i])`, or was only tested.
        let shown = distinct(reads_in(&term.formula).map(|it| it.0)).len();
        let chooses = |fragment: &Fragment| {
            (shown == 0 || matches!(fragment, Fragment::Text(_))) && fragment.chooses()
        };
        let is_choice = (1..kept.len()).contains(&shown) || term.formula.iter().any(chooses);
        if kept.len() <= 1 || !is_choice {
            return Some(kept);
        }
        let is_bare = term.formula.iter().all(|fragment| match fragment {
            Fragment::Text(text) => !text.contains(['+', '-', '*', '/', '%']),
            _ => true,
        });
        let winner = kept.into_iter().find(|read| self.recording.value(*read) == term.value);
        winner.filter(|_| is_bare).map(|winner| vec![winner])
    }
}
