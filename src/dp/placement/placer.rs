//! Places a recording a slice at a time, so that millions of entries do not stall the page.

use std::collections::BTreeSet;
use std::mem::replace;
use std::ops::Range;
use std::rc::Rc;

use super::sweep::{Band, Sweep};
use super::{Grid, Placement, Sorted, TABLE, finding};
use crate::{EntryId, Order, Recording};

/// Sorts the entries by one counting sort for each sweep, innermost first.
pub struct Placer {
    placement: Placement,
    pass: Pass,
    /// How many entries this pass has seen.
    seen: usize,
    /// The sweeps still to sort by.
    sweeps: Vec<Sweep>,
    /// While counting, the entries in each band. While ranking, its next free rank.
    counts: Vec<u32>,
}

/// What is done with each entry.
enum Pass {
    /// Finds the columns of a table with three parameters.
    Grouping(BTreeSet<(i64, i64)>),
    Counting(Sweep),
    Ranking(Sweep, Sorted),
    Done,
}

impl Placer {
    /// `None` if the recording has no entries, or does not suit a grid.
    pub fn new(recording: Rc<dyn Recording>) -> Option<Self> {
        let [signature] = recording.tables().try_into().ok()?;
        let parameters = signature.parameters.len();
        if recording.entry_count() == 0 || !(1..=3).contains(&parameters) {
            return None;
        }
        let values = |parameter| recording.axis_values(TABLE, parameter);
        let ungrouped = |values: Vec<i64>| values.into_iter().map(|value| (0, value)).collect();
        let (rows, columns) = match parameters {
            1 => (vec![0], ungrouped(values(0)?)),
            2 => (values(0)?, ungrouped(values(1)?)),
            _ => (values(0)?, Vec::new()),
        };
        let grid = Grid { parameters, rows, columns };
        let (order, sweeps) = (Order::RECURSION, Vec::new());
        let mut placer = Self {
            placement: Placement { recording, signature, grid, order, sweeps, sorted: None },
            pass: Pass::Grouping(BTreeSet::new()),
            seen: 0,
            sweeps: Vec::new(),
            counts: Vec::new(),
        };
        if parameters < 3 {
            placer.pass = placer.start_sorting();
        }
        Some(placer)
    }

    /// Looks at about `budget` more entries, and says whether all are placed.
    pub fn work(&mut self, mut budget: usize) -> bool {
        let total = self.placement.recording.entry_count();
        while budget > 0 && !matches!(self.pass, Pass::Done) {
            let slice = self.seen..total.min(self.seen.saturating_add(budget));
            budget -= slice.len();
            self.seen = slice.end;
            self.look_at(slice);
            if self.seen == total {
                self.seen = 0;
                self.pass = self.next_pass();
            }
        }
        matches!(self.pass, Pass::Done)
    }

    /// Does whatever is left without a pause.
    pub fn finish(mut self) -> Placement {
        while !self.work(usize::MAX) {}
        self.placement
    }

    fn look_at(&mut self, slice: Range<usize>) {
        let placement @ Placement { recording, grid, sorted, .. } = &self.placement;
        let size = self.counts.len();
        let position = |sweep: &Sweep, entry: EntryId| {
            let band = sweep.band_of(grid, placement.cell(entry), || recording.depth(entry));
            sweep.turned(band, size)
        };
        match &mut self.pass {
            Pass::Grouping(columns) => {
                let keys = slice.map(|entry| recording.key(entry).leading());
                columns.extend(keys.map(|[_, column, group]| (group, column)));
            }
            Pass::Counting(sweep) => {
                for entry in slice {
                    self.counts[position(sweep, entry)] += 1;
                }
            }
            Pass::Ranking(sweep, ranked) => {
                for old_rank in slice {
                    let entry =
                        sorted.as_ref().map_or(old_rank, |it| it.entries[old_rank] as usize);
                    let rank = &mut self.counts[position(sweep, entry)];
                    ranked.entries[*rank as usize] = entry as u32;
                    ranked.ranks[entry] = *rank;
                    *rank += 1;
                }
            }
            Pass::Done => {}
        }
    }

    fn next_pass(&mut self) -> Pass {
        match replace(&mut self.pass, Pass::Done) {
            Pass::Grouping(columns) => {
                self.placement.grid.columns = columns.into_iter().collect();
                self.start_sorting()
            }
            Pass::Counting(sweep) => self.start_ranking(sweep),
            Pass::Ranking(_, ranked) => {
                self.placement.sorted = Some(ranked);
                self.start_counting()
            }
            Pass::Done => Pass::Done,
        }
    }

    fn start_sorting(&mut self) -> Pass {
        let Placement { recording, grid, order, sweeps, .. } = &mut self.placement;
        let entries = recording.entry_count();
        *order = finding::order(grid, &recording.directions(TABLE), entries);
        *sweeps = Sweep::all(order, grid);
        let is_full = grid.rows.len().checked_mul(grid.columns.len()) == Some(entries);
        if !is_full || !matches!(sweeps[0].band, Band::Row | Band::Column) {
            self.sweeps.clone_from(sweeps);
        }
        self.start_counting()
    }

    fn start_counting(&mut self) -> Pass {
        let Some(sweep) = self.sweeps.pop() else { return Pass::Done };
        let Placement { recording, grid, .. } = &self.placement;
        self.counts.clear();
        self.counts.resize(sweep.size(grid, recording.entry_count()), 0);
        Pass::Counting(sweep)
    }

    fn start_ranking(&mut self, sweep: Sweep) -> Pass {
        let mut stage_starts = vec![0];
        let mut total = 0;
        for count in &mut self.counts {
            let entries = replace(count, total);
            total += entries;
            stage_starts.extend((entries > 0).then_some(total));
        }
        let blank = vec![0; total as usize];
        Pass::Ranking(sweep, Sorted { entries: blank.clone(), ranks: blank, stage_starts })
    }
}
