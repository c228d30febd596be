//! An index past the end, or a negative one that went round to the end by accident.

use dp::text::{grouped, signed};
use dp::writes::{Held, IndexedRead, StoreId, StoreKind};
use dp::{
    Datum, Detail, EntryId, Explanation, Finding, FindingKind, RecordedTerm, Span, WriteRecording,
};

use super::early_read::is_literal;
use super::{is_placeholder, reads_of, written};
use crate::audit::words::say;

/// The subscript that ended the run. The table is shown at its last write.
pub fn failed(run: &dyn WriteRecording) -> Option<Finding> {
    let access = run.failed_access()?;
    let (&Datum::Int(index), Some(length)) = (&access.index, access.length) else { return None };
    let tables = run.stores().iter().filter(|store| store.kind != StoreKind::Variable);
    let account =
        format!("In {{}} the index is {}, and the length is {}.", signed(index), grouped(length));
    Some(Finding {
        kind: FindingKind::OutOfRange,
        headline: "An index is out of range.".into(),
        account: say(&account, &[access.span.text(run.source())]),
        question: "Is it too short, or does the index go too far?".into(),
        span: access.span,
        entry: tables.filter_map(|store| store.writes.last()).max().map(|last| *last as usize),
    })
}

/// A subtraction that went below 0, where what it found at the far end changed a cell.
pub fn wrapped(run: &dyn WriteRecording, store: StoreId) -> Option<Finding> {
    let writes = &run.stores()[store].writes;
    run.negative_reads().iter().filter(|read| read.store == store).find_map(|read| {
        let index = read.index.text(run.source());
        // `-i - 1` counts from the end on purpose.
        let (_, taken) = index.rsplit_once('-').filter(|_| !index.starts_with(['-', '~', '(']))?;
        let reader = *writes.get(writes.partition_point(|it| (*it as usize) < read.moment))? as usize;
        if is_meant(run, read, reader) {
            return None;
        }
        let explanation = run.explain(reader, Detail::Full);
        let (found, name, _) = reads_of(&explanation).find(|it| is_reached_by(run, read, it.0, it.2))?;
        let is_harmless = is_literal(taken.trim()) && is_padding(run, found);
        if is_harmless || !counts(&explanation, found) {
            return None;
        }
        let account = format!(
            "For {{}}, {{}} is {}. Python counts that from the end, so it reads {{}}, which is {{}}.",
            signed(read.value)
        );
        Some(Finding {
            kind: FindingKind::OutOfRange,
            headline: "An index goes below 0.".into(),
            account: say(&account, &[&run.name(reader), index, name, &written(run, found)]),
            question: say("What should happen when {} is negative?", &[index]),
            span: read.span,
            entry: Some(reader),
        })
    })
}

/// Whether a step back from the first cell found a blank, or a spare cell that is never written.
fn is_padding(run: &dyn WriteRecording, found: EntryId) -> bool {
    let cell = run.write(found);
    let last = run.held(cell.row, cell.position, run.entry_count());
    !cell.is_written && (is_placeholder(&run.value(found)) || last == Held::Entry(found))
}

/// Whether the program goes round in a circle, or counts with negative numbers.
fn is_meant(run: &dyn WriteRecording, read: &IndexedRead, reader: EntryId) -> bool {
    let site = run.site(reader);
    let loops = || site.loops.iter().map(|id| &run.loops()[*id]);
    let start = loops().next().map_or(site.statement.start, |outer| outer.header.start);
    let code = Span { start, end: site.statement.end.max(read.span.end) }.text(run.source());
    // A remainder that only keeps a count small ends its statement.
    let is_circular = code.split('%').skip(1).any(|after| {
        let divisor = after.lines().next().unwrap_or_default().trim_start_matches(['=', ' ', '(']);
        !divisor.to_lowercase().starts_with("mod")
            && !divisor.starts_with("10")
            && !divisor.starts_with("998")
    });
    let is_negative = |counter: &Datum| counter.to_f64().is_some_and(|number| number < 0.0);
    is_circular
        || loops().any(|it| it.passes.iter().take(64).any(|pass| is_negative(&pass.counter)))
}

/// Whether the code at `span` got this entry by the negative index: as its own, or as its row's.
fn is_reached_by(run: &dyn WriteRecording, read: &IndexedRead, entry: EntryId, span: Span) -> bool {
    let in_row = || {
        run.row(run.write(entry).row).path.contains(&Datum::Int(read.value + read.length as i64))
    };
    span.start == read.span.start && read.entry.map_or_else(in_row, |found| found == entry)
}

/// Whether the written value would be another without this read.
fn counts(explanation: &Explanation, found: EntryId) -> bool {
    let (with, without): (Vec<_>, Vec<_>) =
        explanation.terms.iter().partition(|term| term.reads.contains(&found));
    if !explanation.combine.is_choice() {
        return with.iter().any(|term| term.value.is_true());
    }
    let is_best = |term: &&RecordedTerm| term.value.is_equal(&explanation.combined);
    with.iter().any(is_best) && !without.iter().any(is_best) && !is_placeholder(&explanation.value)
}
