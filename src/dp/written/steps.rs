//! The writes that are steps, and how they group into stages and visits.

use std::cell::Cell;

use crate::EntryId;

#[derive(Default)]
pub struct Steps {
    /// The write with each rank.
    pub entries: Vec<u32>,
    /// The first rank of each stage.
    stage_starts: Vec<u32>,
    /// The same for each visit. Empty while every write is one.
    visit_starts: Vec<u32>,
    /// The cell beside the last one that was looked up was mostly written just after it.
    last_found: Cell<usize>,
}

impl Steps {
    #[inline(always)]
    pub fn push(&mut self, entry: u32, starts_stage: bool, starts_visit: bool) {
        let rank = self.entries.len() as u32;
        if starts_stage || rank == 0 {
            self.stage_starts.push(rank);
        }
        match (starts_visit, self.visit_starts.is_empty()) {
            (true, false) => self.visit_starts.push(rank),
            (false, true) => self.visit_starts.extend(0..rank),
            _ => {}
        }
        self.entries.push(entry);
    }

    /// Adds writes to the stage at hand. Either each starts a visit, or none does.
    pub fn extend(&mut self, entries: &[u32], start_visits: bool) {
        let Some((first, rest)) = entries.split_first() else { return };
        self.push(*first, false, start_visits);
        let rank = self.entries.len() as u32;
        if start_visits && !self.visit_starts.is_empty() {
            self.visit_starts.extend(rank..rank + rest.len() as u32);
        }
        self.entries.extend_from_slice(rest);
    }

    /// How many are before a moment.
    pub fn before(&self, moment: EntryId) -> usize {
        const NEAR: usize = 32;
        let (all, last) = (&self.entries, self.last_found.get());
        let is_before = |entry: &u32| (*entry as usize) < moment;
        let (low, high) = (last.saturating_sub(NEAR), last + NEAR);
        let is_near =
            all.get(low).is_some_and(is_before) && all.get(high).is_some_and(|it| !is_before(it));
        let count = if is_near {
            low + all[low..high].partition_point(is_before)
        } else {
            all.partition_point(is_before)
        };
        self.last_found.set(count);
        count
    }

    pub fn rank(&self, entry: EntryId) -> Option<usize> {
        Some(self.before(entry)).filter(|rank| self.entries.get(*rank) == Some(&(entry as u32)))
    }

    pub fn stages(&self) -> usize {
        self.stage_starts.len()
    }

    pub fn stage_start(&self, stage: usize) -> usize {
        self.stage_starts.get(stage).map_or(self.entries.len(), |rank| *rank as usize)
    }

    pub fn stage_of(&self, rank: usize) -> usize {
        self.stage_starts.partition_point(|start| *start as usize <= rank).saturating_sub(1)
    }

    pub fn visit_start(&self, visit: usize) -> usize {
        match &self.visit_starts[..] {
            [] => visit,
            starts => starts.get(visit).map_or(self.entries.len(), |rank| *rank as usize),
        }
    }

    pub fn full_visits(&self, step: usize) -> usize {
        match &self.visit_starts[..] {
            [] => step,
            starts if step >= self.entries.len() => starts.len(),
            starts => starts.partition_point(|start| *start as usize <= step) - 1,
        }
    }
}
