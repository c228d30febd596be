//! What Your code adds to a program's run: its findings, its other tables, and Meant to solve.

use dp::{EntryId, Finding, Schedule, Span};

use super::Session;
use super::solving::NextRun;
use crate::problems::program::{Instance, Refusal, Shown};
use crate::state::{Aside, Tab, View};
use crate::tasks::meant::{Checking, Verdict};

impl Session {
    /// Whether the program is yet to be read, or is being run or checked against Meant to solve.
    pub fn is_running(&self) -> bool {
        // The verdict waits for a pause in the typing.
        let is_held = self.meant().is_some() && self.unfinished_field().is_some();
        self.state.code.is_unread || self.solving().is_some() || is_held
    }

    /// Where a span of the program's own source is in the editor's text.
    pub fn in_editor(&self, span: Span) -> Span {
        self.state.program_tab().to_text()(span)
    }

    /// The memoised function of Your code, if it has one.
    pub(super) fn recurrence_span(&self) -> Option<Span> {
        let definition = &self.state.code.to_solve()?.definition;
        let span = self.state.code.to_text()(definition.outline.definition);
        definition.has_function().then_some(span)
    }

    /// The bugs that the run at hand shows, with their spans in the editor's text.
    pub fn findings(&self) -> Vec<Finding> {
        let placed = |it: &Finding| Finding { span: self.in_editor(it.span), ..it.clone() };
        self.ran().iter().flat_map(|ran| &ran.findings).map(placed).collect()
    }

    /// The names of the tables that could be shown, and which of them is. `None` if there is no choice.
    pub fn tables(&self) -> Option<(Vec<String>, usize)> {
        let last = self.program().filter(|_| self.state.tab.has_program()).map(|it| &*it.ran);
        let ran = self.ran().or(last)?;
        (ran.candidates.len() > 1).then(|| (ran.candidates.clone(), ran.chosen))
    }

    /// The likeliest table needs no name.
    pub(super) fn choose_table(&mut self, index: usize) {
        let Some((names, _)) = self.tables() else { return };
        let name = names.get(index).filter(|_| index > 0);
        self.state.program_tab_mut().choose_table(name.map(|name| name.as_str().into()));
    }

    /// The check against Meant to solve, once the program at hand has run.
    pub fn meant(&self) -> Option<&Checking> {
        let has_run = self.ran().is_some()
            || matches!(self.runs().next_run, NextRun::Refused(_, Refusal::Input(_)));
        self.meant.as_ref().filter(|_| has_run && self.state.shows_editor())
    }

    pub(super) fn follow_meant(&mut self) {
        let code = &self.state.code;
        match (code.solves, code.to_solve(), &mut self.meant) {
            _ if self.state.tab != Tab::Code => {}
            (Some(problem), Some(instance), Some(checking)) => checking.follow(problem, instance),
            (Some(problem), Some(instance), None) => {
                self.meant = Some(Checking::new(problem, instance.clone()));
            }
            _ => self.meant = None,
        }
    }

    /// One more slice of that check.
    pub(super) fn check_meant(&mut self) {
        if self.meant().is_some_and(|checking| checking.progress().is_some())
            && let Some(checking) = &mut self.meant
        {
            checking.work();
        }
    }

    fn meant_verdict(&self) -> Option<&Verdict> {
        self.meant()?.verdict()
    }

    pub(super) fn show_smallest(&mut self) {
        if let Some(instance) = self.meant_verdict().and_then(|it| it.smallest.clone()) {
            self.take_inputs(instance);
        }
    }

    pub(super) fn show_first_wrong(&mut self) {
        let Some(wrong) = self.meant_verdict().and_then(|it| it.first_wrong.as_ref()) else {
            return;
        };
        let (instance, entry) = (wrong.instance.clone(), wrong.entry);
        if self.take_inputs(instance) {
            self.show_entry(entry);
        }
    }

    /// Gives the program the inputs and the table of `instance`, unless a lock forbids it.
    fn take_inputs(&mut self, instance: Instance) -> bool {
        let code = &mut self.state.code;
        let is_new = code.to_solve().is_some_and(|old| !old.has_inputs_of(&instance));
        if is_new && self.state.frame.is_locked {
            return false;
        }
        code.choose_table(instance.table.clone());
        if is_new {
            code.take_inputs(instance);
            self.show_new_input();
        }
        true
    }

    /// Goes to a write or a call of the program at hand, as soon as that has run.
    pub(super) fn show_entry(&mut self, entry: EntryId) {
        self.wanted_entry = self.state.program_tab().to_solve().map(|it| (it.clone(), entry));
    }

    /// Says whether the place has moved.
    pub(super) fn show_wanted_entry(&mut self) -> bool {
        if self.is_waiting() {
            return false;
        }
        let Some((instance, entry)) = self.wanted_entry.take() else { return false };
        let Some(solved) = self.current_table().filter(|it| it.ran.instance == instance) else {
            return false;
        };
        let (step, cell) = match &solved.shown {
            Shown::Calls(solution) if entry < solution.recording().entry_count() => {
                let cell = solution.table.placement.cell(entry);
                (solution.table.placement.settled_at(cell).unwrap_or(0), Some(cell))
            }
            Shown::Writes(solution) if entry < solution.table.recording.entry_count() => {
                (solution.table.step_after(entry), solution.table.cell(entry))
            }
            Shown::Calls(_) | Shown::Writes(_) => return false,
        };
        let place = self.state.place_mut();
        place.open_view(View::Table);
        (place.step, place.moves, place.cell) = (step, 0, cell);
        (place.is_asking, place.trial) = (false, None);
        // The step is one of the table's own order.
        place.aside.take_if(|aside| *aside == Aside::OneRow);
        true
    }
}
