//! The stretch of the run that is shown, and what each pass of it works on.
//!
//! A *version* is one life of a store's table: `prev` and `cur` are two, and so are the tables of
//! two test cases. A *sheet* is what is drawn for one pass, with a version of each store. A table
//! that is not unrolled has a single sheet.

use std::collections::BTreeMap;
use std::ops::Range;

use super::habit::{Habit, MOST_TURNS, Reuse};
use crate::writes::{Row, RowId};
use crate::{Datum, EntryId};

/// In place of a version, a sheet, a strip or an entry.
pub const NONE: u32 = u32::MAX;

pub struct Version {
    /// Its store's place in the candidate.
    pub member: usize,
    pub first_seen: EntryId,
    /// The version that it began as a copy of.
    pub copy_of: u32,
    pub cells: usize,
    pub is_touched: bool,
    pub first_sheet: u32,
}

#[derive(Default)]
pub struct Versions {
    pub all: Vec<Version>,
    /// For each row of the run.
    pub of_rows: Vec<u32>,
    ids: BTreeMap<[usize; 2], u32>,
}

impl Versions {
    /// Rows are added in their order. `member` is `None` for one that is not the candidate's.
    pub fn add(&mut self, row: &Row, member: Option<(usize, &Habit)>) {
        let Some((member, habit)) = member else { return self.of_rows.push(NONE) };
        let key = match (habit.reuse, &row.path[..]) {
            (Reuse::InTurns, [_]) => row.object,
            (Reuse::InTurns, [Datum::Int(turn), ..]) => {
                row.root * MOST_TURNS + (*turn as usize).min(MOST_TURNS - 1)
            }
            _ => row.root,
        };
        let id = *self.ids.entry([member, key]).or_insert(self.all.len() as u32);
        if id as usize == self.all.len() {
            let copy_of = row.copy_of.map_or(NONE, |source| self.of(source));
            let first_seen = row.first_seen;
            self.all.push(Version {
                member,
                first_seen,
                copy_of,
                cells: 0,
                is_touched: false,
                first_sheet: NONE,
            });
        }
        let version = &mut self.all[id as usize];
        version.cells += row.length;
        version.is_touched |= !row.touched.is_empty();
        self.of_rows.push(id);
    }

    #[inline(always)]
    pub fn of(&self, row: RowId) -> u32 {
        self.of_rows.get(row).copied().unwrap_or(NONE)
    }

    /// What the pass that wrote `first` began from: another version that was there, or else itself.
    pub fn before(&self, first: u32, seen: Range<EntryId>) -> u32 {
        let own = &self.all[first as usize];
        let is_other = |(id, it): &(u32, &Version)| {
            *id != first
                && it.member == own.member
                && it.copy_of != first
                && it.is_touched
                && seen.contains(&it.first_seen)
        };
        let earlier = (0..).zip(&self.all).take_while(|(_, it)| it.first_seen < seen.end);
        earlier.filter(is_other).map(|(id, _)| id).next().unwrap_or(first)
    }
}

#[derive(Clone, Copy)]
pub struct Sheet {
    /// From 0 for the start. What is written after the loop counts as one more.
    pub pass: u32,
    /// The moments at which that began and ended.
    pub from: u32,
    pub until: u32,
}

#[derive(Default)]
pub struct Sheets {
    /// In the order of the run. A pass that writes two versions of a store has two.
    pub all: Vec<Sheet>,
    /// For each sheet, that of each member.
    versions: Vec<u32>,
    members: usize,
}

impl Sheets {
    pub fn new(members: usize) -> Self {
        Self { members, ..Self::default() }
    }

    pub fn versions(&self, sheet: usize) -> &[u32] {
        self.versions.get(sheet * self.members..(sheet + 1) * self.members).unwrap_or_default()
    }

    /// The sheet of this pass for a version, which is added if there is none. No pass may be earlier
    /// than the one before.
    pub fn admit(&mut self, sheet: Sheet, id: u32, versions: &mut Versions) -> usize {
        let version = &mut versions.all[id as usize];
        let first =
            self.all.len() - self.all.iter().rev().take_while(|it| it.pass == sheet.pass).count();
        let has_room = |place: &usize| [id, NONE].contains(&self.versions(*place)[version.member]);
        let place = (first..self.all.len()).find(has_room).unwrap_or(self.all.len());
        if place == self.all.len() {
            self.all.push(sheet);
            self.versions.resize(self.all.len() * self.members, NONE);
        }
        self.versions[place * self.members + version.member] = id;
        version.first_sheet = version.first_sheet.min(place as u32);
        place
    }

    /// The sheet on which a version was written at this moment.
    pub fn at(&self, moment: EntryId, version: u32) -> Option<usize> {
        let first = self.all.partition_point(|sheet| sheet.until as usize <= moment);
        let mut of_pass =
            (first..self.all.len()).take_while(|it| self.all[*it].pass == self.all[first].pass);
        of_pass.find(|sheet| self.versions(*sheet).contains(&version))
    }
}
