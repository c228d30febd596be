//! The ways into the tab of programs.

use num_rational::BigRational;
use runner::Datum;

use super::Session;
use crate::problems::program::Instance;
use crate::problems::series::examples::Match;
use crate::problems::{game, series};
use crate::state::Tab;

impl Session {
    /// Opens the editor on the open tab's problem as a program, with the same inputs.
    pub(super) fn edit_recurrence(&mut self) {
        match self.state.tab {
            Tab::Game => self.open_instance(game::as_program(&self.state.game.nums)),
            Tab::Series => {
                let Match { n, p, .. } = self.state.series.setting;
                let p = Datum::Fraction(BigRational::new(p.wins.into(), p.games.into()));
                self.open_instance(series::as_program(n, p));
            }
            Tab::Program => {}
        }
        self.state.program.is_editing = true;
    }

    pub(super) fn open_instance(&mut self, instance: Instance) {
        if instance.definition.source != self.state.program.source() {
            self.state.program.place.drafts.clear();
        }
        self.state.program.start(instance);
        self.state.open_tab(Tab::Program);
        self.show_new_input();
    }
}
