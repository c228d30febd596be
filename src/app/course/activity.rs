//! What a course marks: one exercise, or a lesson's set of tasks.

use crate::lessons::Walk;
use crate::lessons::set::{Sitting, Student};
use crate::link::Stored;
use crate::session::{Action, Session, Work};
use crate::state::{State, View, link};

pub trait Activity {
    /// `None` while nothing that is marked is open.
    fn coursework(&self) -> Option<Work>;

    fn has_progress(&self) -> bool;

    /// Whether the student has answered since the page opened.
    fn has_new_answers(&self) -> bool;

    /// Drops all work beyond recall, and goes back to the link that the course gave.
    fn start_over(&mut self, first_link: &str);

    /// Takes the course's student, and what it holds for them.
    fn resume(&mut self, student: &Student, state: Option<Stored>);
}

impl Activity for Session {
    fn coursework(&self) -> Option<Work> {
        Session::coursework(self)
    }

    fn has_progress(&self) -> bool {
        self.state.has_progress()
    }

    fn has_new_answers(&self) -> bool {
        self.answers_given > 0
    }

    /// A whole new session, so that not even Undo can reach the work.
    fn start_over(&mut self, first_link: &str) {
        let mut state = link::read(first_link, &State::default()).state.without_progress();
        let place = self.state.place();
        if place.view == View::Practice {
            state.place_mut().view = place.view;
            state.place_mut().task = place.task;
        }
        *self = Self::new(&link::write(&state));
    }

    fn resume(&mut self, _: &Student, state: Option<Stored>) {
        if let Some(state) = state {
            self.reduce(Action::Resume(state));
        }
    }
}

/// A lesson that is homework, with the session that shows its open stop.
pub struct Set<'a> {
    pub walk: &'a mut Walk,
    pub session: &'a mut Session,
}

impl Activity for Set<'_> {
    fn coursework(&self) -> Option<Work> {
        self.walk.coursework()
    }

    fn has_progress(&self) -> bool {
        self.walk.homework.as_ref().is_some_and(|homework| homework.has_progress())
    }

    fn has_new_answers(&self) -> bool {
        self.walk.homework.as_ref().is_some_and(|homework| homework.has_changed)
    }

    fn start_over(&mut self, _: &str) {
        self.walk.start_over(self.session);
    }

    fn resume(&mut self, student: &Student, state: Option<Stored>) {
        // Stored work would bring the marked instances into a preview, where hints are free.
        let is_preview = student.sitting == Sitting::Preview;
        let state = if is_preview { None } else { state };
        self.walk.resume(student, state.as_ref(), self.session);
    }
}
