//! Runs the open program in slices. The last good table stays while a run goes on or fails, but its
//! answer does not.

use std::rc::Rc;

use dp::Trace;
use runner::Limits;

use crate::problems::program::size::QUICK_WORK;
use crate::problems::program::{Instance, Printed, Refusal, Solution, Solver};
use crate::state::State;

/// A program that has run, with the traceback on screen.
pub struct TracedProgram {
    pub solution: Rc<Solution>,
    pub(crate) printed: Printed,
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
    Running(Box<Solver>),
    Refused(Instance, Refusal, Box<Printed>),
}

#[derive(Default)]
pub struct ProgramSolving {
    pub solved: Option<TracedProgram>,
    pub next_run: NextRun,
}

impl ProgramSolving {
    /// Starts on the program and inputs at hand if they are new, and drops work on older ones.
    /// Gives the faults in a link that only a table could show.
    pub fn follow(&mut self, state: &mut State) -> Vec<String> {
        if !state.tab.has_program() {
            self.next_run = NextRun::None;
            return Vec::new();
        }
        let program = state.program_tab_mut();
        let wanted = program.to_solve();
        // The last table stays through an edit, but not for another problem.
        if program.size.is_none() && !wanted.is_some_and(|instance| self.is_showing(instance)) {
            self.solved = None;
        }
        match wanted {
            Some(instance) if self.has_started(instance) => {}
            Some(instance) if !self.is_showing(instance) => self.start(instance),
            _ => self.next_run = NextRun::None,
        }
        let Some(solved) = &mut self.solved else { return Vec::new() };
        program.enter_table(&solved.solution);
        solved.retrace(&mut program.place.detours);
        let moves = solved.trace.as_ref().map_or(0, |trace| trace.steps.len());
        program.fit_moves(&solved.solution, moves)
    }

    pub fn is_showing(&self, instance: &Instance) -> bool {
        self.solved.as_ref().is_some_and(|solved| solved.solution.instance == *instance)
    }

    fn has_started(&self, instance: &Instance) -> bool {
        match &self.next_run {
            NextRun::None => false,
            NextRun::Running(solver) => solver.instance == *instance,
            NextRun::Refused(refused, ..) => refused == instance,
        }
    }

    fn start(&mut self, instance: &Instance) {
        self.next_run = match Solver::new(instance.clone(), Limits::default()) {
            Ok(solver) => NextRun::Running(solver.into()),
            Err(refusal) => NextRun::Refused(instance.clone(), refusal, Box::default()),
        };
        self.work();
    }

    pub fn work(&mut self) {
        let NextRun::Running(solver) = &mut self.next_run else { return };
        match solver.work(QUICK_WORK) {
            Some(Ok(solution)) => {
                self.solved = Some(TracedProgram::new(solution));
                self.next_run = NextRun::None;
            }
            Some(Err(refusal)) => {
                let printed = std::mem::take(&mut solver.printed);
                // An answer must not stand beside the table of other inputs.
                if printed.answer.is_some() {
                    self.solved = None;
                }
                self.next_run = NextRun::Refused(solver.instance.clone(), refusal, printed.into());
            }
            None => {}
        }
    }
}

impl TracedProgram {
    fn new(solution: Solution) -> Self {
        let trace = solution.trace(&[]).map(Rc::new);
        let printed = Printed::with_answer(solution.recording(), &solution.table.answer);
        Self { solution: solution.into(), printed, trace, detours: Vec::new() }
    }

    /// Follows `detours`, and drops the last move's if they have come round to its first term.
    fn retrace(&mut self, detours: &mut Vec<usize>) {
        if self.detours == *detours {
            return;
        }
        self.trace = self.solution.trace(detours).map(Rc::new);
        if let Some(&last) = detours.last() {
            let earlier: Vec<usize> = detours.iter().copied().filter(|it| *it != last).collect();
            if self.solution.trace(&earlier).as_ref() == self.trace.as_deref() {
                *detours = earlier;
            }
        }
        self.detours.clone_from(detours);
    }
}
