//! One run that records what loops write, and the placing of one table from that.

use std::rc::Rc;

use dp::WriteRecording;
use dp::written::{Candidate, Placer, WrittenTable, candidates};
use runner::python::TableChoice;
use runner::{Diagnostic, DiagnosticKind, Edited, Limits, Progress, Run};

use super::super::{Instance, Printed};
use super::{Ran, Shown};
use crate::problems::loops::LoopSolution;

/// About what it costs to place one write, in the evaluator's units of work.
const WORK_PER_WRITE: u64 = 20;

pub struct WriteSolver {
    instance: Instance,
    program: Edited,
    /// `None` once it has ended.
    run: Option<Run>,
    failure: Option<Diagnostic>,
    recording: Option<Rc<dyn WriteRecording>>,
    /// Those that are not yet known to fit no grid.
    candidates: Vec<Candidate>,
    /// The place of a candidate, and its placer.
    placing: Option<(usize, Placer)>,
}

impl WriteSolver {
    pub fn new(instance: Instance, limits: Limits) -> Result<Self, Diagnostic> {
        let program = instance.program();
        let run = Some(instance.new_run(&program, TableChoice::Writes, limits)?);
        let candidates = Vec::new();
        Ok(Self {
            instance,
            program,
            run,
            failure: None,
            recording: None,
            candidates,
            placing: None,
        })
    }

    pub fn writes(&self) -> usize {
        match (&self.run, &self.recording) {
            (Some(run), _) => dp::Recording::entry_count(run),
            (None, recording) => recording.as_ref().map_or(0, |it| it.entry_count()),
        }
    }

    /// A small table is finished in one slice. A large one rests between any two of its stages.
    pub fn work(&mut self, budget: u64) -> Option<Ran> {
        let slice = (budget / WORK_PER_WRITE).clamp(1, u32::MAX.into()) as usize;
        loop {
            let ran = self.stage(budget, slice);
            if ran.is_some() || self.run.is_some() || self.writes() > slice / 8 {
                return ran;
            }
        }
    }

    fn stage(&mut self, budget: u64, slice: usize) -> Option<Ran> {
        if let Some(run) = &mut self.run {
            if !matches!(run.work(budget), Progress::Working { .. }) {
                self.failure = run.failure.clone();
                self.recording = self.run.take()?.into_writes();
                self.candidates = self.recording.as_deref().map(candidates).unwrap_or_default();
            }
            return None;
        }
        if let Some((_, placer)) = &mut self.placing {
            if !placer.work(slice) {
                return None;
            }
            let (place, placer) = self.placing.take()?;
            match placer.finish() {
                Some(table) => return Some(self.ran(Some(table), place)),
                None => self.candidates.remove(place),
            };
        }
        let is_wanted = |it: &Candidate| Some(&*it.name) == self.instance.table.as_deref();
        let place = self.candidates.iter().position(is_wanted).unwrap_or(0);
        let (Some(recording), Some(candidate)) = (&self.recording, self.candidates.get(place))
        else {
            return Some(self.ran(None, 0));
        };
        self.placing = Some((place, Placer::new(&**recording, candidate)));
        None
    }

    fn ran(&self, table: Option<WrittenTable>, chosen: usize) -> Ran {
        let mut ran = Ran::empty(self.instance.clone(), self.program.clone());
        ran.printed = match (self.recording.as_deref(), &table) {
            (None, _) => Printed::default(),
            (Some(recording), _) if self.failure.is_some() => Printed::so_far(recording),
            (_, Some(table)) => Printed::with_answer(&*table.recording, &table.answer),
            (Some(recording), None) => Printed::with_answer(recording, &recording.answer()),
        };
        ran.failure = match (self.failure.clone(), &table) {
            (None, None) => Some(no_table()),
            (failure, _) => failure.map(|it| self.instance.placed_failure(&self.program, it)),
        };
        ran.candidates = self.candidates.iter().map(|it| it.name.clone()).collect();
        ran.chosen = chosen;
        ran.table = table.map(|it| Shown::Writes(LoopSolution::new(self.instance.clone(), it)));
        ran
    }
}

fn no_table() -> Diagnostic {
    Diagnostic::new(DiagnosticKind::NoTable, "", dp::Span::default(), "This run shows no table.")
        .with_hint("A table is what a loop fills, or the calls of a function that calls itself.")
}
