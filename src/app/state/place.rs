//! Where the reader is within one tab.

use std::ops::Range;

use dp::listing::Stage;
use dp::scene::Zoom;
use dp::{Cell, Schedule};

use crate::listing::Language;
use crate::tasks::fill::{Ask, QuizProgress};
use crate::tasks::order::TrialFill;
use crate::tasks::{Drafts, Task};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum View {
    #[default]
    Table,
    Recursion,
    Challenge,
    Simulate,
    Practice,
}

impl View {
    pub fn title(self) -> &'static str {
        match self {
            Self::Table => "Table",
            Self::Recursion => "Recursion",
            Self::Challenge => "Challenge",
            Self::Simulate => "Simulate",
            Self::Practice => "Practice",
        }
    }
}

/// How much one step fills.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum By {
    /// A diagonal, a row or whatever else the schedule fills together.
    #[default]
    Stage,
    Cell,
    /// Less than a cell only where loops write one several times running.
    Write,
}

impl By {
    /// What one such step is called in a table.
    pub fn title(self, schedule: &dyn Schedule) -> &'static str {
        match self {
            Self::Stage => schedule.stage_name(),
            Self::Cell => "Cell",
            Self::Write => "Write",
        }
    }
}

/// What is open behind Go deeper.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Aside {
    OneRow,
    Code,
    Sum,
}

impl Aside {
    pub fn title(self) -> &'static str {
        match self {
            Self::OneRow => "One row",
            Self::Code => "Code",
            Self::Sum => "Sum",
        }
    }
}

/// The state of a tab that does not depend on which problem it holds.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct TabState {
    pub view: View,
    /// How many cells are filled.
    pub step: usize,
    /// How many optimal moves are shown. 0 until the table is full.
    pub moves: usize,
    /// Tied moves, counted from 1, at which the line shown goes the other way.
    pub detours: Vec<usize>,
    pub by: By,
    /// The reader's own choice of cell. Without one, the cell filled last is explained.
    pub cell: Option<Cell>,
    /// The table view's choice of cell, kept while another view is open.
    pub table_cell: Option<Cell>,
    pub zoom: Option<Zoom>,
    /// Whether the table view shows the graph of subproblems in place of the table.
    pub shows_graph: bool,
    /// Whether the next step is on screen as a question, waiting to be revealed.
    pub is_asking: bool,
    /// How many lines of the recurrence card are shown, while it is revealed line by line.
    pub revealed_lines: Option<usize>,
    pub aside: Option<Aside>,
    pub language: Language,
    /// The reader's own choice of code. Without one, it is the code that the view shows at work.
    pub chosen_stage: Option<Stage>,
    pub is_memoised: bool,
    /// How many recursive calls follow the first on screen. Any number past the last means all.
    pub later_calls: u64,
    /// Calls whose subtrees the reader opened or closed, oldest first.
    pub toggled_calls: Vec<u64>,
    pub seed: Option<u64>,
    /// The kinds of practice question.
    pub ask: Vec<Ask>,
    /// What Practice asks for.
    pub task: Task,
    pub drafts: Drafts,
    /// Loops that fill the table view in place of its own order.
    pub trial: Option<TrialFill>,
}

impl TabState {
    /// More calls than anyone opens by hand, and few enough to draw at once.
    pub const MAX_TOGGLED_CALLS: usize = 500;

    pub fn at(step: usize, cell: Option<Cell>) -> Self {
        Self { step, cell, table_cell: cell, ask: Ask::ALL.into(), ..Self::default() }
    }

    /// The task on screen, unless it is to fill the table.
    pub fn drafted_task(&self) -> Option<Task> {
        (self.view == View::Practice && self.task != Task::Fill).then_some(self.task)
    }

    /// Whether the table view is open, and fills in its own order.
    pub fn is_plain_table(&self) -> bool {
        self.view == View::Table && self.trial.is_none()
    }

    pub fn shows_one_row(&self) -> bool {
        self.is_plain_table() && self.aside == Some(Aside::OneRow)
    }

    /// Carries the place over to another order of the same cells.
    pub fn reorder(&mut self, old: &dyn Schedule, new: &dyn Schedule) {
        let Some(last) = old.filled_last(self.step) else { return };
        if (0..self.step).any(|rank| !new.is_filled(old.cell_at(rank), self.step)) {
            let selected = self.cell.filter(|cell| old.is_filled(*cell, self.step));
            let steps = selected.into_iter().chain([last]).filter_map(|cell| new.settled_at(cell));
            self.step = steps.max().unwrap_or(self.step);
        } else if self.by == By::Stage {
            // The place is a whole stage, and no one cell.
            return;
        }
        if new.filled_last(self.step) != Some(last) {
            self.cell.get_or_insert(last);
        }
    }

    /// Whether the table has not gone past its first stage, and the reader has asked for nothing.
    pub fn is_opening(&self, schedule: &dyn Schedule) -> bool {
        let is_untouched = self.cell.is_none() && self.aside.is_none() && !self.is_asking;
        let is_early = self.step <= schedule.base_count() && self.step < schedule.cell_count();
        self.is_plain_table() && is_untouched && is_early
    }

    /// The step that Next leads to, whose last write is asked for first.
    pub fn asked_step(&self, schedule: &dyn Schedule) -> usize {
        match self.by {
            _ if self.step >= schedule.cell_count() => self.step,
            By::Stage => schedule.stage_start(schedule.full_stages(self.step) + 1),
            By::Cell => schedule.visit_start(schedule.full_visits(self.step) + 1),
            By::Write => self.step + 1,
        }
    }

    /// The ranks that one press of Next fills on its way to `step`. A cell that the reader picked
    /// is explained by its latest write alone.
    pub fn stride_to(&self, step: usize, schedule: &dyn Schedule) -> Range<usize> {
        let step = step.min(schedule.cell_count());
        let last = step.saturating_sub(1);
        match self.by {
            By::Stage if self.cell.is_none() => {
                schedule.stage_start(schedule.full_stages(last))..step
            }
            By::Cell if self.cell.is_none() => {
                schedule.visit_start(schedule.full_visits(last))..step
            }
            _ => last..step,
        }
    }

    /// Changes the view. The table is found again as it was left.
    pub fn open_view(&mut self, view: View) {
        if self.view == View::Table {
            self.table_cell = self.cell;
        } else if view == View::Table {
            self.cell = self.table_cell;
        }
        self.view = view;
        self.chosen_stage = None;
    }

    /// The stage of the code that is on show.
    pub fn stage(&self) -> Stage {
        self.chosen_stage.unwrap_or(match self.view {
            View::Recursion if self.is_memoised => Stage::Memoised,
            View::Recursion => Stage::Plain,
            View::Table | View::Challenge | View::Simulate | View::Practice => Stage::Table,
        })
    }

    /// Selects a cell because the input changed, and so for the table too, whichever view is open.
    pub fn reselect(&mut self, cell: Option<Cell>) {
        self.cell = cell;
        self.table_cell = cell;
    }

    /// Forgets all that belonged to the old input.
    pub fn restart(&mut self, step: usize) {
        self.step = step;
        self.moves = 0;
        self.detours.clear();
        self.zoom = None;
        self.is_asking = false;
        self.drafts.fill = QuizProgress::default();
        self.reselect(None);
        self.restart_recursion();
    }

    pub fn restart_recursion(&mut self) {
        self.later_calls = 0;
        self.toggled_calls.clear();
    }

    /// Opens or closes the subtree of a call.
    pub fn toggle_call(&mut self, call: u64) {
        if self.toggled_calls.contains(&call) {
            self.toggled_calls.retain(|other| *other != call);
            return;
        }
        if self.toggled_calls.len() == Self::MAX_TOGGLED_CALLS {
            self.toggled_calls.remove(0);
        }
        self.toggled_calls.push(call);
    }

    /// Goes the other way at a tied move. Later detours were on the line that is left.
    pub fn toggle_detour(&mut self, number: usize) {
        let was_taken = self.detours.contains(&number);
        self.detours.retain(|detour| *detour < number);
        if !was_taken {
            self.detours.push(number);
        }
        self.cell = None;
    }

    /// The seed for simulations, which must repeat from the link even when it names none.
    pub fn seed_or_default(&self) -> u64 {
        self.seed.unwrap_or(1)
    }

    /// The seed from which a practice link that names no input gets one.
    pub fn exercise_seed(&self) -> Option<u64> {
        if self.view == View::Practice { self.seed } else { None }
    }
}
