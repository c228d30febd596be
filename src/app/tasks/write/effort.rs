//! What the student's code costs: how to share out the work of a check, and how that cost grows.

use super::compare::{MarkingKey, Trial};

/// The most work for the student's code on one input.
pub const PATIENCE: u64 = 20_000_000;

/// The work for the student's code in a search, and the most if few inputs have passed by then.
const BUDGET: u64 = 150_000_000;
const STRETCHED_BUDGET: u64 = 600_000_000;
const MANY_INPUTS: usize = 1_000;

/// With fewer passes than this when the work is spent, nothing is known.
const ENOUGH_INPUTS: usize = 100;

/// Brute force gets no input larger than one that cost it this much.
const COSTLY: u64 = PATIENCE / 10;

/// Growth is measured at sizes that double, until the reference needs this much.
pub const GROWTH_SIZES: [usize; 7] = [4, 8, 16, 32, 64, 128, 256];
pub const GROWTH_WORK: u64 = 500_000;

pub struct Effort {
    pub passed: usize,
    total: u64,
    /// The least and the most work on an input that passed.
    cheapest: u64,
    costliest: u64,
    /// Inputs are passed over if the reference needs this much work for them.
    ceiling: u64,
}

impl Default for Effort {
    fn default() -> Self {
        Self { passed: 0, total: 0, cheapest: u64::MAX, costliest: 0, ceiling: u64::MAX }
    }
}

impl Effort {
    pub fn note_pass(&mut self, trial: &Trial) {
        let work = trial.student.work_done();
        self.passed += 1;
        self.cheapest = self.cheapest.min(work);
        self.costliest = self.costliest.max(work);
        self.note_run(trial);
    }

    pub fn note_run(&mut self, trial: &Trial) {
        let work = trial.student.work_done();
        self.total += work;
        if work > COSTLY && self.rises_steeply() {
            self.ceiling = self.ceiling.min(trial.key.run.work_done());
        }
    }

    /// Whether the work on inputs that passed rose so far that a larger one could use it all up.
    pub fn rises_steeply(&self) -> bool {
        self.costliest > PATIENCE / 100 && self.costliest / 10 > self.cheapest
    }

    pub fn affords(&self, key: &MarkingKey) -> bool {
        key.run.work_done() < self.ceiling
    }

    /// Costly code must meet larger inputs too before its work is spent.
    pub fn must_leave_small_inputs(&self) -> bool {
        self.total > BUDGET / 2
    }

    pub fn is_spent(&self) -> bool {
        self.total > if self.passed < MANY_INPUTS { STRETCHED_BUDGET } else { BUDGET }
    }

    pub fn has_too_few_passes(&self) -> bool {
        self.is_spent() && self.passed < ENOUGH_INPUTS
    }
}

/// `ratios` are of the student's work to the reference's, at sizes that double. Their level says
/// more about our evaluator than about the algorithm, so only a steady rise counts.
pub fn grows_faster(ratios: &[f64]) -> bool {
    let &[.., first, middle, last] = ratios else { return false };
    let rises_twice = middle > 1.4 * first && last > 1.5 * middle;
    (rises_twice && last >= 2.0) || last > 8.0 * first
}

/// The same for code that may fairly search a list of edges or words where the reference has
/// prepared it. Only a rise beyond two more powers of the size counts.
pub fn grows_far_faster(ratios: &[f64]) -> bool {
    matches!(ratios, &[.., first, _, last] if last > 20.0 * first)
}
