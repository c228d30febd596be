//! What is open: one screen, or a lesson. A course marks the screen's exercise, or the lesson's set.

use crate::lessons::Walk;
use crate::lessons::set::{Homework, Sitting, Student};
use crate::link::Stored;
use crate::session::{Action, Session, Work};
use crate::state::{State, View, link};

#[derive(Default)]
pub struct Activity {
    /// In a lesson, it shows the open stop.
    pub session: Session,
    pub walk: Option<Walk>,
}

impl Activity {
    pub fn link(&self) -> String {
        match &self.walk {
            Some(walk) => walk.link(&self.session.state.frame),
            None => link::write(&self.session.state),
        }
    }

    pub(crate) fn other_tab_links(&self) -> Vec<String> {
        if self.walk.is_some() { Vec::new() } else { self.session.state.other_tab_links() }
    }

    pub fn homework(&self) -> Option<&Homework> {
        self.walk.as_ref()?.homework.as_ref()
    }

    /// `None` while nothing that is marked is open. In a lesson it is the whole set, never one stop.
    pub(crate) fn coursework(&self) -> Option<Work> {
        match &self.walk {
            Some(walk) => Some(walk.homework.as_ref()?.coursework(walk.index)),
            None => self.session.coursework(),
        }
    }

    pub(super) fn has_progress(&self) -> bool {
        match &self.walk {
            Some(_) => self.homework().is_some_and(Homework::has_progress),
            None => self.session.state.has_progress(),
        }
    }

    /// Whether the student has answered since the page opened.
    pub(super) fn has_new_answers(&self) -> bool {
        match &self.walk {
            Some(_) => self.homework().is_some_and(|homework| homework.has_changed),
            None => self.session.answers_given > 0,
        }
    }

    /// Drops all work beyond the reach of Undo, and goes back to the link that the course gave.
    pub(super) fn start_over(&mut self, first_link: &str) {
        if let Some(walk) = &mut self.walk {
            return walk.start_over(&mut self.session);
        }
        let mut state = link::read(first_link, &State::default()).state.without_progress();
        let place = self.session.state.place();
        if place.view == View::Practice {
            state.place_mut().open_view(place.view);
            state.place_mut().task = place.task;
        }
        self.session = Session::showing(state);
    }

    /// Takes the course's student, and what it holds for them.
    pub(super) fn resume(&mut self, student: &Student, state: Option<Stored>) {
        // Stored work would bring the marked instances into a preview, where hints are free.
        let is_preview = student.sitting == Sitting::Preview;
        match (&mut self.walk, state) {
            (Some(walk), _) if is_preview => walk.resume(student, None, &mut self.session),
            (Some(walk), state) => walk.resume(student, state.as_ref(), &mut self.session),
            (None, Some(state)) => self.session.reduce(Action::Resume(state)),
            (None, None) => {}
        }
    }
}
