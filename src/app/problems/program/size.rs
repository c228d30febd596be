//! What the tab keeps of a program's table, without holding on to the table.

use dp::text::counted;
use dp::{Recording, Table};
use runner::Limits;

use super::{Instance, Solution, table};
use crate::link::Writer;

/// A table of more cells than this opens on its answer.
const SMALL_TABLE: usize = 1_000;

/// The most cells that a student is asked to fill.
const MAX_PRACTICE_CELLS: usize = 100;

/// The work, about 10 ms, within which a program is run with no pause.
pub const QUICK_WORK: u64 = 4_000_000;

/// What is left of SCORM's 4,096 characters for a program, its inputs and the answers.
const RECORD_BYTES: usize = 3_950;

/// Room in the record for the answers about one cell, with their mistakes and hints.
const RECORD_BYTES_PER_CELL: usize = 30;

#[derive(Clone, Debug, PartialEq)]
pub struct TableSize {
    /// What was solved.
    pub instance: Instance,
    pub cells: usize,
    /// The cells of the first stage.
    pub first_cells: usize,
    /// The steps of the traceback that is on screen.
    pub moves: usize,
    /// What Practice needs that the table does not meet.
    pub unfit_for_practice: Option<String>,
    /// Why Recursion cannot be shown, if it cannot.
    pub unknown_calls: Option<&'static str>,
}

impl TableSize {
    /// With no moves, until the table has been traced.
    pub fn of(solution: &Solution) -> Self {
        // Only as many cells are run again as need no pause.
        let work_per_cell = 1 + solution.run.work_done() / solution.run.entry_count() as u64;
        let affordable = SMALL_TABLE.min((QUICK_WORK / 8 / work_per_cell) as usize);
        Self {
            instance: solution.instance.clone(),
            cells: solution.schedule().cell_count(),
            first_cells: solution.schedule().base_count(),
            moves: 0,
            unfit_for_practice: unfit_for_practice(solution),
            unknown_calls: unknown_calls(solution, affordable),
        }
    }

    pub fn is_large(&self) -> bool {
        self.cells > SMALL_TABLE
    }
}

pub fn solve_if_quick(instance: &Instance) -> Option<Solution> {
    instance.solve_within(Limits { work: QUICK_WORK, ..Limits::default() }).ok()
}

/// Why the calls that the cells make are not known, as far as the `last` few cells show.
fn unknown_calls(solution: &Solution, last: usize) -> Option<&'static str> {
    let recording = solution.recording();
    if recording.calls().are_hidden {
        return Some(table::OUTER_MEMO);
    }
    if solution.run.is_cut_short() {
        return Some("The run stopped early, so some of its calls never returned.");
    }
    let mut tried = (0..recording.entry_count()).rev().take(last);
    tried.any(|entry| recording.reads(entry).is_none()).then_some(
        "Some calls cannot be run again, so the calls that they make are not known. \
        A memo can cause this, or a variable that changes.",
    )
}

pub fn unfit_for_practice(solution: &Solution) -> Option<String> {
    let schedule = solution.schedule();
    let too_large = |most| {
        let (most, cells) = (counted(most, "cell"), counted(schedule.cell_count(), "cell"));
        format!("Practice needs a table with at most {most} to fill. This one has {cells}.")
    };
    if schedule.cell_count() > SMALL_TABLE {
        return Some(too_large(MAX_PRACTICE_CELLS));
    }
    // Stored answers are checked by running the program again, with no pause.
    if solution.run.work_done() > QUICK_WORK / 2 {
        return Some(
            "Practice needs a program that runs in an instant. This one is slower.".into(),
        );
    }
    if let Some(reason) = unknown_calls(solution, SMALL_TABLE) {
        return Some(reason.into());
    }
    let to_fill = schedule.cells().into_iter().filter(|cell| !solution.reads(*cell).is_empty());
    let mut keys = Writer::default();
    solution.instance.write_link(&mut keys);
    let room = RECORD_BYTES.saturating_sub(keys.length()) / RECORD_BYTES_PER_CELL;
    match (to_fill.count(), room.min(MAX_PRACTICE_CELLS)) {
        (0, _) => {
            Some("Practice needs a cell that is not a base case. This table has none.".into())
        }
        (_, 0) => Some("Practice needs a shorter program, so that a course can store it.".into()),
        (count, most) if count > most => Some(too_large(most)),
        _ => None,
    }
}
