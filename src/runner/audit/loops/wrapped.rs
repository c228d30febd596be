//! A subtraction that went below 0 by accident, so that Python counted the index from the end.
//!
//! Right programs do that too: to find a blank or a spare cell, or to go round in a circle.

use dp::text::{signed, words};
use dp::writes::{Held, IndexedRead, LoopRecord, StoreId};
use dp::{Datum, Detail, EntryId, Explanation, Finding, FindingKind, RecordedTerm};
use dp::{Span, WriteRecording, reads_in};

use super::{is_literal, is_placeholder, reads_of, written};
use crate::audit::words::say;

/// So many of a loop's first passes are searched for a negative counter.
const MOST_PASSES: usize = 64;

/// Only where what was found at the far end changed a cell.
pub fn find(run: &dyn WriteRecording, store: StoreId) -> Option<Finding> {
    let writes = &run.stores()[store].writes;
    run.negative_reads().iter().filter(|read| read.store == store).find_map(|read| {
        let next = writes.partition_point(|it| (*it as usize) < read.moment);
        let step = StepBack::of(run, read, *writes.get(next)? as usize)?;
        if step.is_modular() || step.is_in_ring() || step.is_signed() {
            return None;
        }
        let explanation = run.explain(step.reader, Detail::Full);
        let tested = explanation.conditions.iter().flat_map(|test| reads_in(&test.formula));
        let mut reads = reads_of(&explanation).chain(tested);
        let (found, name, _) = reads.find(|&(entry, _, span)| step.reaches(entry, span))?;
        let is_harmless = step.is_spare(found) || step.is_blank(found, &explanation);
        if is_harmless || !counts(&explanation, found, read.span) {
            return None;
        }
        let index = read.index.text(run.source());
        let account = format!(
            "For {{}}, {{}} is {}. Python counts that from the end, so it reads {{}}, which is {{}}.",
            signed(read.value)
        );
        Some(Finding {
            kind: FindingKind::OutOfRange,
            headline: "An index goes below 0.".into(),
            account: say(&account, &[&run.name(step.reader), index, name, &written(run, found)]),
            question: say("What should happen when {} is negative?", &[index]),
            span: read.span,
            entry: Some(step.reader),
        })
    })
}

/// A negative index that takes something from a loop's counter, as `i - 1` and `c - w` do.
struct StepBack<'a> {
    run: &'a dyn WriteRecording,
    read: &'a IndexedRead,
    /// The write that it was read for.
    reader: EntryId,
    /// From the start of the outermost loop to the end of that write.
    code: &'a str,
    counter: &'a str,
    /// The counter's loop, from the counter on: `i in range(n):`.
    header: &'a str,
    is_by_literal: bool,
}

impl<'a> StepBack<'a> {
    fn of(run: &'a dyn WriteRecording, read: &'a IndexedRead, reader: EntryId) -> Option<Self> {
        let (site, source) = (run.site(reader), run.source());
        let start = site.loops.first().map_or(site.statement, |it| run.loops()[*it].header).start;
        let code = Span { start, end: site.statement.end.max(read.span.end) }.text(source);
        let index = read.index.text(source);
        // It may have been given a name: `rest = c - w`.
        let assigned = |line: &'a str| line.trim().strip_prefix(index)?.trim().strip_prefix('=');
        let index = code.lines().rev().find_map(assigned).unwrap_or(index);
        let (from, taken) = index.split_once('-')?;
        let counter = words(from).next()?;
        let loops = ["for ", "while "].into_iter().flat_map(|word| code.split(word).skip(1));
        let own_loop = loops.filter(|it| words(it).next() == Some(counter)).last()?;
        let header = own_loop.lines().next()?;
        Some(Self { run, read, reader, code, counter, header, is_by_literal: is_literal(taken) })
    }

    fn loops(&self) -> impl Iterator<Item = &LoopRecord> {
        self.run.site(self.reader).loops.iter().map(|id| &self.run.loops()[*id])
    }

    /// Whether the loops take a remainder by one of their own bounds, or go through remainders.
    fn is_modular(&self) -> bool {
        let headers = || self.loops().flat_map(|it| words(it.header.text(self.run.source())));
        let mut divisors = self.code.split('%').skip(1).filter_map(|it| words(it).next());
        // A capacity goes up to and including its size. A remainder stops short of it.
        let stops_short =
            self.header.split_once(" in ").is_some_and(|it| !it.1.contains([',', '+']));
        divisors.any(|divisor| headers().any(|word| word == divisor))
            || stops_short && !self.is_by_literal
    }

    /// The next place in a ring of n is n - 1 back: `j + 1 - n`, or `c - 2` among three colours.
    fn is_in_ring(&self) -> bool {
        let Self { run, read, header, .. } = *self;
        let goes_round = |other: &IndexedRead| {
            let index = other.index.text(run.source());
            let by_literal = index
                .split_once('-')
                .is_some_and(|(from, taken)| !from.is_empty() && is_literal(taken));
            other.store == read.store
                && other.entry.is_some()
                && other.value == 1 - other.length as i64
                && (other.value < -1 || header.contains("range(2)"))
                && (by_literal || index.contains('+'))
        };
        let is_inner =
            self.code.lines().next().is_some_and(|outermost| !outermost.ends_with(header));
        is_inner && read.entry.is_some() && run.negative_reads().iter().any(goes_round)
    }

    /// Whether the table has cells for negative numbers, such as sums.
    fn is_signed(&self) -> bool {
        let mut passes = self.loops().flat_map(|it| it.passes.iter().take(MOST_PASSES));
        passes.any(|pass| pass.counter.to_f64().is_some_and(|number| number < 0.0))
            || self.code.contains(&format!("[-{}]", self.counter))
    }

    /// Whether the code at `span` got this entry by the negative index: as its own, or as its row's.
    fn reaches(&self, entry: EntryId, span: Span) -> bool {
        let Self { run, read, .. } = *self;
        let index = Datum::Int(read.value + read.length as i64);
        let in_row = || run.row(run.write(entry).row).path.contains(&index);
        span.start == read.span.start && read.entry.map_or_else(in_row, |found| found == entry)
    }

    /// Whether it is in a row or a column at the far end that these loops never fill.
    fn is_spare(&self, found: EntryId) -> bool {
        let run = self.run;
        let (own, cell) = (run.write(self.reader), run.write(found));
        let (row, position) = match self.read.entry {
            Some(_) => (own.row, cell.position),
            None => (cell.row, own.position),
        };
        let outer_loop = |entry| run.site(entry).loops.first();
        let is_filled = matches!(run.held(row, position, run.entry_count()),
            Held::Entry(last) if outer_loop(last) == outer_loop(self.reader));
        position >= own.position && !is_filled
    }

    /// Whether it may stand for "nothing so far".
    fn is_blank(&self, found: EntryId, explanation: &Explanation) -> bool {
        let Self { run, read, .. } = *self;
        let (source, value) = (run.source(), run.value(found));
        let mut terms = explanation.terms.iter();
        let term = terms.find(|it| it.reads.contains(&found)).map_or(read.span, |it| it.span);
        let is_factor = value == Datum::Int(1) && term.text(source).contains('*');
        // An item that does not fit finds a 0 in the row before, and is taken all the same.
        let is_over_capacity = !self.is_by_literal
            && read.entry.is_some()
            && run.write(found).row != run.write(self.reader).row;
        // In `dp[i - 2] + abs(h[i] - h[i - 2])`, the input has no blank at its far end.
        let is_in_input = |other: &IndexedRead| {
            run.stores()[other.store].writes.is_empty()
                && (term.start..term.end).contains(&other.span.start)
                && other.index.text(source) == read.index.text(source)
        };
        let takes_input =
            explanation.combine.is_choice() && run.negative_reads().iter().any(is_in_input);
        (is_placeholder(&value) || is_factor) && !is_over_capacity && !takes_input
    }
}

/// Whether the written value would be another without this read.
fn counts(explanation: &Explanation, found: EntryId, span: Span) -> bool {
    // Another term may reach the same cell by a sound index.
    let has_it = |term: &&RecordedTerm| {
        let mut same = reads_in(&term.formula).filter(|it| it.0 == found);
        term.reads.contains(&found) && same.all(|it| it.2.start == span.start)
    };
    let (with, without): (Vec<_>, Vec<_>) = explanation.terms.iter().partition(has_it);
    if !explanation.combine.is_choice() {
        return with.iter().any(|term| term.value.is_true());
    }
    let is_best = |term: &&RecordedTerm| term.value.is_equal(&explanation.combined);
    with.iter().any(is_best) && !without.iter().any(is_best) && !is_placeholder(&explanation.value)
}
