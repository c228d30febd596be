//! The walk over a candidate's rows, which finds its grid.

use std::mem::take;

use itertools::Itertools;

use super::{MOST_PLACES, Phase, Placer, ROW_COST};
use crate::Datum;
use crate::writes::{Row, RowId, StoreKind};
use crate::written::WrittenTable;
use crate::written::grid::{Arrangement, Grid};
use crate::written::habit::Reuse;
use crate::written::sheets::NONE;

/// Pairs as keys make a grid only if it has at most so many places for each.
const MOST_PLACES_PER_KEY: usize = 64;

/// Of a list, so many unused positions are drawn at its start, and at its end.
const MARGINS: [usize; 2] = [16, 4];

/// A list this short holds the states of one cell, so its table is not drawn in layers.
const FEW_STATES: usize = 3;

/// A table of so many cells is drawn whole, used or not.
const SMALL_TABLE: usize = 256;

impl Placer {
    pub(super) fn begin_strips(&mut self) -> Phase {
        let WrittenTable { recording, candidate, scope, grid, line_at, .. } = &mut self.table;
        let kinds = || candidate.stores.iter().map(|store| recording.stores()[*store].kind);
        let typical = candidate
            .habits
            .iter()
            .filter_map(|habit| Some((recording.row(recording.write(habit.typical?).row), habit)));
        let shapes = typical
            .map(|(row, habit)| (drawn_path(&row, habit.reuse).len(), row.length))
            .collect_vec();
        let deep = shapes.iter().filter(|(depth, _)| *depth > 0).count();
        let is_several = candidate.stores.len() > 1;
        let are_variables = kinds().all(|kind| kind == StoreKind::Variable);
        let stacks = are_variables || is_several && (scope.unrolled.is_none() || deep > 0);
        let arrangement = Arrangement {
            is_keyed: kinds().any(|kind| matches!(kind, StoreKind::Map | StoreKind::Set)),
            stacks,
            names_groups: deep > 1 || is_several && !stacks,
        };
        self.spreads_keys &= arrangement.is_keyed && !is_several && scope.unrolled.is_none();
        let layered = shapes.iter().find(|(depth, length)| *depth > 1 && *length > FEW_STATES);
        *line_at = layered.map_or(0, |(depth, _)| depth - 1);
        *grid = Grid::new(arrangement, recording.row_count());
        (self.used, self.keys) = ((None, 0), 0);
        let mut used = (0..self.written.len()).filter(|row| self.is_used(*row));
        let ends = [used.next(), used.next_back()].into_iter().flatten();
        let last_line = ends.map(|row| first_index(&self.table.recording.row(row))).max();
        self.last_line = last_line.unwrap_or(0);
        Phase::Strips
    }

    pub(super) fn add_strip(&mut self) -> Option<usize> {
        let (recording, id) = (self.table.recording.clone(), self.done);
        let version = *self.table.versions.of_rows.get(id)?;
        let drawn = self.table.version(id).filter(|it| it.first_sheet != NONE);
        let drawn = drawn.map(|it| (it.member, recording.row(id)));
        let Some((member, row)) = drawn.filter(|(_, row)| self.is_drawn(id, row)) else {
            self.done += 1;
            return Some(1);
        };
        let owner = [member as u32, version];
        let path = drawn_path(&row, self.table.candidate.habits[member].reuse);
        let WrittenTable { grid, line_at, .. } = &mut self.table;
        if self.keys_done == 0 {
            grid.add_strip(id, &row);
        }
        if !grid.arrangement.is_keyed {
            grid.add_place(&*recording, owner, path, *line_at, None);
            self.note_used(id, &row, member);
        } else if self.keys_done < row.length {
            let mut indices = path.to_vec();
            match recording.index(id, self.keys_done) {
                Datum::Tuple(parts) if self.spreads_keys && parts.len() > 1 => {
                    indices.extend(parts)
                }
                key => indices.push(key),
            }
            let key = indices.pop();
            grid.add_place(&*recording, owner, &indices, *line_at, key.as_ref());
            (self.keys, self.keys_done) = (self.keys + 1, self.keys_done + 1);
            return Some(ROW_COST);
        }
        (self.done, self.keys_done) = (id + 1, 0);
        Some(ROW_COST)
    }

    /// Whether a step wrote to a row, or else, unless a loop filled its table, anything read it.
    fn is_used(&self, row: RowId) -> bool {
        let is_read = || !self.table.recording.row(row).touched.is_empty();
        self.written[row] > 0
            || self.table.version(row).is_some_and(|it| it.first_sheet != NONE)
                && self.table.filled_at(row) == 0
                && is_read()
    }

    /// Of a large table, unused rows are left out from the second after the last that is used.
    fn is_drawn(&self, id: RowId, row: &Row) -> bool {
        let is_small = self.table.version(id).is_some_and(|it| it.cells <= SMALL_TABLE);
        is_small || first_index(row) <= self.last_line.saturating_add(1) || self.is_used(id)
    }

    fn note_used(&mut self, id: RowId, row: &Row, member: usize) {
        let is_filled = self.table.scope.members[member].filled_at > 0;
        let used = if is_filled {
            0..row.length.min(self.written[id] as usize + 1)
        } else {
            row.touched.clone()
        };
        let (all, length) = &mut self.used;
        *length = row.length.max(*length);
        if !used.is_empty() {
            *all = Some(
                all.take()
                    .map_or(used.clone(), |all| all.start.min(used.start)..all.end.max(used.end)),
            );
        }
    }

    pub(super) fn end_strips(&mut self) -> Phase {
        let (used, length) = take(&mut self.used);
        let used = used.unwrap_or(0..length.min(MARGINS[0]));
        let start = if used.start <= MARGINS[0] { 0 } else { used.start };
        let is_mostly_used = length <= (used.end + MARGINS[1]).max(MARGINS[0]);
        self.table.grid.finish(start..if is_mostly_used { length } else { used.end });
        let places = self.places();
        if self.spreads_keys && places > MOST_PLACES.min(self.keys * MOST_PLACES_PER_KEY) {
            self.spreads_keys = false;
            return self.begin_strips();
        }
        match self.table.scope.unrolled {
            None => Phase::Done,
            Some(_) if places > MOST_PLACES => {
                let mut plainer = self.table.candidate.clone();
                plainer.habits.iter_mut().for_each(|habit| habit.reuse = Reuse::None);
                *self = Self::new(&*self.table.recording, &plainer);
                Phase::Versions
            }
            Some(_) => {
                self.table.latest = vec![NONE; places];
                Phase::Latest
            }
        }
    }
}

/// A row's indices, without one that only picks whose turn it is.
fn drawn_path(row: &Row, reuse: Reuse) -> &[Datum] {
    row.path.get(usize::from(reuse == Reuse::InTurns)..).unwrap_or_default()
}

fn first_index(row: &Row) -> i64 {
    if let Some(Datum::Int(index)) = row.path.first() { *index } else { 0 }
}
