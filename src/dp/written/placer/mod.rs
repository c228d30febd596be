//! Places a candidate a slice at a time, so that millions of writes do not stall the page.

mod strips;
mod writes;

use std::ops::Range;

use itertools::Itertools;
use writes::Sweep;

use super::grid::Grid;
use super::habit::MOST_TURNS;
use super::scope::Scope;
use super::sheets::{NONE, Sheets, Versions};
use super::steps::Steps;
use super::{Candidate, WrittenTable};
use crate::writes::{Stride, Write};
use crate::{Extent, Schedule, WriteRecording};

const MOST_PLACES: usize = 4_200_000;

/// What a row, a key or a pass costs, counted in writes.
const ROW_COST: usize = 24;

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Versions,
    Writes,
    Strips,
    /// Notes what each cell of an unrolled table ends its pass with.
    Latest,
    Carried,
    Done,
}

pub struct Placer {
    table: WrittenTable,
    phase: Phase,
    /// How many rows, ranks or sheets this phase has been through.
    done: usize,
    /// The same for the keys of one row.
    keys_done: usize,
    sweep: Sweep,
    /// For each row, one more than the last position that a step wrote.
    written: Vec<u32>,
    /// The positions that are used, and the most that a row has.
    used: (Option<Range<usize>>, usize),
    /// The largest first index of a row that is used.
    last_line: i64,
    keys: usize,
    /// Whether a key such as `(i, j)` is spread over a line and a column.
    spreads_keys: bool,
}

impl Placer {
    pub fn new(recording: &dyn WriteRecording, candidate: &Candidate) -> Self {
        let recording = recording.showing(&candidate.stores);
        let table = WrittenTable {
            answer: recording.answer(),
            candidate: candidate.clone(),
            scope: Scope {
                members: Vec::new(),
                unrolled: None,
                moments: 0..0,
                is_cut_short: false,
            },
            versions: Versions::default(),
            sheets: Sheets::new(candidate.stores.len()),
            grid: Grid::default(),
            steps: Steps::default(),
            latest: Vec::new(),
            sentinels: Vec::new(),
            line_at: 0,
            recording,
        };
        let (sweep, written, used) = (Sweep::default(), Vec::new(), (None, 0));
        Self {
            table,
            phase: Phase::Versions,
            done: 0,
            keys_done: 0,
            sweep,
            written,
            used,
            last_line: 0,
            keys: 0,
            spreads_keys: true,
        }
    }

    /// Looks at about `budget` more writes, and says whether all are placed.
    pub fn work(&mut self, mut budget: usize) -> bool {
        while budget > 0 {
            let spent = match self.phase {
                Phase::Versions => self.note_version(),
                Phase::Writes => self.take_writes(budget),
                Phase::Strips => self.add_strip(),
                Phase::Latest => self.note_latest(),
                Phase::Carried => self.carry_sheet(),
                Phase::Done => break,
            };
            budget = budget.saturating_sub(spent.unwrap_or_else(|| self.next_phase()));
        }
        self.phase == Phase::Done
    }

    /// Does what is left. `None` if no grid can hold the candidate.
    pub fn finish(mut self) -> Option<WrittenTable> {
        while !self.work(usize::MAX) {}
        if !(1..=MOST_PLACES).contains(&self.places()) {
            return None;
        }
        self.table.sentinels = self.table.find_sentinels();
        Some(self.table)
    }

    fn places(&self) -> usize {
        let Extent { rows, columns } = self.table.extent();
        rows.saturating_mul(columns)
    }

    fn next_phase(&mut self) -> usize {
        self.done = 0;
        self.phase = match self.phase {
            Phase::Versions => self.begin_writes(),
            Phase::Writes => self.begin_strips(),
            Phase::Strips => self.end_strips(),
            Phase::Latest => Phase::Carried,
            Phase::Carried | Phase::Done => Phase::Done,
        };
        1
    }

    /// Like the other phases' methods, it gives its cost, or `None` once there is nothing left.
    fn note_version(&mut self) -> Option<usize> {
        let WrittenTable { recording, candidate, versions, .. } = &mut self.table;
        let id = versions.of_rows.len();
        let row = (id < recording.row_count()).then(|| recording.row(id))?;
        versions.add(&row, candidate.habits.iter().find_position(|it| it.store == row.store));
        Some(ROW_COST)
    }

    /// Takes the steps of one pass that go along one row.
    fn note_latest(&mut self) -> Option<usize> {
        const MOST: usize = 4_096;
        let WrittenTable { recording, steps, sheets, versions, grid, latest, .. } = &mut self.table;
        let first = *steps.entries.get(self.done)? as usize;
        let Write { row, position, .. } = recording.write(first);
        let sheet = sheets.at(first, versions.of(row))?;
        let (until, Extent { rows, columns }) = (sheets.all[sheet].until, grid.extent());
        let Some(cell) = grid.cell(row, position) else {
            self.done += 1;
            return Some(1);
        };
        // Along a list, a cell follows from the one before it.
        let most = if grid.arrangement.is_keyed { 1 } else { MOST };
        let nearby = &steps.entries[self.done..steps.entries.len().min(self.done + most)];
        let Stride { count, step } = recording.stride(nearby, until as usize);
        let mut place = (sheet * rows + cell.i) * columns + cell.j;
        for entry in &nearby[..count] {
            latest[place] = *entry;
            place = place.wrapping_add_signed(step);
        }
        self.done += count;
        Some(count / 4 + 4)
    }

    /// A cell that a pass left alone ends it with what it had on the sheet before.
    fn carry_sheet(&mut self) -> Option<usize> {
        let WrittenTable { sheets, grid, latest, .. } = &mut self.table;
        self.done += 1;
        sheets.all.get(self.done)?;
        let size = grid.extent().rows * grid.extent().columns;
        let is_same = |earlier: &usize| sheets.versions(*earlier) == sheets.versions(self.done);
        if let Some(earlier) = (0..self.done).rev().take(MOST_TURNS).find(is_same) {
            let (before, own) = latest.split_at_mut(self.done * size);
            for (own, before) in own.iter_mut().zip(&before[earlier * size..][..size]) {
                if *own == NONE {
                    *own = *before;
                }
            }
        }
        Some(size / 4 + 1)
    }
}
