//! One run that records what loops write, and the placing of one table from that.

use std::rc::Rc;

use dp::written::{Candidate, Placer, WrittenTable, candidates};
use dp::{Answer, Finding, WriteRecording};
use runner::TableChoice;
use runner::{Diagnostic, DiagnosticKind, Edited, Limits, Progress, Run};

use super::super::{Instance, Printed};
use super::{Ran, Shown};
use crate::problems::loops::LoopSolution;

/// About what it costs to place one write, in the evaluator's units of work.
const WORK_PER_WRITE: u64 = 20;

/// The first slice is this much smaller, since the browser has yet to optimise the machine.
const YOUNG_SHARE: u64 = 8;

/// For a large table, each of these is a slice or more.
enum Stage {
    Running(Box<Run>),
    Ended(Box<Run>),
    Recorded(Rc<dyn WriteRecording>),
    Ranked(Rc<dyn WriteRecording>),
    Placing(Rc<dyn WriteRecording>, Box<Placer>),
    Placed(Box<WrittenTable>),
}

pub struct WriteSolver {
    instance: Instance,
    program: Edited,
    /// `None` once all is done.
    stage: Option<Stage>,
    /// How many the run has made so far.
    pub writes: usize,
    failure: Option<Diagnostic>,
    findings: Vec<Finding>,
    /// Without those that fit no grid.
    candidates: Vec<Candidate>,
}

impl WriteSolver {
    pub fn new(instance: Instance, limits: Limits) -> Result<Self, Diagnostic> {
        let program = instance.program();
        let run = instance.new_run(&program, TableChoice::Writes, limits)?;
        let stage = Some(Stage::Running(run.into()));
        let (writes, failure, findings, candidates) = Default::default();
        Ok(Self { instance, program, stage, writes, failure, findings, candidates })
    }

    /// A small table is finished in one slice.
    pub fn work(&mut self, budget: u64) -> Option<Ran> {
        let slice = (budget / WORK_PER_WRITE).clamp(1, u32::MAX.into()) as usize;
        loop {
            let next = match self.stage.take()? {
                Stage::Running(run) => self.run(run, budget),
                Stage::Ended(run) => {
                    self.findings = run.findings();
                    match run.into_writes() {
                        Some(recording) => Stage::Recorded(recording),
                        None => return Some(self.ran(None, None)),
                    }
                }
                Stage::Recorded(recording) => {
                    self.writes = self.writes.max(recording.entry_count());
                    self.candidates = candidates(&*recording);
                    Stage::Ranked(recording)
                }
                Stage::Ranked(recording) if self.candidates.is_empty() => {
                    return Some(self.ran(Some(recording), None));
                }
                Stage::Ranked(recording) => {
                    let placer = Placer::new(&*recording, &self.candidates[self.chosen()]);
                    Stage::Placing(recording, placer.into())
                }
                Stage::Placing(recording, placer) => self.place(recording, placer, slice),
                Stage::Placed(table) => {
                    return Some(self.ran(Some(table.recording.clone()), Some(*table)));
                }
            };
            let is_running = matches!(next, Stage::Running(_));
            self.stage = Some(next);
            if is_running || self.writes > slice / 8 {
                return None;
            }
        }
    }

    fn run(&mut self, mut run: Box<Run>, budget: u64) -> Stage {
        let budget = budget.min(run.work_done().max(budget / YOUNG_SHARE));
        if let Progress::Working { cells } = run.work(budget) {
            self.writes = cells;
            return Stage::Running(run);
        }
        self.failure.clone_from(&run.failure);
        Stage::Ended(run)
    }

    fn place(
        &mut self,
        recording: Rc<dyn WriteRecording>,
        mut placer: Box<Placer>,
        slice: usize,
    ) -> Stage {
        if !placer.work(slice) {
            return Stage::Placing(recording, placer);
        }
        match placer.finish() {
            Some(table) => Stage::Placed(table.into()),
            None => {
                self.candidates.remove(self.chosen());
                Stage::Ranked(recording)
            }
        }
    }

    /// The place of the candidate that the reader wants, or else of the likeliest.
    fn chosen(&self) -> usize {
        let is_wanted = |it: &Candidate| Some(&*it.name) == self.instance.table.as_deref();
        self.candidates.iter().position(is_wanted).unwrap_or(0)
    }

    fn printed(&self, recording: &dyn WriteRecording, answer: &Answer) -> Printed {
        match self.failure {
            Some(_) => Printed::so_far(recording),
            None => Printed::with_answer(recording, answer),
        }
    }

    fn ran(&self, recording: Option<Rc<dyn WriteRecording>>, table: Option<WrittenTable>) -> Ran {
        let mut ran = Ran::empty(self.instance.clone(), self.program.clone());
        if let Some(recording) = recording {
            let answer = table.as_ref().map_or_else(|| recording.answer(), |it| it.answer.clone());
            ran.printed = self.printed(&*recording, &answer);
            ran.add_findings(runner::loop_findings(&*recording, self.findings.clone()));
        }
        ran.failure = match (self.failure.clone(), &table) {
            (None, None) => Some(no_table()),
            (failure, _) => failure.map(|it| self.instance.placed_failure(&self.program, it)),
        };
        ran.candidates = self.candidates.iter().map(|it| it.name.clone()).collect();
        ran.chosen = self.chosen();
        ran.table = table.map(|it| Shown::Writes(LoopSolution::new(self.instance.clone(), it)));
        ran
    }
}

fn no_table() -> Diagnostic {
    Diagnostic::new(DiagnosticKind::NoTable, "", dp::Span::default(), "This run shows no table.")
        .with_hint("A table is what a loop fills, or the calls of a function that calls itself.")
}
