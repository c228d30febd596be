//! Keeps the reader's place a place in the program's table, whose size only a run tells.

use dp::Table;

use super::ProgramTab;
use crate::problems::program::Solution;
use crate::problems::program::size::TableSize;

impl ProgramTab {
    /// Opens a new table on its first stage, or on its end if it is large or the last was finished.
    pub(crate) fn enter_table(&mut self, solution: &Solution) {
        if self.size.as_ref().is_some_and(|size| size.instance == solution.instance) {
            return;
        }
        let (size, place) = (TableSize::of(solution), &mut self.place);
        let mut is_finished = size.is_large();
        if let Some(old) = &self.size {
            is_finished |= place.step == old.cells && old.cells > old.first_cells;
            // Any answers are for the new table: the old one's went when the input changed.
            let progress = std::mem::take(&mut place.drafts.fill);
            place.restart(0);
            place.drafts.fill = progress;
        }
        place.step = if is_finished { size.cells } else { size.first_cells };
        place.moves = if is_finished { usize::MAX } else { 0 };
        self.size = Some(size);
    }

    /// Fits the place to a traceback of so many moves. Gives the faults of a link that waited for it.
    pub(crate) fn fit_moves(&mut self, solution: &Solution, moves: usize) -> Vec<String> {
        let (Some(size), place) = (&mut self.size, &mut self.place) else { return Vec::new() };
        let is_at_end = place.moves > 0 && place.moves >= size.moves;
        place.moves = if is_at_end { moves } else { place.moves.min(moves) };
        size.moves = moves;
        let Some(query) = self.unread_position.take() else { return Vec::new() };
        place.read_position(query, solution.schedule(), moves)
    }
}
