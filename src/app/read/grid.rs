//! Reads a grid of whole numbers: a list of lists, rows of text, or a map of `.` and `#`.

use dp::text::{counted, grouped, ordinal};
use itertools::Itertools;

use super::digits::is_digits;
use super::items::{self, Item, extent};
use super::joins::{self, Placing};
use super::number::{nth_item, read_all};
use super::reader::{Candidate, Doubt, Rank, Reader, Sense, read};
use super::rows::{Rows, without_name};
use super::source::parts;
use super::table::is_index;
use super::{Bytes, Choices, ListLimits, Reading, brackets, samples};

type Cells = Vec<Vec<Item>>;

/// Reads whatever was typed or pasted for a grid. Its rows are all as long.
pub fn grid(
    text: &str,
    limits: ListLimits,
    choices: &Choices,
) -> Result<Reading<Vec<Vec<i64>>>, String> {
    read(text, choices, |reader| {
        if let Some(map) = map(reader, limits) {
            return Ok(map);
        }
        let sample = samples::find(reader);
        let bracketed = bracketed_rows(reader, &sample.span)?;
        let is_code = bracketed.is_some();
        let cells = match bracketed {
            Some(rows) => cells_of(reader, &rows)?,
            None => cells_of_lines(reader, &sample.span)?,
        };
        let width = width(reader, &cells)?.max(1);
        let place = |index: usize| {
            format!("{} of the {} row", nth_item(index % width), ordinal(index / width + 1))
        };
        let numbers = read_all(reader, &cells.concat(), limits, is_code, place)?;
        Ok(numbers.chunks(width).map(<[i64]>::to_vec).collect())
    })
}

/// A maze as judges draw it.
fn map(reader: &mut Reader, limits: ListLimits) -> Option<Vec<Vec<i64>>> {
    let plain = &reader.source.plain;
    let cell = |character| match character {
        '.' => Some(0),
        '#' | '*' | 'X' => Some(1),
        _ => None,
    };
    let drawn = plain.trim_start_matches(|c: char| c.is_ascii_digit() || c.is_whitespace());
    let rows = drawn.trim_end().lines().map(|line| {
        line.chars().filter(|character| *character != ' ').map(cell).collect::<Option<Vec<i64>>>()
    });
    let rows: Vec<Vec<i64>> = rows.collect::<Option<_>>()?;
    let width = rows.first()?.len();
    if rows.iter().any(|row| row.len() != width) || rows.len() * width > limits.most {
        return None;
    }
    reader.account_for(plain.len() - drawn.len()..plain.len());
    reader.warn("Each dot was read as 0, and each other mark as 1.".into());
    Some(rows)
}

/// The inside of each row, if the grid is written with brackets or semicolons.
fn bracketed_rows(reader: &mut Reader, sample: &Bytes) -> Result<Option<Vec<Bytes>>, String> {
    let text = reader.text;
    let mut rows = brackets::lists_in(reader, sample)?;
    let mut outer = sample.clone();
    if rows.len() < 2 || stray_text(text, &outer, &rows).is_some() {
        let found = brackets::find(reader, sample)?;
        let body = found.inside.clone().unwrap_or(sample.clone());
        if found.rows.is_empty() {
            let is_one_line = !text[body.clone()].trim().contains('\n');
            let has_rows =
                found.inside.is_some() || (is_one_line && text[body.clone()].contains(';'));
            // As in MATLAB's `[1 2; 3 4]`.
            let rows = parts(text, body, &['\n', ';']).filter(|(_, row)| !row.trim().is_empty());
            return Ok(has_rows.then(|| rows.map(|(span, _)| span).collect()));
        }
        (rows, outer) = (found.rows, body);
    }
    if let Some(stray) = stray_text(text, &outer, &rows) {
        return reader.refuse(&stray, " stands outside the rows.");
    }
    Ok(Some(rows.into_iter().map(|row| row.start + 1..row.end - 1).collect()))
}

/// The first thing between rows that is more than a separator.
fn stray_text(text: &str, outer: &Bytes, rows: &[Bytes]) -> Option<Bytes> {
    let starts = [outer.start].into_iter().chain(rows.iter().map(|row| row.end));
    let ends = rows.iter().map(|row| row.start).chain([outer.end]);
    let is_separator = |c: char| c.is_whitespace() || matches!(c, ',' | ';');
    let mut gaps = starts.zip(ends).map(|(start, end)| start..end);
    gaps.find(|gap| !text[gap.clone()].chars().all(is_separator))
}

fn cells_of(reader: &mut Reader, rows: &[Bytes]) -> Result<Cells, String> {
    let mut items = rows.iter().flat_map(|row| items::split(reader.text, row)).collect_vec();
    let is_unspaced = rows.iter().all(|row| !reader.text[row.clone()].contains(", "));
    let has_padding = rows.iter().any(|row| reader.text[row.clone()].contains(",00"));
    // In [[1,100],[2,300]] no comma can be anything but a separator.
    if !is_unspaced || has_padding {
        joins::join(reader, &mut items, Placing::Code)?;
    }
    let mut items = items.into_iter().peekable();
    let take = |row: &Bytes| items.peeking_take_while(|item| item.span.start < row.end).collect();
    Ok(rows.iter().map(take).collect())
}

fn cells_of_lines(reader: &mut Reader, span: &Bytes) -> Result<Cells, String> {
    let text = reader.text;
    let mut items = items::split(text, span);
    joins::join(reader, &mut items, Placing::Grid)?;
    let rows = Rows::new(reader, &items, false);
    let has_names = rows.data.iter().all(|row| !row[0].is_number() && row.len() > 1);
    let unnamed = |row: &&[Item]| match row.iter().position(Item::is_number) {
        Some(first) if has_names && rows.data.len() > 1 => row[first..].to_vec(),
        _ => without_name(text, row).to_vec(),
    };
    let mut cells: Cells = rows.data.iter().map(unnamed).filter(|row| !row.is_empty()).collect();
    settle_margins(reader, &mut cells, rows.header.is_some());
    settle_digits(reader, &mut cells);
    Ok(cells)
}

/// Takes off a first line of sizes, or the numbering that pandas prints.
fn settle_margins(reader: &mut Reader, cells: &mut Cells, has_header: bool) {
    let text = reader.text;
    let [first, body @ ..] = &cells[..] else { return };
    let Some(second) = body.first() else { return };
    let size = |item: &Item| item.text(text).parse::<usize>().ok();
    let is_width = |item: &Item| {
        size(item) == Some(second.len())
            || (second.len() == 1 && size(item) == Some(second[0].span.len()))
    };
    let is_size =
        size(&first[0]) == Some(body.len()) && first.len() <= 2 && first[1..].iter().all(is_width);
    let has_top_index = first.len() + 1 == second.len() && is_index(text, first);
    let data = if has_top_index { body } else { &cells[..] };
    let side: Vec<Item> = data.iter().map(|row| row[0].clone()).collect();
    let has_side_index = (has_top_index || has_header) && second.len() > 1 && is_index(text, &side);
    let (trimmed, is_likely, taken) = if is_size {
        let quote = reader.quote(&extent(first));
        let taken = format!("The first line, {quote}, was read as the grid’s size.");
        (body.to_vec(), first.len() != second.len(), taken)
    } else if has_side_index {
        let taken = "The numbering of the rows and columns was left out.".to_owned();
        let is_likely = has_top_index || size(&side[0]) == Some(0);
        (data.iter().map(|row| row[1..].to_vec()).collect(), is_likely, taken)
    } else {
        return;
    };
    reader.account_for(first[0].span.start..extent(&body[body.len() - 1]).end);
    let (label, kept) = if is_size {
        ("Read it as the size", "The first line was read as a row, though it could be the size.")
    } else {
        ("Leave the numbering out", "The first column was kept, though it could number the rows.")
    };
    let candidates = vec![
        Candidate::new(Sense::All, Rank::Plain, "Read every number", kept.into())
            .giving(cells.clone()),
        Candidate::new(Sense::Trimmed, Rank::likely_if(is_likely), label, taken).giving(trimmed),
    ];
    *cells = reader.settle(Doubt::Layout, candidates).value;
}

/// Rows such as 0110 have a cell for each digit.
fn settle_digits(reader: &mut Reader, cells: &mut Cells) {
    let text = reader.text;
    let Some(first) = cells.first().and_then(|row| Some(row.first()?.span.clone())) else { return };
    let fits = |row: &Vec<Item>| {
        row.len() == 1 && row[0].span.len() == first.len() && is_digits(row[0].text(text))
    };
    if cells.len() < 2 || first.len() < 2 || !cells.iter().all(fits) {
        return;
    }
    let quote = reader.quote(&first);
    let split = format!("{quote} was read as {}, a digit each.", counted(first.len(), "cell"));
    let whole = format!("{quote} was read as one number.");
    let candidates = vec![
        Candidate::new(Sense::Separate, Rank::Plain, "Read a cell for each digit", split),
        Candidate::new(Sense::All, Rank::Possible, "Read as one column", whole),
    ];
    if reader.settle(Doubt::Digits, candidates).sense == Sense::Separate {
        for row in cells {
            let item = row[0].clone();
            *row = item.span.clone().map(|at| Item { span: at..at + 1, ..item.clone() }).collect();
        }
    }
}

fn width(reader: &Reader, cells: &Cells) -> Result<usize, String> {
    let width = cells.first().map_or(0, Vec::len);
    let Some(index) = cells.iter().position(|row| row.len() != width) else { return Ok(width) };
    let rest = format!(
        ", the {} row, has {}, but the first has {}. Make the rows as long as each other.",
        ordinal(index + 1),
        counted(cells[index].len(), "item"),
        grouped(width)
    );
    reader.refuse(&extent(&cells[index]), &rest)
}
