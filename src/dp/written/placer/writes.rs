//! The walk over a candidate's writes, which finds its steps and its sheets.

use itertools::Itertools;

use super::{Phase, Placer, ROW_COST};
use crate::writes::{Stride, Write};
use crate::written::WrittenTable;
use crate::written::scope::Scope;
use crate::written::sheets::{NONE, Sheet};

/// Where the walk over the writes has got to.
#[derive(Default)]
pub struct Sweep {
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
    pub(super) fn begin_writes(&mut self) -> Phase {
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
    pub(super) fn take_writes(&mut self, budget: usize) -> Option<usize> {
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
        let (writes, until) = (&writes[..budget.min(writes.len())], others.min(until));
        let (is_plain, mut count) = (self.table.scope.unrolled.is_none(), 0);
        while count < writes.len() && writes[count] < until {
            let write = recording.write(writes[count] as usize);
            let version = self.table.versions.of(write.row);
            if version == start || !is_plain {
                self.take_write(writes[count], write, version);
                count += self.take_followers(&writes[count..], until as usize);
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

    /// Takes at once those after the first write that go on along its row, and says how many.
    fn take_followers(&mut self, writes: &[u32], until: usize) -> usize {
        let (WrittenTable { recording, steps, .. }, sweep) = (&mut self.table, &mut self.sweep);
        let Stride { count, step } = recording.stride(writes, until.min(sweep.next_stage));
        let (Some([_, row, position]), 2..) = (&mut sweep.last_cell, count) else { return 0 };
        let followers = &writes[1..count];
        steps.extend(followers, step != 0);
        *position = position.wrapping_add_signed(step * followers.len() as isize);
        self.written[*row] = self.written[*row].max(*position as u32 + 1);
        followers.len()
    }

    /// Whether a write begins a stage. What is written before the first pass goes with that pass.
    fn begin_stage(&mut self, entry: usize) -> bool {
        let (recording, sweep) = (&self.table.recording, &mut self.sweep);
        let (site, habits) = (recording.site(entry), &self.table.candidate.habits);
        let is_typical = || {
            habits
                .iter()
                .filter_map(|it| it.typical)
                .any(|it| recording.site(it).target == site.target)
        };
        let mut is_in_pass = false;
        sweep.next_stage = usize::MAX;
        for (id, next) in &mut sweep.loops {
            let record = &recording.loops()[*id];
            let begun =
                record.passes[*next..].iter().take_while(|pass| pass.start <= entry).count();
            *next += begun;
            let is_unrecorded = record.is_cut_short && *next == record.passes.len();
            is_in_pass |= (begun > 0 || is_unrecorded) && (site.loops.contains(id) || is_typical());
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
}
