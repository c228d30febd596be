//! What moves when a cell is filled: the values that it reads travel into it.

use super::{Board, Filled, Point, Role, Scene};
use crate::Schedule;

/// With more than this on their way, none could be followed.
const MOST_FLIGHTS: usize = 6;

/// A value on its way to the cell that reads it.
#[derive(Clone, Debug, PartialEq)]
pub struct Flight {
    pub label: String,
    /// The colour of the term that reads it.
    pub role: Role,
    pub from: Point,
    pub to: Point,
}

/// Whether `after` has one more cell than `before`, or the rest of a stage, and is about one of them.
pub fn is_one_step(schedule: &dyn Schedule, before: &Board, after: &Board) -> bool {
    let (Filled::Step(old), Filled::Step(new)) = (&before.filled, &after.filled) else {
        return false;
    };
    if new <= old || *new > schedule.cell_count() {
        return false;
    }
    let is_short = *new == old + 1 || *new == schedule.stage_start(schedule.full_stages(*old) + 1);
    let focus_rank = after.focus_cell().and_then(|cell| schedule.rank(cell));
    let is_newest = after.focus_cell() == schedule.filled_last(*new);
    is_short && (is_newest || focus_rank.is_some_and(|rank| (*old..*new).contains(&rank)))
}

impl Scene {
    /// One for each coloured arrow. A table that must scroll is too crowded for any.
    pub fn flights(&self, board: &Board) -> Vec<Flight> {
        let (Some(target), true) = (board.focus_cell(), self.layout.fits) else {
            return Vec::new();
        };
        let place = |cell| self.centre(cell).moved(0.0, self.layout.value_drop());
        let coloured = board.arrows().iter().filter(|arrow| arrow.role != Role::Muted);
        let flights = coloured.filter(|arrow| arrow.source != target).filter_map(|arrow| {
            let tile = self.tiles.iter().find(|tile| tile.cell == arrow.source)?;
            let label = tile.content.as_ref()?.label.clone();
            Some(Flight { label, role: arrow.role, from: place(arrow.source), to: place(target) })
        });
        flights.take(MOST_FLIGHTS).collect()
    }
}
