//! Runs the student's code beside the reference, in slices of work that can be paused or dropped.

use std::rc::Rc;

use dp::Recording;
use runner::{Diagnostic, DiagnosticKind, Progress, Tidied};

use super::compare::{MarkingKey, Trial};
use super::effort::{Effort, GROWTH_SIZES, GROWTH_WORK, PATIENCE, grows_far_faster, grows_faster};
use super::entrant::{Entrant, Mark};
use super::harness::Harness;
use super::outgrowing::needed_long;
use super::reference::{MOST_WORK, Reference, start};
use crate::problems::program::Instance;
use crate::problems::program::generate::Cases;
use crate::problems::program::input::{Form, Input};

pub const MOST_INPUTS: usize = 2_000;

/// What it costs to make an input and two runs, and to compare one cell, in units of work.
const WORK_PER_INPUT: u64 = 8_000;
const WORK_PER_CELL: u64 = 60;

/// A check tries no more inputs once the reference has had this much work.
const REFERENCE_BUDGET: u64 = 80_000_000;

/// The most work that goes into making a counterexample smaller.
const SHRINKING_BUDGET: u64 = 40_000_000;

/// A search ends once this many runs have been cut off.
const MOST_CUT_OFF: usize = 5;

/// Why nothing is known of the code.
#[derive(Clone)]
pub enum Obstacle {
    /// The reference takes no input that is small enough to try.
    NoInput,
    /// One of our limits is in the way. It is placed in the code.
    Beyond(Diagnostic),
    /// Most inputs overrun an array of a fixed size, as this one did.
    TooSmall(Diagnostic),
    /// The code costs so much on each input that too few were tried.
    TooCostly,
}

pub enum Conclusion {
    Undecided(Obstacle),
    /// The smallest failure that was found.
    Failed(Box<Trial>),
    /// It is slow if its work grows faster than the reference's.
    Passed {
        is_slow: bool,
    },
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

pub struct Checker<E = Harness> {
    pub(super) reference: Rc<Reference>,
    pub student: E,
    /// The first trial that was [`Mark::Excused`].
    pub excused: Option<Trial>,
    /// The first that was [`Mark::Outgrown`], and how many were.
    pub outgrown: Option<(Trial, usize)>,
    pub(super) inputs: Cases,
    phase: Phase,
    /// A trial whose student's run is not over.
    running: Option<Trial>,
    effort: Effort,
    /// The trials that were cut off while searching.
    cut_off: Vec<(Rc<MarkingKey>, Diagnostic)>,
    /// Units of work: the reference's with the overheads, and the student's.
    reference_work: u64,
    student_work: u64,
}

impl Checker {
    pub fn new(reference: Rc<Reference>, written: Rc<str>) -> Result<Self, Diagnostic> {
        let language = reference.language;
        let tidied = Tidied::of(&written, language);
        let refused = |mut error: Diagnostic| {
            if language.unless_other(&written) != language {
                error.hints.push(format!("It is read as {}.", language.title()));
            }
            tidied.placed(error)
        };
        let student = Harness::new(&reference, tidied.text()).map_err(refused)?;
        Ok(Self::of(reference, student))
    }
}

impl<E: Entrant> Checker<E> {
    pub fn of(reference: Rc<Reference>, student: E) -> Self {
        Self {
            student,
            excused: None,
            outgrown: None,
            inputs: Cases::new(&reference.definition),
            phase: Phase::Searching,
            running: None,
            effort: Effort::default(),
            cut_off: Vec::new(),
            reference_work: 0,
            student_work: 0,
            reference,
        }
    }

    /// How many inputs have passed so far.
    pub fn passed(&self) -> usize {
        self.effort.passed
    }

    fn spent(&self) -> u64 {
        self.reference_work + self.student_work
    }

    /// Does about `budget` units of work, each a few nanoseconds. It must not be called again
    /// once it has come to its conclusion.
    pub fn work(&mut self, budget: u64) -> Option<Conclusion> {
        let end = self.spent().saturating_add(budget);
        while self.spent() < end {
            let conclusion = match self.running.take() {
                Some(trial) => self.carry_on(trial, end - self.spent()),
                None => self.begin(),
            };
            if conclusion.is_some() {
                return conclusion;
            }
        }
        None
    }

    /// Starts the next trial, or else moves on to the next phase.
    fn begin(&mut self) -> Option<Conclusion> {
        let Some(instance) = self.next_input() else { return self.end_phase() };
        if !self.student.takes(&instance) {
            self.reference_work += WORK_PER_INPUT;
            return None;
        }
        match (self.key(instance), &self.phase) {
            (None, Phase::Timing(_)) => return self.end_phase(),
            (None, _) => {}
            (Some(key), Phase::Searching) if !self.effort.affords(&key) => {}
            (Some(key), Phase::Timing(_)) => {
                self.running = Some(self.trial(key.with_last_call_only().into()));
            }
            (Some(key), _) => self.running = Some(self.trial(key.into())),
        }
        None
    }

    fn next_input(&mut self) -> Option<Instance> {
        let spent = self.spent();
        match &mut self.phase {
            Phase::Searching => {
                self.inputs.is_drawing |= self.effort.must_leave_small_inputs();
                let is_over = self.effort.passed == MOST_INPUTS
                    || self.reference_work > REFERENCE_BUDGET
                    || self.effort.is_spent()
                    || self.cut_off.len() == MOST_CUT_OFF;
                if is_over { None } else { self.inputs.next() }
            }
            Phase::Shrinking { deadline, .. } if spent >= *deadline => None,
            Phase::Shrinking { candidates, .. } => candidates.pop(),
            Phase::Timing(_) if !E::IS_TIMED => None,
            Phase::Timing(ratios) => self.inputs.scaled(*GROWTH_SIZES.get(ratios.len())?),
        }
    }

    /// `None` if the reference itself cannot take the input.
    fn key(&mut self, instance: Instance) -> Option<MarkingKey> {
        let mut run = start(&self.reference.program, &instance, MOST_WORK);
        let outcome = run.finish();
        let cells = run.entry_count() as u64;
        self.reference_work += WORK_PER_INPUT + WORK_PER_CELL * cells + run.work_done();
        outcome.ok()?;
        let key = MarkingKey::new(instance, run)?;
        // Tied items may come in any order, and only the last cell is the same in all of them.
        let has_tie = self.reference.sorts_a_tie(&key.instance);
        Some(if has_tie { key.with_last_call_only() } else { key })
    }

    fn trial(&self, key: Rc<MarkingKey>) -> Trial {
        Trial { student: self.student.start(&key, PATIENCE), key, failure: None }
    }

    fn carry_on(&mut self, mut trial: Trial, budget: u64) -> Option<Conclusion> {
        let before = trial.student.work_done();
        let progress = trial.student.work(budget);
        self.student_work += trial.student.work_done() - before;
        match progress {
            Progress::Working { .. } => {
                self.running = Some(trial);
                return None;
            }
            Progress::Failed(error) if self.student.gets_round(&error) => {
                self.running = Some(self.trial(trial.key));
                return None;
            }
            Progress::Failed(error) => trial.failure = Some(error),
            Progress::Done => {}
        }
        self.judge(trial)
    }

    fn judge(&mut self, trial: Trial) -> Option<Conclusion> {
        let mark = self.student.mark(&trial);
        match (&mut self.phase, mark) {
            (Phase::Searching, Mark::Right) => self.effort.note_pass(&trial),
            (Phase::Searching, Mark::CutOff) => {
                self.effort.note_run(&trial);
                // Every smaller input has been tried, so there is nothing more to learn.
                if !self.inputs.is_drawing && !self.effort.rises_steeply() {
                    return Some(self.stuck(trial));
                }
                self.cut_off.extend(trial.failure.map(|failure| (trial.key, failure)));
            }
            (Phase::Searching, Mark::Excused) => {
                self.effort.note_run(&trial);
                self.excused.get_or_insert(trial);
            }
            (Phase::Searching, Mark::Outgrown) => {
                self.effort.note_run(&trial);
                self.outgrown.get_or_insert((trial, 0)).1 += 1;
            }
            (Phase::Searching, Mark::Unknown) => return Some(self.stuck(trial)),
            (Phase::Shrinking { deadline, .. }, Mark::Wrong) => {
                let deadline = *deadline;
                self.shrink(trial, deadline);
            }
            (Phase::Shrinking { .. }, _) => {}
            // A larger input may also show what no smaller one did, such as a table of fixed size.
            (_, Mark::Wrong) => self.shrink(trial, self.spent() + SHRINKING_BUDGET),
            (Phase::Timing(_), Mark::Unknown) => return self.end_phase(),
            (Phase::Timing(_), Mark::Outgrown) => {
                if needed_long(&trial, &self.reference) {
                    self.outgrown.get_or_insert((trial, 1));
                }
                return self.end_phase();
            }
            (Phase::Timing(ratios), _) => {
                let work = trial.key.run.work_done();
                ratios.push(trial.student.work_done() as f64 / work.max(1) as f64);
                if work > GROWTH_WORK || mark == Mark::CutOff {
                    return self.end_phase();
                }
            }
        }
        None
    }

    /// For a run that could not end. It is the student's mistake only if it was cut off in code
    /// that can go on for ever, although inputs like it took next to nothing.
    fn stuck(&self, trial: Trial) -> Conclusion {
        let is_endless = |failure: &Diagnostic| match failure.kind {
            DiagnosticKind::Runaway { .. } => true,
            DiagnosticKind::Limit(_) => self.student.may_never_end(failure.span),
            _ => false,
        };
        match &trial.failure {
            Some(failure) if !is_endless(failure) => {
                Conclusion::Undecided(Obstacle::Beyond(self.student.placed(failure)))
            }
            _ => Conclusion::Failed(trial.into()),
        }
    }

    fn shrink(&mut self, trial: Trial, deadline: u64) {
        // Everything smaller than a small input has passed already.
        let mut candidates = match self.inputs.is_drawing {
            true => self.inputs.generator.smaller(&trial.key.instance),
            false => Vec::new(),
        };
        candidates.reverse();
        self.phase = Phase::Shrinking { smallest: trial.into(), candidates, deadline };
    }

    fn end_phase(&mut self) -> Option<Conclusion> {
        match std::mem::replace(&mut self.phase, Phase::Timing(Vec::new())) {
            Phase::Searching => self.end_search(),
            Phase::Shrinking { smallest, .. } => Some(Conclusion::Failed(smallest)),
            Phase::Timing(ratios) => {
                let mut forms = self.reference.definition.inputs.iter().filter_map(Input::form);
                let grows =
                    if forms.any(Form::is_prepared) { grows_far_faster } else { grows_faster };
                Some(Conclusion::Passed { is_slow: grows(&ratios) })
            }
        }
    }

    /// `None` if the code has passed so far.
    fn end_search(&mut self) -> Option<Conclusion> {
        let smallest = self.cut_off.iter().min_by_key(|(key, _)| key.run.work_done());
        match smallest.cloned() {
            Some((key, failure)) if !self.effort.rises_steeply() => {
                Some(self.stuck(Trial { failure: Some(failure), ..self.trial(key) }))
            }
            _ if let Some((Trial { failure: Some(failure), .. }, count)) = &self.outgrown
                && *count > self.passed() =>
            {
                Some(Conclusion::Undecided(Obstacle::TooSmall(self.student.placed(failure))))
            }
            _ if self.passed() == 0 => Some(Conclusion::Undecided(Obstacle::NoInput)),
            _ if self.effort.has_too_few_passes() => {
                Some(Conclusion::Undecided(Obstacle::TooCostly))
            }
            _ => None,
        }
    }
}
