//! The ways into the tab of programs.

use num_rational::BigRational;
use runner::Datum;

use super::Session;
use crate::problems::program::Instance;
use crate::problems::program::library::{self, Entry};
use crate::state::Tab;

impl Session {
    pub(super) fn open_problem(&mut self, entry: Entry) {
        self.open_instance(Instance::example(entry.definition()));
    }

    /// Opens the editor on the open tab's problem as a program, with the same inputs.
    pub(super) fn edit_recurrence(&mut self) {
        match self.state.tab {
            Tab::Game => {
                let nums = self.state.game.nums.iter().copied().map(Datum::Int).collect();
                self.open_instance(with_inputs(library::GAME, [("nums", Datum::List(nums))]));
            }
            Tab::Series => {
                let setting = self.state.series.setting;
                let p = BigRational::new(setting.p.wins.into(), setting.p.games.into());
                let inputs = [("n", Datum::Int(setting.n as i64)), ("p", Datum::Fraction(p))];
                self.open_instance(with_inputs(library::SERIES, inputs));
            }
            Tab::Program => {}
        }
        self.state.program.is_editing = true;
    }

    fn open_instance(&mut self, instance: Instance) {
        if instance.definition.source != self.state.program.source() {
            self.state.program.place.drafts.clear();
        }
        self.state.program.start(instance);
        self.state.open_tab(Tab::Program);
        self.show_new_input();
    }
}

fn with_inputs(entry: Entry, inputs: impl IntoIterator<Item = (&'static str, Datum)>) -> Instance {
    let mut instance = Instance::example(entry.definition());
    for (name, value) in inputs {
        if let Some(position) = instance.definition.position(name) {
            instance = instance.with(position, value);
        }
    }
    instance
}
