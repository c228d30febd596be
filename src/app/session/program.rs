//! The ways into the tab of programs, and what its views read.

use num_rational::BigRational;
use runner::{Datum, Diagnostic};

use super::Session;
use crate::problems::program::library::{self, Entry};
use crate::problems::program::{Instance, Printed};
use crate::state::{SolvedProgram, Tab};

impl Session {
    /// The program on screen. While a run goes on, or after one fails, it is the last that ran.
    pub fn program(&self) -> Option<&SolvedProgram> {
        self.solutions.program.solved.as_ref()
    }

    /// Whether the table on screen is that of an earlier program or input.
    pub fn is_table_behind(&self) -> bool {
        self.state.tab == Tab::Program && self.solutions.program.is_behind(&self.state.program)
    }

    /// What the program printed for the inputs at hand, with a table or without.
    pub fn printed(&self) -> Option<&Printed> {
        self.solutions.program.printed(&self.state.program)
    }

    /// What to mend in the program, with its span and line in `state.program.text`.
    pub fn program_diagnostic(&self) -> Option<Diagnostic> {
        self.solutions.program.diagnostic(&self.state.program)
    }

    /// How many cells a program has filled, while it runs.
    pub fn cells_so_far(&self) -> Option<usize> {
        self.solutions.program.cells_so_far()
    }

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
