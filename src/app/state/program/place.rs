//! Keeps the reader's place a place in the program's table, whose size only a run tells.

use dp::written::WrittenTable;
use dp::{Cell, Schedule};

use super::ProgramTab;
use crate::problems::program::size::TableSize;
use crate::problems::program::{Ran, Shown};
use crate::state::{By, View};

const NO_CALLS: &str = "Recursion needs a recursive function. This table is filled by loops.";
const NO_PRACTICE: &str = "Practice needs a memoised function. This table is filled by loops.";
const STOPPED: &str = "This view needs a program that runs to its end.";

/// How many writes are looked through for one that reads a cell.
const FIRST_WRITES: usize = 100;

/// A place that means the same in tables of any size.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Spot {
    Opening,
    Step(usize, Option<Cell>),
    End,
}

/// What the tab keeps of the table that its place is in.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Entered {
    pub size: TableSize,
    /// The sizes of step that differ in it, the usual one first.
    pub steps: Vec<By>,
    /// If the run failed, where the reader was before. Mending it takes them back there.
    pub(super) interrupted: Option<Spot>,
}

impl Entered {
    fn new(ran: &Ran, shown: &Shown) -> Self {
        let (mut size, steps) = match shown {
            Shown::Calls(solution) => (TableSize::of(solution), vec![By::Stage, By::Cell]),
            Shown::Writes(solution) => {
                let table = &*solution.table;
                let size = TableSize {
                    instance: ran.instance.clone(),
                    cells: table.cell_count(),
                    first_cells: first_telling_step(table),
                    moves: 0,
                    unfit_for_practice: Some(NO_PRACTICE.into()),
                    unknown_calls: Some(NO_CALLS),
                };
                let visits = table.full_visits(size.cells);
                let mut steps = vec![By::Write];
                steps.extend((visits < size.cells).then_some(By::Cell));
                steps.extend((table.stages() != visits).then_some(By::Stage));
                (size, steps)
            }
        };
        size.instance = ran.instance.clone();
        if ran.failure.is_some() {
            size.unfit_for_practice.get_or_insert(STOPPED.into());
            size.unknown_calls.get_or_insert(STOPPED);
        }
        Self { size, steps, interrupted: None }
    }

    pub fn has_loops(&self) -> bool {
        self.steps[0] == By::Write
    }

    /// `None` for a table that opens on its end: a large one, or one that a failure cut short.
    pub fn first_step(&self) -> Option<usize> {
        (!self.size.is_large() && self.interrupted.is_none()).then_some(self.size.first_cells)
    }
}

/// The step of the first write that reads a cell, and so shows the recurrence at work.
fn first_telling_step(table: &WrittenTable) -> usize {
    let reads_a_cell = |rank: &usize| {
        table.recording.reads(table.entry(*rank)).is_some_and(|reads| !reads.is_empty())
    };
    let first = (0..table.cell_count().min(FIRST_WRITES)).find(reads_a_cell);
    table.cell_count().min(first.unwrap_or(0) + 1)
}

impl ProgramTab {
    /// Finds the reader's place in a new table. Unless it `keeps_step`, only the end is kept.
    pub(crate) fn enter_table(&mut self, ran: &Ran, shown: &Shown, keeps_step: bool) {
        if self.entered.as_ref().is_some_and(|old| old.size.instance == ran.instance) {
            return;
        }
        let (spot, mut entered) = (self.spot(), Entered::new(ran, shown));
        let place = &mut self.place;
        if self.entered.is_some() {
            // Any answers are for the new table: the old one's went when the input changed.
            let progress = std::mem::take(&mut place.drafts.fill);
            place.restart(0);
            place.drafts.fill = progress;
        }
        entered.interrupted = ran.failure.is_some().then_some(spot);
        let cells = entered.size.cells;
        (place.step, place.moves) = match (spot, entered.first_step()) {
            (Spot::Step(step, cell), _) if keeps_step && ran.failure.is_none() => {
                place.reselect(cell.filter(|cell| shown.problem().schedule().contains(*cell)));
                (step.min(cells), 0)
            }
            (Spot::End, _) | (_, None) => (cells, usize::MAX),
            (_, Some(first_step)) => (first_step, 0),
        };
        self.entered = Some(entered);
    }

    /// Closes One row, which is a fault if a link has just asked for it.
    pub(crate) fn refuse_one_row(&mut self) {
        self.place.aside = None;
        if let Some(query) = &mut self.unread_position {
            query.refuse("more", "This table has no One row under Go deeper.");
        }
    }

    fn spot(&self) -> Spot {
        let (Some(old), place) = (&self.entered, &self.place) else { return Spot::Opening };
        match old.interrupted {
            Some(spot) if place.step == old.size.cells => spot,
            _ if place.step == old.size.first_cells && place.cell.is_none() => Spot::Opening,
            _ if place.step == old.size.cells && place.step > old.size.first_cells => Spot::End,
            _ => Spot::Step(place.step, place.cell),
        }
    }

    /// Fits the place to what the table offers, and to a traceback of so many moves. Gives the faults
    /// of a link that waited for it.
    pub(crate) fn fit_place(&mut self, schedule: &dyn Schedule, moves: usize) -> Vec<String> {
        let (has_loops, place) = (self.has_loops(), &mut self.place);
        let Some(Entered { size, steps, .. }) = &mut self.entered else { return Vec::new() };
        if has_loops {
            place.open_view(View::Table);
            (place.trial, place.aside, place.revealed_lines) = (None, None, None);
        }
        place.by = match self.chosen_by {
            Some(by) if steps.contains(&by) => by,
            Some(By::Write) => By::Cell,
            _ => steps[0],
        };
        let is_at_end = place.moves > 0 && place.moves >= size.moves;
        place.moves = if is_at_end { moves } else { place.moves.min(moves) };
        size.moves = moves;
        let Some(query) = self.unread_position.take() else { return Vec::new() };
        place.read_position(query, schedule, moves)
    }
}
