//! The items of the input that go with each row or column, as the run's own reads bear out.

use dp::scene::Axis;
use dp::text::joined;
use dp::writes::{Held, RowId, StoreId, StoreKind};
use dp::written::WrittenTable;
use dp::{Cell, Datum, Detail, Dialect, EntryId, Fragment, Schedule, WriteRecording};
use itertools::Itertools;

use crate::problems::common::scale::{LONGEST_ITEM, label};
use crate::problems::program::Instance;

/// A longer axis has no items.
const MOST_LINES: usize = 2_048;

/// Each line takes a few explanations, so of more than the first number only the second is looked at.
const SAMPLED_LINES: [usize; 2] = [128, 8];

/// So many cells of a line are looked at, since one branch may leave an item out.
const PROBES: usize = 4;

const MOST_SEQUENCES: usize = 2;

/// So many words of standard input may be a string that the program indexes.
const MOST_WORDS: usize = 8;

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

impl Items {
    pub fn along(table: &WrittenTable, instance: &Instance, axis: Axis, length: usize) -> Self {
        if length > MOST_LINES {
            return Self::default();
        }
        let counter = |at| {
            let label = table.label(axis, at);
            let (name, offset) = name_and_offset(&label.counter)?;
            let count = label.text.parse().ok().map(|number: i32| i64::from(number) - offset);
            Some((name.to_string(), count))
        };
        let counters = (0..length).map(counter).collect_vec();
        let step = if length > SAMPLED_LINES[0] { length / SAMPLED_LINES[1] } else { 1 };
        let mut seen = Vec::new();
        for at in (0..length).rev().step_by(step) {
            let Some((name, _)) = &counters[at] else { continue };
            seen.extend(
                operands(table, axis, at)
                    .filter_map(|(code, item)| Some((subscript(&code, name)?, at, item))),
            );
        }
        let with_items = |subscript: &Subscript| {
            let mut items = vec![None; length];
            for (_, at, item) in seen.iter().filter(|it| it.0 == *subscript) {
                // An item that changes within a line does not go with it.
                if items[*at].get_or_insert_with(|| item.clone()) != item {
                    return None;
                }
            }
            let position =
                |at: usize| usize::try_from(counters[at].as_ref()?.1? + subscript.offset).ok();
            let laid_out = |whole: Vec<Datum>| {
                (0..length).map(|at| whole.get(position(at)?).cloned()).collect_vec()
            };
            let agrees = |all: &Vec<Option<Datum>>| {
                items.iter().zip(all).all(|(seen, item)| seen.is_none() || seen == item)
            };
            let wholes = match steady_list(table, &subscript.sequence)? {
                Some(list) => vec![list],
                None if 2 * step * items.iter().flatten().count() < length => Vec::new(),
                None => strings(instance, &subscript.sequence),
            };
            let all = wholes.into_iter().map(laid_out).filter(agrees).all_equal_value().ok();
            let items = all.unwrap_or(items);
            let are_many = 2 * items.iter().flatten().count() >= length;
            are_many.then(|| (subscript.sequence.clone(), items))
        };
        let subscripts = seen.iter().map(|it| &it.0).unique();
        let sequences = subscripts.filter_map(with_items).unique_by(|it| it.0.clone());
        Self { sequences: sequences.take(MOST_SEQUENCES).collect() }
    }

    /// "w, v".
    pub fn names(&self) -> Option<String> {
        (!self.sequences.is_empty()).then(|| joined(self.sequences.iter().map(|it| &it.0), ", "))
    }

    /// "w 2, v 3" if `is_named`, and otherwise "2, 3".
    pub fn heading(&self, index: usize, is_named: bool, dialect: &Dialect) -> Option<String> {
        self.sequences.iter().find(|(_, items)| items[index].is_some())?;
        let written = |(name, items): &(String, Vec<Option<Datum>>)| {
            let Some(item) = &items[index] else { return (!is_named).then(|| "·".into()) };
            let text = label(item, LONGEST_ITEM, dialect);
            Some(match item {
                _ if !is_named => text,
                Datum::Str(_) => format!("“{text}”"),
                _ => format!("{name} {text}"),
            })
        };
        Some(joined(self.sequences.iter().filter_map(written), ", "))
    }
}

/// The code and the value of each operand, in a few writes of one row or column.
fn operands(
    table: &WrittenTable,
    axis: Axis,
    index: usize,
) -> impl Iterator<Item = (String, Datum)> {
    let formulas = probes(table, axis, index).flat_map(|entry| {
        let explanation = table.recording.explain(entry, Detail::Full);
        let tests = explanation.conditions.into_iter().map(|condition| condition.formula);
        tests.chain(explanation.terms.into_iter().map(|term| term.formula)).chain(explanation.outer)
    });
    formulas.flatten().filter_map(|fragment| match fragment {
        Fragment::Operand { source, value, .. } => Some((source, value)),
        _ => None,
    })
}

/// The last writes of some cells of a line, from its end back.
fn probes(table: &WrittenTable, axis: Axis, index: usize) -> impl Iterator<Item = EntryId> {
    let extent = table.extent();
    let across = if axis == Axis::Rows { extent.columns } else { extent.rows };
    let cell = |at| if axis == Axis::Rows { Cell::new(index, at) } else { Cell::new(at, index) };
    let places = (0..across).rev().step_by(across / SAMPLED_LINES[0] + 1);
    let entries = places.filter_map(|at| table.own_write(cell(at))).collect_vec();
    let step = entries.len() / PROBES + 1;
    entries.into_iter().step_by(step)
}

/// `None` if anything of this name is written once the table has begun. Otherwise its items, if it
/// is one list.
fn steady_list(table: &WrittenTable, name: &str) -> Option<Option<Vec<Datum>>> {
    let (recording, stores) = (&*table.recording, table.recording.stores());
    let rows = (0..recording.row_count().min(MOST_ROWS)).map(|id| (id, recording.row(id).store));
    let rows = rows.filter(|(id, _)| recording.first_name(*id) == name).collect_vec();
    let named = stores.iter().positions(|store| store.name == name);
    let changes = |store: StoreId| {
        stores[store].kind != StoreKind::Variable
            && stores[store].writes.last().is_some_and(|last| *last as usize >= table.entry(0))
    };
    if named.chain(rows.iter().map(|it| it.1)).any(changes) {
        return None;
    }
    Some(match rows[..] {
        [(row, store)] if stores[store].kind == StoreKind::List => items_of(recording, row),
        _ => None,
    })
}

/// As many as an axis can have, from the first.
fn items_of(recording: &dyn WriteRecording, id: RowId) -> Option<Vec<Datum>> {
    let item = |position| match recording.held(id, position, usize::MAX) {
        Held::Entry(entry) => Some(recording.value(entry)),
        Held::Start(item) => Some(item),
        Held::Nothing => None,
    };
    let row = Some(recording.row(id)).filter(|row| row.path.is_empty())?;
    Some((0..row.length.min(MOST_LINES)).map_while(item).collect())
}

/// The letters of each string that a name may stand for: its input, or else a word that was read.
fn strings(instance: &Instance, name: &str) -> Vec<Vec<Datum>> {
    let letters =
        |text: &str| text.chars().take(MOST_LINES).map(|it| Datum::Str(it.into())).collect();
    match instance.value(name) {
        Some(Datum::Str(text)) => vec![letters(text)],
        _ => instance.stdin.split_whitespace().take(MOST_WORDS).map(letters).collect(),
    }
}

/// `None` unless `code` is a name, indexed by `counter` and at most a number, as in `s.charAt(i - 1)`.
fn subscript(code: &str, counter: &str) -> Option<Subscript> {
    let (sequence, index) = match code.strip_suffix(')') {
        Some(call) => [".charAt(", ".get(", ".at("].iter().find_map(|it| call.split_once(it))?,
        None => code.strip_suffix(']')?.split_once('[')?,
    };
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
