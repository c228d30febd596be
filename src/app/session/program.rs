//! The ways into the two tabs of programs, and what has come of a run.

use dp::text::joined;
use dp::{Datum, listing};
use num_rational::BigRational;
use runner::{Diagnostic, DiagnosticKind, Language};

use super::Session;
use super::solving::{NextRun, TracedProgram};
use crate::problems::program::{Instance, Printed, Ran, Refusal};
use crate::problems::series::examples::Match;
use crate::problems::{game, series};
use crate::state::{Aside, ProgramTab, Tab, score_text};

impl Session {
    /// Opens a copy of the open tab's problem in Your code, with the same inputs.
    pub(super) fn edit_recurrence(&mut self) {
        if self.state.frame.is_locked {
            return;
        }
        let mut copy = ProgramTab::default();
        match self.state.tab {
            _ if let Some((text, stdin)) = self.listing_to_edit() => copy.start_text(&text, &stdin),
            Tab::Game => copy.start(game::as_program(&self.state.game.nums)),
            Tab::Series => {
                let Match { n, p, .. } = self.state.series.setting;
                let p = Datum::Fraction(BigRational::new(p.wins.into(), p.games.into()));
                copy.start(series::as_program(n, p));
            }
            Tab::Program => copy.take_input(&self.state.program),
            Tab::Code => return,
        }
        self.edited_from = Some(self.state.tab);
        self.state.code = copy;
        self.state.open_tab(Tab::Code);
        self.show_new_input();
        self.scroll_to = self.recurrence_span();
    }

    /// The Java or C++ under Go deeper, and the tab's input as that reads it. Python's is in the library.
    fn listing_to_edit(&self) -> Option<(String, String)> {
        let place = self.state.place();
        let stdin = match self.state.tab {
            _ if place.aside != Some(Aside::Code) || place.language == Language::Python => {
                return None;
            }
            Tab::Game => joined(&self.state.game.nums[..], " "),
            Tab::Series => {
                let Match { n, p, score } = self.state.series.setting;
                format!("{n} {}/{} {}", p.wins, p.games, score_text(score))
            }
            Tab::Program | Tab::Code => return None,
        };
        let text = listing::source(self.code()?.listings(place.language).lines(place.stage())?);
        Some((text, stdin))
    }

    /// The tab to go back to from the editor, in an embed that has no tabs.
    pub fn way_back(&self) -> Option<Tab> {
        let is_stranded = self.state.tab == Tab::Code && !self.state.frame.offers_tabs();
        if is_stranded { self.edited_from } else { None }
    }

    pub(super) fn open_instance(&mut self, instance: Instance) {
        let program = &mut self.state.program;
        if instance.definition.source != program.source() {
            program.leave_program();
        }
        program.start(instance);
        self.state.open_tab(Tab::Program);
        self.show_new_input();
    }

    /// The program on screen. While a run goes on, or if one cannot start, it is the last that ran.
    pub fn program(&self) -> Option<&TracedProgram> {
        self.runs().solved.as_ref()
    }

    /// Whether the table on screen is that of an earlier program or input.
    pub fn is_table_behind(&self) -> bool {
        self.state.tab.has_program() && self.program().is_some() && self.current_table().is_none()
    }

    /// The program on screen, unless it is behind.
    pub(super) fn current_table(&self) -> Option<&TracedProgram> {
        let wanted = self.state.program_tab().to_solve()?;
        self.program().filter(|it| self.state.tab.has_program() && it.ran.instance == *wanted)
    }

    /// The run of the program and inputs at hand, once it has ended, with a table or without.
    pub(super) fn ran(&self) -> Option<&Ran> {
        match &self.runs().next_run {
            NextRun::WithoutTable(ran) if self.state.tab.has_program() => Some(ran),
            _ => Some(&self.current_table()?.ran),
        }
    }

    /// What that run printed.
    pub fn printed(&self) -> Option<&Printed> {
        Some(&self.ran()?.printed)
    }

    /// What to mend in the program, with its span and line in the editor's text.
    pub fn program_diagnostic(&self) -> Option<Diagnostic> {
        let program = self.state.program_tab();
        let fault = match &self.runs().next_run {
            _ if program.misreading.is_some() => return program.misreading.clone(),
            NextRun::Refused(_, Refusal::Program(fault)) => fault,
            _ => self.ran()?.failure.as_ref()?,
        };
        Some(program.in_text(fault.clone()))
    }

    /// How many cells a program has filled, while it runs.
    pub fn cells_so_far(&self) -> Option<usize> {
        self.runs().cells_so_far()
    }

    /// Why the open tab's input has no solution. The editor shows a diagnostic itself, at its line.
    pub fn failure(&self) -> Option<String> {
        let has_refused_text = || self.state.fields().iter().any(|it| self.fields.is_refused(*it));
        let reason = match &self.runs().next_run {
            _ if !self.state.tab.has_program() => return None,
            // A broken rule may be about the value that a refused text was to replace.
            NextRun::Refused(_, Refusal::Input(_)) if has_refused_text() => return None,
            NextRun::Refused(_, Refusal::Input(message)) => message.clone(),
            _ if self.state.shows_editor() => return None,
            _ => match self.program_diagnostic()? {
                fault if fault.kind == DiagnosticKind::NoTable => fault.message,
                fault => format!("The program stops at {fault}"),
            },
        };
        let instead = if self.is_table_behind() { " Showing the last table for now." } else { "" };
        Some(format!("{}{instead}", reason.replace('`', "")))
    }
}
