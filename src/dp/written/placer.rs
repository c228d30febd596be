//! Places a candidate a slice at a time, so that millions of writes do not stall the page.

use std::mem::take;
use std::ops::Range;

use itertools::Itertools;

use super::grid::{Arrangement, Grid};
use super::habit::Reuse;
use super::scope::Scope;
use super::sheets::{NONE, Sheet, Sheets, Versions};
use super::steps::Steps;
use super::{Candidate, WrittenTable};
use crate::writes::{Row, RowId, StoreKind, Write};
use crate::{Datum, Extent, Schedule, WriteRecording};

const MOST_PLACES: usize = 4_200_000;

/// Pairs as keys make a grid only if it has at most so many places for each.
const MOST_PLACES_PER_KEY: usize = 64;

/// What a row, a key or a pass costs, counted in writes.
const ROW_COST: usize = 24;

/// Of a list, so many unused positions are drawn at its start, and at its end.
const MARGINS: [usize; 2] = [16, 4];

/// A list this short holds the states of one cell, so its table is not drawn in layers.
const FEW_STATES: usize = 3;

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
    keys: usize,
    /// Whether a key such as `(i, j)` is spread over a line and a column.
    spreads_keys: bool,
}

/// Where the walk over the writes has got to.
#[derive(Default)]
struct Sweep {
    sheet: Option<Sheet>,
    /// The version of the last write, and its sheet.
    admitted: Option<(u32, usize)>,
    last_cell: Option<[usize; 3]>,
    /// For each loop whose passes are stages, its next pass.
    loops: Vec<(usize, usize)>,
    /// The moment at which the first of those begins.
    next_stage: usize,
    has_passes: bool,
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

    fn begin_writes(&mut self) -> Phase {
        let WrittenTable { recording, candidate, versions, answer, scope, sheets, steps, .. } =
            &mut self.table;
        *scope = Scope::new(&**recording, &candidate.habits, versions, answer);
        steps.entries.reserve_exact(scope.members.iter().map(|it| it.writes.len()).sum());
        self.written = vec![0; recording.row_count()];
        let carriers = candidate.habits.iter().filter_map(|habit| habit.carrier);
        self.sweep.loops = carriers.dedup().map(|id| (id, 0)).collect();
        self.sweep.sheet = scope.sheet(&**recording, 0);
        for member in scope.members.iter().filter(|member| member.start != NONE) {
            self.sweep.sheet.map(|sheet| sheets.admit(sheet, member.start, versions));
        }
        Phase::Writes
    }

    /// Takes writes of one store, up to the next of another.
    fn take_writes(&mut self, budget: usize) -> Option<usize> {
        let recording = self.table.recording.clone();
        let members = &self.table.scope.members;
        let left = |place: usize| {
            &recording.stores()[members[place].habit.store].writes[members[place].writes.clone()]
        };
        let next = |place: usize| left(place).first().copied().unwrap_or(NONE);
        let place = (0..members.len()).min_by_key(|place| next(*place))?;
        let others =
            (0..members.len()).filter(|other| *other != place).map(next).min().unwrap_or(NONE);
        let (writes, start) = (left(place), members[place].start);
        let until = self.sweep.sheet?.until;
        if writes.first().is_none_or(|entry| *entry >= until) {
            return self.next_sheet().then_some(ROW_COST);
        }
        let (is_plain, mut count) = (self.table.scope.unrolled.is_none(), 0);
        while count < budget && count < writes.len() && writes[count] < others.min(until) {
            let write = recording.write(writes[count] as usize);
            let version = self.table.versions.of(write.row);
            if version == start || !is_plain {
                self.take_write(writes[count], write, version);
            }
            count += 1;
        }
        self.table.scope.members[place].writes.start += count;
        Some(count + 1)
    }

    #[inline(always)]
    fn take_write(&mut self, entry: u32, Write { row, position, .. }: Write, version: u32) {
        let (WrittenTable { sheets, versions, .. }, sweep) = (&mut self.table, &mut self.sweep);
        let sheet = match (sweep.admitted, sweep.sheet) {
            (Some((admitted, sheet)), _) if admitted == version => sheet,
            (_, sheet) => sheet.map_or(0, |sheet| sheets.admit(sheet, version, versions)),
        };
        sweep.admitted = Some((version, sheet));
        let cell = Some([sheet, row, position]);
        let starts_visit = std::mem::replace(&mut sweep.last_cell, cell) != cell;
        let starts_stage = entry as usize >= sweep.next_stage && self.begin_stage(entry as usize);
        self.table.steps.push(entry, starts_stage, starts_visit);
        self.written[row] = self.written[row].max(position as u32 + 1);
    }

    /// Whether a write begins a stage. What is written before the first pass goes with that pass.
    fn begin_stage(&mut self, entry: usize) -> bool {
        let (recording, sweep) = (&self.table.recording, &mut self.sweep);
        let mut is_in_pass = false;
        sweep.next_stage = usize::MAX;
        for (id, next) in &mut sweep.loops {
            let record = &recording.loops()[*id];
            let begun =
                record.passes[*next..].iter().take_while(|pass| pass.start <= entry).count();
            *next += begun;
            let is_unrecorded = record.is_cut_short && *next == record.passes.len();
            is_in_pass |= (begun > 0 || is_unrecorded) && recording.site(entry).loops.contains(id);
            let following = record.passes.get(*next).map_or(usize::MAX, |pass| pass.start);
            sweep.next_stage = sweep.next_stage.min(if is_unrecorded { 0 } else { following });
        }
        is_in_pass && std::mem::replace(&mut sweep.has_passes, true)
    }

    /// Goes on to the next pass, if there is one.
    fn next_sheet(&mut self) -> bool {
        let WrittenTable { recording, scope, sheets, versions, .. } = &mut self.table;
        let pass = self.sweep.sheet.map_or(0, |sheet| sheet.pass as usize + 1);
        (self.sweep.sheet, self.sweep.admitted) = (scope.sheet(&**recording, pass), None);
        let (Some(sheet), Some(unrolled)) = (self.sweep.sheet, &scope.unrolled) else {
            return false;
        };
        if pass <= unrolled.passes.len() || scope.members.iter().any(|it| !it.writes.is_empty()) {
            for member in scope.members.iter().filter(|it| it.is_carried && it.start != NONE) {
                sheets.admit(sheet, member.start, versions);
            }
        }
        true
    }

    fn begin_strips(&mut self) -> Phase {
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
        Phase::Strips
    }

    fn add_strip(&mut self) -> Option<usize> {
        let (recording, id) = (self.table.recording.clone(), self.done);
        let version = *self.table.versions.of_rows.get(id)?;
        let drawn =
            self.table.versions.all.get(version as usize).filter(|it| it.first_sheet != NONE);
        let Some(member) = drawn.map(|it| it.member).filter(|member| self.is_used(id, *member))
        else {
            self.done += 1;
            return Some(1);
        };
        let (row, owner) = (recording.row(id), [member as u32, version]);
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

    /// A loop that fills a large table touches rows that are never used. Those that are near a
    /// written one may hold base cases.
    fn is_used(&self, row: RowId, member: usize) -> bool {
        let near = row.saturating_sub(MARGINS[0])..(row + MARGINS[0]).min(self.written.len());
        self.table.scope.members[member].filled_at == 0
            || self.written[near].iter().any(|end| *end > 0)
    }

    fn note_used(&mut self, id: RowId, row: &Row, member: usize) {
        let is_filled = self.table.scope.members[member].filled_at > 0;
        let used = if is_filled { 0..self.written[id] as usize } else { row.touched.clone() };
        let (all, length) = &mut self.used;
        *length = row.length.max(*length);
        if !used.is_empty() {
            *all = Some(
                all.take()
                    .map_or(used.clone(), |all| all.start.min(used.start)..all.end.max(used.end)),
            );
        }
    }

    fn end_strips(&mut self) -> Phase {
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

    /// Takes the steps of one pass, or a good many of them.
    fn note_latest(&mut self) -> Option<usize> {
        const MOST: usize = 4_096;
        let WrittenTable { recording, steps, sheets, versions, grid, latest, .. } = &mut self.table;
        let first = *steps.entries.get(self.done)? as usize;
        let row = recording.write(first).row;
        let sheet = sheets.at(first, versions.of(row))?;
        let (until, Extent { rows, columns }) = (sheets.all[sheet].until, grid.extent());
        let mut count = 0;
        // Along a list, a cell follows from the one before it.
        let mut known: Option<(usize, usize)> = None;
        for entry in steps.entries[self.done..].iter().take(MOST) {
            let write = recording.write(*entry as usize);
            if *entry >= until || write.row != row {
                break;
            }
            let place = match known {
                Some((position, place)) if !grid.arrangement.is_keyed => {
                    Some(place + write.position - position)
                }
                _ => grid
                    .cell(row, write.position)
                    .map(|cell| (sheet * rows + cell.i) * columns + cell.j),
            };
            if let Some(place) = place {
                (latest[place], known) = (*entry, Some((write.position, place)));
            }
            count += 1;
        }
        self.done += count;
        Some(count + 4)
    }

    /// A cell that a pass left alone ends it with what it had on the sheet before.
    fn carry_sheet(&mut self) -> Option<usize> {
        let WrittenTable { sheets, grid, latest, .. } = &mut self.table;
        self.done += 1;
        sheets.all.get(self.done)?;
        let size = grid.extent().rows * grid.extent().columns;
        let is_same = |earlier: &usize| sheets.versions(*earlier) == sheets.versions(self.done);
        if let Some(earlier) = (0..self.done).rev().take(super::habit::MOST_TURNS).find(is_same) {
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

/// A row's indices, without one that only picks whose turn it is.
fn drawn_path(row: &Row, reuse: Reuse) -> &[Datum] {
    row.path.get(usize::from(reuse == Reuse::InTurns)..).unwrap_or_default()
}
