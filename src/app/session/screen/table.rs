//! The table view: the fill, and then the traceback.

use std::rc::Rc;

use dp::scene::{Axis, Board, Filled, Focus, Mark, Tile, Trail};
use dp::text::{Emphasis, Prose, grouped};
use dp::{Cell, Derivation, Reveal, Schedule, Window};

use super::{Content, Screen};
use crate::problems::common::{OneRow, Problem};
use crate::state::{Aside, By, TabState};

impl Screen {
    /// The array, while One row is open.
    pub fn one_row(&self) -> Option<Rc<OneRow>> {
        self.board.one_row_step?;
        self.problem.one_row()
    }

    /// What it holds for each row or column of `window`: the newest cell there.
    pub fn slots(&self, window: &Window) -> Vec<Tile> {
        let (Some(step), Some(row)) = (self.board.one_row_step, self.one_row()) else {
            return Vec::new();
        };
        let schedule = self.problem.schedule();
        let (written, whole) = (schedule.filled_last(step), Window::whole(schedule.extent()));
        let (slots, across, start) = match row.axis {
            Axis::Rows => (&window.rows, whole.columns, window.columns.start),
            Axis::Columns => (&window.columns, whole.rows, window.rows.start),
        };
        let slot = |slot: usize| {
            let place = |at| match row.axis {
                Axis::Rows => Cell::new(slot, at),
                Axis::Columns => Cell::new(at, slot),
            };
            let held = schedule.newest(&mut across.clone().map(place), step);
            let mark = if held.is_some() && held == written { Mark::Current } else { Mark::Plain };
            Tile::new(place(start), held.map(|cell| self.problem.content(cell)), mark)
        };
        slots.clone().map(slot).collect()
    }

    /// The cell whose value is `saved` for the explained one. The array has none for a cell that is
    /// further off than the last written and the next.
    pub fn saved(&self) -> Option<Cell> {
        let (step, cell) = (self.board.one_row_step?, self.board.focus_cell()?);
        let rank = self.problem.schedule().rank(cell)?;
        if rank == step || rank + 1 == step { self.problem.saved(cell) } else { None }
    }

    /// `trail` is the problem's traceback, if it has one, as far as the reader has followed it.
    pub fn table(problem: Rc<dyn Problem>, place: &TabState, trail: Option<Trail>) -> Self {
        let is_full = place.step == problem.schedule().cell_count();
        let trail = if is_full { trail } else { None };
        let mut board = Board::new(Filled::Step(place.step));
        board.is_graph = place.shows_graph;
        board.one_row_step = one_row_step(problem.schedule(), place);
        board.trail = trail.clone().filter(|trail| trail.moves > 0);
        board.is_traceback = board.trail.is_some() && place.cell.is_none();
        // Only loops have no first stage to open on. Their table may start with values.
        let has_loops = problem.schedule().base_count() == 0;
        let start = if has_loops { "No write has been made yet." } else { "The table is empty." };
        let screen = Self::new(problem, board, start.into(), Content::Table);

        match (&trail, place.cell) {
            (Some(trail), _) if place.is_asking && trail.moves < trail.trace.steps.len() => {
                screen.asking_for_move(trail).lighting_stage(place)
            }
            _ if place.is_asking && !is_full => {
                screen.asking_for_value(place).lighting_stage(place)
            }
            (_, Some(cell)) => screen.explaining(cell, place.step),
            (Some(trail), None) if trail.moves > 0 => screen.making_move(trail),
            _ => screen.after_filling(place),
        }
    }

    /// Colours the arrows of the term that the reader points at.
    pub(super) fn pointing_at(mut self, term: Option<usize>) -> Self {
        if let (Some(derivation), Some(_)) = (&self.derivation, term) {
            self.board.focus = Some(Focus::of(derivation, term));
        }
        self
    }

    fn with_derivation(mut self, derivation: Derivation) -> Self {
        self.board.focus = Some(Focus::of(&derivation, None));
        self.board.is_question = derivation.value.is_none();
        self.status.clone_from(&derivation.spoken);
        self.derivation = Some(derivation);
        self
    }

    /// A cell that is not filled yet shows its formulas, with numbers once all it reads is filled.
    fn explaining(self, cell: Cell, step: usize) -> Self {
        let is_filled = |cell: Cell| self.problem.schedule().is_filled(cell, step);
        let reveal = if is_filled(cell) {
            Reveal::Everything
        } else if self.problem.reads(cell).into_iter().all(is_filled) {
            Reveal::Numbers
        } else {
            Reveal::Symbols
        };
        let derivation = self.problem.derive(cell).showing(reveal);
        self.with_derivation(derivation)
    }

    fn after_filling(self, place: &TabState) -> Self {
        let schedule = self.problem.schedule();
        let Some(mut cell) = schedule.filled_last(place.step) else { return self };
        let stages = schedule.full_stages(place.step);
        // A saved value belongs to the last cell.
        let has_saved = self.one_row().is_some_and(|row| row.saved.is_some());
        if place.by == By::Stage && schedule.stage_start(stages) == place.step && !has_saved {
            cell = self.problem.telling_cell(stages - 1);
        }
        let mut screen = self.explaining(cell, place.step).lighting_stage(place);
        let schedule = screen.problem.schedule();
        if let Some(stage) = screen.board.lit_stage {
            let first = schedule.first_stage_number();
            let (number, all) = (grouped(first + stage), grouped(first + schedule.stages() - 1));
            screen.status =
                format!("{} {number} of {all}: {}", schedule.stage_name(), screen.status);
        }
        if place.step == schedule.cell_count() { screen.with_verdict() } else { screen }
    }

    /// Asks for the cell that the next step will explain.
    fn asking_for_value(self, place: &TabState) -> Self {
        let schedule = self.problem.schedule();
        let stage = schedule.full_stages(place.step);
        let telling = self.problem.telling_cell(stage);
        let cell = match place.by {
            By::Cell | By::Write => schedule.cell_at(place.step),
            By::Stage if !schedule.is_filled(telling, place.step) => telling,
            By::Stage => schedule.cell_at(schedule.stage_start(stage + 1) - 1),
        };
        let derivation = self.problem.derive(cell).showing(Reveal::Numbers);
        self.with_derivation(derivation)
    }

    /// Asks about the same cell in a `later` table, where loops may have written it again.
    pub(super) fn asking_of(self, later: &dyn Problem) -> Self {
        let Some(cell) = self.board.focus_cell() else { return self };
        self.with_derivation(later.derive(cell).showing(Reveal::Numbers))
    }

    /// The cell's value is in plain sight by now, so what is asked is the move.
    fn asking_for_move(self, trail: &Trail) -> Self {
        let next = trail.trace.moves().into_iter().find(|place| *place >= trail.moves);
        let next = next.unwrap_or(trail.moves);
        let known = self.problem.derive(trail.trace.steps[next].cell);
        let question = self.problem.ask_move(&trail.trace, next);
        let derivation = Derivation {
            value: known.value.clone(),
            meaning: Prose::default().then(Emphasis::Strong, &question),
            spoken: question,
            ..known.showing(Reveal::Numbers)
        };
        self.with_derivation(derivation)
    }

    fn making_move(mut self, trail: &Trail) -> Self {
        let all = trail.trace.steps.len();
        let index = trail.moves.min(all) - 1;
        self.board.focus = Some(Focus::without_arrows(trail.trace.steps[index].cell));
        self.status = self.problem.explain_move(&trail.trace, index).plain();
        if trail.moves >= all { self.with_verdict() } else { self }
    }

    /// Marks the stage of the step. Loops may write the focus again in a later one.
    fn lighting_stage(mut self, place: &TabState) -> Self {
        let is_by_stage =
            place.by == By::Stage && place.cell.is_none() && self.board.trail.is_none();
        let schedule = self.problem.schedule();
        let is_ahead = place.is_asking && place.step < schedule.cell_count();
        let rank = place.step.checked_sub(usize::from(!is_ahead)).filter(|_| is_by_stage);
        self.board.lit_stage = rank.map(|rank| schedule.full_stages(rank));
        self
    }

    fn with_verdict(mut self) -> Self {
        if let Some(verdict) = self.problem.verdict() {
            self.status = format!("{}; {verdict}.", self.status.trim_end_matches('.'));
        }
        self
    }
}

/// A single array has no past to look at, so a selected cell takes it back to that cell's writing.
fn one_row_step(schedule: &dyn Schedule, place: &TabState) -> Option<usize> {
    if place.aside != Some(Aside::OneRow) {
        return None;
    }
    let selected = place.cell.and_then(|cell| schedule.rank(cell));
    Some(selected.map_or(place.step, |rank| place.step.min(rank + 1)))
}
