//! The readings of a judge's input: a count above the numbers, or several test cases.

use dp::text::{counted, grouped, ordinal};

use super::items::{Item, extent};
use super::reader::{Candidate, Rank, Reader, Sense};
use super::rows::{Row, Selection};
use super::samples::SampleInput;

/// From this length on, a column's first value hardly counts the rest by chance.
const LONG_COLUMN: usize = 20;

/// The most numbers on a line of sizes, such as "n k".
const MOST_SIZES: usize = 3;

pub fn layouts(reader: &Reader, rows: &[Row], sample: &SampleInput) -> Vec<Selection> {
    if rows.is_empty() || (rows.len() == 1 && !sample.is_from_judge) {
        return Vec::new();
    }
    after_count(reader, rows, sample)
        .into_iter()
        .chain(test_cases(reader.text, rows, sample))
        .collect()
}

/// How to say that a first line which could have been a count was kept.
pub fn kept_sentence(reader: &Reader, rows: &[Row], quote: &str) -> String {
    let following = total(&rows[1..]);
    if rows[0].len() > 1 {
        "Every number was read, though some could be counts.".into()
    } else if leading_count(reader.text, rows[0]) == Some(following) {
        format!("The first line, {quote}, was read as a number, though it could be a count.")
    } else {
        let following = counted(following, "number");
        format!(
            "The first line, {quote}, was read as a number, since it does not count the \
             {following} after it."
        )
    }
}

fn total(rows: &[Row]) -> usize {
    rows.iter().map(|row| row.len()).sum()
}

fn leading_count(text: &str, row: Row) -> Option<usize> {
    row[0].text(text).parse().ok()
}

fn is_column(rows: &[Row]) -> bool {
    rows.iter().all(|row| row.len() == 1)
}

fn after_count(reader: &Reader, rows: &[Row], sample: &SampleInput) -> Option<Selection> {
    let (first, rest) = match rows {
        [only] if only.len() > 1 => (&only[..1], &[&only[1..]][..]),
        [first, rest @ ..] if !rest.is_empty() => (*first, rest),
        _ => return None,
    };
    let following = total(rest);
    let agrees = leading_count(reader.text, first)? == following;
    let is_lone = first.len() == 1 && rows.len() > 1;
    let rank = if !agrees {
        (is_lone && !is_column(rest)).then_some(Rank::Possible)?
    } else if first.len() > MOST_SIZES {
        return None;
    } else if !is_lone {
        Rank::likely_if(rows.len() > 1 && (rest[0].len() > first.len() || sample.is_from_judge))
    } else if !is_column(rest) || sample.is_from_judge || following >= LONG_COLUMN {
        Rank::Evident
    } else {
        Rank::Possible
    };
    let quote = reader.quote(&extent(first));
    let what = if rows.len() == 1 { "number" } else { "line" };
    let meaning = if first.len() == 1 { "a count" } else { "a count and settings" };
    let output = if sample.has_output { " The output was left out." } else { "" };
    let taken = format!(
        "The first {what}, {quote}, was read as {meaning} of the {} after it.{output}",
        counted(following, "number")
    );
    Some(Candidate::new(Sense::Trimmed, rank, "Read it as a count", taken).giving(rest.concat()))
}

/// The items of one test case, without its sizes.
type TestCase = Vec<Item>;

fn test_cases(text: &str, rows: &[Row], sample: &SampleInput) -> Vec<Selection> {
    // Judges write no commas.
    let has_commas = text[sample.span.clone()].contains(',');
    if has_commas || (is_column(rows) && !sample.is_from_judge) {
        return Vec::new();
    }
    let Some((cases, rank)) = find_cases(text, rows) else { return Vec::new() };
    let count = cases.len();
    let layout = |(index, items)| {
        let taken = if count == 1 {
            "The text was read as one test case, without its counts.".into()
        } else {
            format!("The {} of {} test cases was read.", ordinal(index + 1), grouped(count))
        };
        let label = format!("Read test case {}", index + 1);
        Candidate::new(Sense::Part(index), rank, label, taken).giving(items)
    };
    cases.into_iter().enumerate().map(layout).collect()
}

/// Judges say how many cases there are, or end with 0, or just stop.
fn find_cases(text: &str, rows: &[Row]) -> Option<(Vec<TestCase>, Rank)> {
    let stated = if rows[0].len() == 1 { leading_count(text, rows[0]) } else { None };
    for has_settings in [false, true] {
        if let Some(cases) = counted_cases(text, &rows[1..], has_settings)
            && Some(cases.len()) == stated
        {
            return Some((cases, Rank::Evident));
        }
    }
    let last = rows[rows.len() - 1];
    let has_end_mark = last.len() == 1 && leading_count(text, last) == Some(0);
    let before_mark = &rows[..rows.len() - usize::from(has_end_mark)];
    if let Some(cases) = counted_cases(text, before_mark, false)
        && cases.len() + usize::from(has_end_mark) > 1
    {
        let is_ragged = rows.iter().any(|row| row.len() != last.len());
        return Some((cases, Rank::likely_if(is_ragged)));
    }
    let has_line_each = stated == Some(rows.len() - 1) && rows[1..].iter().all(|row| row.len() > 1);
    let cases = rows[1..].iter().map(|row| row.to_vec());
    (has_line_each && rows.len() > 2).then(|| (cases.collect(), Rank::Likely))
}

/// The cases, if each is a count and then whole lines of that many, and no row is left over.
fn counted_cases(text: &str, rows: &[Row], has_settings: bool) -> Option<Vec<TestCase>> {
    let (mut cases, mut next) = (Vec::new(), 0);
    while let Some(first) = rows.get(next) {
        let sizes = if has_settings { first.len() } else { 1 };
        let count = leading_count(text, first).filter(|count| *count > 0 && sizes <= MOST_SIZES)?;
        let (from, mut missing) = (next, count.checked_add(sizes)?);
        while missing > 0 {
            missing = missing.checked_sub(rows.get(next)?.len())?;
            next += 1;
        }
        cases.push(rows[from..next].concat().split_off(sizes));
    }
    (!cases.is_empty()).then_some(cases)
}
