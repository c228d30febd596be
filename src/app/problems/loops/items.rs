//! The items of the input that go with each row or column. Each is a value that the run looked at.

use dp::scene::Axis;
use dp::text::joined;
use dp::writes::{Held, RowId, StoreKind};
use dp::written::WrittenTable;
use dp::{Cell, Datum, Detail, EntryId, Fragment, Schedule, WriteRecording};
use itertools::Itertools;

use crate::problems::common::scale::{LONGEST_ITEM, label};

/// Each line takes a few explanations, so a longer axis has no items.
const MOST_LINES: usize = 128;

/// So many cells of a line are looked at, since one branch may leave an item out.
const PROBES: usize = 4;

const MOST_SEQUENCES: usize = 2;

/// A list is not looked for among more rows than this.
const MOST_ROWS: usize = 5_000;

#[derive(Default)]
pub struct Items {
    /// Each sequence's name, with its item on each line.
    sequences: Vec<(String, Vec<Option<Datum>>)>,
}

/// `w[i - 1]` is `w`, one place before its counter.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Subscript {
    sequence: String,
    offset: i64,
}

/// What a few writes of one row or column subscripted by its counter.
#[derive(Default)]
struct Line {
    /// The counter's value.
    count: Option<i64>,
    seen: Vec<(Subscript, Datum)>,
}

impl Items {
    pub fn along(table: &WrittenTable, axis: Axis, length: usize) -> Self {
        if length > MOST_LINES {
            return Self::default();
        }
        let lines = (0..length).map(|at| Line::of(table, axis, at).unwrap_or_default());
        let lines = lines.collect_vec();
        let with_items = |subscript: &Subscript| {
            let row = unwritten_list(&*table.recording, &subscript.sequence);
            let item = |line: &Line| {
                let seen = line.seen.iter().filter(|it| it.0 == *subscript).map(|it| &it.1);
                let read = || read_item(&*table.recording, row?, line.count? + subscript.offset);
                // An item that changes within a line does not go with it.
                seen.cloned().chain(read()).dedup().at_most_one().ok()
            };
            let items: Vec<Option<Datum>> = lines.iter().map(item).collect::<Option<_>>()?;
            let are_many = 2 * items.iter().flatten().count() >= length;
            are_many.then(|| (subscript.sequence.clone(), items))
        };
        let subscripts = lines.iter().rev().flat_map(|line| &line.seen).map(|it| &it.0).unique();
        let sequences = subscripts.filter_map(with_items).unique_by(|it| it.0.clone());
        Self { sequences: sequences.take(MOST_SEQUENCES).collect() }
    }

    /// "w, v".
    pub fn names(&self) -> Option<String> {
        (!self.sequences.is_empty()).then(|| joined(self.sequences.iter().map(|it| &it.0), ", "))
    }

    /// "w 2, v 3" if `is_named`, and otherwise "2, 3".
    pub fn heading(&self, index: usize, is_named: bool) -> Option<String> {
        self.sequences.iter().find(|(_, items)| items[index].is_some())?;
        let written = |(name, items): &(String, Vec<Option<Datum>>)| {
            let Some(item) = &items[index] else { return (!is_named).then(|| "·".into()) };
            let text = label(item, LONGEST_ITEM);
            Some(match item {
                _ if !is_named => text,
                Datum::Str(_) => format!("“{text}”"),
                _ => format!("{name} {text}"),
            })
        };
        Some(joined(self.sequences.iter().filter_map(written), ", "))
    }
}

impl Line {
    fn of(table: &WrittenTable, axis: Axis, index: usize) -> Option<Self> {
        let (recording, label) = (&table.recording, table.label(axis, index));
        let (counter, offset) = name_and_offset(&label.counter)?;
        let count = label.text.parse().ok().map(|number: i32| i64::from(number) - offset);
        let mut seen = Vec::new();
        for entry in probes(table, axis, index) {
            let explanation = recording.explain(entry, Detail::Full);
            let tests = explanation.conditions.into_iter().map(|condition| condition.formula);
            let terms = explanation.terms.into_iter().map(|term| term.formula);
            for fragment in tests.chain(terms).chain(explanation.outer).flatten() {
                if let Fragment::Operand { source, value } = fragment
                    && let Some(subscript) = subscript(&source, counter)
                {
                    seen.push((subscript, value));
                }
            }
        }
        Some(Self { count, seen })
    }
}

/// The last writes of some cells of a line, from its end back.
fn probes(table: &WrittenTable, axis: Axis, index: usize) -> impl Iterator<Item = EntryId> {
    let extent = table.extent();
    let across = if axis == Axis::Rows { extent.columns } else { extent.rows };
    let cell = |at| if axis == Axis::Rows { Cell::new(index, at) } else { Cell::new(at, index) };
    let places = (0..across).rev().step_by(across / MOST_LINES + 1);
    let ranks = places.filter_map(|at| table.rank(cell(at))).collect_vec();
    let step = ranks.len() / PROBES + 1;
    ranks.into_iter().step_by(step).map(|rank| table.entry(rank))
}

/// The only list of this name, if the run never wrote to it.
fn unwritten_list(recording: &dyn WriteRecording, name: &str) -> Option<RowId> {
    let named = recording.stores().iter().enumerate().filter(|(_, store)| store.name == name);
    let (id, store) = named.exactly_one().ok()?;
    if store.kind != StoreKind::List
        || !store.writes.is_empty()
        || recording.row_count() > MOST_ROWS
    {
        return None;
    }
    let rows = (0..recording.row_count()).filter(|row| recording.row(*row).store == id);
    rows.exactly_one().ok().filter(|row| recording.row(*row).path.is_empty())
}

/// What the run found at a position of such a list, as it does in `dp[0] = nums[0]`.
fn read_item(recording: &dyn WriteRecording, row: RowId, position: i64) -> Option<Datum> {
    let position = usize::try_from(position).ok().filter(|it| *it < recording.row(row).length)?;
    match recording.held(row, position, usize::MAX) {
        Held::Entry(entry) => Some(recording.value(entry)),
        Held::Nothing | Held::Start(_) => None,
    }
}

/// `None` unless `code` is a name, indexed by `counter` and at most a number.
fn subscript(code: &str, counter: &str) -> Option<Subscript> {
    let (sequence, index) = code.strip_suffix(']')?.split_once('[')?;
    let (name, offset) = name_and_offset(index)?;
    let is_plain = name == counter && name_and_offset(sequence) == Some((sequence, 0));
    is_plain.then(|| Subscript { sequence: sequence.into(), offset })
}

/// `i` and −1, of `i - 1`.
fn name_and_offset(code: &str) -> Option<(&str, i64)> {
    let (name, rest) = code.split_at(code.find(|c| !is_in_name(c)).unwrap_or(code.len()));
    let offset = match rest.replace(' ', "").replace('−', "-") {
        rest if rest.is_empty() => 0,
        rest => rest.parse::<i32>().ok()?,
    };
    (!name.is_empty()).then_some((name, offset.into()))
}

fn is_in_name(c: char) -> bool {
    c.is_alphanumeric() || "_.".contains(c)
}
