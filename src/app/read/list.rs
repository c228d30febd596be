//! Reads a list of whole numbers.

use super::items::{self, Item, ItemKind};
use super::joins::{self, Placing};
use super::number::{nth_item, read_all};
use super::reader::{Reader, read};
use super::rows::Rows;
use super::{Choices, ListLimits, Reading, brackets, layout, samples};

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
    let context = if is_code { Placing::Code } else { Placing::Text };
    let items = joins::join(reader, items::split(reader.text, &span), context)?;
    let count = found.count.map(|count| items::split(reader.text, &count));
    let mut rows = Rows::new(reader, &items, is_code);
    if let Some(count) = &count {
        rows.data.insert(0, count);
    }
    let items = layout::choose(reader, &rows, &sample);
    read_all(reader, &items, limits, is_code, nth_item)
}

/// Reads a list as a link holds it, where every comma, semicolon or space parts two numbers.
pub fn plain_numbers(text: &str, limits: ListLimits) -> Result<Vec<i64>, String> {
    const QUOTES: [char; 2] = ['"', '\''];
    let reading = read(text, &Choices::default(), |reader| {
        // A link has no place for a remark, so nothing in it may be skipped as clutter.
        reader.text = &reader.source.plain;
        let rest = reader.text.trim_start().trim_start_matches('[');
        let mut start = reader.text.len() - rest.len();
        let mut items = Vec::new();
        for part in rest.trim_end().trim_end_matches(']').split([',', ';', ' ']) {
            let margin = part.len() - part.trim_start_matches(QUOTES).len();
            let span = start + margin..start + margin + part.trim_matches(QUOTES).len();
            if !part.is_empty() {
                items.push(Item::new(span, ItemKind::Number));
            }
            start += part.len() + 1;
        }
        let is_code = !items.iter().any(|item| item.text(reader.text).matches('.').count() > 1);
        read_all(reader, &items, limits, is_code, nth_item)
    })?;
    Ok(reading.value)
}
