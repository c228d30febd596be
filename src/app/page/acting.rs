//! What the reader does, by a control or a key.

use super::{Effect, Overlay, Page, Wanted};
use crate::course::Activity;
use crate::lessons::set::Decision;
use crate::lessons::{LessonMove, Walk};
use crate::session::{Action, Seek, Setting};
use crate::tasks::fill::Feedback;
use crate::tasks::{self, write};

impl Page {
    pub(super) fn act(&mut self, action: Action) {
        let homework = self.activity.homework();
        let task = self.activity.walk.as_ref().and_then(|walk| homework?.task_at(walk.index));
        match action {
            _ if homework.is_some_and(|homework| homework.withholds(&action)) => return,
            // Homework counts its attempts, and in Present the clicker would show its answers.
            Action::Retry if task.is_some() => {
                return self.make_move(LessonMove::Propose(Some(Decision::Retry)));
            }
            Action::Set(Setting::Presenting(true)) if homework.is_some() => return,
            Action::Set(Setting::Presenting(is_on)) => self.effects.push(Effect::FullScreen(is_on)),
            // Back returns from another problem, but a frame's history is its host's.
            Action::OpenProblem(_) | Action::EditRecurrence
                if self.activity.walk.is_none() && !self.is_frame =>
            {
                self.write_activity();
                self.push_entry();
            }
            _ => {}
        }
        let is_link = matches!(action, Action::Open(_) | Action::Load(_));
        let moves_address = !matches!(
            action,
            Action::Open(_) | Action::Work | Action::Play(false) | Action::Point(_)
        );
        self.reduce(action);

        let Activity { session, walk } = &mut self.activity;
        if moves_address {
            // A refused link stays in the address bar, to be mended there.
            self.is_stale = session.link_faults.is_empty();
        }
        if is_link && session.link_faults.is_empty() {
            *walk = None;
        }
        if let Some(walk) = walk {
            walk.follow(session);
        }
        if is_link {
            self.note_unearned();
        } else {
            self.record();
        }
        self.follow_up();
    }

    /// Changes the session, and leads the reader's eye and focus to the outcome.
    fn reduce(&mut self, action: Action) {
        let session = &mut self.activity.session;
        let mut wanted = Wanted::after(&action, session.state.place().view);
        let answers_before = session.answers_given;
        let is_verdict_due = action == Action::Task(tasks::Action::Write(write::Action::Check))
            || (action == Action::Work && session.awaits_verdict());
        session.reduce(action);
        if is_verdict_due && session.verdict().is_some() {
            wanted = Some(Wanted::Verdict);
        }
        if session.answers_given != answers_before {
            self.effects.push(Effect::FocusQuestion);
            // After a right answer the table stays put, under the finger.
            if matches!(session.feedback, Some(Feedback::Wrong(_))) {
                wanted = Some(Wanted::Reply);
            }
        }
        self.effects.extend(wanted.map(Effect::Reveal));
    }

    pub(super) fn make_move(&mut self, step: LessonMove) {
        let Activity { session, walk: Some(walk) } = &mut self.activity else { return };
        let index = walk.index;
        session.link_faults.clear();
        walk.make(step, session);
        if walk.index != index {
            self.effects.push(Effect::RewindWords);
            // On a phone the next words would be above the top of the screen.
            if !self.is_frame {
                self.effects.push(Effect::RewindPage);
            }
        }
        match step {
            LessonMove::Decide(_) => self.effects.push(Effect::FocusQuestion),
            LessonMove::Propose(Some(_)) => self.effects.push(Effect::Reveal(Wanted::Homework)),
            _ => {}
        }
        self.record();
        self.follow_change();
    }

    pub(super) fn show(&mut self, overlay: Option<Overlay>) {
        self.overlay = overlay;
        self.act(Action::Play(false));
    }

    /// A step past either end of an embed moves the slide deck around it.
    pub(super) fn press(&mut self, seek: Seek, is_from_clicker: bool) {
        let session = &self.activity.session;
        let is_stuck = || match (self.leader(seek), seek) {
            (Some(walk), Seek::Next) => !walk.has_next(session),
            (Some(walk), Seek::Previous) => !walk.has_previous(session),
            (None, Seek::Next | Seek::Previous) => !session.can_seek(seek),
            _ => false,
        };
        if !self.is_frame || !is_stuck() {
            return self.step(seek);
        }
        self.move_deck(seek == Seek::Next);
        // The host may be a book whose arrows turn the page, so those wait for `Stop`.
        if is_from_clicker {
            self.effects.push(Effect::ReturnKeys);
        }
    }

    /// The lesson, unless the reader is exploring a screen that can take this step.
    fn leader(&self, seek: Seek) -> Option<&Walk> {
        let Activity { session, walk } = &self.activity;
        walk.as_ref().filter(|walk| !walk.is_exploring || !session.can_seek(seek))
    }

    pub(super) fn step(&mut self, seek: Seek) {
        let leads = self.leader(seek).is_some();
        match seek {
            Seek::Next if leads => self.make_move(LessonMove::Next),
            Seek::Previous if leads => self.make_move(LessonMove::Previous),
            Seek::First if leads => self.make_move(LessonMove::Rewind),
            Seek::Last if leads => self.make_move(LessonMove::Finish),
            _ => self.act(Action::Seek(seek)),
        }
    }
}
