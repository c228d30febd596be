//! Splits a list into one text for each number, deciding what its commas and line breaks mean.

use super::wrapper::List;
use super::{Doubt, Reader, too_many};
use crate::problems::game::MAX_NUMBERS;
use crate::text::typed::{count, is_digits, quoted};
use crate::text::{counted, grouped, ordinal};

pub fn split(list: &List, reader: &mut Reader) -> Result<Vec<String>, String> {
    let text = spaced_outside_quotes(&join_spaced_thousands(&list.text, reader));
    let chunks: Vec<&str> = chunks(&text).take(4 * MAX_NUMBERS).collect();
    if chunks.len() == 4 * MAX_NUMBERS {
        return Err(too_many(None));
    }
    let comma = comma_meaning(&text, &chunks, list.is_code, reader);
    // "9,000" within a plain list would silently become 9 and 0.
    let is_padded = |group: &&str| group.len() == 3 && group.starts_with('0') && is_digits(group);
    let padded = chunks.iter().flat_map(|chunk| chunk.split(',').skip(1)).find(is_padded);
    if let Some(group) = padded.filter(|_| comma.is_none() && reader.reading.notices.is_empty()) {
        return Err(format!(
            "{} looks like the thousands of the number before it. Leave out thousands separators.",
            quoted(group)
        ));
    }
    if has_empty_item(&text)
        && text.lines().any(|line| has_empty_item(line.trim_matches([' ', '\t', ',', ';'])))
    {
        reader.reading.skipped.push("empty items".into());
    }
    let items_of = |line: &str| -> Vec<String> {
        match comma {
            Some(replacement) => {
                self::chunks(line).map(|chunk| chunk.replace(',', replacement)).collect()
            }
            None => self::chunks(line)
                .flat_map(|chunk| chunk.split(','))
                .filter(|item| !item.is_empty())
                .map(Into::into)
                .collect(),
        }
    };
    let mut lines: Vec<Vec<String>> =
        text.lines().map(items_of).filter(|line| !line.is_empty()).collect();
    if is_count(&lines, reader) {
        lines.remove(0);
    } else if let Some(column) = only_column(&lines, &text, reader) {
        return Ok(lines.iter_mut().map(|line| line.swap_remove(column)).collect());
    }
    Ok(lines.into_iter().flatten().collect())
}

/// In CSV that quotes its cells, every comma outside the quotes parts two items.
fn spaced_outside_quotes(text: &str) -> String {
    if !text.contains('"') {
        return text.into();
    }
    let parts = text.split('"').enumerate();
    parts
        .map(|(index, part)| if index % 2 == 0 { part.replace(',', ", ") } else { part.into() })
        .collect()
}

/// The runs of text between spaces, without the commas and quotation marks at their edges.
#[allow(
    clippy::manual_pattern_char_comparison,
    reason = "a build for size is slow to search an array"
)]
fn chunks(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c| matches!(c, ' ' | '\t' | ';' | '|' | '\n'))
        .map(|chunk| chunk.trim_matches(|c| matches!(c, ',' | '"' | '`')))
        .filter(|chunk| !chunk.is_empty())
}

fn has_empty_item(line: &str) -> bool {
    [",,", ", ,", ";;", "\t\t"].iter().any(|gap| line.contains(gap))
}

/// The digits of a chunk, without sign, currency or parentheses.
fn bare(chunk: &str) -> &str {
    chunk.trim_matches(['-', '+', '(', ')', '$', '€', '£', '¥'])
}

/// Whether `text` is like "2,692" or "1,000,000.00", with `separator` for the comma.
pub fn is_grouped(text: &str, separator: char) -> bool {
    let whole =
        if separator == '.' { text } else { text.split_once('.').map_or(text, |(whole, _)| whole) };
    let Some((first, rest)) = whole.split_once(separator) else { return false };
    is_digits(first)
        && first.len() <= 3
        && !first.starts_with('0')
        && rest.split(separator).all(|group| group.len() == 3 && is_digits(group))
}

/// Spreadsheets in many countries write 2 692 with a space that does not break.
fn join_spaced_thousands(text: &str, reader: &mut Reader) -> String {
    if !text.contains('\u{a0}') {
        return text.into();
    }
    let spaced: Vec<&str> =
        chunks(text).filter(|chunk| chunk.trim_matches('\u{a0}').contains('\u{a0}')).collect();
    let digits = |chunk: &str| bare(chunk).trim_matches('\u{a0}').replace(',', ".");
    let joins = spaced.first().is_some_and(|example| {
        spaced.iter().all(|chunk| is_grouped(&digits(chunk), '\u{a0}'))
            && settle_thousands(example, true, reader)
    });
    text.replace('\u{a0}', if joins { "" } else { " " })
}

fn settle_thousands(example: &str, likely: bool, reader: &mut Reader) -> bool {
    let example = quoted(example);
    reader.settle(
        Doubt::Thousands,
        likely,
        (
            format!("{example} was read as one number, with a thousands separator."),
            "Read as thousands",
        ),
        (format!("{example} was read as separate numbers."), "Read as separate numbers"),
    )
}

/// What replaces a comma inside a chunk, or `None` if it parts two numbers.
fn comma_meaning(
    text: &str,
    chunks: &[&str],
    is_code: bool,
    reader: &mut Reader,
) -> Option<&'static str> {
    let with_comma: Vec<&str> =
        chunks.iter().filter(|chunk| chunk.contains(',')).map(|chunk| bare(chunk)).collect();
    let example = *with_comma.first()?;
    let has_padded_group = with_comma.iter().any(|chunk| {
        chunk.split(',').skip(1).any(|group| group.len() > 1 && group.starts_with('0'))
    });
    if with_comma.iter().all(|chunk| is_grouped(chunk, ',')) {
        // A judge's "3\n100,200,300" or a bare "100,200,300" is a plain list.
        let is_lone_list = with_comma.len() == 1
            && chunks.len() <= 2
            && chunks.last().is_some_and(|last| bare(last) == example);
        if is_lone_list && !has_padded_group && example.matches(',').count() > 1 {
            return None;
        }
        let likely = has_padded_group || (chunks.len() > 1 && !is_code);
        return settle_thousands(example, likely, reader).then_some("");
    }
    let fractions: Option<Vec<&str>> = (with_comma.iter())
        .map(|chunk| {
            chunk
                .split_once(',')
                .map(|(_, part)| part)
                .filter(|part| part.len() <= 2 && is_digits(part))
        })
        .collect();
    let all_zero = fractions?.iter().all(|part| part.bytes().all(|digit| digit == b'0'));
    let has_other_separator = text.trim().trim_end_matches(';').contains([';', '\t']);
    if is_code || chunks.len() < 2 || !(all_zero || has_padded_group || has_other_separator) {
        return None;
    }
    let example = quoted(example);
    let yes = (format!("The comma in {example} was read as a decimal point."), "Read as decimals");
    let no = (format!("{example} was read as two numbers."), "Read as separate numbers");
    reader.settle(Doubt::DecimalComma, true, yes, no).then_some(".")
}

/// Judges put the count on a line of its own. A column's first value may equal it by chance.
fn is_count(lines: &[Vec<String>], reader: &mut Reader) -> bool {
    let [first, rest @ ..] = lines else { return false };
    let ([only], false) = (&first[..], rest.is_empty()) else { return false };
    let Some(stated) = count(only) else { return false };
    let following: usize = rest.iter().map(Vec::len).sum();
    let (is_column, agrees) = (following == rest.len(), stated == following as u64);
    if is_column && !agrees {
        return false;
    }
    let first = quoted(only);
    let doubt = if agrees {
        "though it could be a count".into()
    } else {
        format!("since it does not count the {} after it", counted(following, "number"))
    };
    reader.settle(
        Doubt::Count,
        agrees && (!is_column || following == MAX_NUMBERS),
        (
            format!("The first line, {first}, was read as a count; {} follow.", grouped(following)),
            "Read it as a count",
        ),
        (
            format!("The first line, {first}, was read as one of the numbers, {doubt}."),
            "Keep it as a number",
        ),
    )
}

/// The one column to take of equal rows, as from a sheet with names or an index beside the values.
fn only_column(lines: &[Vec<String>], text: &str, reader: &mut Reader) -> Option<usize> {
    let width = lines.first()?.len();
    let is_wrapped_list = text.lines().next()?.trim_end().ends_with(',');
    if lines.len() < 2
        || width < 2
        || is_wrapped_list
        || lines.iter().any(|line| line.len() != width)
    {
        return None;
    }
    let has_digits = |column: &usize| {
        lines.iter().any(|line| line[*column].contains(|c: char| c.is_ascii_digit()))
    };
    let column = (0..width).rfind(has_digits)?;
    let shape = format!("{} of {}", counted(lines.len(), "row"), counted(width, "item"));
    let one = (
        format!("Only the {} column of {shape} was read.", ordinal(column + 1)),
        "Read one column",
    );
    let all = (format!("{shape} were read as one row, left to right."), "Read every column");
    reader
        .settle(Doubt::Columns, !(0..width).all(|column| has_digits(&column)), one, all)
        .then_some(column)
}
