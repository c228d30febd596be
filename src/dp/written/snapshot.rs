//! A written table as it stands at one step.

use std::rc::Rc;

use super::{Account, WrittenTable};
use crate::writes::Held;
use crate::{Cell, Datum, Derivation, EntryId, Schedule, Table, Value};

/// So many of the writes that a cell has pushed are looked for.
const MOST_PUSHED: usize = 12;

/// A cell's own write is looked for among so many.
const MOST_SHARERS: usize = 32;

/// How a cell came by what it shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Standing {
    /// It shows nothing yet.
    Empty,
    /// It has what its table was made with.
    Start,
    /// It has a value from an earlier pass, or from the row that its own is a copy of.
    Carried,
    Written,
}

#[derive(Clone)]
pub struct Snapshot {
    pub table: Rc<WrittenTable>,
    /// The step that it was reached from.
    pub from: usize,
    pub step: usize,
}

impl WrittenTable {
    /// How a cell stands at a step, and what it shows.
    pub(super) fn seen(&self, cell: Cell, step: usize) -> (Standing, Held) {
        const EMPTY: (Standing, Held) = (Standing::Empty, Held::Nothing);
        let moment = match step {
            _ if step >= self.cell_count() => usize::MAX,
            0 => 0,
            _ => self.entry(step - 1) + 1,
        };
        let Some(place) = self.place_at(cell, moment) else { return EMPTY };
        if self.shown_from(&place).is_some_and(|from| moment <= from) {
            return EMPTY;
        }
        let held = self.held(&place, moment.max(self.scope.moments.start));
        if self.write_in(&place, &held).is_some() {
            return (Standing::Written, held);
        }
        let is_start = match held {
            Held::Nothing => return EMPTY,
            Held::Start(_) => true,
            Held::Entry(entry) => self.is_start(entry),
        };
        // Until a pass writes a cell, its old value is on the sheet before.
        let has_own_start = place.sheet.pass == 0 && (is_start || self.unrolling().is_none());
        if !has_own_start && self.write_in(&place, &self.held(&place, usize::MAX)).is_some() {
            return EMPTY;
        }
        let (strip, _) = place.spot;
        let is_first =
            self.version(strip.row).is_some_and(|it| it.first_sheet as usize == place.sheet_number);
        let is_own = !strip.is_copy && (is_first || !self.is_carried(strip.row));
        (if is_start && is_own { Standing::Start } else { Standing::Carried }, held)
    }

    /// The last write that the code made to this cell, and not to another row of the same list.
    pub fn own_write(&self, cell: Cell) -> Option<EntryId> {
        let mut latest = self.writes_to(cell).take(MOST_SHARERS).map(|rank| self.entry(rank));
        latest.find(|entry| self.cell(*entry) == Some(cell))
    }

    /// The ranks of a cell's writes, from its last.
    pub(super) fn writes_to(&self, cell: Cell) -> impl Iterator<Item = usize> {
        let (place, last) = self.last_held(cell).unzip();
        let from = place.as_ref().and_then(|place| self.shown_from(place)).unwrap_or(0);
        let last = place.zip(last).and_then(|(place, held)| self.write_in(&place, &held));
        let earlier = |entry: &EntryId| self.recording.write(*entry).replaced;
        let entries = std::iter::successors(last, earlier).take_while(move |entry| *entry >= from);
        entries.filter_map(|entry| self.steps.rank(entry))
    }
}

impl Snapshot {
    pub fn standing(&self, cell: Cell) -> Standing {
        self.table.seen(cell, self.step).0
    }

    /// `None` while it is empty.
    pub fn datum(&self, cell: Cell) -> Option<Datum> {
        self.table.datum_of(self.table.seen(cell, self.step).1)
    }

    /// The ranks of the cell's writes in the whole run, rising.
    pub fn history(&self, cell: Cell) -> Vec<usize> {
        let mut ranks: Vec<usize> = self.table.writes_to(cell).collect();
        ranks.reverse();
        ranks
    }

    /// The write that explains what a cell shows. Of several in this one step, it is the last that
    /// changed the cell, or else the first.
    pub fn telling_write(&self, cell: Cell) -> Option<EntryId> {
        let table = &self.table;
        let (Standing::Written, Held::Entry(mut entry)) = table.seen(cell, self.step) else {
            return None;
        };
        let recording = &table.recording;
        while let Some(replaced) = recording.write(entry).replaced
            && replaced >= table.entry(self.from)
            && table.cell(replaced) == Some(cell)
            && recording.value(replaced) == recording.value(entry)
        {
            entry = replaced;
        }
        (table.cell(entry) == Some(cell)).then_some(entry)
    }

    /// Its telling write; or else what it holds; or else, while it is empty, its first write.
    pub fn account(&self, cell: Cell) -> Account {
        let table = &self.table;
        if let Some(entry) = self.telling_write(cell) {
            return table.account_of_write(entry, cell);
        }
        let (standing, held) = table.seen(cell, self.step);
        if standing != Standing::Empty || self.step >= table.cell_count() {
            return table.account_of_held(cell, held);
        }
        let first = table.writes_to(cell).last().filter(|rank| *rank >= self.step);
        table.at(first.map_or(table.cell_count(), |rank| rank + 1)).account(cell)
    }

    /// If a cell's value was pushed to it: from where, and where else the latest steps pushed that.
    pub fn pushes(&self, cell: Cell) -> Option<(Cell, Vec<Cell>)> {
        let table = &self.table;
        let source = table.pushed_from(self.telling_write(cell)?)?;
        let ranks = (0..self.step.min(table.cell_count())).rev().take(MOST_PUSHED);
        let pushed = ranks.take_while(|rank| table.pushed_from(table.entry(*rank)) == Some(source));
        Some((source, pushed.map(|rank| table.cell_at(rank)).filter(|it| *it != cell).collect()))
    }
}

impl Table for Snapshot {
    fn schedule(&self) -> &dyn Schedule {
        &*self.table
    }

    fn goal(&self) -> Cell {
        let table = &self.table;
        let asked = || table.answer.asked.iter().rev().find_map(|entry| table.cell(*entry));
        let last = || table.cell_at(table.cell_count().saturating_sub(1));
        table.source_cell().or_else(asked).unwrap_or_else(last)
    }

    fn name(&self, cell: Cell) -> String {
        self.table.cell_name(cell)
    }

    /// Of a cell that is still empty, its last.
    fn value(&self, cell: Cell) -> Value {
        let datum = self.datum(cell).or_else(|| self.table.last_datum(cell));
        self.table.recording.dialect().value(datum.unwrap_or(Datum::None))
    }

    fn reads(&self, cell: Cell) -> Vec<Cell> {
        self.derive(cell).terms.into_iter().flat_map(|term| term.reads).collect()
    }

    /// An empty cell's reason would tell of values that are still to come.
    fn derive(&self, cell: Cell) -> Derivation {
        let mut derivation = self.account(cell).derivation;
        derivation.reason.take_if(|_| !self.table.is_filled(cell, self.step));
        derivation
    }
}
