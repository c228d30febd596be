//! Keeps every tab's solution up to date, in slices if it takes long, and does what had to wait for one.

mod game;
mod program;

use std::rc::Rc;

use dp::scene::Trail;
use game::GameSolving;
pub use game::TracedGame;
use program::ProgramSolving;
pub use program::TracedProgram;
use runner::Limits;

use super::Session;
use crate::listing::ProblemCode;
use crate::problems::common::Problem;
use crate::problems::{self, series};
use crate::state::{SeriesTab, Tab};
use crate::tasks::write::MOST_INPUTS;

pub struct Solutions {
    game: GameSolving,
    /// Even the largest match is solved in one go.
    series: Rc<series::Solution>,
    program: ProgramSolving,
}

impl Default for Solutions {
    fn default() -> Self {
        let series = Rc::new(SeriesTab::default().solve());
        Self { game: GameSolving::default(), series, program: ProgramSolving::default() }
    }
}

impl Session {
    /// `None` while the row is being solved.
    pub fn game(&self) -> Option<&TracedGame> {
        self.solutions.game.solved.as_ref()
    }

    pub fn series(&self) -> &Rc<series::Solution> {
        &self.solutions.series
    }

    /// The open tab's problem, once it is solved.
    pub fn problem(&self) -> Option<Rc<dyn Problem>> {
        match self.state.tab {
            Tab::Game => Some(self.game()?.solution.clone()),
            Tab::Series => Some(self.series().clone()),
            Tab::Program => Some(self.program()?.solution.clone()),
        }
    }

    /// Its programs, for Go deeper.
    pub fn code(&self) -> Option<Rc<dyn ProblemCode>> {
        match self.state.tab {
            Tab::Game => Some(Rc::new(problems::game::code::PROGRAMS)),
            Tab::Series => Some(Rc::new(series::code::PROGRAMS)),
            Tab::Program => Some(self.program()?.solution.clone()),
        }
    }

    /// Its traceback, if it has one, as far as the reader has followed it.
    pub(super) fn trail(&self) -> Option<Trail> {
        let moves = self.state.place().moves;
        match self.state.tab {
            Tab::Game => Some(self.game()?.line.trail(moves)),
            Tab::Series => None,
            Tab::Program => Some(Trail { trace: self.program()?.trace.clone()?, moves }),
        }
    }

    /// How far a solver is, from 0 to 1, while it needs more [`super::Action::Work`].
    pub fn solving(&self) -> Option<f64> {
        let checked = || Some(self.writing()?.progress()? as f64 / MOST_INPUTS as f64);
        self.progress(self.state.tab).or_else(|| self.progress(Tab::Game)).or_else(checked)
    }

    fn progress(&self, tab: Tab) -> Option<f64> {
        match tab {
            Tab::Game => Some(self.solutions.game.solver.as_ref()?.progress()),
            Tab::Series => None,
            // Nobody knows how many cells there will be, so this is the share of the most allowed.
            Tab::Program => Some(self.cells_so_far()? as f64 / Limits::default().cells as f64),
        }
    }

    /// Whether the open tab's solution is behind its input.
    pub(super) fn is_waiting(&self) -> bool {
        self.progress(self.state.tab).is_some()
    }

    /// Brings the solutions up to date with the state, or starts to.
    pub(super) fn solve(&mut self) {
        self.solutions.game.follow(&self.state.game);
        self.state.series.bring_up_to_date(&mut self.solutions.series);
        self.link_faults.extend(self.solutions.program.follow(&mut self.state));
        self.follow_writing();
        self.follow_pasting();
    }

    /// One more slice of solving.
    pub(super) fn work(&mut self) {
        self.solutions.game.work(&self.state.game);
        self.solutions.program.work();
        self.link_faults.extend(self.solutions.program.follow(&mut self.state));
        self.check_writing();
        if self.is_waiting() {
            return;
        }
        for seek in std::mem::take(&mut self.waiting_seeks) {
            self.seek(seek);
        }
    }
}
