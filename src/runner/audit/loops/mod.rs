//! The bugs that a loop program's writes show.
//!
//! Right programs read starting values, overwrite cells and index from the end, so each bug is told
//! from those by what the run did. Where it cannot be, there is no finding.

mod early_read;
mod out_of_range;
mod shared_rows;

use dp::writes::StoreKind;
use dp::{Datum, EntryId, Explanation, Finding, Fragment, Span, WriteRecording};

/// So many tables are searched, and so many of the first writes to each are explained.
const MOST_TABLES: usize = 8;
const MOST_EXPLAINED: usize = 300;

/// The likeliest cause first. Shared rows explain whatever else goes wrong with them.
pub fn loop_findings(run: &dyn WriteRecording) -> Vec<Finding> {
    let lists = (0..run.stores().len()).filter(|&store| {
        let store = &run.stores()[store];
        store.kind == StoreKind::List && !store.writes.is_empty()
    });
    let in_store = |store| {
        let run = &*run.showing(&[store]);
        shared_rows::find(run, store)
            .or_else(|| shared_rows::merged(run, store))
            .or_else(|| out_of_range::wrapped(run, store))
            .or_else(|| early_read::find(run, store))
    };
    let failed = out_of_range::failed(run);
    failed.into_iter().chain(lists.take(MOST_TABLES).find_map(in_store)).collect()
}

/// Each read in the formulas of a value, with its name and its code. Those of its tests are left out.
fn reads_of(explanation: &Explanation) -> impl Iterator<Item = (EntryId, &str, Span)> {
    let formulas = explanation.terms.iter().map(|term| &term.formula).chain(&explanation.outer);
    formulas.flatten().filter_map(|fragment| match fragment {
        Fragment::Read { entry, name, span, .. } => Some((*entry, name.as_str(), *span)),
        _ => None,
    })
}

/// Whether a table might be filled with this to say that a cell is not worked out.
fn is_placeholder(value: &Datum) -> bool {
    match value.to_f64() {
        Some(number) => number == 0.0 || number == -1.0 || number.abs() >= 99_999.0,
        None => !value.is_true(),
    }
}

fn written(run: &dyn WriteRecording, entry: EntryId) -> String {
    (run.dialect().literal)(&run.value(entry))
}
