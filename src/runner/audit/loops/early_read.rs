//! A cell that is read before the loops get to it, because they run in the wrong order.

use std::collections::HashMap;

use dp::writes::{RowId, StoreId, WriteSite};
use dp::{Detail, EntryId, Finding, FindingKind, WriteRecording};

use super::{MOST_EXPLAINED, is_placeholder, reads_of, written};
use crate::audit::words::say;

/// So many of a table's first writes are looked at.
const MOST_WRITES: usize = 20_000;

/// Only in a table that the outer loop fills part by part. One that it goes over again and again, such
/// as a single row, is meant to be read before it is overwritten.
pub fn find(run: &dyn WriteRecording, store: StoreId) -> Option<Finding> {
    let counts_from_end = run
        .negative_reads()
        .iter()
        .any(|it| it.store == store && !is_literal(it.index.text(run.source())));
    let writes = run.stores()[store].writes.iter().take(MOST_WRITES).map(|it| *it as usize);
    let filling: Vec<EntryId> = writes.filter(|entry| is_filling(run, run.site(*entry))).collect();
    if counts_from_end {
        return None;
    }
    // The first write to each cell by each outer loop, and the pass that made it.
    let mut firsts: HashMap<(usize, RowId, usize), (EntryId, usize)> = HashMap::new();
    for &entry in &filling {
        let (write, outer) = (run.write(entry), run.site(entry).loops[0]);
        let pass = run.loops()[outer].pass_at(entry)?;
        if firsts.entry((outer, write.row, write.position)).or_insert((entry, pass)).1 != pass {
            return None;
        }
    }

    filling.iter().take(MOST_EXPLAINED).find_map(|&reader| {
        let (own, site) = (run.write(reader), run.site(reader));
        let explanation = run.explain(reader, Detail::Full);
        let mut reads = reads_of(&explanation);
        reads.find_map(|(read, name, span)| {
            let cell = run.write(read);
            let &(later, _) = firsts.get(&(site.loops[0], cell.row, cell.position))?;
            let code = span.text(run.source());
            let is_named = code.matches('[').count() == site.indices.len() && !code.contains(':');
            let is_early = later > reader
                && (cell.row, cell.position) != (own.row, own.position)
                && run.row(cell.row).root == run.row(own.row).root
                && !cell.is_written
                && is_placeholder(&run.value(read))
                && run.value(later) != run.value(read);
            let account =
                "{} reads {} while that still holds its starting {}. It becomes {} later.";
            let question =
                "Which way should {} run, or which loop should be outermost, for {} to be ready?";
            (is_named && is_early).then(|| Finding {
                kind: FindingKind::EarlyRead,
                headline: "A cell is read before it is worked out.".into(),
                account: say(
                    account,
                    &[&run.name(reader), name, &written(run, read), &written(run, later)],
                ),
                question: say(question, &[&wrong_way(run, site, reader, later), code]),
                span,
                entry: Some(reader),
            })
        })
    })
}

pub fn is_literal(index: &str) -> bool {
    index.parse::<i64>().is_ok()
}

/// Whether the outermost loop counts through one of the write's own indices.
fn is_filling(run: &dyn WriteRecording, site: &WriteSite) -> bool {
    let Some(outer) = site.loops.first().map(|id| &run.loops()[*id]) else { return false };
    let is_counted = |index: &String| {
        let mut words = index.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
        words.any(|word| word == outer.counter) && !index.contains(['[', '(', '%', '&', '^'])
    };
    outer.header.text(run.source()).contains("range(")
        && !outer.is_cut_short
        && site.indices.iter().any(is_counted)
}

/// The counter of the outermost loop that moves on between two writes.
fn wrong_way(run: &dyn WriteRecording, site: &WriteSite, first: EntryId, later: EntryId) -> String {
    let mut loops = site.loops.iter().map(|id| &run.loops()[*id]);
    let moved =
        loops.find(|it| it.passes.iter().any(|pass| (first + 1..=later).contains(&pass.start)));
    moved.unwrap_or(&run.loops()[site.loops[0]]).counter.clone()
}
