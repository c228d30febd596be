//! One reader's way through a lesson.
//!
//! Each stop gets a fresh [`Session`]. What the reader does there is stored as that session's link,
//! so a stop may be any screen at all, and coming back to it is the same as a reload.

mod homework;
mod link;
mod moves;

pub use moves::LessonMove;

use super::set::{Homework, MarkedTask};
use super::source::{self, NamedLesson};
use super::visit::{self, Visit};
use super::{Checkpoint, Lesson, Stop};
use crate::session::Session;
use crate::state::{self, Frame, State, WorkKind};

pub struct Walk {
    pub source: NamedLesson,
    /// The open stop, from 0.
    pub index: usize,
    /// One for each stop.
    visits: Vec<Visit>,
    /// Present if the tasks are marked. It then holds their work, and their visits none.
    pub homework: Option<Homework>,
    /// Whether the app's own controls are on show, in place of the lesson's.
    pub is_exploring: bool,
    /// Whether this is the teacher's draft being tried, which must keep up with their edits.
    pub(crate) is_draft: bool,
    /// The number of the task that the open stop would give away.
    closed_by: Option<usize>,
    /// Moves that were made while the table was being solved.
    waiting: Vec<LessonMove>,
    /// The link that the session wrote back on opening an untouched stop.
    untouched: Option<String>,
}

impl Walk {
    /// At the stop with this `index`, with nothing done. [`Self::start`] gives its session.
    pub(crate) fn new(source: NamedLesson, index: usize) -> Self {
        Self {
            visits: vec![Visit::default(); source.lesson.stops.len()],
            index: index.min(source.lesson.stops.len() - 1),
            source,
            homework: None,
            is_exploring: false,
            is_draft: false,
            closed_by: None,
            waiting: Vec::new(),
            untouched: None,
        }
    }

    pub fn lesson(&self) -> &Lesson {
        &self.source.lesson
    }

    pub fn stop(&self) -> &Stop {
        &self.lesson().stops[self.index]
    }

    /// The open stop's question, unless the stop is closed.
    pub fn checkpoint(&self) -> Option<&Checkpoint> {
        if self.closed_by.is_some() { None } else { self.stop().checkpoint.as_ref() }
    }

    /// The task that must be finished before the open stop can be shown.
    pub fn closed_by(&self) -> Option<&MarkedTask> {
        self.homework.as_ref()?.tasks.get(self.closed_by? - 1)
    }

    pub fn visit(&self) -> &Visit {
        &self.visits[self.index]
    }

    fn visit_mut(&mut self) -> &mut Visit {
        &mut self.visits[self.index]
    }

    /// Whether the reader has wandered to another view, input or problem.
    pub fn is_away(&self) -> bool {
        self.visit().away.is_some()
    }

    /// Whether the open stop is a Practice task.
    pub fn is_task(&self) -> bool {
        self.stop().link.is_task()
    }

    /// Whether the open stop has nothing of its own to press, and so invites a change of input.
    pub fn is_open_ended(&self) -> bool {
        let has_own = self.stop().steps.is_some() || self.stop().checkpoint.is_some();
        !has_own && !self.is_task() && self.closed_by.is_none()
    }

    /// Goes on in a new edition of the lesson, from the same stop if it still has that.
    pub(crate) fn revise(&mut self, source: NamedLesson, session: &mut Session) {
        let lesson = &source.lesson;
        let index = lesson.stop_now(self.index, self.stop().link.fragment());
        let seen = visit::pack(&self.visits, self.lesson());
        let visits = seen.and_then(|seen| visit::unpack(&seen, lesson));
        let start = self.visit().start;
        self.visits = visits.unwrap_or_else(|| vec![Visit::default(); lesson.stops.len()]);
        self.index = index.unwrap_or(self.index.min(lesson.stops.len() - 1));
        self.source = source;
        match index {
            Some(_) => self.visit_mut().start = start,
            None => self.reload(session),
        }
        self.follow(session);
    }

    /// Takes note of a change to the session, and makes the moves that waited for its table.
    pub(crate) fn follow(&mut self, session: &mut Session) {
        self.closed_by = session.closed_by();
        session.secrets.is_asking = self.is_asking() && !self.is_exploring;
        if session.solving().is_some() {
            // A hint may be taken while a recurrence is being checked.
            if let Some(homework) = &mut self.homework {
                homework.note(self.index, session);
            }
            return;
        }
        self.note(session);
        session.is_next_taken = !self.is_exploring && !self.has_next_step(session);
        for waiting in std::mem::take(&mut self.waiting) {
            self.make(waiting, session);
        }
    }

    fn note(&mut self, session: &Session) {
        if self.homework.as_mut().is_some_and(|homework| homework.note(self.index, session)) {
            return;
        }
        let (now, home) = (&session.state, self.stop().link.state());
        let frame = source::framed(&now.frame, &Frame::default());
        let link = state::link::write(&State { frame, ..now.clone() });
        let is_home = now.tab == home.tab
            && now.place().view == home.place().view
            && WorkKind::Input.fits(home, now);
        // Answers count wherever they are given, but exploring must not move the place.
        let is_frozen = self.is_exploring && !self.is_task();
        let visit = &mut self.visits[self.index];
        let kept = visit.link.as_ref().or(self.untouched.as_ref());
        if !is_home || (is_frozen && kept.is_some_and(|kept| *kept != link)) {
            visit.away = Some(link);
            return;
        }
        if visit.link.is_none() && self.untouched.is_none() {
            visit.start = Some(session.timeline().map_or(0, |timeline| timeline.position));
            self.untouched = Some(link.clone());
        }
        visit.away = None;
        visit.link = (self.untouched.as_ref() != Some(&link)).then_some(link);
    }

    /// A session for the open stop, as it was left.
    pub(crate) fn start(&mut self, frame: &Frame) -> Session {
        self.propose(None);
        self.is_exploring = false;
        self.untouched = None;
        let visit = self.visit();
        let task = self.homework.as_ref().and_then(|homework| homework.link(self.index));
        let mut session = match task.as_ref().or(visit.away.as_ref()).or(visit.link.as_ref()) {
            Some(stored) => Session::new(stored),
            None => self.stop().link.open(),
        };
        session.state.frame = source::framed(&session.state.frame, frame);
        if let Some(homework) = &self.homework {
            homework.guard(&mut session, self.index);
        }
        self.follow(&mut session);
        session
    }

    fn reload(&mut self, session: &mut Session) {
        *session = self.start(&session.state.frame);
    }
}
