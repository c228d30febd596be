//! Runs a program and lays out its table, in slices of work that can be paused or dropped.

use std::fmt;
use std::rc::Rc;

use dp::{Placer, Recording};
use runner::python::{TableChoice, compile_with_inputs};
use runner::{Diagnostic, DiagnosticKind, Edited, Limits, Progress, Run};

use super::input::Fault;
use super::{Instance, Printed, Solution};

/// About what it costs to look at one finished cell, in the evaluator's units of work.
const WORK_PER_CELL: u64 = 40;

/// Why there is no table.
#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    Input(Fault),
    /// Its span and line are in the author's text, whatever the inputs are.
    Program(Diagnostic),
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Input(fault) => f.write_str(&fault.message),
            Self::Program(diagnostic) => diagnostic.fmt(f),
        }
    }
}

pub struct Solver {
    instance: Instance,
    program: Edited,
    phase: Phase,
    cells: usize,
    /// What the run printed, if it gave no table.
    pub printed: Printed,
}

enum Phase {
    Running(Box<Run>),
    Ran(Rc<Run>),
    Placing(Rc<Run>, Box<Placer>),
    Spent,
}

impl Solver {
    pub fn new(instance: Instance) -> Result<Self, Refusal> {
        Self::within(instance, Limits::default())
    }

    fn within(instance: Instance, limits: Limits) -> Result<Self, Refusal> {
        instance.check().map_err(Refusal::Input)?;
        let (program, printed) = (instance.program(), Printed::default());
        let mut solver = Self { program, instance, phase: Phase::Spent, cells: 0, printed };
        let compiled = compile_with_inputs(&solver.program.text, TableChoice::Found)
            .map_err(|error| solver.refusal(error))?;
        solver.phase = Phase::Running(Run::new(&compiled, limits).into());
        Ok(solver)
    }

    pub fn instance(&self) -> &Instance {
        &self.instance
    }

    /// How many cells are filled. Nobody knows how many there will be.
    pub fn cells(&self) -> usize {
        self.cells
    }

    /// Does about `budget` units of work, each a few nanoseconds. Once it has handed over the
    /// solution or a refusal, it is spent.
    pub fn work(&mut self, budget: u64) -> Option<Result<Solution, Refusal>> {
        let slice = (budget / WORK_PER_CELL).clamp(1, u32::MAX.into()) as usize;
        // A small table is finished in the same slice. A large one rests between phases.
        loop {
            let (phase, has_more) = match std::mem::replace(&mut self.phase, Phase::Spent) {
                Phase::Running(mut run) => match run.work(budget) {
                    Progress::Working { cells, .. } => {
                        self.cells = cells;
                        (Phase::Running(run), true)
                    }
                    Progress::Failed(error) => {
                        self.printed = Printed::so_far(&*run);
                        return Some(Err(self.refusal(error)));
                    }
                    Progress::Done => {
                        self.cells = run.entry_count();
                        (Phase::Ran(run.into()), false)
                    }
                },
                Phase::Ran(run) => {
                    let Some(placer) = Placer::new(run.clone()) else {
                        self.printed = Printed::with_answer(&*run, &run.answer());
                        return Some(Err(self.never_called()));
                    };
                    (Phase::Placing(run, placer.into()), false)
                }
                Phase::Placing(run, mut placer) => {
                    if placer.work(slice) {
                        let (instance, program) = (self.instance.clone(), self.program.clone());
                        return Some(Ok(Solution::new(instance, program, run, placer.finish())));
                    }
                    (Phase::Placing(run, placer), true)
                }
                Phase::Spent => return None,
            };
            self.phase = phase;
            if has_more || self.cells > slice {
                return None;
            }
        }
    }

    fn refusal(&self, error: Diagnostic) -> Refusal {
        let source = &self.instance.definition.source;
        let mut span = self.program.original(error.span);
        // The call that was added to a pasted class is not in the editor.
        span.end = span.end.min(source.len());
        span.start = span.start.min(span.end);
        Refusal::Program(Diagnostic { span, line: span.line(source), ..error })
    }

    fn never_called(&self) -> Refusal {
        let outline = &self.instance.definition.outline;
        let message =
            format!("With these inputs `{}` is never called, so there is no table.", outline.name);
        Refusal::Program(Diagnostic::new(
            DiagnosticKind::NoTable,
            &outline.source,
            outline.definition,
            message,
        ))
    }
}

impl Instance {
    /// Without a pause, so only for instances known to be small.
    pub fn solve(&self) -> Result<Solution, Refusal> {
        self.solve_within(Limits::default())
    }

    /// Without a pause, and for no longer than `limits` allow.
    pub fn solve_within(&self, limits: Limits) -> Result<Solution, Refusal> {
        let mut solver = Solver::within(self.clone(), limits)?;
        loop {
            if let Some(result) = solver.work(u64::MAX) {
                return result;
            }
        }
    }
}
