//! The ways on that a traceback has from a recorded cell.

use std::collections::BTreeSet;

use super::RecordedTable;
use crate::{Cell, Combine, Detail, EntryId, Fate, RecordedTerm, Span, Way};

impl RecordedTable {
    /// The best terms of a cell. With `picks_from_sums`, so is any part of a sum that is not zero.
    ///
    /// `inner_choice` says whether the term at a span chooses among its own reads. In
    /// `nums[i] + min(f(…), f(…))`, the way goes on from only one of the two.
    pub fn ways(
        &self,
        cell: Cell,
        picks_from_sums: bool,
        inner_choice: impl Fn(Span) -> Option<Combine>,
    ) -> Vec<Way> {
        let explanation = self.recording().explain(self.entry(cell), Detail::Brief);
        if !explanation.is_complete {
            return Vec::new();
        }
        if matches!(explanation.combine, Combine::Base | Combine::All) {
            let (mut reads, mut seen) = (explanation.reads, BTreeSet::new());
            reads.retain(|read| seen.insert(*read));
            return vec![Way { term: None, reads: self.placement.cells_of(&reads) }];
        }
        let is_counting = picks_from_sums && explanation.combine == Combine::Sum;
        let passed_over: BTreeSet<&EntryId> = explanation.passed_over.iter().collect();
        let way = |(place, (term, fate)): (usize, (&RecordedTerm, Fate))| {
            let is_best = fate.is_best() || is_counting && term.value.is_true();
            is_best.then(|| {
                let reads = match inner_choice(term.span).and_then(|it| self.best(it, &term.reads))
                {
                    Some(best) => vec![best],
                    None => {
                        term.reads.iter().copied().filter(|it| !passed_over.contains(it)).collect()
                    }
                };
                Way { term: Some(place), reads: self.placement.cells_of(&reads) }
            })
        };
        explanation.terms.iter().zip(explanation.fates()).enumerate().filter_map(way).collect()
    }

    fn best(&self, choice: Combine, entries: &[EntryId]) -> Option<EntryId> {
        let magnitude =
            |entry: &EntryId| self.recording().value(*entry).to_f64().unwrap_or_default();
        let compare = |a: &EntryId, b: &EntryId| magnitude(a).total_cmp(&magnitude(b));
        let entries = entries.iter().copied();
        if choice == Combine::Min { entries.min_by(compare) } else { entries.max_by(compare) }
    }
}
