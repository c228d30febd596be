//! Decides which items are the list: all of them, those after a count, a column, a test case.

use super::items::{Item, ItemKind, extent, gap};
use super::reader::{Candidate, Rank, Reader};
use super::reading::{Doubt, Sense};
use super::rows::{Rows, without_name};
use super::samples::SampleInput;
use super::{contest, table};

pub fn choose(reader: &mut Reader, rows: &Rows, sample: &SampleInput) -> Vec<Item> {
    let text = reader.text;
    let (Some(first), Some(last)) = (rows.data.first(), rows.data.last()) else {
        return Vec::new();
    };
    let mut layouts = table::layouts(reader, rows);
    let judged = contest::layouts(reader, &rows.data, sample);
    if layouts.is_empty() {
        let mut all = without_name(text, first).to_vec();
        all.extend(rows.data[1..].iter().copied().flatten().cloned());
        all.retain(|item| item.kind != ItemKind::Label || rows.data.len() > 1);
        reader.has_empty_items |= has_empty_item(text, &all);
        if judged.is_empty() {
            return all;
        }
        let quote = reader.quote(&extent(first));
        let taken = contest::kept_sentence(reader, &rows.data, &quote);
        let label = if first.len() == 1 { "Keep it as a number" } else { "Read every number" };
        layouts.push(Candidate::new(Sense::All, Rank::Plain, label, taken).giving(all));
    }
    layouts.extend(judged);
    if layouts.len() > 1 {
        reader.account_for(extent(first).start..extent(last).end);
    }
    let taken = reader.settle(Doubt::Layout, layouts);
    reader.has_empty_items |=
        matches!(taken.sense, Sense::Column(_)) && taken.value.len() < rows.data.len();
    taken.value
}

/// Whether two neighbours on a line have two separators between them, as in "1,,2".
fn has_empty_item(text: &str, items: &[Item]) -> bool {
    items.windows(2).any(|pair| {
        let between = gap(text, &pair[0], &pair[1]);
        let separators = between.bytes().filter(|byte| matches!(byte, b',' | b';' | b'\t'));
        separators.count() > 1 && !between.contains('\n')
    })
}
