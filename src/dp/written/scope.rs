//! Which of a candidate's writes are its steps: those of the table that the answer came from,
//! without the ones that only fill it with a starting value.

use std::ops::Range;

use super::habit::{Habit, Reuse};
use super::sheets::{NONE, Sheet, Versions};
use crate::writes::StoreKind;
use crate::{Answer, EntryId, WriteRecording};

/// One store's part.
#[derive(Clone)]
pub struct Member {
    pub habit: Habit,
    /// The version that is drawn at the start.
    pub start: u32,
    /// Whether that is also the version of every pass.
    pub is_carried: bool,
    /// Its writes before this moment are its starting fill.
    pub filled_at: EntryId,
    /// Those that are yet to be placed, as places among its store's writes.
    pub writes: Range<usize>,
}

/// The run of a loop that is unrolled.
#[derive(Clone)]
pub struct Unrolled {
    pub loop_id: usize,
    /// Places among the loop's passes.
    pub passes: Range<usize>,
    /// The moment at which the last pass ended.
    pub end: EntryId,
}

pub struct Scope {
    pub members: Vec<Member>,
    pub unrolled: Option<Unrolled>,
    pub moments: Range<EntryId>,
    /// Whether the run went on beyond what was recorded of it.
    pub is_cut_short: bool,
}

impl Scope {
    pub fn new(
        recording: &dyn WriteRecording,
        habits: &[Habit],
        versions: &Versions,
        answer: &Answer,
    ) -> Self {
        let finder = Finder { recording, habits, versions };
        let source = answer.origin.entry().or(answer.asked.last().copied());
        let carrier = habits.iter().find(|it| it.reuse != Reuse::None).and_then(|it| it.carrier);
        let unrolled = carrier.and_then(|id| finder.unrolled(id, source));
        let mut scope = unrolled.unwrap_or_else(|| finder.plain(source));
        scope.is_cut_short |= habits.iter().any(|it| recording.stores()[it.store].is_cut_short);
        scope
    }

    /// The sheet of a pass. `None` beyond the one for what is written after the loop.
    pub fn sheet(&self, recording: &dyn WriteRecording, pass: usize) -> Option<Sheet> {
        let passes = self
            .unrolled
            .as_ref()
            .map_or(&[][..], |it| &recording.loops()[it.loop_id].passes[it.passes.clone()]);
        let start = |pass: usize| match (pass.checked_sub(1), &self.unrolled) {
            (None, _) => Some(self.moments.start),
            (Some(nth), _) if nth < passes.len() => Some(passes[nth].start),
            (Some(nth), Some(unrolled)) if nth == passes.len() => Some(unrolled.end),
            _ => None,
        };
        let until = start(pass + 1).unwrap_or(self.moments.end);
        Some(Sheet { pass: pass as u32, from: start(pass)? as u32, until: until as u32 })
    }
}

struct Finder<'a> {
    recording: &'a dyn WriteRecording,
    habits: &'a [Habit],
    versions: &'a Versions,
}

impl Finder<'_> {
    /// A store's writes, and the places of those within these moments.
    fn writes(&self, habit: &Habit, moments: Range<EntryId>) -> (&[u32], Range<usize>) {
        let all = &self.recording.stores()[habit.store].writes;
        let place = |moment| all.partition_point(|write| (*write as usize) < moment);
        (all, place(moments.start)..place(moments.end).max(place(moments.start)))
    }

    fn entries(
        &self,
        habit: &Habit,
        moments: Range<EntryId>,
    ) -> impl DoubleEndedIterator<Item = EntryId> {
        let (all, places) = self.writes(habit, moments);
        all[places].iter().map(|write| *write as usize)
    }

    fn version(&self, entry: EntryId) -> u32 {
        self.versions.of(self.recording.write(entry).row)
    }

    fn plain(&self, source: Option<EntryId>) -> Scope {
        let end = self.recording.entry_count();
        let last_version =
            |habit, moment| self.entries(habit, 0..moment).next_back().map(|it| self.version(it));
        let is_last =
            |entry| self.habits.iter().any(|it| last_version(it, end) == Some(self.version(entry)));
        let source = source.filter(|it| self.recording.write(*it).is_written && !is_last(*it));
        let member = |(place, habit): (usize, _)| {
            let written =
                source.and_then(|it| last_version(habit, it + 1)).or(last_version(habit, end));
            let any =
                || self.versions.all.iter().rposition(|it| it.member == place).map(|id| id as u32);
            let start = written.or_else(any).unwrap_or(NONE);
            let from = self.versions.all.get(start as usize).map_or(0, |it| it.first_seen);
            self.member(habit, start, false, from..end, end)
        };
        let members = self.habits.iter().enumerate().map(member).collect();
        Scope { members, unrolled: None, moments: 0..end, is_cut_short: false }
    }

    fn unrolled(&self, loop_id: usize, source: Option<EntryId>) -> Option<Scope> {
        let (record, all) = (&self.recording.loops()[loop_id], self.recording.entry_count());
        let is_inside = |entry: &EntryId| self.recording.site(*entry).loops.contains(&loop_id);
        let last_inside = |moments: Range<EntryId>| {
            self.habits
                .iter()
                .filter_map(|it| self.entries(it, moments.clone()).rfind(is_inside))
                .max()
        };
        let within = source.filter(is_inside).or_else(|| last_inside(0..all))?;
        let mut passes = record.run_of(record.pass_at(within)?);
        let is_cut_short =
            record.is_cut_short && passes.end == record.passes.len() && passes.len() > 1;
        passes.end -= usize::from(is_cut_short);

        let (first, last) =
            (record.passes[passes.start].start, record.passes[passes.end - 1].start);
        let next = record.passes.get(passes.end).map(|pass| pass.start);
        let end = last_inside(last..next.unwrap_or(all)).map_or(last, |entry| entry + 1);
        // What stands between two runs of the loop is the start of the second.
        let from =
            if passes.start == 0 { 0 } else { last_inside(0..first).map_or(0, |entry| entry + 1) };
        let moments = from..if next.is_some() { end } else { all };
        let member = |habit| {
            let Some(write) = self.entries(habit, first..end).next() else {
                let start = self
                    .entries(habit, from..first)
                    .next_back()
                    .map_or(NONE, |it| self.version(it));
                return self.member(habit, start, true, moments.clone(), first);
            };
            let following = record.pass_at(write).and_then(|pass| record.passes.get(pass + 1));
            let seen = from..following.map_or(end, |pass| pass.start.min(end));
            let (own, is_in_place) = (self.version(write), habit.reuse == Reuse::InPlace);
            let start = match self.versions.all[own as usize].copy_of {
                NONE => self.versions.before(own, seen),
                _ if is_in_place => own,
                source => source,
            };
            self.member(habit, start, is_in_place && start == own, moments.clone(), first)
        };
        let members = self.habits.iter().map(member).collect();
        Some(Scope {
            members,
            unrolled: Some(Unrolled { loop_id, passes, end }),
            moments,
            is_cut_short,
        })
    }

    /// Its starting fill, if it has one, is over by `latest`.
    fn member(
        &self,
        habit: &Habit,
        start: u32,
        is_carried: bool,
        moments: Range<EntryId>,
        latest: EntryId,
    ) -> Member {
        let (all, mut writes) = self.writes(habit, moments);
        let mut filled_at = 0;
        if self.recording.stores()[habit.store].kind != StoreKind::Variable {
            // Each of two rows may have its own fill.
            while let Some(count) = self
                .fill(&all[writes.clone()])
                .filter(|count| (all[writes.start + count - 1] as usize) < latest)
            {
                writes.start += count;
                filled_at = all[writes.start - 1] as usize + 1;
                if habit.reuse == Reuse::None || habit.reuse == Reuse::InPlace {
                    break;
                }
            }
        }
        Member { habit: habit.clone(), start, is_carried, filled_at, writes }
    }

    /// How many of these writes begin by putting one value in most of a table, if others follow.
    fn fill(&self, writes: &[u32]) -> Option<usize> {
        let (recording, first) = (self.recording, *writes.first()? as usize);
        let cells = self.versions.all.get(self.version(first) as usize)?.cells;
        let is_alike = |write: &u32| {
            let write = *write as usize;
            recording.site(write).target == recording.site(first).target
                && recording.value(write) == recording.value(first)
        };
        let count = writes[..cells.min(writes.len())].partition_point(is_alike);
        let is_most = count > 1 && 4 * count >= 3 * cells && count < writes.len();
        let is_even = || writes[..count].iter().step_by(count.div_ceil(64)).all(is_alike);
        (is_most && is_even() && recording.reads(first).is_none_or(|it| it.is_empty()))
            .then_some(count)
    }
}
