//! The cells that a write's reads came from, and what is of note about them.

use itertools::Itertools;

use super::WrittenTable;
use super::habit::MOST_TURNS;
use crate::text::words;
use crate::writes::{IndexedRead, RowId, removed};
use crate::{Cell, Detail, EntryId, Explanation, Span, reads_in};

/// One write, which finds the cell of each of its reads.
pub struct Reader<'a> {
    pub table: &'a WrittenTable,
    pub entry: EntryId,
    /// Empty unless the table has shared rows.
    rows_read: Vec<(EntryId, Span, RowId)>,
}

impl Reader<'_> {
    /// The cell that the arrow of a read within some `code` leaves.
    pub fn source(&self, read: EntryId, code: Span) -> Option<Cell> {
        let Self { table, entry, rows_read } = self;
        let (first, write) = (table.cell(read)?, table.recording.write(read));
        let object = |row| table.recording.row(row).object;
        let alike = rows_read.iter().filter(|it| table.cell(it.0) == Some(first));
        let reached = alike.min_by_key(|it| !(code.start..code.end).contains(&it.1.start));
        let shared = reached.map(|it| it.2).filter(|row| object(*row) == object(write.row));
        let (sheet, within) = table.split(table.source(*entry, read)?);
        let by_row = shared.and_then(|row| table.grid.cell(row, write.position));
        Some(table.join(sheet, by_row.unwrap_or(within)))
    }

    pub fn sources(&self, reads: &[EntryId], code: Span) -> Vec<Cell> {
        reads.iter().filter_map(|read| self.source(*read, code)).collect()
    }

    /// What is worth saying about a read of a starting value.
    pub fn note(&self, read: EntryId) -> Option<String> {
        let table = self.table;
        let first = table.cell(read).filter(|_| table.is_start(read))?;
        let value = table.recording.value(read);
        let source = self.source(read, Span::default())?;
        let (name, text) = (table.cell_name(source), table.quoted(&value).text());
        if table.is_sentinel(&value) {
            return Some(format!(
                "{name} still held {text}, the table’s starting value for “none yet”. "
            ));
        }
        let is_later =
            |write: EntryId| write > self.entry && table.recording.value(write) != removed();
        let is_early = table.cell(self.entry) != Some(source)
            && (first == source || table.unrolling().is_none())
            && table.own_write(source).is_some_and(is_later);
        is_early.then(|| {
            format!("{name} had not been written yet, so it gave its starting value, {text}. ")
        })
    }
}

impl WrittenTable {
    pub(super) fn reader(&self, entry: EntryId) -> Reader<'_> {
        let rows_read = self.grid.has_shared_rows().then(|| self.recording.rows_read(entry));
        Reader { table: self, entry, rows_read: rows_read.unwrap_or_default() }
    }

    /// Where rows take turns, a starting value is on several sheets, and is taken from the nearest.
    fn source(&self, entry: EntryId, read: EntryId) -> Option<Cell> {
        let (first, row) = (self.cell(read)?, self.recording.write(read).row);
        if self.unrolling().is_none() || !self.is_start(read) || self.is_carried(row) {
            return Some(first);
        }
        let (own, within) = (self.sheet_of(entry)?, self.split(first).1);
        let has_row = |sheet: &usize| self.sheets.versions(*sheet).contains(&self.versions.of(row));
        let shows_it = |cell: &Cell| {
            let shown = self.datum_of(self.seen(*cell, self.step_after(entry)).1);
            self.cell(entry) == Some(*cell) || shown == Some(self.recording.value(read))
        };
        let sheets = (0..=own).rev().take(MOST_TURNS).filter(has_row);
        sheets.map(|sheet| self.join(sheet, within)).find(shows_it).or(Some(first))
    }

    /// A read for this write whose index was worked out, and came to less than 0.
    pub(super) fn wrapped_read(
        &self,
        entry: EntryId,
        explanation: &Explanation,
    ) -> Option<&IndexedRead> {
        self.recording.negative_reads().iter().find(|read| {
            let is_literal = read.index.text(self.recording.source()).starts_with('-');
            let (Span { start, end }, is_next) =
                (explanation.span, self.steps.rank(entry) == Some(self.steps.before(read.moment)));
            let is_used = read.entry.map_or((start..end).contains(&read.span.start), |it| {
                explanation.reads.contains(&it)
            });
            is_next && is_used && !is_literal
        })
    }

    /// A write pushes if it improves on its cell from one other, which outer loops are at.
    pub fn pushed_from(&self, entry: EntryId) -> Option<Cell> {
        let explanation = self.recording.explain(entry, Detail::Full);
        let (site, own) = (self.recording.site(entry), self.cell(entry));
        let formulas = explanation.terms.iter().map(|it| &it.formula);
        let formulas = formulas.chain(explanation.conditions.iter().map(|it| &it.formula));
        let others =
            formulas.flat_map(|it| reads_in(it)).filter(|(read, ..)| self.cell(*read) != own);
        let (read, _, span) = others.dedup_by(|one, next| one.0 == next.0).exactly_one().ok()?;
        // How many loops it takes to settle some indices. Any arithmetic comes after them all.
        let depth = |code: &str| {
            let counted_at = |word| {
                site.loops.iter().position(|id| self.recording.loops()[*id].counts_with(word))
            };
            let is_bare = !code.contains(['+', '-', '*', '/', '%', '|', '^', '&']);
            let depths = words(code).map(|word| counted_at(word).unwrap_or(usize::MAX));
            depths.max().filter(|_| is_bare).unwrap_or(usize::MAX)
        };
        let (_, indices) = span.text(self.recording.source()).split_once('[')?;
        let is_updated = explanation.reads.iter().any(|it| self.cell(*it) == own)
            || !explanation.conditions.is_empty();
        let is_pushed = is_updated
            && !site.indices.concat().is_empty()
            && depth(indices) < depth(&site.indices.join(","));
        self.cell(read).filter(|_| is_pushed)
    }
}
