//! Keeps every tab's solution up to date, and does what had to wait for one.

use super::Session;
use crate::state::{GameSolving, ProgramSolving, SeriesSolving, Solving, State, Tab};

pub struct Solutions {
    pub game: GameSolving,
    pub series: SeriesSolving,
    pub program: ProgramSolving,
}

impl Solutions {
    pub fn new(state: &State) -> Self {
        Self {
            game: GameSolving::new(&state.game),
            series: SeriesSolving::new(&state.series),
            program: ProgramSolving::default(),
        }
    }

    pub fn of(&self, tab: Tab) -> &dyn Solving {
        match tab {
            Tab::Game => &self.game,
            Tab::Series => &self.series,
            Tab::Program => &self.program,
        }
    }

    fn of_mut(&mut self, tab: Tab) -> &mut dyn Solving {
        match tab {
            Tab::Game => &mut self.game,
            Tab::Series => &mut self.series,
            Tab::Program => &mut self.program,
        }
    }
}

impl Session {
    /// Whether the open tab's solution is behind its input.
    pub(super) fn is_waiting(&self) -> bool {
        self.solutions.of(self.state.tab).progress().is_some()
    }

    /// Brings the solutions up to date with the state, or starts to.
    pub(super) fn solve(&mut self) {
        for tab in Tab::ALL {
            let solving = self.solutions.of_mut(tab);
            solving.follow(&mut self.state);
            self.link_faults.extend(solving.take_link_faults());
        }
        self.follow_writing();
        self.follow_pasting();
    }

    /// One more slice of solving.
    pub(super) fn work(&mut self) {
        for tab in Tab::ALL {
            self.solutions.of_mut(tab).work(&mut self.state);
        }
        self.check_writing();
        if self.is_waiting() {
            return;
        }
        for seek in std::mem::take(&mut self.waiting_seeks) {
            self.seek(seek);
        }
    }
}
