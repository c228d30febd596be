//! Next and Previous: through a stop's steps, its answer, and on across stops.

use super::Walk;
use crate::lessons::Steps;
use crate::lessons::set::Decision;
use crate::session::{Action, Seek, Session};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LessonMove {
    Next,
    Previous,
    /// To the open stop's first step.
    Rewind,
    /// To its last step, and its answer.
    Finish,
    /// To the start of a stop, counted from 0.
    Go(usize),
    /// Pick one of the checkpoint's choices.
    Choose(usize),
    /// Bring out the app's own controls, unless this is homework.
    Explore,
    /// Put them away, and go back to the stop's own screen.
    Return,
    /// Forget what was done at the open stop.
    Reset,
    /// In homework, ask the student to confirm a decision, or stop asking.
    Propose(Option<Decision>),
    Decide(Decision),
}

impl Walk {
    /// Replaces `session` if the move leads to another screen.
    pub(crate) fn make(&mut self, step: LessonMove, session: &mut Session) {
        match step {
            LessonMove::Next | LessonMove::Previous | LessonMove::Rewind | LessonMove::Finish
                if self.is_waiting(session) =>
            {
                return self.waiting.push(step);
            }
            LessonMove::Next => self.next(session),
            LessonMove::Previous => self.previous(session),
            LessonMove::Rewind => self.rewind(session),
            LessonMove::Finish => self.finish(session),
            LessonMove::Go(index) => self.go(index, LessonMove::Rewind, session),
            LessonMove::Choose(choice) => self.choose(choice, session),
            LessonMove::Explore => self.is_exploring = self.homework.is_none(),
            LessonMove::Propose(decision) => self.propose(decision),
            LessonMove::Decide(decision) => self.decide(decision, session),
            LessonMove::Return => {
                self.visit_mut().away = None;
                self.reload(session);
            }
            LessonMove::Reset => {
                *self.visit_mut() = Default::default();
                self.reload(session);
            }
        }
        self.follow(session);
    }

    /// Whether Next leads anywhere.
    pub fn has_next(&self, session: &Session) -> bool {
        self.index + 1 < self.visits.len()
            || self.is_waiting(session)
            || self.has_next_step(session)
            || self.is_asking()
    }

    pub fn has_previous(&self, session: &Session) -> bool {
        self.index > 0 || self.has_previous_step(session) || self.visit().is_revealed
    }

    /// Whether the checkpoint's answer is still to come.
    pub fn is_asking(&self) -> bool {
        self.checkpoint().is_some() && !self.visit().is_revealed
    }

    /// How many of the stop's steps have been played, and how many it has.
    pub fn played(&self, session: &Session) -> Option<(u64, u64)> {
        let (start, end) = self.range(session)?;
        let position = session.timeline()?.position.clamp(start, end);
        (start < end).then_some((position - start, end - start))
    }

    fn is_waiting(&self, session: &Session) -> bool {
        self.stop().steps.is_some() && !self.is_away() && session.solving().is_some()
    }

    /// Another screen is not the one that the steps were meant for.
    fn steps(&self, session: &Session) -> Option<Steps> {
        if self.is_away() || self.closed_by.is_some() {
            return None;
        }
        // A student who steps through the table of their own recurrence has no other player.
        if session.writing().is_some() && session.timeline().is_some() {
            return Some(Steps::All);
        }
        self.stop().steps
    }

    /// The first and last positions that the stop plays, if it has steps and a timeline.
    fn range(&self, session: &Session) -> Option<(u64, u64)> {
        let (steps, length) = (self.steps(session)?, session.timeline()?.length);
        let start = self.visit().start?.min(length);
        let end = match steps {
            Steps::Count(count) => start.saturating_add(count.into()).min(length),
            Steps::All => length,
        };
        Some((start, end))
    }

    pub(super) fn has_next_step(&self, session: &Session) -> bool {
        let is_in_range = match (self.range(session), session.timeline()) {
            (Some((_, end)), Some(timeline)) => timeline.position < end,
            _ => self.steps(session) == Some(Steps::All),
        };
        is_in_range && session.can_seek(Seek::Next)
    }

    fn has_previous_step(&self, session: &Session) -> bool {
        let has_asked =
            session.state.place().is_asking && !self.stop().link.state().place().is_asking;
        let is_in_range = match (self.range(session), session.timeline()) {
            (Some((start, _)), Some(timeline)) => timeline.position > start || has_asked,
            _ => self.steps(session) == Some(Steps::All),
        };
        is_in_range && session.can_seek(Seek::Previous)
    }

    fn next(&mut self, session: &mut Session) {
        if self.has_next_step(session) {
            session.reduce(Action::Seek(Seek::Next));
            if !self.has_next_step(session) {
                self.reveal();
            }
        } else if self.is_asking() {
            self.reveal();
        } else {
            self.go(self.index + 1, LessonMove::Rewind, session);
        }
    }

    fn previous(&mut self, session: &mut Session) {
        if self.has_previous_step(session) {
            session.reduce(Action::Seek(Seek::Previous));
            self.point_again(session);
            self.conceal();
        } else if self.visit().is_revealed {
            self.conceal();
        } else if let Some(index) = self.index.checked_sub(1) {
            self.go(index, LessonMove::Finish, session);
        }
    }

    fn rewind(&mut self, session: &mut Session) {
        if let Some((start, _)) = self.range(session)
            && self.has_previous_step(session)
        {
            session.reduce(Action::Seek(Seek::To(start)));
            self.point_again(session);
        }
        self.conceal();
    }

    /// Seeking lets go of the cell that the stop's link points at, which its first step needs.
    fn point_again(&self, session: &mut Session) {
        let (Some((0, _)), Some(problem)) = (self.played(session), session.problem()) else {
            return;
        };
        let home = &self.stop().link;
        let mut opening = home.state().place().clone();
        opening.read_position(home.query().clone(), problem.schedule(), 0);
        let place = session.state.place_mut();
        place.is_asking = opening.is_asking;
        place.reselect(opening.cell);
    }

    fn finish(&mut self, session: &mut Session) {
        if let Some((_, end)) = self.range(session)
            && self.has_next_step(session)
        {
            session.reduce(Action::Seek(Seek::To(end)));
        }
        self.reveal();
    }

    fn choose(&mut self, index: usize, session: &mut Session) {
        let checkpoint = self.checkpoint();
        let Some(choice) = checkpoint.and_then(|it| it.choices.get(index)) else { return };
        let is_right = choice.is_right;
        self.visit_mut().choice = Some(index);
        // A single step is the answer in the picture. More of them are worth watching.
        if is_right && self.steps(session) == Some(Steps::Count(1)) {
            self.finish(session);
        } else if is_right {
            self.reveal();
        }
    }

    fn reveal(&mut self) {
        self.visit_mut().is_revealed = self.checkpoint().is_some();
    }

    fn conceal(&mut self) {
        let visit = self.visit_mut();
        visit.is_revealed = false;
        visit.choice = None;
    }

    /// Opens a stop, if there is one at `index`, and then makes the `arrival` move.
    fn go(&mut self, index: usize, arrival: LessonMove, session: &mut Session) {
        if index >= self.visits.len() {
            return;
        }
        self.index = index;
        self.waiting.clear();
        self.reload(session);
        self.make(arrival, session);
    }
}
