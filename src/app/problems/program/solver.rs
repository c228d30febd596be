//! Runs a program and lays out its table, in slices of work that can be paused or dropped.

use std::rc::Rc;

use dp::{Placer, RecordedTable, Recording};
use runner::python::Outline;
use runner::{Diagnostic, DiagnosticKind, Edited, Limits, Progress, Run};

use super::definition::new_run;
use super::{Instance, Printed, Ran, Shown, Solution};

/// About what it costs to look at one finished cell, in the evaluator's units of work.
const WORK_PER_CELL: u64 = 40;

/// Why there is no table.
#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    /// An input breaks a rule. The sentence starts with its name.
    Input(String),
    /// Its span and line are in the author's text, whatever the inputs are.
    Program(Diagnostic),
}

impl Refusal {
    /// `error` is placed in `program`, which is `instance` as it ran.
    fn placed(error: Diagnostic, instance: &Instance, program: &Edited) -> Self {
        let source = &instance.definition.source;
        let mut span = program.original(error.span);
        // The call that was added to a pasted class is not in the editor.
        span.end = span.end.min(source.len());
        span.start = span.start.min(span.end);
        Self::Program(Diagnostic { span, line: span.line(source), ..error })
    }

    fn never_called(outline: &Outline) -> Self {
        let Outline { name, source, definition, .. } = outline;
        let message = format!("With these inputs `{name}` is never called, so there is no table.");
        Self::Program(Diagnostic::new(DiagnosticKind::NoTable, source, *definition, message))
    }
}

pub struct Solver {
    pub instance: Instance,
    program: Edited,
    /// It is shared only once it has ended.
    run: Rc<Run>,
    has_run: bool,
    placer: Option<Placer>,
    /// What the run printed, if it gave no table.
    pub printed: Printed,
}

impl Solver {
    pub fn new(instance: Instance, limits: Limits) -> Result<Self, Refusal> {
        instance.check().map_err(Refusal::Input)?;
        let (program, printed) = (instance.program(), Printed::default());
        let run = new_run(&program.text, limits)
            .map_err(|error| Refusal::placed(error, &instance, &program))?;
        Ok(Self { instance, program, run: run.into(), has_run: false, placer: None, printed })
    }

    /// How many cells are filled. Nobody knows how many there will be.
    pub fn cells(&self) -> usize {
        self.run.entry_count()
    }

    /// Does about `budget` units of work, each a few nanoseconds. A small table is finished in one
    /// slice. A large one rests after running, and again before its cells are placed.
    pub fn work(&mut self, budget: u64) -> Option<Result<Solution, Refusal>> {
        let slice = (budget / WORK_PER_CELL).clamp(1, u32::MAX.into()) as usize;
        if !self.has_run {
            let progress = Rc::get_mut(&mut self.run)?.work(budget);
            if let Progress::Failed(error) = progress {
                self.printed = Printed::so_far(&*self.run);
                return Some(Err(Refusal::placed(error, &self.instance, &self.program)));
            }
            self.has_run = progress == Progress::Done;
            if !self.has_run || self.cells() > slice {
                return None;
            }
        }
        if self.placer.is_none() {
            self.placer = Placer::new(self.run.clone());
            if self.placer.is_none() {
                self.printed = Printed::with_answer(&*self.run, &self.run.answer());
                return Some(Err(Refusal::never_called(&self.instance.definition.outline)));
            }
            if self.cells() > slice {
                return None;
            }
        }
        let table = RecordedTable::new(self.placer.take_if(|it| it.work(slice))?.finish());
        let (instance, program) = (self.instance.clone(), self.program.clone());
        Some(Ok(Solution::new(instance, program, self.run.clone(), table)))
    }
}

impl Solver {
    /// Does about `budget` units of work, each a few nanoseconds.
    pub fn advance(&mut self, budget: u64) -> Option<Ran> {
        let result = self.work(budget)?;
        let mut ran = Ran::empty(self.instance.clone(), self.program.clone());
        ran.printed = std::mem::take(&mut self.printed);
        match result {
            Ok(solution) => {
                ran.printed = Printed::with_answer(solution.recording(), &solution.table.answer);
                ran.table = Some(Shown::Calls(solution.into()));
            }
            Err(Refusal::Program(error)) => ran.failure = Some(error),
            Err(Refusal::Input(_)) => {}
        }
        Some(ran)
    }
}

impl Instance {
    /// Without a pause, and for no longer than `limits` allow.
    pub fn solve_within(&self, limits: Limits) -> Result<Solution, Refusal> {
        let mut solver = Solver::new(self.clone(), limits)?;
        loop {
            if let Some(result) = solver.work(u64::MAX) {
                return result;
            }
        }
    }
}
