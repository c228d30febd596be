//! A walk that is homework: the student's decisions, and a course's record.

use super::Walk;
use crate::lessons::set::{Decision, Homework, Student};
use crate::lessons::visit::Visit;
use crate::link::Stored;
use crate::session::Session;

impl Walk {
    /// Asks the student to confirm a decision or, with `None`, stops asking.
    pub(super) fn propose(&mut self, decision: Option<Decision>) {
        if let Some(homework) = &mut self.homework {
            homework.pending = decision;
        }
    }

    pub(super) fn decide(&mut self, decision: Decision, session: &mut Session) {
        let Some(homework) = &mut self.homework else { return };
        homework.decide(decision, self.index);
        self.reload(session);
    }

    /// Drops all that has been done, which may be another student's.
    pub(crate) fn start_over(&mut self, session: &mut Session) {
        self.homework = Homework::new(self.lesson());
        self.visits.fill(Visit::default());
        self.index = 0;
        self.reload(session);
    }

    /// Takes what a course holds. A student who has already begun stays where they are.
    pub(crate) fn resume(
        &mut self,
        student: &Student,
        state: Option<&Stored>,
        session: &mut Session,
    ) {
        let Some(homework) = &mut self.homework else { return };
        let shown = (self.index, homework.link(self.index));
        let has_begun = homework.has_progress();
        homework.name_student(student);
        let resumed = state.map(|state| homework.resume(state));
        if let Some(Ok(stop)) = resumed
            && !has_begun
        {
            self.index = stop.min(self.visits.len() - 1);
        }
        // What a stop keeps back depends on the student's tasks.
        let is_task = homework.task_at(self.index).is_some();
        if !is_task || shown != (self.index, homework.link(self.index)) {
            self.reload(session);
        }
        if let Some(Err(fault)) = resumed {
            session.refuse_progress(fault);
        }
    }
}
