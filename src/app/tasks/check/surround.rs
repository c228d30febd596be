//! Accounts for each pasted number that an alignment takes for no cell.

use std::collections::{BTreeMap, BTreeSet};

use dp::scene::Axis;

use super::alignment::Alignment;
use super::entry::Pasted;
use super::key::AnswerKey;
use super::rows::Paste;
use crate::problems::common::Problem;

/// Arrays may start out full of a number this large.
const HUGE: f64 = 999.0;

#[derive(Clone, Copy, Default)]
pub struct Surround<'a> {
    /// How many are headings or padding.
    pub skipped: usize,
    /// How many lie outside the table and are neither.
    pub strays: usize,
    pub first_stray: Option<&'a Pasted>,
    /// How many look like results, but stand where the table has no cell.
    pub unused: usize,
}

impl<'a> Surround<'a> {
    /// `items` are the numbers in the table's own headings.
    pub fn new(
        key: &AnswerKey,
        paste: &'a Paste,
        alignment: &Alignment,
        items: &BTreeSet<i64>,
    ) -> Self {
        let (height, width) = alignment.size;
        let mut surround = Self::default();
        let mut left: BTreeMap<i64, Vec<&Pasted>> = BTreeMap::new();
        let (mut right, mut below) = (Vec::new(), Vec::new());
        for (index, row) in paste.rows.iter().enumerate() {
            let numbers = row.iter().enumerate().filter(|(_, entry)| entry.is_number());
            let level = index as i64 - alignment.rows_above;
            if level < 0 {
                let above: Vec<&Pasted> =
                    numbers.map(|(_, entry)| entry).filter(|it| !is_letter(it)).collect();
                surround.count(&above, is_padding(&above) || is_heading(&above, items));
                continue;
            }
            for (place, entry) in numbers {
                match place as i64 - alignment.start(row) {
                    _ if level >= height => below.push(entry),
                    column if column < 0 && is_letter(entry) => {}
                    column if column < 0 => left.entry(column).or_default().push(entry),
                    column if column >= width => right.push(entry),
                    _ => surround.unused += usize::from(is_result(entry)),
                }
            }
        }
        let cells = || key.cells.iter().filter_map(|cell| alignment.entry(&paste.rows, cell));
        surround.unused =
            surround.unused.saturating_sub(cells().filter(|it| is_result(it)).count());

        for column in left.values() {
            surround.count(column, is_padding(column) || is_heading(column, items));
        }
        surround.count(&right, is_padding(&right));
        // A program may well print its answer after its table.
        let is_answer = |entry: &Pasted| cells().any(|cell| cell.value() == entry.value());
        let is_answer_below = matches!(below[..], [only] if is_answer(only));
        surround.count(&below, is_answer_below || is_padding(&below));
        match &paste.loose[..] {
            [only] if is_answer(only) || only.is_unset() => {}
            loose => surround.count(&Vec::from_iter(loose), false),
        }
        surround
    }

    fn count(&mut self, numbers: &[&'a Pasted], are_explained: bool) {
        if are_explained {
            self.skipped += numbers.len();
        } else {
            self.strays += numbers.len();
            self.first_stray = self.first_stray.or(numbers.first().copied());
        }
    }
}

/// The whole numbers of the input that label the table's rows and columns.
pub fn items(problem: &dyn Problem) -> BTreeSet<i64> {
    let extent = problem.schedule().extent();
    let along = |axis, count| (0..count).filter_map(move |index| problem.tick(axis, index).heading);
    let mut items = BTreeSet::new();
    for heading in along(Axis::Rows, extent.rows).chain(along(Axis::Columns, extent.columns)) {
        let heading = heading.replace('−', "-");
        let words = heading.split(|letter: char| !letter.is_ascii_digit() && letter != '-');
        items.extend(words.filter_map(|word| word.parse::<i64>().ok()));
    }
    items
}

/// Among headings, T and F are letters and not truths.
fn is_letter(entry: &Pasted) -> bool {
    entry.text.len() == 1 && entry.text.starts_with(char::is_alphabetic)
}

/// Whether it is anything but what an array may start with.
fn is_result(entry: &Pasted) -> bool {
    entry.number().is_some_and(|it| ![0.0, 1.0, -1.0].contains(&it) && it.abs() < HUGE)
}

/// All the same, and what an array starts with. One large number alone is more likely a result.
fn is_padding(numbers: &[&Pasted]) -> bool {
    let Some(first) = numbers.first().and_then(|entry| entry.number()) else { return true };
    let is_initial = [0.0, -1.0].contains(&first)
        || first.is_infinite()
        || (first.abs() >= HUGE && numbers.len() > 1);
    is_initial && numbers.iter().all(|entry| entry.number() == Some(first))
}

/// Indices, which count up from about 0 and may start again, or items of the input.
fn is_heading(numbers: &[&Pasted], items: &BTreeSet<i64>) -> bool {
    let numbers: Vec<f64> = numbers.iter().filter_map(|entry| entry.number()).collect();
    let [first, second, ..] = numbers[..] else { return false };
    let counts_up = |pair: &[f64]| pair[1] == pair[0] + 1.0 || pair[1] == first;
    let are_indices = first.abs() <= 1.0 && second != first && numbers.windows(2).all(counts_up);
    let is_item = |it: &f64| it.fract() == 0.0 && items.contains(&(*it as i64));
    // The row or column of base cases has no item.
    are_indices || numbers[usize::from(first == 0.0)..].iter().all(is_item)
}
