//! Everything that a link holds. A state stores no solved value.

mod field;
mod frame;
mod game;
mod keeping;
pub mod link;
mod place;
mod program;
mod series;
mod setup;
#[cfg(test)]
mod tests;
mod work;

pub use field::{Control, Draw, Field, Remarks};
pub use frame::{Frame, Speed};
pub use game::{GameSolving, GameTab, SolvedGame};
pub use keeping::{KeepsWork, Work};
pub use place::{Aside, By, TabState, View};
pub use program::{ProgramSolving, ProgramTab, SolvedProgram};
pub use series::{SeriesSolving, SeriesTab};
pub use setup::{Example, Setup, SizeLimit, Solving, Worksheet};

use crate::problems::program::library;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Tab {
    #[default]
    Game,
    Series,
    /// The library, and any program of the reader's own.
    Program,
}

impl Tab {
    pub const ALL: [Self; 3] = [Self::Game, Self::Series, Self::Program];

    pub fn title(self) -> &'static str {
        match self {
            Self::Game => GameTab::TITLE,
            Self::Series => SeriesTab::TITLE,
            Self::Program => ProgramTab::TITLE,
        }
    }

    pub fn views(self) -> &'static [View] {
        match self {
            Self::Game => GameTab::VIEWS,
            Self::Series => SeriesTab::VIEWS,
            Self::Program => ProgramTab::VIEWS,
        }
    }
}

/// Every tab keeps its state. A link carries only the open one.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct State {
    pub tab: Tab,
    pub game: GameTab,
    pub series: SeriesTab,
    pub program: ProgramTab,
    pub frame: Frame,
}

impl State {
    /// The open tab's problem, as the reader has set it up.
    pub fn setup(&self) -> &dyn Setup {
        self.setup_of(self.tab)
    }

    pub fn setup_of(&self, tab: Tab) -> &dyn Setup {
        match tab {
            Tab::Game => &self.game,
            Tab::Series => &self.series,
            Tab::Program => &self.program,
        }
    }

    pub fn setup_mut(&mut self) -> &mut dyn Setup {
        self.setup_of_mut(self.tab)
    }

    pub fn setup_of_mut(&mut self, tab: Tab) -> &mut dyn Setup {
        match tab {
            Tab::Game => &mut self.game,
            Tab::Series => &mut self.series,
            Tab::Program => &mut self.program,
        }
    }

    pub fn place(&self) -> &TabState {
        self.setup().place()
    }

    pub fn place_mut(&mut self) -> &mut TabState {
        self.setup_mut().place_mut()
    }

    /// The library's name for the open problem, or else its tab's.
    pub fn title(&self) -> String {
        let is_listed = self.tab == Tab::Program && self.program.entry().is_some();
        match &self.program.instance {
            Some(instance) if is_listed => instance.definition.title(),
            _ => self.tab.title().into(),
        }
    }

    /// The open tab's problem as a program, whatever its inputs are.
    pub fn source(&self) -> &str {
        match self.tab {
            Tab::Game => library::GAME.source,
            Tab::Series => library::SERIES.source,
            Tab::Program => self.program.source(),
        }
    }

    /// The views on offer. The open one always is, whatever the frame says.
    pub fn views(&self) -> Vec<View> {
        let is_offered = |view: &View| self.frame.offers(*view) || *view == self.place().view;
        self.tab.views().iter().copied().filter(is_offered).collect()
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
