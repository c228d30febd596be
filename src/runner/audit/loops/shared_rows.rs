//! A table whose rows are one list, as `[[0] * m] * n` and `Arrays.fill(dp, row)` make.

use std::cell::LazyCell;
use std::collections::{HashMap, HashSet};

use dp::writes::{RowId, StoreId};
use dp::{Detail, EntryId, Finding, FindingKind, Span, WriteRecording};

use super::{MOST_EXPLAINED, first_writes, is_placeholder, reads_of, written};
use crate::audit::words::{row_word, say};

/// It is a bug once a write to one row is seen in another. Until then, as where each row is only
/// read after it is filled, the program works as if its rows were apart.
pub fn find(run: &dyn WriteRecording, store: StoreId) -> Option<Finding> {
    let object = |entry| run.row(run.write(entry).row).object;
    let last_writes: LazyCell<HashMap<_, _>, _> =
        LazyCell::new(|| first_writes(run, store).map(|entry| (object(entry), entry)).collect());
    // A row that is finished may be handed on, as by `dp[i] = dp[i - 1]`, and never written again.
    let is_at_fault = |&(entry, other): &(EntryId, RowId)| {
        last_writes.get(&object(entry)).is_some_and(|last| *last >= run.row(other).first_seen)
    };
    let shared = run.shared_reads().iter().copied().chain(printed_whole(run, store));
    // A write of 0 among zeros would show nothing.
    let (entry, other) =
        shared.filter(is_at_fault).min_by_key(|it| is_placeholder(&run.value(it.0)))?;
    let (name, value) = (&run.stores()[store].name, written(run, entry));
    let mut path = run.row(other).path;
    path.push(run.index(other, run.write(entry).position));
    let subscripts: String =
        path.iter().map(|it| format!("[{}]", (run.dialect().literal)(it))).collect();
    let row = row_word(run, run.site(entry).target.text(run.source()));
    let account = "One write puts {} in {}, and so in {} too.";
    Some(Finding {
        kind: FindingKind::SharedRows,
        headline: say(&format!("Rows of {{}} are one and the same {row}."), &[name]),
        account: say(account, &[&value, &run.name(entry), &format!("{name}{subscripts}")]),
        question: say(
            &format!(
                "Where {{}} is made, does each row get a new {row}, or is one {row} used again?"
            ),
            &[name],
        ),
        span: run.site(entry).target,
        entry: Some(entry),
    })
}

/// If the answer is a table, the first write to a row that is also another.
fn printed_whole(run: &dyn WriteRecording, store: StoreId) -> Option<(EntryId, RowId)> {
    let entry = *run.stores()[store].writes.first()? as usize;
    let row = run.row(run.write(entry).row);
    let is_twin = |other: &RowId| {
        let other = run.row(*other);
        other.object == row.object && other.root == row.root && other.path != row.path
    };
    let twin = (0..run.row_count().min(256)).find(is_twin)?;
    run.answer().text?.contains("[[").then_some((entry, twin))
}

/// Two rows that were apart until `prev = cur`, after which a read of one sees this pass of the other.
pub fn merged(run: &dyn WriteRecording, store: StoreId) -> Option<Finding> {
    let name_at = |span: Span| span.text(run.source()).split('[').next().unwrap_or_default();
    let mut were_apart = HashSet::new();
    let mut writes = first_writes(run, store).take(MOST_EXPLAINED);
    writes.find_map(|reader| {
        let (site, row) = (run.site(reader), run.write(reader).row);
        let ([outer, _, ..], [_]) = (&site.loops[..], &site.indices[..]) else { return None };
        let (passes, own_name) = (&run.loops()[*outer], name_at(site.target));
        let explanation = run.explain(reader, Detail::Full);
        let mut others = reads_of(&explanation).filter(|(.., span)| name_at(*span) != own_name);
        let (read, name, span) = others.find(|&(read, _, span)| {
            let cell = run.write(read);
            if cell.row != row {
                were_apart.insert(name_at(span));
            }
            let is_fresh = cell.is_written && passes.pass_at(read) == passes.pass_at(reader);
            cell.row == row && is_fresh && were_apart.contains(name_at(span))
        })?;
        let row = row_word(run, span.text(run.source()));
        let account = "{} reads {}, and gets the {} that this pass has just put in {}.";
        Some(Finding {
            kind: FindingKind::SharedRows,
            headline: say(
                &format!("{{}} and {{}} have become one {row}."),
                &[name_at(span), own_name],
            ),
            account: say(account, &[&run.name(reader), name, &written(run, read), &run.name(read)]),
            question: say(
                &format!("When {{}} takes over from {{}}, does either get its own {row}?"),
                &[name_at(span), own_name],
            ),
            span,
            entry: Some(reader),
        })
    })
}
