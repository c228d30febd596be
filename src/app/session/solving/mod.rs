//! Keeps every tab's solution up to date, in slices if it takes long, and does what had to wait for one.

mod game;
mod program;

use std::rc::Rc;

use dp::scene::Trail;
pub use game::{GameSolving, TracedGame};
pub use program::{NextRun, ProgramSolving, TracedProgram};
use runner::Limits;

use super::Session;
use crate::listing::{Language, ProblemCode};
use crate::problems::common::Problem;
use crate::problems::{self, series};
use crate::state::{Aside, State, Tab, View};
use crate::tasks::write::MOST_INPUTS;

impl Session {
    /// `None` while the row is being solved.
    pub fn game(&self) -> Option<&TracedGame> {
        self.game_solving.solved.as_ref()
    }

    /// The open tab's problem, once it is solved.
    pub fn problem(&self) -> Option<Rc<dyn Problem>> {
        match self.state.tab {
            Tab::Game => Some(self.game()?.solution.clone()),
            Tab::Series => Some(self.series.clone()),
            Tab::Program | Tab::Code => {
                let (solved, place) = (self.program()?, self.state.place());
                if place.shows_one_row() {
                    return Some(solved.in_one_row()?);
                }
                Some(solved.at(place.step, place))
            }
        }
    }

    /// What Go deeper offers on this screen.
    pub fn asides(&self) -> &'static [Aside] {
        let lacks_row = || self.program().and_then(TracedProgram::in_one_row).is_none();
        if self.state.place().view != View::Table || self.state.tab.has_program() && lacks_row() {
            return &[Aside::Code];
        }
        self.state.tab.offer().asides
    }

    /// Its programs, for Go deeper.
    pub fn code(&self) -> Option<Rc<dyn ProblemCode>> {
        match self.state.tab {
            Tab::Game => Some(Rc::new(problems::game::PROGRAMS)),
            Tab::Series => Some(Rc::new(series::PROGRAMS)),
            // Only of Python can the other stages be written.
            Tab::Program | Tab::Code => {
                let solution = self.program()?.calls()?;
                (solution.definition().language() == Language::Python)
                    .then(|| solution.clone() as _)
            }
        }
    }

    /// Its traceback, if it has one, as far as the reader has followed it.
    pub(super) fn trail(&self) -> Option<Trail> {
        let moves = self.state.place().moves;
        match self.state.tab {
            Tab::Game => Some(self.game()?.line.trail(moves)),
            Tab::Series => None,
            _ if self.state.place().shows_one_row() => None,
            Tab::Program | Tab::Code => {
                Some(Trail { trace: self.program()?.trace.clone()?, moves })
            }
        }
    }

    /// How far a solver is, from 0 to 1, while it needs more [`super::Action::Work`].
    pub fn solving(&self) -> Option<f64> {
        let written = self.writing().and_then(|it| it.progress());
        let passed = || written.or_else(|| self.meant()?.progress());
        let checked = || Some(passed()? as f64 / MOST_INPUTS as f64);
        self.progress(self.state.tab).or_else(|| self.progress(Tab::Game)).or_else(checked)
    }

    fn progress(&self, tab: Tab) -> Option<f64> {
        match tab {
            Tab::Game => Some(self.game_solving.solver.as_ref()?.progress()),
            Tab::Series => None,
            // Nobody knows how many cells there will be, so this is the share of the most allowed.
            Tab::Program | Tab::Code => {
                Some(self.cells_so_far()? as f64 / Limits::default().cells as f64)
            }
        }
    }

    /// Whether the open tab's solution is behind its input.
    pub(super) fn is_waiting(&self) -> bool {
        self.progress(self.state.tab).is_some()
    }

    /// Brings the solutions up to date with the state, or starts to.
    pub(super) fn solve(&mut self) {
        self.game_solving.follow(&self.state.game);
        self.state.series.bring_up_to_date(&mut self.series);
        self.fields.open(self.state.tab);
        self.follow_programs();
        self.follow_writing();
        self.follow_pasting();
    }

    /// The runs of Your code while that is open, and else those of More problems.
    pub(super) fn runs(&self) -> &ProgramSolving {
        if self.state.tab == Tab::Code { &self.code_solving } else { &self.program_solving }
    }

    fn follow_programs(&mut self) {
        let is_typing = self.unfinished_field().is_some();
        let State { tab: open, program, code, .. } = &mut self.state;
        for (tab, program, runs) in [
            (Tab::Program, program, &mut self.program_solving),
            (Tab::Code, code, &mut self.code_solving),
        ] {
            if tab == *open {
                runs.follow(program, is_typing);
                self.link_faults.extend(runs.place(program, tab == Tab::Code || self.is_adjusting));
            } else {
                runs.stop();
            }
        }
        self.follow_meant();
        if self.show_wanted_entry() {
            self.follow_programs();
        }
    }

    /// One more slice of solving.
    pub(super) fn work(&mut self) {
        self.check_meant();
        self.game_solving.work(&self.state.game);
        self.program_solving.work();
        self.code_solving.work();
        self.follow_programs();
        self.check_writing();
        if self.is_waiting() {
            return;
        }
        for seek in std::mem::take(&mut self.waiting_seeks) {
            self.seek(seek);
        }
    }
}
