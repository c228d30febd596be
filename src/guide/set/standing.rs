//! How one student stands on one task.

use super::FULL_MARK;
use crate::lesson::{Lesson, link};
use crate::session::Work;
use crate::text::joined;

#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    /// The open attempt, from 1.
    pub attempt: u32,
    /// The seed of its instance, from when it is begun.
    pub seed: Option<u64>,
    /// The student's work on it, as keys to add to the instance's link.
    pub keys: String,
    /// Whether its last question has been marked.
    pub is_finished: bool,
    /// The attempt that counts. `None` until an answer has been marked.
    pub best: Option<Best>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Best {
    pub attempt: u32,
    /// Out of [`FULL_MARK`].
    pub mark: u32,
}

impl Default for Standing {
    fn default() -> Self {
        Self { attempt: 1, seed: None, keys: String::new(), is_finished: false, best: None }
    }
}

impl Standing {
    pub fn is_begun(&self) -> bool {
        self.seed.is_some()
    }

    pub fn best_mark(&self) -> u32 {
        self.best.map_or(0, |best| best.mark)
    }

    /// Takes the open attempt's work, and says whether it is new.
    pub(super) fn take(&mut self, lesson: &Lesson, work: &Work, hint_cost: u32) -> bool {
        let keys = own_keys(lesson);
        if self.is_finished || keys == self.keys {
            return false;
        }
        self.keys = keys;
        self.seed = lesson.place().seed;
        self.is_finished = work.is_complete;
        let mark = mark(lesson, work, hint_cost);
        if work.has_answers && self.best.is_none_or(|best| mark > best.mark) {
            self.best = Some(Best { attempt: self.attempt, mark });
        }
        true
    }

    pub(super) fn start_next(&mut self) {
        *self =
            Self { attempt: self.attempt.saturating_add(1), best: self.best, ..Self::default() };
    }

    /// Whether this is `earlier`'s own attempt, taken further.
    pub(super) fn goes_on_from(&self, earlier: &Self) -> bool {
        (self.attempt, self.seed) == (earlier.attempt, earlier.seed)
            && self.best_mark() > earlier.best_mark()
    }
}

/// The keys that the lesson's link has only because of the student's work.
fn own_keys(lesson: &Lesson) -> String {
    let (worked, blank) = (link::write(lesson), link::write(&lesson.without_progress()));
    let given: Vec<&str> = blank.split(['?', '&']).collect();
    joined(worked.split(['?', '&']).filter(|pair| !given.contains(pair)), "&")
}

/// A hint costs a share of the question that it is about. A design task is one question.
fn mark(lesson: &Lesson, work: &Work, hint_cost: u32) -> u32 {
    let kept = |hints: usize| (1.0 - hints as f64 * f64::from(hint_cost) / 100.0).max(0.0);
    let place = lesson.place();
    let share = if place.design_task().is_some() {
        kept(work.hints)
    } else {
        let right = place.progress.done.iter().filter(|record| record.is_first_try());
        let all_kept: f64 = right.map(|record| kept(record.hints)).sum();
        all_kept / place.progress.first_tries().max(1) as f64
    };
    (work.score * share * f64::from(FULL_MARK)).round() as u32
}
