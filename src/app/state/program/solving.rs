//! Runs the open program in slices. The last good table stays while a run goes on or fails, but its
//! answer does not.

use std::rc::Rc;

use dp::scene::Trail;
use dp::{Table, Trace};
use runner::{Diagnostic, DiagnosticKind, Limits};

use super::ProgramTab;
use crate::listing::Code;
use crate::problems::program::code::Generated;
use crate::problems::program::size::{QUICK_WORK, TableSize};
use crate::problems::program::{Instance, Printed, Refusal, Solution, Solver};
use crate::problems::roles::Problem;
use crate::state::link::read_position;
use crate::state::{Solving, State, Tab};

/// A program that has run, with the traceback on screen.
pub struct SolvedProgram {
    pub solution: Rc<Solution>,
    printed: Printed,
    /// `None` if there is nothing to trace.
    pub trace: Option<Rc<Trace>>,
    code: Rc<Generated>,
    /// The detours that `trace` takes.
    detours: Vec<usize>,
}

/// What has become of an instance that is not the one on screen.
#[derive(Default)]
enum Attempt {
    #[default]
    None,
    Running(Box<Solver>),
    Refused(Instance, Refusal, Box<Printed>),
}

#[derive(Default)]
pub struct ProgramSolving {
    pub solved: Option<SolvedProgram>,
    attempt: Attempt,
    link_faults: Vec<String>,
}

impl ProgramSolving {
    /// How many cells the run has filled, while it goes on.
    pub fn cells_so_far(&self) -> Option<usize> {
        match &self.attempt {
            Attempt::Running(solver) => Some(solver.cells()),
            Attempt::None | Attempt::Refused(..) => None,
        }
    }

    /// What to mend in the program, placed in the editor's text.
    pub fn diagnostic(&self, program: &ProgramTab) -> Option<Diagnostic> {
        match &self.attempt {
            Attempt::Refused(_, Refusal::Program(error), _) => Some(program.in_text(error.clone())),
            _ => program.misreading.clone(),
        }
    }

    /// Whether the table on screen is of an earlier text or input.
    pub fn is_behind(&self, program: &ProgramTab) -> bool {
        self.solved.is_some() && !program.to_solve().is_some_and(|it| self.is_showing(it))
    }

    /// What the text and inputs at hand printed, once they have run.
    pub fn printed(&self, program: &ProgramTab) -> Option<&Printed> {
        match &self.attempt {
            Attempt::Refused(.., printed) => Some(printed),
            _ if self.is_behind(program) => None,
            _ => Some(&self.solved.as_ref()?.printed),
        }
    }

    fn is_showing(&self, instance: &Instance) -> bool {
        self.solved.as_ref().is_some_and(|solved| solved.solution.instance == *instance)
    }

    fn is_attempting(&self, instance: &Instance) -> bool {
        match &self.attempt {
            Attempt::None => false,
            Attempt::Running(solver) => solver.instance() == instance,
            Attempt::Refused(refused, ..) => refused == instance,
        }
    }

    fn start(&mut self, instance: &Instance) {
        self.attempt = match Solver::new(instance.clone()) {
            Ok(solver) => Attempt::Running(solver.into()),
            Err(refusal) => Attempt::Refused(instance.clone(), refusal, Box::default()),
        };
        self.solve_a_slice();
    }

    fn solve_a_slice(&mut self) {
        let Attempt::Running(solver) = &mut self.attempt else { return };
        match solver.work(QUICK_WORK) {
            Some(Ok(solution)) => {
                self.solved = Some(SolvedProgram::new(solution));
                self.attempt = Attempt::None;
            }
            Some(Err(refusal)) => {
                let printed = std::mem::take(&mut solver.printed);
                // An answer must not stand beside the table of other inputs.
                if printed.answer.is_some() {
                    self.solved = None;
                }
                self.attempt = Attempt::Refused(solver.instance().clone(), refusal, printed.into());
            }
            None => {}
        }
    }

    /// Makes the state's place a place in the table that is on screen.
    fn fit_place(&mut self, program: &mut ProgramTab) {
        let Some(solved) = &mut self.solved else { return };
        let is_new = program.size.as_ref().is_none_or(|it| it.instance != solved.solution.instance);
        if is_new {
            enter_table(program, TableSize::of(&solved.solution));
        }
        solved.retrace(&mut program.place.detours);
        let Some(size) = &mut program.size else { return };
        let place = &mut program.place;
        let moves = solved.trace.as_ref().map_or(0, |trace| trace.steps.len());
        let is_at_end = place.moves > 0 && place.moves >= size.moves;
        place.moves = if is_at_end { moves } else { place.moves.min(moves) };
        size.moves = moves;
        if let Some(query) = program.unread_position.take() {
            self.link_faults = read_position(query, place, solved.solution.schedule(), moves);
        }
    }
}

/// Opens a table on its first stage, or on its end if it is large or the last was finished.
fn enter_table(program: &mut ProgramTab, size: TableSize) {
    let place = &mut program.place;
    let mut is_finished = size.is_large();
    if let Some(old) = &program.size {
        is_finished |= place.step == old.cells && old.cells > old.first_cells;
        // Any answers are for the new table: the old one's went when the input changed.
        let progress = std::mem::take(&mut place.drafts.fill);
        place.restart(0);
        place.drafts.fill = progress;
    }
    place.step = if is_finished { size.cells } else { size.first_cells };
    place.moves = if is_finished { usize::MAX } else { 0 };
    program.size = Some(size);
}

impl SolvedProgram {
    fn new(solution: Solution) -> Self {
        let trace = solution.trace(&[]).map(Rc::new);
        let (printed, solution) = (Printed::of(&solution), Rc::new(solution));
        let code = Rc::new(Generated::new(solution.clone()));
        Self { solution, printed, code, trace, detours: Vec::new() }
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

impl Solving for ProgramSolving {
    fn follow(&mut self, state: &mut State) {
        if state.tab != Tab::Program {
            self.attempt = Attempt::None;
            return;
        }
        let program = &mut state.program;
        let wanted = program.to_solve();
        // The last table stays through an edit, but not for another problem.
        if program.size.is_none() && !wanted.is_some_and(|instance| self.is_showing(instance)) {
            self.solved = None;
        }
        match wanted {
            Some(instance) if self.is_attempting(instance) => {}
            Some(instance) if !self.is_showing(instance) => self.start(instance),
            _ => self.attempt = Attempt::None,
        }
        self.fit_place(program);
    }

    fn work(&mut self, state: &mut State) {
        if state.tab == Tab::Program {
            self.solve_a_slice();
            self.fit_place(&mut state.program);
        }
    }

    /// Nobody knows how many cells there will be, so this is the share of the most allowed.
    fn progress(&self) -> Option<f64> {
        Some(self.cells_so_far()? as f64 / Limits::default().cells as f64)
    }

    fn code(&self) -> Option<Rc<dyn Code>> {
        Some(self.solved.as_ref()?.code.clone())
    }

    fn problem(&self) -> Option<Rc<dyn Problem>> {
        Some(self.solved.as_ref()?.solution.clone())
    }

    fn trail(&self, moves: usize) -> Option<Trail> {
        Some(Trail { trace: self.solved.as_ref()?.trace.clone()?, moves })
    }

    /// An open editor shows a program's diagnostic itself, at its line.
    fn failure(&self, state: &State) -> Option<String> {
        let reason = match &self.attempt {
            Attempt::Refused(_, Refusal::Input(fault), _) => fault.message.clone(),
            _ if state.program.is_editing => return None,
            Attempt::Refused(_, Refusal::Program(error), _)
                if error.kind == DiagnosticKind::NoTable =>
            {
                error.message.clone()
            }
            _ => format!("The program stops at {}", self.diagnostic(&state.program)?),
        };
        let instead = if self.solved.is_some() { " Showing the last table for now." } else { "" };
        Some(format!("{}{instead}", reason.replace('`', "")))
    }

    fn take_link_faults(&mut self) -> Vec<String> {
        std::mem::take(&mut self.link_faults)
    }
}
