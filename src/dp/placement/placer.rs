//! Places a recording a slice at a time, so that millions of entries do not stall the page.

use std::collections::BTreeSet;
use std::mem::{replace, take};
use std::ops::Range;
use std::rc::Rc;

use super::{Grid, Placement, Sorted, finding};
use crate::{CallRecording, Counter, EntryId, Loop, Order};

/// Sorts the entries by one counting sort for each loop, innermost first.
pub struct Placer {
    placement: Placement,
    /// Loops to use in place of those that it would find.
    given: Option<Order>,
    /// Whether a third parameter may be filled within each interval, rather than around them all.
    prefers_spans: bool,
    /// Those still to make. The last is under way.
    passes: Vec<Pass>,
    /// How many entries this pass has seen.
    seen: usize,
    columns: BTreeSet<(i64, i64)>,
    /// While counting, the entries on each round of the loop. While ranking, its next free rank.
    counts: Vec<u32>,
    ranked: Sorted,
}

/// What is done with each entry. Without a loop, entries are sorted by their depth.
#[derive(Clone, Copy)]
enum Pass {
    /// Finds the columns of a table with three parameters.
    Group,
    Count(Option<Loop>),
    Rank(Option<Loop>),
}

impl Placer {
    /// `None` if the recording has no entries.
    pub fn new(recording: Rc<dyn CallRecording>) -> Option<Self> {
        Self::in_order(recording, None)
    }

    /// In layers, for a table with a `parameter` that is a set.
    pub fn by_sets(recording: Rc<dyn CallRecording>, parameter: usize) -> Option<Self> {
        let mut placer = Self::in_order(recording, Some(Order::RECURSION))?;
        placer.placement.sets = Some(parameter);
        Some(placer)
    }

    /// Shortest spans first if it can, for a table with a cell for each interval and symbol.
    pub fn by_spans(recording: Rc<dyn CallRecording>) -> Option<Self> {
        Some(Self { prefers_spans: true, ..Self::new(recording)? })
    }

    /// In `given` loops, every read must come earlier.
    pub fn in_order(recording: Rc<dyn CallRecording>, given: Option<Order>) -> Option<Self> {
        let parameters = recording.parameters();
        if recording.entry_count() == 0 || parameters.is_empty() {
            return None;
        }
        let ungrouped = |values: Vec<i64>| values.into_iter().map(|value| (0, value)).collect();
        let (rows, columns) = match parameters.len() {
            1 => (vec![0], ungrouped(recording.axis_values(0))),
            2 => (recording.axis_values(0), ungrouped(recording.axis_values(1))),
            _ => (recording.axis_values(0), Vec::new()),
        };
        let grid = Grid { parameters: parameters.len(), rows, columns };
        let (order, sweeps) = (Order::RECURSION, Vec::new());
        let mut placer = Self {
            placement: Placement {
                recording,
                parameters,
                grid,
                order,
                sweeps,
                sorted: None,
                sets: None,
                over_vertices: None,
            },
            given,
            prefers_spans: false,
            passes: Vec::new(),
            seen: 0,
            columns: BTreeSet::new(),
            counts: Vec::new(),
            ranked: Sorted::default(),
        };
        match placer.placement.grid.parameters {
            3 => placer.passes.push(Pass::Group),
            _ => placer.plan_sorting(),
        }
        Some(placer)
    }

    /// Looks at about `budget` more entries, and says whether all are placed.
    pub fn work(&mut self, mut budget: usize) -> bool {
        let total = self.placement.recording.entry_count();
        while budget > 0
            && let Some(&pass) = self.passes.last()
        {
            let slice = self.seen..total.min(self.seen.saturating_add(budget));
            budget -= slice.len();
            self.seen = slice.end;
            self.look_at(slice, pass);
            if self.seen == total {
                self.end(pass);
            }
        }
        self.passes.is_empty()
    }

    /// Does whatever is left without a pause.
    pub fn finish(mut self) -> Placement {
        while !self.work(usize::MAX) {}
        self.placement
    }

    fn look_at(&mut self, slice: Range<usize>, pass: Pass) {
        if let (Pass::Count(None), Placement { recording, sets, .. }) = (pass, &mut self.placement)
        {
            // The first entry reads none, so it is in the first layer.
            sets.take_if(|parameter| {
                let size =
                    |entry| recording.key(entry).leading::<3>()[*parameter].count_ones() as usize;
                slice.clone().any(|entry| size(entry).abs_diff(size(0)) != recording.depth(entry))
            });
        }
        let placement @ Placement { recording, grid, sorted, .. } = &self.placement;
        let rounds = grid.rows.len() + grid.columns.len();
        let round = |by: Option<Loop>, entry: EntryId| match by {
            Some(by) => by.turned(grid.band(by.counter, placement.cell(entry)), rounds),
            None => recording.depth(entry),
        };
        match pass {
            Pass::Group => {
                let keys = slice.map(|entry| recording.key(entry).leading());
                self.columns.extend(keys.map(|[_, column, group]| (group, column)));
            }
            Pass::Count(by) => {
                self.counts.resize(if by.is_some() { rounds } else { recording.entry_count() }, 0);
                for entry in slice {
                    self.counts[round(by, entry)] += 1;
                }
            }
            Pass::Rank(by) => {
                for old_rank in slice {
                    let entry =
                        sorted.as_ref().map_or(old_rank, |it| it.entries[old_rank] as usize);
                    let rank = &mut self.counts[round(by, entry)];
                    self.ranked.entries[*rank as usize] = entry as u32;
                    self.ranked.ranks[entry] = *rank;
                    *rank += 1;
                }
            }
        }
    }

    fn end(&mut self, pass: Pass) {
        self.passes.pop();
        self.seen = 0;
        match pass {
            Pass::Group => {
                self.placement.grid.columns = Vec::from_iter(take(&mut self.columns));
                self.plan_sorting();
            }
            Pass::Count(_) => self.start_ranking(),
            Pass::Rank(_) => {
                self.placement.sorted = Some(take(&mut self.ranked));
                self.counts.clear();
            }
        }
    }

    fn plan_sorting(&mut self) {
        let Placement { recording, grid, order, sweeps, .. } = &mut self.placement;
        let entries = recording.entry_count();
        let found = || finding::order(grid, &recording.directions(), entries, self.prefers_spans);
        *order = self.given.take().unwrap_or_else(found);
        *sweeps = finding::sweeps(order);
        let is_full = grid.rows.len().checked_mul(grid.columns.len()) == Some(entries);
        if order.is_recursion() {
            self.passes.extend([Pass::Rank(None), Pass::Count(None)]);
        } else if is_full && matches!(sweeps[0].counter, Counter::I | Counter::J) {
            return;
        }
        for sweep in sweeps {
            self.passes.extend([Pass::Rank(Some(*sweep)), Pass::Count(Some(*sweep))]);
        }
    }

    fn start_ranking(&mut self) {
        let mut stage_starts = vec![0];
        let mut total = 0;
        for count in &mut self.counts {
            let entries = replace(count, total);
            total += entries;
            stage_starts.extend((entries > 0).then_some(total));
        }
        let blank = vec![0; total as usize];
        self.ranked = Sorted { entries: blank.clone(), ranks: blank, stage_starts };
    }
}
