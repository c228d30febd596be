//! Reads a list of whole numbers.

use super::items::{self, Item, ItemKind, extent, gap};
use super::joins::{self, Placing};
use super::number::{nth_item, read_all};
use super::reader::{Candidate, Doubt, Rank, Reader, Sense, read};
use super::rows::{Rows, without_name};
use super::samples::{self, SampleInput};
use super::source::parts;
use super::{Bytes, Choices, ListLimits, Reading, brackets, contest, table};

/// Reads whatever was typed or pasted for a list.
pub fn numbers(
    text: &str,
    limits: ListLimits,
    choices: &Choices,
) -> Result<Reading<Vec<i64>>, String> {
    read(text, choices, |reader| list(reader, limits))
}

fn list(reader: &mut Reader, limits: ListLimits) -> Result<Vec<i64>, String> {
    let mut sample = samples::find(reader);
    let found = brackets::find(reader, &sample.span)?;
    let is_code = found.inside.is_some();
    sample.is_from_judge &= !is_code;
    let span = found.inside.unwrap_or(sample.span.clone());
    if !found.rows.is_empty() {
        return reader.refuse(&span, " is more than one list. Give one row of numbers.");
    }
    let mut items = items::split(reader.text, &span);
    joins::join(reader, &mut items, if is_code { Placing::Code } else { Placing::Text })?;
    let count = found.count.map(|count| items::split(reader.text, &count));
    let mut rows = Rows::new(reader, &items, is_code);
    if let Some(count) = &count {
        rows.data.insert(0, count);
    }
    let items = choose_layout(reader, &rows, &sample);
    read_all(reader, &items, limits, is_code, nth_item)
}

/// Decides which items are the list: all of them, those after a count, a column, a test case.
fn choose_layout(reader: &mut Reader, rows: &Rows, sample: &SampleInput) -> Vec<Item> {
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

/// Reads a list as a link holds it, where every comma, semicolon or space parts two numbers.
pub fn plain_numbers(text: &str, limits: ListLimits) -> Result<Vec<i64>, String> {
    const QUOTES: [char; 2] = ['"', '\''];
    let reading = read(text, &Choices::default(), |reader| {
        // A link has no place for a remark, so nothing in it may be skipped as clutter.
        reader.text = &reader.source.plain;
        let rest = reader.text.trim_start().trim_start_matches('[');
        let start = reader.text.len() - rest.len();
        let inside = start..start + rest.trim_end().trim_end_matches(']').len();
        let unquoted = |(span, part): (Bytes, &str)| {
            let start = span.end - part.trim_start_matches(QUOTES).len();
            Item::new(start..start + part.trim_matches(QUOTES).len(), ItemKind::Number)
        };
        let parts = parts(reader.text, inside, &[',', ';', ' ']);
        let items: Vec<Item> = parts.filter(|(span, _)| !span.is_empty()).map(unquoted).collect();
        let is_code = !items.iter().any(|item| item.text(reader.text).matches('.').count() > 1);
        read_all(reader, &items, limits, is_code, nth_item)
    })?;
    Ok(reading.value)
}
