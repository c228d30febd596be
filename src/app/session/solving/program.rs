//! Runs a tab's program in slices. The last table stays while a run goes on or cannot start, but
//! its answer does not.

use std::rc::Rc;

use dp::Trace;
use dp::written::WrittenTable;
use runner::Limits;

use crate::problems::common::Problem;
use crate::problems::program::size::QUICK_WORK;
use crate::problems::program::{Instance, Ran, Refusal, Shown, Solution, Solver};
use crate::state::{Aside, ProgramTab, TabState};

/// A run that gave a table, with the traceback on screen.
pub struct TracedProgram {
    pub ran: Box<Ran>,
    pub shown: Shown,
    /// `None` if there is nothing to trace.
    pub trace: Option<Rc<Trace>>,
    /// The detours that `trace` takes.
    detours: Vec<usize>,
}

/// What has become of an instance that is not the one on screen.
#[derive(Default)]
pub enum NextRun {
    #[default]
    None,
    Refused(Instance, Refusal),
    Running(Box<Solver>),
    /// After a run of several slices, tracing its table is one more.
    Ended(Box<Ran>, Shown),
    WithoutTable(Box<Ran>),
}

#[derive(Default)]
pub struct ProgramSolving {
    pub solved: Option<TracedProgram>,
    pub next_run: NextRun,
}

impl ProgramSolving {
    /// Starts on the program and inputs at hand if they are new, and drops work on older ones.
    pub fn follow(&mut self, program: &ProgramTab, is_typing: bool) {
        let wanted = program.to_solve();
        // The last table stays through an edit, but not for another problem.
        let is_left = program.entered.is_none() || program.is_empty();
        if is_left && !wanted.is_some_and(|instance| self.is_showing(instance)) {
            self.solved = None;
        }
        match wanted {
            Some(instance) if self.has_started(instance) => {}
            Some(instance) if !self.is_showing(instance) => self.start(instance),
            _ => self.next_run = NextRun::None,
        }
        // Half-typed code fails at each key. But an answer never stands beside another run's table.
        if let NextRun::WithoutTable(ran) = &self.next_run
            && (!is_typing || ran.printed.answer.is_some())
        {
            self.solved = None;
        }
    }

    /// Fits the tab's place to the table, and the table to that place. Gives the faults in a link
    /// that only a table could show.
    pub fn place(&mut self, program: &mut ProgramTab, keeps_step: bool) -> Vec<String> {
        let Some(solved) = &mut self.solved else { return Vec::new() };
        program.enter_table(&solved.ran, &solved.shown, keeps_step);
        solved.retrace(&mut program.place.detours);
        if program.place.aside == Some(Aside::OneRow) && solved.in_one_row().is_none() {
            program.refuse_one_row();
        }
        let moves = match &solved.trace {
            // One row has lost the cells that a traceback goes through.
            Some(trace) if !program.place.shows_one_row() => trace.steps.len(),
            _ => 0,
        };
        program.fit_place(solved.at(program.place.step, &program.place).schedule(), moves)
    }

    pub fn is_showing(&self, instance: &Instance) -> bool {
        self.solved.as_ref().is_some_and(|solved| solved.ran.instance == *instance)
    }

    fn has_started(&self, instance: &Instance) -> bool {
        match &self.next_run {
            NextRun::None => false,
            NextRun::Refused(refused, _) => refused == instance,
            NextRun::Running(solver) => solver.instance == *instance,
            NextRun::Ended(ran, _) | NextRun::WithoutTable(ran) => ran.instance == *instance,
        }
    }

    fn start(&mut self, instance: &Instance) {
        self.next_run = match Solver::new(instance.clone(), Limits::default()) {
            Ok(solver) => NextRun::Running(solver.into()),
            Err(refusal) => NextRun::Refused(instance.clone(), refusal),
        };
        self.work();
        if let NextRun::Ended(..) = self.next_run {
            self.work();
        }
    }

    /// How many cells the next run has filled, until it is on screen.
    pub fn cells_so_far(&self) -> Option<usize> {
        match &self.next_run {
            NextRun::Running(solver) => Some(solver.cells()),
            NextRun::Ended(_, shown) => Some(shown.problem().schedule().cell_count()),
            _ => None,
        }
    }

    /// A tab that is not open does no work.
    pub fn stop(&mut self) {
        if self.cells_so_far().is_some() {
            self.next_run = NextRun::None;
        }
    }

    pub fn work(&mut self) {
        self.next_run = match std::mem::take(&mut self.next_run) {
            NextRun::Running(mut solver) => match solver.advance(QUICK_WORK).map(Box::new) {
                None => NextRun::Running(solver),
                Some(ran) => match ran.table.clone() {
                    Some(shown) => NextRun::Ended(ran, shown),
                    None => NextRun::WithoutTable(ran),
                },
            },
            NextRun::Ended(ran, shown) => {
                self.solved = Some(TracedProgram::new(ran, shown));
                NextRun::None
            }
            other => other,
        };
    }
}

impl TracedProgram {
    fn new(ran: Box<Ran>, shown: Shown) -> Self {
        let mut traced = Self { ran, shown, trace: None, detours: Vec::new() };
        traced.trace = traced.trace_with(&[]).map(Rc::new);
        traced
    }

    /// The table, if it is one of calls.
    pub fn calls(&self) -> Option<&Rc<Solution>> {
        match &self.shown {
            Shown::Calls(solution) => Some(solution),
            Shown::Writes(_) => None,
        }
    }

    /// The same in the order that One row needs, if it has one.
    pub(crate) fn in_one_row(&self) -> Option<Rc<Solution>> {
        self.calls()?.in_one_row()
    }

    /// The table, if loops wrote it.
    pub(crate) fn writes(&self) -> Option<&Rc<WrittenTable>> {
        match &self.shown {
            Shown::Calls(_) => None,
            Shown::Writes(solution) => Some(&solution.table),
        }
    }

    /// What loops wrote differs from one step to the next.
    pub(crate) fn at(&self, step: usize, place: &TabState) -> Rc<dyn Problem> {
        match &self.shown {
            Shown::Calls(solution) => solution.clone(),
            Shown::Writes(solution) => solution.over(place.stride_to(step, &*solution.table)),
        }
    }

    /// What stands under the answer: its cell's headline, or why it has no cell.
    pub fn remark_on_answer(&self, has_headline: bool) -> Option<String> {
        match &self.shown {
            Shown::Calls(solution) => solution.remark_on_answer(has_headline),
            Shown::Writes(solution) => solution.remark_on_answer(!has_headline),
        }
    }

    fn trace_with(&self, detours: &[usize]) -> Option<Trace> {
        match &self.shown {
            _ if self.ran.failure.is_some() => None,
            Shown::Calls(solution) => solution.trace(detours),
            Shown::Writes(solution) => solution.trace(detours),
        }
    }

    /// Follows `detours`, and drops the last move's if they have come round to its first term.
    fn retrace(&mut self, detours: &mut Vec<usize>) {
        if self.detours == *detours {
            return;
        }
        self.trace = self.trace_with(detours).map(Rc::new);
        if let Some(&last) = detours.last() {
            let earlier: Vec<usize> = detours.iter().copied().filter(|it| *it != last).collect();
            if self.trace_with(&earlier).as_ref() == self.trace.as_deref() {
                *detours = earlier;
            }
        }
        self.detours.clone_from(detours);
    }
}
