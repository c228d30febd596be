//! The items of the input that go with each row or column: those that its writes looked at.

use dp::scene::Axis;
use dp::text::joined;
use dp::written::WrittenTable;
use dp::{Cell, Datum, Detail, EntryId, Fragment, Schedule};
use itertools::Itertools;

use crate::problems::common::scale::{LONGEST_ITEM, label};

/// Each line takes a few explanations, so a longer axis has no items.
const MOST_LINES: usize = 128;

/// So many cells of a line are looked at, since one branch may leave an item out.
const PROBES: usize = 4;

const MOST_SEQUENCES: usize = 2;

#[derive(Default)]
pub struct Items {
    pub sequences: Vec<String>,
    /// For each line, its item of each sequence.
    lines: Vec<Vec<Option<String>>>,
}

/// A subscript such as `w[i - 1]`, with what it came to.
struct Sighting {
    code: String,
    value: Datum,
}

impl Items {
    pub fn along(table: &WrittenTable, axis: Axis, length: usize) -> Self {
        if length > MOST_LINES {
            return Self::default();
        }
        let seen = (0..length).map(|index| sightings(table, axis, index)).collect_vec();
        let item = |line: &[Sighting], code: &str| {
            let values = line.iter().filter(|it| it.code == code).map(|it| &it.value);
            values
                .dedup()
                .at_most_one()
                .map_err(drop)
                .map(|it| it.map(|it| label(it, LONGEST_ITEM)))
        };
        // An item that changes within a line, or that few lines have, does not go with the line.
        let goes_with_lines = |code: &&str| {
            let items: Result<Vec<_>, ()> = seen.iter().map(|line| item(line, code)).collect();
            items.is_ok_and(|items| 2 * items.iter().flatten().count() >= length)
        };
        let codes = seen.iter().flatten().map(|it| it.code.as_str()).unique();
        let codes = codes.filter(goes_with_lines).unique_by(|code| sequence(code));
        let codes = codes.take(MOST_SEQUENCES).collect_vec();
        let of_line = |line: &Vec<Sighting>| {
            codes.iter().map(|code| item(line, code).unwrap_or_default()).collect()
        };
        let sequences = codes.iter().map(|code| sequence(code).into()).collect();
        Self { sequences, lines: seen.iter().map(of_line).collect() }
    }

    /// "w 2, v 3" if `is_named`, and otherwise "2, 3".
    pub fn heading(&self, index: usize, is_named: bool) -> Option<String> {
        let items = self.lines.get(index).filter(|it| it.iter().any(Option::is_some))?;
        let written = |(name, item): (&String, &Option<String>)| match item {
            Some(item) if is_named => Some(format!("{name} {item}")),
            None if !is_named => Some("·".into()),
            item => item.clone(),
        };
        Some(joined(self.sequences.iter().zip(items).filter_map(written), ", "))
    }
}

/// What a few writes of a line subscripted by that line's counter, and by nothing else.
fn sightings(table: &WrittenTable, axis: Axis, index: usize) -> Vec<Sighting> {
    let counter = table.label(axis, index).counter;
    let Some(name) = only_name(&counter) else { return Vec::new() };
    let is_by_counter = |code: &str| {
        let index = code.split_once('[').and_then(|(_, rest)| rest.strip_suffix(']'));
        let is_plain = only_name(sequence(code)).is_some();
        is_plain && index.is_some_and(|it| !it.contains([':', '[']) && only_name(it) == Some(name))
    };
    let mut seen = Vec::new();
    for entry in probes(table, axis, index) {
        let explanation = table.recording.explain(entry, Detail::Full);
        let tests = explanation.conditions.into_iter().map(|condition| condition.formula);
        let terms = explanation.terms.into_iter().map(|term| term.formula);
        for fragment in tests.chain(terms).chain(explanation.outer).flatten() {
            if let Fragment::Operand { source, value } = fragment
                && is_by_counter(&source)
            {
                seen.push(Sighting { code: source, value });
            }
        }
    }
    seen
}

/// The last writes of some cells of a line, from its end back.
fn probes(table: &WrittenTable, axis: Axis, index: usize) -> impl Iterator<Item = EntryId> {
    let extent = table.extent();
    let across = if axis == Axis::Rows { extent.columns } else { extent.rows };
    let cell =
        move |at| if axis == Axis::Rows { Cell::new(index, at) } else { Cell::new(at, index) };
    let places = (0..across).rev().step_by(across / MOST_LINES + 1);
    let ranks = places.filter_map(move |at| table.rank(cell(at))).collect_vec();
    let step = ranks.len() / PROBES + 1;
    ranks.into_iter().step_by(step).map(|rank| table.entry(rank))
}

/// `w`, of `w[i - 1]`.
fn sequence(code: &str) -> &str {
    code.split('[').next().unwrap_or(code)
}

/// The one name in a piece of code: `i`, of `i - 1`.
fn only_name(code: &str) -> Option<&str> {
    let words = code.split(|c: char| !c.is_alphanumeric() && !"_.".contains(c));
    words.filter(|word| word.starts_with(|c: char| !c.is_ascii_digit())).exactly_one().ok()
}
