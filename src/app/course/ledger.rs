//! Which changes belong in the record, whatever the protocol.

use super::CourseNotice;
use crate::session::Work;

#[derive(Default)]
pub struct Ledger {
    /// The work that was on screen last.
    seen: Option<Work>,
    /// The course's score, out of 100, which it may hold without its answers.
    pub grade: Option<u32>,
}

impl Ledger {
    /// Takes note of work that the student did not just do, such as the work in a link.
    pub fn see(&mut self, work: Option<Work>) {
        if work.is_some() {
            self.seen = work;
        }
    }

    /// Like [`Self::see`], but leaves changes to the same exercise for a later [`Self::enter`].
    pub fn see_first(&mut self, work: Work) {
        if self.seen.as_ref().is_none_or(|seen| seen.exercise != work.exercise) {
            self.seen = Some(work);
        }
    }

    /// Takes note of what the course holds.
    pub fn hold(&mut self, work: &Work) {
        if work.has_answers {
            // An unfinished 0 is not worth keeping at the price of newer work.
            self.grade = (work.percent() > 0 || work.is_complete).then(|| work.percent());
        }
    }

    /// Says whether `work` must be written. Looking at another exercise is no change, and starting
    /// again leaves a grade alone until the next answer.
    pub fn enter(&mut self, work: &Work) -> bool {
        if work.is_being_typed {
            return false;
        }
        let Some(before) = self.seen.replace(work.clone()) else { return false };
        let has_moved = before.exercise == work.exercise && before.progress != work.progress;
        if !has_moved || (self.grade.is_some() && !work.has_answers) {
            return false;
        }
        self.hold(work);
        true
    }

    /// A score never falls within one run of the questions, so a lower one is a new run.
    pub fn warning(&self, work: Option<Work>) -> Option<CourseNotice> {
        let (work, percent) = (work?, self.grade?);
        (work.percent() < percent).then_some(CourseNotice::WillReplace { percent })
    }
}
