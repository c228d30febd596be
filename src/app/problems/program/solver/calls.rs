//! One run that records a function's calls, and their placing.

use std::rc::Rc;

use dp::{Placer, RecordedTable, Recording};
use runner::{Diagnostic, DiagnosticKind, DocField, Edited, Limits, Progress, Run};

use super::super::{Instance, Printed, Solution};
use super::{Ran, Refusal, Shown};

/// About what it costs to look at one finished cell, in the evaluator's units of work.
const WORK_PER_CELL: u64 = 40;

pub struct CallSolver {
    /// Its outline tells of the function.
    instance: Instance,
    program: Edited,
    /// It is shared only once it has ended.
    pub run: Rc<Run>,
    has_run: bool,
    placer: Option<Placer>,
}

impl CallSolver {
    pub fn new(instance: Instance, limits: Limits) -> Result<Self, Diagnostic> {
        let program = instance.program();
        let run = instance.new_run(&program, instance.definition.outline.choice(), limits)?;
        Ok(Self { instance, program, run: run.into(), has_run: false, placer: None })
    }

    /// A small table is finished in one slice. A large one rests after running, and again before
    /// its cells are placed. It ends in `Some(None)` if no call returned.
    fn solve(&mut self, budget: u64) -> Option<Option<Solution>> {
        let slice = (budget / WORK_PER_CELL).clamp(1, u32::MAX.into()) as usize;
        if !self.has_run {
            let progress = Rc::get_mut(&mut self.run)?.work(budget);
            self.has_run = !matches!(progress, Progress::Working { .. });
            if !self.has_run || self.run.entry_count() > slice {
                return None;
            }
        }
        if self.placer.is_none() {
            let picture = self.instance.definition.field(DocField::Picture);
            let is_parse = picture.is_some_and(|it| it.starts_with("parse("));
            self.placer = match self.instance.definition.set_parameter() {
                Some(parameter) => Placer::by_sets(self.run.clone(), parameter),
                None if is_parse => Placer::by_spans(self.run.clone()),
                None => Placer::new(self.run.clone()),
            };
            if self.placer.is_none() {
                return Some(None);
            }
            if self.run.entry_count() > slice {
                return None;
            }
        }
        let table = RecordedTable::new(self.placer.take_if(|it| it.work(slice))?.finish());
        let (instance, program) = (self.instance.clone(), self.program.clone());
        let mut solution = Solution::new(instance, program, self.run.clone(), table);
        solution.table.placement.over_vertices = solution.order_over_vertices();
        Some(Some(solution))
    }

    pub fn work(&mut self, budget: u64) -> Option<Ran> {
        let solution = self.solve(budget)?;
        let mut ran = Ran::empty(self.instance.clone(), self.program.clone());
        ran.printed = match (&self.run.failure, &solution) {
            (Some(_), _) => Printed::so_far(&*self.run),
            (None, Some(solution)) => Printed::with_answer(&*self.run, &solution.table.answer),
            (None, None) => Printed::with_answer(&*self.run, &self.run.answer()),
        };
        ran.failure = match (self.run.failure.clone(), &solution) {
            (None, None) => Some(self.never_called()),
            (failure, _) => failure.map(|it| self.instance.placed_failure(&self.program, it)),
        };
        ran.add_findings(self.run.findings());
        ran.table = solution.map(|solution| Shown::Calls(solution.into()));
        Some(ran)
    }

    fn never_called(&self) -> Diagnostic {
        let outline = &self.instance.definition.outline;
        let name = &outline.name;
        let what = if self.run.is_cut_short() { "never returns" } else { "is never called" };
        let message = format!("With these inputs `{name}` {what}, so there is no table.");
        Diagnostic::new(DiagnosticKind::NoTable, &outline.source, outline.definition, message)
    }
}

impl Instance {
    /// The table of its function's calls, without a pause, and for no longer than `limits` allow.
    pub fn solve_within(&self, limits: Limits) -> Result<Solution, Refusal> {
        self.check().map_err(Refusal::Input)?;
        let mut solver = CallSolver::new(self.clone(), limits).map_err(Refusal::Program)?;
        if let Some(Err(failure)) = Rc::get_mut(&mut solver.run).map(Run::finish) {
            return Err(Refusal::Program(self.placed_failure(&solver.program, failure)));
        }
        loop {
            if let Some(solution) = solver.solve(u64::MAX) {
                return solution.ok_or_else(|| Refusal::Program(solver.never_called()));
            }
        }
    }
}
