//! The ways on that a traceback has from a recorded cell.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::RecordedTable;
use crate::{Cell, Combine, Detail, EntryId, Span, Way};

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
            let reads = explanation.reads.into_iter().unique().collect_vec();
            return vec![Way { term: None, reads: self.placement.cells_of(&reads) }];
        }
        let is_counting = picks_from_sums && explanation.combine == Combine::Sum;
        let passed_over: BTreeSet<&EntryId> = explanation.passed_over.iter().collect();
        let mut ways = Vec::new();
        for (place, (term, fate)) in explanation.terms.iter().zip(explanation.fates()).enumerate() {
            if fate.is_best() || is_counting && term.value.is_true() {
                let best = inner_choice(term.span).and_then(|it| self.best(it, &term.reads));
                let kept = term.reads.iter().copied().filter(|it| !passed_over.contains(it));
                let reads = best.map_or_else(|| kept.collect(), |best| vec![best]);
                ways.push(Way { term: Some(place), reads: self.placement.cells_of(&reads) });
            }
        }
        ways
    }

    fn best(&self, choice: Combine, entries: &[EntryId]) -> Option<EntryId> {
        let magnitude =
            |entry: &EntryId| self.recording().value(*entry).to_f64().unwrap_or_default();
        let compare = |a: &EntryId, b: &EntryId| magnitude(a).total_cmp(&magnitude(b));
        let entries = entries.iter().copied();
        if choice == Combine::Min { entries.min_by(compare) } else { entries.max_by(compare) }
    }
}
