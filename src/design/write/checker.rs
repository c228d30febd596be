//! Runs the student's code beside the reference, in slices of work that can be paused or dropped.

use std::rc::Rc;

use dp_python::{Diagnostic, DiagnosticKind, Progress};

use super::compare::Trial;
use super::harness::{Harness, limits};
use super::inputs::Inputs;
use super::reference::MOST_WORK;
use super::{Level, Reference};
use crate::problems::program::Instance;

pub const MOST_INPUTS: usize = 2_000;

/// What it costs to make an input and two runs, and to compare one cell, in units of work.
const WORK_PER_INPUT: u64 = 8_000;
const WORK_PER_CELL: u64 = 60;

/// A check tries no more inputs once the reference, or the student's code, has had this much.
const REFERENCE_BUDGET: u64 = 50_000_000;
const STUDENT_BUDGET: u64 = 150_000_000;

/// The most work for the student's code on one input.
const PATIENCE: u64 = 40_000_000;

/// The most work that goes into making a counterexample smaller.
const SHRINKING_BUDGET: u64 = 40_000_000;

/// Growth is measured at sizes that double, until the reference needs this much.
const GROWTH_SIZES: [usize; 7] = [4, 8, 16, 32, 64, 128, 256];
const GROWTH_WORK: u64 = 500_000;

pub enum Verdict {
    /// The reference takes no input that is small enough to try.
    Unchecked,
    Failed {
        /// The smallest that was found.
        trial: Box<Trial>,
        /// How many inputs passed before any failed.
        passed: usize,
    },
    /// The budget ran out before the small inputs did.
    TooSlow {
        passed: usize,
    },
    Passed {
        inputs: usize,
        slowness: Option<Slowness>,
    },
}

/// On the largest input that was tried, the code needed at least `times` the reference's work.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slowness {
    pub size: usize,
    pub times: u64,
}

enum Phase {
    Searching,
    Shrinking {
        smallest: Box<Trial>,
        /// The next to try is the last.
        candidates: Vec<Instance>,
        /// The value of `spent` at which to stop.
        deadline: u64,
    },
    /// The student's work over the reference's, at each of [`GROWTH_SIZES`] so far.
    Timing(Vec<f64>),
}

pub struct Checker {
    pub(super) reference: Rc<Reference>,
    pub(super) level: Level,
    pub(super) code: Rc<str>,
    pub(super) student: Harness,
    /// Whether the student's own recursion is still taken as the table.
    has_table: bool,
    inputs: Inputs,
    phase: Phase,
    /// A trial whose student's run is not over.
    running: Option<Trial>,
    passed: usize,
    /// Units of work: the reference's with the overheads, and the student's.
    reference_work: u64,
    student_work: u64,
}

impl Checker {
    pub fn new(reference: Rc<Reference>, level: Level, code: Rc<str>) -> Result<Self, Diagnostic> {
        Ok(Self {
            student: Harness::for_student(&reference, level, &code)?,
            has_table: true,
            inputs: Inputs::new(reference.example()),
            phase: Phase::Searching,
            running: None,
            passed: 0,
            reference_work: 0,
            student_work: 0,
            reference,
            level,
            code,
        })
    }

    /// How many inputs have passed so far.
    pub fn passed(&self) -> usize {
        self.passed
    }

    fn spent(&self) -> u64 {
        self.reference_work + self.student_work
    }

    /// Does about `budget` units of work, each a few nanoseconds. It must not be called again
    /// once it has given its verdict.
    pub fn work(&mut self, budget: u64) -> Option<Verdict> {
        let end = self.spent().saturating_add(budget);
        while self.spent() < end {
            let verdict = match self.running.take() {
                Some(trial) => self.carry_on(trial, end - self.spent()),
                None => self.begin(),
            };
            if verdict.is_some() {
                return verdict;
            }
        }
        None
    }

    /// Starts the next trial, or else moves on to the next phase.
    fn begin(&mut self) -> Option<Verdict> {
        let spent = self.spent();
        let next = match &mut self.phase {
            Phase::Searching => {
                let is_spent = self.student_work > STUDENT_BUDGET;
                if is_spent && !self.inputs.is_drawing {
                    return Some(Verdict::TooSlow { passed: self.passed });
                }
                let is_done = self.passed == MOST_INPUTS || self.reference_work > REFERENCE_BUDGET;
                if is_spent || is_done { None } else { self.inputs.next() }
            }
            Phase::Shrinking { candidates, deadline, .. } => {
                candidates.pop().filter(|_| spent < *deadline)
            }
            Phase::Timing(ratios) => {
                GROWTH_SIZES.get(ratios.len()).and_then(|size| self.inputs.scaled(*size))
            }
        };
        let Some(instance) = next else { return self.end_phase() };
        self.running = self.trial(instance);
        if self.running.is_none() && matches!(self.phase, Phase::Timing(_)) {
            return self.end_phase();
        }
        None
    }

    /// `None` if the reference itself cannot take the input.
    fn trial(&mut self, instance: Instance) -> Option<Trial> {
        let mut reference = self.reference.harness.start(&instance.values, limits(MOST_WORK));
        let is_taken = reference.finish().is_ok() && reference.cell_count() > 0;
        let cells = reference.cell_count() as u64;
        self.reference_work += WORK_PER_INPUT + WORK_PER_CELL * cells + reference.work_done();
        if !is_taken {
            return None;
        }
        let student = self.student.start(&instance.values, limits(PATIENCE));
        Some(Trial { instance, reference, student, failure: None })
    }

    fn carry_on(&mut self, mut trial: Trial, budget: u64) -> Option<Verdict> {
        let before = trial.student.work_done();
        let progress = trial.student.work(budget);
        self.student_work += trial.student.work_done() - before;
        match progress {
            Progress::Working { .. } => {
                self.running = Some(trial);
                return None;
            }
            Progress::Failed(error) if self.does_without_table(&error) => {
                self.running = self.trial(trial.instance);
                return None;
            }
            Progress::Failed(error) => trial.failure = Some(error),
            Progress::Done => {}
        }
        self.judge(trial)
    }

    /// A subproblem of the student's own choice need not fit a table: it may be a string.
    fn does_without_table(&mut self, error: &Diagnostic) -> bool {
        let may_retry = self.level == Level::Answers && error.kind == DiagnosticKind::Unsupported;
        if may_retry
            && std::mem::take(&mut self.has_table)
            && let Ok(harness) = Harness::alone(&self.reference, &self.code, false)
        {
            self.student = harness;
            return true;
        }
        false
    }

    fn judge(&mut self, trial: Trial) -> Option<Verdict> {
        let is_right = trial.is_right(self.level);
        match &mut self.phase {
            Phase::Searching if is_right => self.passed += 1,
            Phase::Searching => self.shrink(trial, self.spent() + SHRINKING_BUDGET),
            Phase::Shrinking { .. } if is_right => {}
            Phase::Shrinking { deadline, .. } => {
                let deadline = *deadline;
                self.shrink(trial, deadline);
            }
            // A larger input may also show what no smaller one did, such as a table of fixed size.
            Phase::Timing(_) if !is_right && !is_out_of_room(&trial) => {
                self.shrink(trial, self.spent() + SHRINKING_BUDGET);
            }
            Phase::Timing(ratios) => {
                let work = trial.reference.work_done();
                ratios.push(trial.student.work_done() as f64 / work.max(1) as f64);
                if work > GROWTH_WORK || !is_right {
                    return self.end_phase();
                }
            }
        }
        None
    }

    fn shrink(&mut self, trial: Trial, deadline: u64) {
        // Everything smaller than a small input has passed already.
        let mut candidates =
            if self.inputs.is_drawing { self.inputs.smaller(&trial.instance) } else { Vec::new() };
        candidates.reverse();
        self.phase = Phase::Shrinking { smallest: trial.into(), candidates, deadline };
    }

    fn end_phase(&mut self) -> Option<Verdict> {
        match std::mem::replace(&mut self.phase, Phase::Timing(Vec::new())) {
            Phase::Searching if self.passed == 0 => Some(Verdict::Unchecked),
            Phase::Searching => None,
            Phase::Shrinking { smallest, .. } => {
                Some(Verdict::Failed { trial: smallest, passed: self.passed })
            }
            Phase::Timing(ratios) => {
                Some(Verdict::Passed { inputs: self.passed, slowness: slowness(&ratios) })
            }
        }
    }
}

/// Whether the run met one of our limits, which a larger input may do without being wrong.
fn is_out_of_room(trial: &Trial) -> bool {
    let kind = trial.failure.as_ref().map(|failure| &failure.kind);
    matches!(kind, Some(DiagnosticKind::Limit(_) | DiagnosticKind::Runaway { .. }))
}

/// A constant factor is no fault, so the ratio must grow at both of the last two doublings.
fn slowness(ratios: &[f64]) -> Option<Slowness> {
    let &[.., first, middle, last] = ratios else { return None };
    let grows = middle > 1.2 * first && last > 1.2 * middle && last > 1.8 * first;
    let slowness = Slowness { size: GROWTH_SIZES[ratios.len() - 1], times: last as u64 };
    ((grows && last >= 2.0) || last > 8.0 * first).then_some(slowness)
}
