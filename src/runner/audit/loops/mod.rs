//! The bugs that a loop program's writes show.
//!
//! Right programs read starting values, overwrite cells and index from the end, so each bug is told
//! from those by what the run did. Where it cannot be, there is no finding.

mod early_read;
mod shared_rows;
mod wrapped;

use dp::writes::{StoreId, StoreKind};
use dp::{Datum, EntryId, Explanation, Finding, FindingKind, Span, WriteRecording, reads_in};

/// So many tables are searched. So many of the first writes to each are looked at, and explained.
const MOST_TABLES: usize = 8;
const MOST_WRITES: usize = 20_000;
const MOST_EXPLAINED: usize = 300;

/// Adds to what [`Run::findings`](crate::Run::findings) gave for this run. Shared rows explain
/// whatever else goes wrong with them.
pub fn loop_findings(run: &dyn WriteRecording, mut found: Vec<Finding>) -> Vec<Finding> {
    let tables = (0..run.stores().len()).filter(|&store| {
        let store = &run.stores()[store];
        matches!(store.kind, StoreKind::List | StoreKind::Map) && !store.writes.is_empty()
    });
    let in_store = |store| {
        let run = &*run.showing(&[store]);
        shared_rows::find(run, store)
            .or_else(|| shared_rows::merged(run, store))
            .or_else(|| wrapped::find(run, store))
            .or_else(|| early_read::find(run, store))
    };
    for failure in found.iter_mut().filter(|it| it.kind != FindingKind::Overflow) {
        failure.entry = last_write(run);
    }
    found.extend(tables.take(MOST_TABLES).find_map(in_store));
    found
}

fn first_writes(run: &dyn WriteRecording, store: StoreId) -> impl Iterator<Item = EntryId> {
    run.stores()[store].writes.iter().take(MOST_WRITES).map(|it| *it as usize)
}

fn last_write(run: &dyn WriteRecording) -> Option<EntryId> {
    let tables = run.stores().iter().filter(|store| store.kind != StoreKind::Variable);
    tables.filter_map(|store| store.writes.last()).max().map(|last| *last as usize)
}

/// Each read in the formulas of a value, with its name and its code. Those of its tests are left out.
fn reads_of(explanation: &Explanation) -> impl Iterator<Item = (EntryId, &str, Span)> {
    let formulas = explanation.terms.iter().map(|term| &term.formula).chain(&explanation.outer);
    formulas.flat_map(|formula| reads_in(formula))
}

/// Whether a table might be filled with this to say that a cell is not worked out.
fn is_placeholder(value: &Datum) -> bool {
    match value.to_f64() {
        Some(number) => number == 0.0 || number == -1.0 || number.abs() >= 99_999.0,
        None => !value.is_true(),
    }
}

fn is_literal(index: &str) -> bool {
    index.trim().parse::<i64>().is_ok()
}

fn written(run: &dyn WriteRecording, entry: EntryId) -> String {
    (run.dialect().literal)(&run.value(entry))
}
