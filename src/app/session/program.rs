//! The ways into the tab of programs, and what has come of its run.

use dp::Datum;
use num_rational::BigRational;
use runner::{Diagnostic, DiagnosticKind};

use super::Session;
use super::solving::{NextRun, TracedProgram};
use crate::problems::program::{Instance, Printed, Refusal};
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
            Tab::Program | Tab::Code => {}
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

    /// The program on screen. While a run goes on, or after one fails, it is the last that ran.
    pub fn program(&self) -> Option<&TracedProgram> {
        self.program_solving.solved.as_ref()
    }

    /// Whether the table on screen is that of an earlier program or input.
    pub fn is_table_behind(&self) -> bool {
        let wanted = self.state.program_tab().to_solve();
        let is_current = wanted.is_some_and(|it| self.program_solving.is_showing(it));
        self.state.tab.has_program() && self.program().is_some() && !is_current
    }

    /// What the program printed for the inputs at hand, with a table or without.
    pub fn printed(&self) -> Option<&Printed> {
        match &self.program_solving.next_run {
            NextRun::Refused(.., printed) => Some(printed),
            _ if self.is_table_behind() => None,
            _ => Some(&self.program()?.printed),
        }
    }

    /// What to mend in the program, with its span and line in the editor's text.
    pub fn program_diagnostic(&self) -> Option<Diagnostic> {
        let program = self.state.program_tab();
        match &self.program_solving.next_run {
            NextRun::Refused(_, Refusal::Program(error), _) => Some(program.in_text(error.clone())),
            _ => program.misreading.clone(),
        }
    }

    /// How many cells a program has filled, while it runs.
    pub fn cells_so_far(&self) -> Option<usize> {
        match &self.program_solving.next_run {
            NextRun::Running(solver) => Some(solver.cells()),
            NextRun::None | NextRun::Refused(..) => None,
        }
    }

    /// Why the open tab's input has no solution. An open editor shows a diagnostic itself, at its line.
    pub fn failure(&self) -> Option<String> {
        let reason = match &self.program_solving.next_run {
            _ if !self.state.tab.has_program() => return None,
            NextRun::Refused(_, Refusal::Input(message), _) => message.clone(),
            _ if self.state.program.is_editing => return None,
            NextRun::Refused(_, Refusal::Program(error), _)
                if error.kind == DiagnosticKind::NoTable =>
            {
                error.message.clone()
            }
            _ => format!("The program stops at {}", self.program_diagnostic()?),
        };
        let instead =
            if self.program().is_some() { " Showing the last table for now." } else { "" };
        Some(format!("{}{instead}", reason.replace('`', "")))
    }
}
