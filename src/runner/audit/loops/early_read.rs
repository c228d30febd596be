//! A cell that is read before the loops get to it, because they run in the wrong order.

use std::collections::{BTreeMap, HashMap, HashSet};

use dp::text::words;
use dp::writes::{LoopRecord, RowId, StoreId, WriteSite};
use dp::{Detail, EntryId, Explanation, Finding, FindingKind, WriteRecording};

use super::{MOST_EXPLAINED, first_writes, is_literal, is_placeholder, reads_of, written};
use crate::audit::words::say;

/// Only in a table that the outer loop fills part by part. One that it goes over again and again, such
/// as a single row, is meant to be read before it is overwritten.
pub fn find(run: &dyn WriteRecording, store: StoreId) -> Option<Finding> {
    let mut from_end = run.negative_reads().iter().filter(|it| it.store == store);
    if from_end.any(|it| !is_literal(it.index.text(run.source()))) {
        return None;
    }
    let made = place_made(run, store);
    let mut loops_by_site = BTreeMap::new();
    let mut outer_loop = |entry| {
        let site = run.site(entry);
        *loops_by_site.entry(site.target.start).or_insert_with(|| filling_loop(run, site, made))
    };
    let filling: Vec<(EntryId, usize)> =
        first_writes(run, store).filter_map(|entry| Some((entry, outer_loop(entry)?))).collect();
    // The last write to each cell by each outer loop, and the pass that made it.
    let mut lasts: HashMap<(usize, RowId, usize), (EntryId, usize)> = HashMap::new();
    for &(entry, outer) in &filling {
        let (write, pass) = (run.write(entry), run.loops()[outer].pass_at(entry)?);
        let earlier = lasts.insert((outer, write.row, write.position), (entry, pass));
        if earlier.is_some_and(|(_, it)| it != pass) {
            return None;
        }
    }

    let later_write = |outer, reader, read| {
        let cell = run.write(read);
        let &(later, _) = lasts.get(&(outer, cell.row, cell.position))?;
        (later > reader && run.value(later) != run.value(read)).then_some(later)
    };
    let first = &filling[..filling.len().min(MOST_EXPLAINED)];
    first.iter().find(|&&(reader, outer)| {
        let mut reads = run.reads(reader).into_iter().flatten();
        reads.any(|read| later_write(outer, reader, read).is_some())
    })?;

    let explain =
        |&(entry, outer): &(EntryId, usize)| (entry, outer, run.explain(entry, Detail::Full));
    let explained: Vec<_> = first.iter().map(explain).collect();
    // Code that looks at every neighbour finds some that are ready. Code that wants old values finds
    // some that are not blank.
    let mut meant = HashSet::new();
    for &(reader, outer, ref explanation) in &explained {
        let mut is_meant = |read| match later_write(outer, reader, read) {
            Some(_) => !is_placeholder(&run.value(read)),
            None => outer_loop(read) == Some(outer) && !is_same_cell(run, read, reader),
        };
        meant.extend(reads_of(explanation).filter(|it| is_meant(it.0)).map(|it| it.2));
    }

    let mut suspects = explained.iter().filter(|(reader, _, it)| !is_update(run, *reader, it));
    suspects.find_map(|&(reader, outer, ref explanation)| {
        let (own, site) = (run.write(reader), run.site(reader));
        reads_of(explanation).find_map(|(read, name, span)| {
            let later = later_write(outer, reader, read)?;
            let code = span.text(run.source());
            let is_named = code.matches('[').count() == site.indices.len() && !code.contains(':');
            let is_early = !is_same_cell(run, read, reader)
                && run.row(run.write(read).row).root == run.row(own.row).root
                && run.reads(read).is_none_or(|it| it.is_empty());
            let account =
                "{} reads {} while that still holds its starting {}. It becomes {} later.";
            let question =
                "Which way should {} run, or which loop should be outermost, for {} to be ready?";
            (is_named && is_early && !meant.contains(&span)).then(|| Finding {
                kind: FindingKind::EarlyRead,
                headline: "A cell is read before it is worked out.".into(),
                account: say(
                    account,
                    &[&run.name(reader), name, &written(run, read), &written(run, later)],
                ),
                question: say(question, &[wrong_way(run, outer, reader, later), code]),
                span,
                entry: Some(reader),
            })
        })
    })
}

fn is_same_cell(run: &dyn WriteRecording, first: EntryId, second: EntryId) -> bool {
    let (first, second) = (run.write(first), run.write(second));
    (first.row, first.position) == (second.row, second.position)
}

/// Whether one sweep improves each cell once, as for one item of a knapsack. It wants the old values.
fn is_update(run: &dyn WriteRecording, entry: EntryId, explanation: &Explanation) -> bool {
    let site = run.site(entry);
    explanation.reads.iter().any(|read| is_same_cell(run, *read, entry))
        && site.loops.last().is_some_and(|inner| counts_index(run, *inner, site))
}

/// Where the source last sets the table's name before its last write, or else first has it.
fn place_made(run: &dyn WriteRecording, store: StoreId) -> usize {
    let (source, store) = (run.source(), &run.stores()[store]);
    let before = &source[..run.site(store.writes[store.writes.len() - 1] as usize).statement.start];
    let mut places = before.rmatch_indices(&store.name).map(|(at, _)| at);
    let set = places.find(|at| source[at + store.name.len()..].trim_start().starts_with('='));
    set.or(before.find(&store.name)).unwrap_or(0)
}

/// The outermost loop that does not make the table anew, if it counts through an index of the write.
fn filling_loop(run: &dyn WriteRecording, site: &WriteSite, made: usize) -> Option<usize> {
    let outer = *site.loops.iter().find(|id| run.loops()[**id].header.start >= made)?;
    (counts_index(run, outer, site) && !run.loops()[outer].is_cut_short).then_some(outer)
}

fn counts_index(run: &dyn WriteRecording, id: usize, site: &WriteSite) -> bool {
    let each = &run.loops()[id];
    let is_counted = |index: &String| {
        words(index).any(|word| word == counter(run, each))
            && !index.contains(['[', '(', '%', '&', '^'])
    };
    each.is_counting && site.indices.iter().any(is_counted)
}

/// The first name that a loop counts with, or the `i` of `while i < n`.
fn counter<'a>(run: &'a dyn WriteRecording, each: &'a LoopRecord) -> &'a str {
    let tested = || words(each.header.text(run.source())).nth(1);
    words(&each.counter).next().or_else(tested).unwrap_or_default()
}

/// The counter of the outermost loop that moves on between two writes.
fn wrong_way(run: &dyn WriteRecording, outer: usize, first: EntryId, later: EntryId) -> &str {
    let mut loops = run.site(first).loops.iter().map(|id| &run.loops()[*id]);
    let moved =
        loops.find(|it| it.passes.iter().any(|pass| (first + 1..=later).contains(&pass.start)));
    counter(run, moved.unwrap_or(&run.loops()[outer]))
}
