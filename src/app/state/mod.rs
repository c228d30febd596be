//! Everything that a link holds. A state stores no solved value.

mod fields;
mod frame;
mod game;
mod inputs;
pub mod link;
mod place;
mod position;
mod program;
mod series;
mod setup;
mod tab;
#[cfg(test)]
mod tests;
mod work;

use dp::Cell;

pub use frame::{Frame, Speed};
pub use game::GameTab;
pub use inputs::{Draw, Field, Remarks};
pub use place::{Aside, By, TabState, View};
pub use program::ProgramTab;
pub use series::SeriesTab;
pub(crate) use series::score_text;
pub use setup::{Setup, Worksheet};
pub use tab::Tab;
pub use work::WorkKind;

use crate::listing::Language;
use crate::problems::program::library;
use crate::tasks::Task;

/// Every tab keeps its state. A link carries only the open one.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct State {
    pub tab: Tab,
    pub game: GameTab,
    pub series: SeriesTab,
    pub program: ProgramTab,
    pub code: ProgramTab,
    pub frame: Frame,
}

impl State {
    /// The open tab's problem, as the reader has set it up.
    pub fn setup(&self) -> &dyn Setup {
        match self.tab {
            Tab::Game => &self.game,
            Tab::Series => &self.series,
            Tab::Program | Tab::Code => self.program_tab(),
        }
    }

    pub(crate) fn setup_mut(&mut self) -> &mut dyn Setup {
        match self.tab {
            Tab::Game => &mut self.game,
            Tab::Series => &mut self.series,
            Tab::Program | Tab::Code => self.program_tab_mut(),
        }
    }

    /// Those of Practice. The program that a written recurrence is checked against is in Python.
    pub fn tasks(&self) -> &'static [Task] {
        if self.tab.has_program() && self.program_tab().language() != Language::Python {
            return &[Task::Fill, Task::Order, Task::Check];
        }
        &Task::ALL
    }

    /// The program of Your code while that is open, and else that of More problems.
    pub fn program_tab(&self) -> &ProgramTab {
        if self.tab == Tab::Code { &self.code } else { &self.program }
    }

    pub(crate) fn program_tab_mut(&mut self) -> &mut ProgramTab {
        if self.tab == Tab::Code { &mut self.code } else { &mut self.program }
    }

    /// Whether the open tab shows its program's text. It does not where that would answer a task.
    pub fn shows_editor(&self) -> bool {
        let place = self.place();
        let is_answer = place.drafted_task() == Some(Task::Write)
            || (place.view == View::Practice && self.frame.is_locked);
        self.tab == Tab::Code && !is_answer && !self.frame.hides_code
    }

    pub fn place(&self) -> &TabState {
        self.place_of(self.tab)
    }

    pub(crate) fn place_of(&self, tab: Tab) -> &TabState {
        match tab {
            Tab::Game => &self.game.place,
            Tab::Series => &self.series.place,
            Tab::Program => &self.program.place,
            Tab::Code => &self.code.place,
        }
    }

    pub fn place_mut(&mut self) -> &mut TabState {
        match self.tab {
            Tab::Game => &mut self.game.place,
            Tab::Series => &mut self.series.place,
            Tab::Program | Tab::Code => &mut self.program_tab_mut().place,
        }
    }

    /// Selects a cell of the table, or none.
    pub(crate) fn select(&mut self, cell: Option<Cell>) {
        match self.tab {
            Tab::Game => self.game.select(cell),
            _ => self.place_mut().cell = cell,
        }
    }

    /// The cell to select on a jump to the last step, and when playing ends.
    pub(crate) fn last_cell(&self) -> Option<Cell> {
        (self.tab == Tab::Series).then_some(self.series.setting.score)
    }

    /// Goes another way at a tied move, counted from 1.
    pub(crate) fn take_detour(&mut self, number: usize) {
        match self.tab {
            Tab::Game | Tab::Series => self.place_mut().toggle_detour(number),
            Tab::Program | Tab::Code => self.program_tab_mut().take_detour(number),
        }
    }

    /// The open program's title, or else its tab's.
    pub fn title(&self) -> String {
        let is_listed = self.tab == Tab::Program && self.program.entry().is_some();
        match &self.program.instance {
            Some(instance) if is_listed => instance.definition.title(),
            _ if self.tab == Tab::Code && !self.code.is_empty() => {
                self.code.title().unwrap_or("A program").into()
            }
            _ => self.tab.title().into(),
        }
    }

    /// The open tab's problem as a program, whatever its inputs are.
    pub fn source(&self) -> &str {
        match self.tab {
            Tab::Game => library::GAME.source,
            Tab::Series => library::SERIES.source,
            Tab::Program | Tab::Code => self.program_tab().source(),
        }
    }

    /// With every other tab as it begins.
    pub(crate) fn alone(&self) -> Self {
        let (tab, frame) = (self.tab, self.frame.clone());
        match tab {
            Tab::Game => Self { tab, frame, game: self.game.clone(), ..Self::default() },
            Tab::Series => Self { tab, frame, series: self.series.clone(), ..Self::default() },
            Tab::Program => Self { tab, frame, program: self.program.clone(), ..Self::default() },
            Tab::Code => Self { tab, frame, code: self.code.clone(), ..Self::default() },
        }
    }

    /// What `view` needs that the input does not meet.
    pub fn unmet_need(&self, view: View) -> Option<String> {
        // Only a table that is filled by hand must be small.
        if view == View::Practice && self.place().task != Task::Fill && !self.has_only_table() {
            return None;
        }
        self.setup().unmet_need(view)
    }

    /// Loops make no calls and state no recurrence, and nor does an empty editor.
    pub(crate) fn has_only_table(&self) -> bool {
        let program = self.program_tab();
        self.tab.has_program() && (program.has_loops() || program.is_empty())
    }

    /// Whether the open tab has anything to show in `view`.
    pub fn has_view(&self, view: View) -> bool {
        let is_blank = self.tab == Tab::Code && self.code.entered.is_none();
        let is_true = view == View::Table || !(is_blank || self.has_only_table());
        self.tab.offer().views.contains(&view) && (is_true || view == self.place().view)
    }

    /// The views on offer. The open one always is, whatever the frame says.
    pub fn views(&self) -> Vec<View> {
        let is_offered = |view: &View| {
            (self.frame.offers(*view) && self.has_view(*view)) || *view == self.place().view
        };
        self.tab.offer().views.iter().copied().filter(is_offered).collect()
    }

    /// Opens a tab, on a view that the frame offers.
    pub fn open_tab(&mut self, tab: Tab) {
        if self.frame.asks_first && self.tab != tab && tab == Tab::Series {
            self.series.hide_answer_if_untouched();
        }
        self.tab = tab;
        if !self.frame.offers(self.place().view)
            && let Some(view) = self.frame.first_view(tab)
        {
            self.place_mut().open_view(view);
        }
    }
}
