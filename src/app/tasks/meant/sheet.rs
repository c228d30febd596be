//! The cells of a run, whether calls returned them or loops wrote them.

use std::collections::BTreeMap;
use std::rc::Rc;

use dp::writes::{Held, LoopRecord, Pass, RowId, StoreId, StoreKind};
use dp::{CallRecording, Datum, EntryId, Recording, WriteRecording, written};
use runner::TableChoice;
use runner::python::Repr;
use runner::{Limits, Run};

use crate::problems::program::Instance;

/// Larger runs are not compared cell by cell.
const LIMITS: Limits = Limits { cells: 5_000, memory: 32 << 20, work: 1_000_000 };

/// What one cell came to.
pub struct Note {
    /// Its indices. In a sheet of passes, the pass comes first.
    pub at: Vec<i64>,
    pub value: Datum,
    /// `None` for a starting value that nothing had read.
    pub entry: Option<EntryId>,
    /// The entry by which the run had settled it. It is `entry`, unless a pass left the cell alone.
    pub moment: EntryId,
    pub is_written: bool,
}

pub struct Sheet {
    pub recording: Rc<dyn Recording>,
    /// In the order of their moments.
    pub notes: Vec<Note>,
    /// Each pass in markup: "the pass with `i = 0`". Empty unless it is a sheet of passes.
    pub passes: Vec<String>,
    /// Whether those passes may take the items from the last to the first.
    pub may_run_backwards: bool,
    /// The name by which the page shows this table.
    pub table: Option<Rc<str>>,
    /// The name of a loop's table in the code.
    pub store: String,
}

impl Sheet {
    pub fn of_calls(own: &Instance) -> Option<Self> {
        let run = finished(own, TableChoice::Found)?;
        let note = |entry| Note {
            at: run.key(entry).numbers().into(),
            value: run.value(entry),
            entry: Some(entry),
            moment: entry,
            is_written: true,
        };
        let notes = (0..run.entry_count()).map(note).collect();
        let table = Some(format!("{}()", run.program.table.name).into());
        let recording = Rc::new(run);
        Some(Self {
            recording,
            notes,
            passes: Vec::new(),
            may_run_backwards: false,
            table,
            store: String::new(),
        })
    }

    /// The list or map called `name`, or else the likeliest. It is taken as it ends,
    /// or else `by_pass`, with so many indices.
    pub fn of_writes(own: &Instance, name: Option<&str>, by_pass: Option<usize>) -> Option<Self> {
        let whole = finished(own, TableChoice::Writes)?.into_writes()?;
        let (stores, candidates) = (whole.stores(), written::candidates(&*whole));
        let likeliest = candidates.iter().flat_map(|it| it.stores.iter().copied());
        let id = likeliest.chain(0..stores.len()).find(|id| {
            matches!(stores[*id].kind, StoreKind::List | StoreKind::Map)
                && name.is_none_or(|name| name == stores[*id].name)
        })?;
        if whole.entry_count() > LIMITS.cells {
            return None;
        }
        let recording = whole.showing(&[id]);
        let (mut notes, passes, may_run_backwards) = match by_pass {
            Some(kept) => {
                let (outer, passes) = outer_loop(&*recording, id, kept)?;
                let header = outer.header.text(recording.source()).replace(' ', "");
                let labels = passes.iter().enumerate().map(|it| label(outer, it)).collect();
                let notes = after_each_pass(&*recording, id, passes, kept)?;
                (
                    notes,
                    labels,
                    ["reversed", "-1", "--", "while"].iter().any(|it| header.contains(it)),
                )
            }
            None => (at_the_end(&*recording, id)?, Vec::new(), false),
        };
        notes.sort_by_key(|note| (note.moment, !note.is_written));
        let shown = candidates.into_iter().find(|it| it.stores.contains(&id));
        let table = shown.map(|candidate| candidate.name.into());
        Some(Self {
            recording,
            notes,
            passes,
            may_run_backwards,
            table,
            store: stores[id].name.clone(),
        })
    }

    /// Without the pass.
    pub fn indices<'a>(&self, note: &'a Note) -> &'a [i64] {
        &note.at[usize::from(!self.passes.is_empty())..]
    }

    /// As the code would write it.
    pub fn name(&self, note: &Note) -> String {
        match note.entry {
            Some(entry) if note.is_written || self.passes.is_empty() => self.recording.name(entry),
            _ => self
                .indices(note)
                .iter()
                .fold(self.store.clone(), |name, at| format!("{name}[{at}]")),
        }
    }

    /// The entries that a note's value was worked out from.
    pub fn reads(&self, note: &Note) -> Vec<EntryId> {
        let entry = note.entry.filter(|_| note.is_written);
        entry.and_then(|entry| self.recording.reads(entry)).unwrap_or_default()
    }
}

/// Run from the text that the page runs, so that its entries have the same numbers.
fn finished(own: &Instance, table: TableChoice) -> Option<Run> {
    let program = own.definition.language().compile_with_inputs(&own.program().text, table);
    let mut run = Run::new(&program.ok()?, LIMITS);
    run.set_input(&own.stdin);
    run.finish().ok()?;
    (run.entry_count() <= LIMITS.cells).then_some(run)
}

/// `None` if one of them is not a whole number.
fn indices(recording: &dyn WriteRecording, row: RowId, position: usize) -> Option<Vec<i64>> {
    let mut all = recording.row(row).path;
    match recording.index(row, position) {
        Datum::Tuple(parts) => all.extend(parts),
        index => all.push(index),
    }
    all.iter().map(|it| if let Datum::Int(number) = it { Some(*number) } else { None }).collect()
}

fn at_the_end(recording: &dyn WriteRecording, store: StoreId) -> Option<Vec<Note>> {
    let row = |entry| recording.row(recording.write(entry).row);
    // A table that was made again is another.
    let root = recording.stores()[store].writes.last().map(|last| row(*last as usize).root);
    let is_in_table = |entry: &EntryId| {
        let row = row(*entry);
        row.store == store && root.is_none_or(|root| root == row.root)
    };
    let mut last = BTreeMap::new();
    for entry in (0..recording.entry_count()).filter(is_in_table) {
        let write = recording.write(entry);
        last.insert(indices(recording, write.row, write.position)?, entry);
    }
    let note = |(at, entry)| Note {
        at,
        value: recording.value(entry),
        entry: Some(entry),
        moment: entry,
        is_written: recording.write(entry).is_written,
    };
    Some(last.into_iter().map(note).collect())
}

/// The outermost loop around the writes, and its passes when it last ran.
fn outer_loop(
    recording: &dyn WriteRecording,
    store: StoreId,
    kept: usize,
) -> Option<(&LoopRecord, &[Pass])> {
    let sites = recording.stores()[store].writes.iter().map(|it| recording.site(*it as usize));
    let deepest = sites.max_by_key(|site| site.loops.len())?;
    let outer = &recording.loops()[*deepest.loops.first()?];
    let passes = &outer.passes[outer.passes.iter().rposition(|pass| pass.is_first)?..];
    // A loop that counts an index fills a part of the table in each pass, and not a round of it.
    let counts_an_index = deepest.indices.iter().rev().take(kept).any(|it| *it == outer.counter);
    (!counts_an_index && !outer.is_cut_short).then_some((outer, passes))
}

fn label(outer: &LoopRecord, (number, pass): (usize, &Pass)) -> String {
    match &*outer.counter {
        "" | "_" => format!("pass {}", number + 1),
        counter => format!("the pass with `{counter} = {}`", pass.counter.repr().replace('`', "")),
    }
}

/// A cell is known by its last `kept` indices, so two rows that take turns are one.
fn after_each_pass(
    recording: &dyn WriteRecording,
    store: StoreId,
    passes: &[Pass],
    kept: usize,
) -> Option<Vec<Note>> {
    let writes = || recording.stores()[store].writes.iter().map(|entry| *entry as usize);
    let mut notes = Vec::new();
    let mut rows = BTreeMap::new();
    for (number, pass) in passes.iter().enumerate() {
        let end = passes.get(number + 1).map_or(recording.entry_count(), |next| next.start);
        for write in writes().filter(|it| (pass.start..end).contains(it)) {
            let write = recording.write(write);
            let at = indices(recording, write.row, write.position)?;
            rows.insert(at[at.len().checked_sub(kept)?..at.len() - 1].to_vec(), write.row);
        }
        for (row, position) in
            rows.values().flat_map(|row| recording.row(*row).touched.map(|at| (*row, at)))
        {
            let (value, entry) = match recording.held(row, position, end) {
                Held::Nothing => continue,
                Held::Start(value) => (value, None),
                Held::Entry(entry) => (recording.value(entry), Some(entry)),
            };
            let written = entry.filter(|it| *it >= pass.start && recording.write(*it).is_written);
            let at = indices(recording, row, position)?;
            let at = [&[number as i64], &at[at.len().checked_sub(kept)?..]].concat();
            let moment = written.unwrap_or(end.saturating_sub(1));
            notes.push(Note { at, value, entry, moment, is_written: written.is_some() });
        }
    }
    Some(notes)
}
