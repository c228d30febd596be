//! Where a write's reads came from, as cells and in words.

use itertools::Itertools;

use super::WrittenTable;
use super::habit::MOST_TURNS;
use super::sample::words;
use crate::text::counted;
use crate::writes::IndexedRead;
use crate::{Cell, Combine, EntryId, Explanation, Fragment, Schedule, Span};

impl WrittenTable {
    /// The cell that a write's arrow leaves. Where rows take turns, a starting value is on several
    /// sheets, and is taken from the nearest.
    pub(super) fn source(&self, entry: EntryId, read: EntryId) -> Option<Cell> {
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

    pub(super) fn sources(&self, entry: EntryId, reads: &[EntryId]) -> Vec<Cell> {
        reads.iter().filter_map(|read| self.source(entry, *read)).collect()
    }

    /// Words for a term that has these reads.
    pub(super) fn term_label(&self, entry: EntryId, reads: &[EntryId], combine: Combine) -> String {
        let reads = reads.iter().copied().unique().collect_vec();
        let mut origins = reads.iter().map(|read| self.origin(entry, *read));
        match origins.next() {
            None if combine.is_choice() => "On its own".into(),
            None if combine == Combine::Sum => "Added".into(),
            None => "The value".into(),
            Some(origin) if origins.all(|other| other == origin) => origin,
            Some(_) => format!("From {}", counted(reads.len(), "value")),
        }
    }

    fn origin(&self, entry: EntryId, read: EntryId) -> String {
        let (Some(own), Some(source)) = (self.cell(entry), self.source(entry, read)) else {
            return "From outside the table".into();
        };
        let pass = |cell| self.sheets.all[self.split(cell).0].pass;
        let words = match pass(own).checked_sub(pass(source)) {
            _ if own == source => "What it held",
            _ if self.unrolling().is_none() => {
                let way = self.way(own, source).unwrap_or_else(|| self.cell_name(source));
                return format!("From {way}");
            }
            _ if pass(source) == 0 => "From the start",
            _ if self.is_start(read) => "From a starting value",
            Some(0) => "From this pass",
            Some(1) => "From the pass before",
            _ => "From an earlier pass",
        };
        words.into()
    }

    /// Where one cell lies from another, in a table of one row or one plane.
    fn way(&self, own: Cell, source: Cell) -> Option<String> {
        let (arrangement, is_one_row) = (self.grid.arrangement, self.extent().rows == 1);
        if self.grid.groups.len() > 1 || arrangement.stacks || is_one_row && arrangement.is_keyed {
            return None;
        }
        let right = source.j as isize - own.j as isize;
        let words = match (source.i as isize - own.i as isize, right) {
            (0, ..=-1) if is_one_row => return Some(format!("{} back", counted(-right, "cell"))),
            (0, _) if is_one_row => return Some(format!("{} ahead", counted(right, "cell"))),
            (-1, -1) => "above left",
            (-1, 0) => "above",
            (-1, 1) => "above right",
            (-1, _) => "the row above",
            (0, -1) => "the left",
            (0, 1) => "the right",
            (0, _) => "this row",
            (1, -1) => "below left",
            (1, 0) => "below",
            (1, 1) => "below right",
            (1, _) => "the row below",
            _ => return None,
        };
        Some(words.into())
    }

    /// What is worth saying about a read of a starting value.
    pub(super) fn note(&self, entry: EntryId, read: EntryId) -> Option<String> {
        let source = self.cell(read).filter(|_| self.is_start(read))?;
        let value = self.recording.value(read);
        let (name, text) = (self.cell_name(source), self.shown(value.clone()).text());
        if self.is_sentinel(&value) {
            return Some(format!(
                "{name} still held {text}, the table’s starting value for “none yet”. "
            ));
        }
        let is_early = self.cell(entry) != Some(source)
            && self.rank(source).is_some_and(|rank| self.entry(rank) > entry);
        is_early.then(|| {
            format!("{name} had not been written yet, so it gave its starting value, {text}. ")
        })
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
    pub(super) fn pushed_from(&self, entry: EntryId, explanation: &Explanation) -> Option<Cell> {
        let (site, own) = (self.recording.site(entry), self.cell(entry));
        let formulas = explanation.terms.iter().map(|it| &it.formula);
        let formulas = formulas.chain(explanation.conditions.iter().map(|it| &it.formula));
        let others =
            formulas.flat_map(|it| reads_in(it)).filter(|(read, _)| self.cell(*read) != own);
        let (read, span) = others.unique_by(|(read, _)| *read).exactly_one().ok()?;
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

pub fn reads_in(formula: &[Fragment]) -> impl Iterator<Item = (EntryId, Span)> {
    formula.iter().filter_map(|fragment| match fragment {
        Fragment::Read { entry, span, .. } => Some((*entry, *span)),
        _ => None,
    })
}
