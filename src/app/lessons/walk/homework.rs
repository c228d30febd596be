//! A walk that is homework: its link's keys, the student's decisions, and a course's record.

use super::Walk;
use crate::lessons::set::{Decision, Homework, Student};
use crate::lessons::{Lesson, Source, Visit};
use crate::link::Query;
use crate::link::Stored;
use crate::session::{Session, Work};
use crate::state::Frame;

const KEY: &str = "homework";

impl Source {
    /// Opens the lesson as homework, with nothing done.
    pub fn homework_link(&self, frame: &Frame) -> String {
        self.link_with(vec![format!("{KEY}=1")], frame)
    }
}

/// The homework that a link asks for, with the work that it holds.
pub(super) fn read(query: &mut Query, lesson: &Lesson) -> Option<Homework> {
    if !query.word::<bool>(KEY) {
        return None;
    }
    let Some(mut homework) = Homework::new(lesson) else {
        query.refuse(KEY, "This lesson has no task to mark.");
        return None;
    };
    query.get("done", |packed| {
        homework.resume_packed(packed).map_err(|fault| format!("It {fault}."))
    });
    Some(homework)
}

impl Walk {
    /// `None` unless the lesson is homework.
    pub fn coursework(&self) -> Option<Work> {
        Some(self.homework.as_ref()?.coursework(self.index))
    }

    pub(super) fn homework_pairs(&self) -> Vec<String> {
        let Some(homework) = &self.homework else { return Vec::new() };
        let mut pairs = vec![format!("{KEY}=1")];
        if homework.has_progress() {
            pairs.push(format!("done={}", homework.packed(self.index)));
        }
        pairs
    }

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
    pub fn start_over(&mut self, session: &mut Session) {
        self.homework = Homework::new(self.lesson());
        self.visits.fill(Visit::default());
        self.index = 0;
        self.reload(session);
        self.follow(session);
    }

    /// Takes what a course holds. A student who has already begun stays where they are.
    pub fn resume(&mut self, student: &Student, state: Option<&Stored>, session: &mut Session) {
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
            self.follow(session);
        }
        if let Some(Err(fault)) = resumed {
            session.refuse_progress(fault);
        }
    }
}
