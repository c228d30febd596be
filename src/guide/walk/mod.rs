//! One reader's way through a guide.
//!
//! Each stop gets a fresh [`Session`], opened from a link. What the reader does there is kept as
//! the link that the session writes back, so a stop may be any screen at all.

mod homework;
mod link;
mod moves;

pub use moves::Move;

use super::set::Homework;
use super::source::{self, Source};
use super::visit::Visit;
use super::{Guide, Stop};
use crate::lesson::{self, Frame, Lesson, Work};
use crate::session::Session;

pub struct Walk {
    pub source: Source,
    /// The open stop, from 0.
    pub index: usize,
    /// One for each stop.
    pub visits: Vec<Visit>,
    /// Present if the tasks are marked. It then holds their work, and their visits none.
    pub homework: Option<Homework>,
    /// Whether the app's own controls are on show, in place of the lesson's.
    pub is_exploring: bool,
    /// The open stop's screen as its link has it.
    home: Lesson,
    /// Moves that were made while the table was being solved.
    waiting: Vec<Move>,
    /// The link that the session wrote back on opening an untouched stop.
    untouched: Option<String>,
}

impl Walk {
    /// `visits` has one for each stop, and `index` is among them.
    pub fn new(source: Source, index: usize, visits: Vec<Visit>, frame: &Frame) -> (Self, Session) {
        Self::with_homework(source, index, visits, None, frame)
    }

    fn with_homework(
        source: Source,
        index: usize,
        visits: Vec<Visit>,
        homework: Option<Homework>,
        frame: &Frame,
    ) -> (Self, Session) {
        let mut walk = Self {
            source,
            index,
            visits,
            homework,
            is_exploring: false,
            home: Lesson::default(),
            waiting: Vec::new(),
            untouched: None,
        };
        let mut session = walk.load(frame);
        walk.follow(&mut session);
        (walk, session)
    }

    pub fn guide(&self) -> &Guide {
        &self.source.guide
    }

    pub fn stop(&self) -> &Stop {
        &self.guide().stops[self.index]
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
        self.home.place().view == lesson::View::Practice
    }

    /// Whether the open stop has nothing of its own to press, and so invites a change of input.
    pub fn is_open_ended(&self) -> bool {
        self.stop().steps.is_none() && self.stop().checkpoint.is_none() && !self.is_task()
    }

    /// Takes note of a change to the session, and makes the moves that waited for its table.
    pub fn follow(&mut self, session: &mut Session) {
        if session.solving().is_some() {
            // A hint may be taken while a recurrence is being checked.
            if let Some(homework) = &mut self.homework {
                homework.note(self.index, session);
            }
            return;
        }
        self.note(session);
        for waiting in std::mem::take(&mut self.waiting) {
            self.make(waiting, session);
        }
    }

    fn note(&mut self, session: &Session) {
        if self.homework.as_mut().is_some_and(|homework| homework.note(self.index, session)) {
            return;
        }
        let now = &session.lesson;
        let frame = source::framed(&now.frame, &Frame::default());
        let link = lesson::link::write(&Lesson { frame, ..now.clone() });
        let is_home = now.tab == self.home.tab
            && now.place().view == self.home.place().view
            && Work::Input.fits(&self.home, now);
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
    fn load(&mut self, frame: &Frame) -> Session {
        self.home = lesson::link::read(&self.stop().link, &Lesson::default()).lesson;
        self.untouched = None;
        let visit = self.visit();
        let task = self.homework.as_ref().and_then(|homework| homework.link(self.index));
        let link = task.as_ref().or(visit.away.as_ref()).or(visit.link.as_ref());
        let mut session = Session::new(link.unwrap_or(&self.stop().link));
        session.lesson.frame = source::framed(&session.lesson.frame, frame);
        session
    }
}
