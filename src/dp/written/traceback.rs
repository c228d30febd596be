//! The writes that the answer came through.

use itertools::Itertools;

use super::WrittenTable;
use crate::{Cell, Combine, Detail, EntryId, Trace, Way};

/// The place of a term, and the entries that it leads to.
type Branch = (Option<usize>, Vec<EntryId>);

impl WrittenTable {
    /// `detours` and `most_steps` are as for [`Trace::follow`]. `None` if the answer's entry is not
    /// known, or if it is a sum of several.
    pub fn traceback(&self, detours: &[usize], most_steps: usize) -> Option<Trace> {
        let goal = self.answer.origin.entry().filter(|entry| self.cell(*entry).is_some())?;
        // A cell may be met at two of its writes, so the walk is over entries in the guise of cells.
        let guise = |entry: EntryId| Cell::new(self.giver(entry), 0);
        let ways = |entry: Cell| {
            let way =
                |(term, reads): Branch| Way { term, reads: reads.into_iter().map(guise).collect() };
            self.branches(entry.i).into_iter().map(way).collect()
        };
        let mut trace = Trace::follow(guise(goal), ways, detours, most_steps)?;
        for step in &mut trace.steps {
            (step.entry, step.cell) = (Some(step.cell.i), self.cell(step.cell.i)?);
        }
        (trace.steps.len() > 1).then_some(trace)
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
            if site != keeping && self.branches(entry).iter().all(|(_, reads)| *reads != [replaced])
            {
                break;
            }
            (entry, keeping) = (replaced, site);
        }
        entry
    }

    /// Never empty. A branch that ends has no reads.
    fn branches(&self, entry: EntryId) -> Vec<Branch> {
        let end = vec![(None, Vec::new())];
        if self.steps.rank(entry).is_none() {
            return end;
        }
        let explanation = self.recording.explain(entry, Detail::Brief);
        let is_followed = |read: &EntryId| {
            let is_own_start = self.is_start(*read) && self.cell(*read) == self.cell(entry);
            self.cell(*read).is_some() && !explanation.passed_over.contains(read) && !is_own_start
        };
        let branch = |place: usize| {
            let reads = explanation.terms[place].reads.iter().copied().filter(is_followed);
            (Some(place), reads.unique().collect_vec())
        };
        let places = 0..explanation.terms.len();
        let branches = match explanation.combine {
            _ if !explanation.is_complete => return end,
            Combine::Base => return end,
            Combine::All => vec![(None, places.flat_map(|place| branch(place).1).collect())],
            Combine::Sum => {
                Vec::from_iter(places.map(branch).filter(|it| !it.1.is_empty()).exactly_one().ok())
            }
            _ => places
                .zip(explanation.fates())
                .filter(|it| it.1.is_best())
                .map(|it| branch(it.0))
                .collect(),
        };
        if branches.is_empty() { end } else { branches }
    }
}
