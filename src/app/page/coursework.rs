//! Tells whichever course is around the app what the student does.

use super::{Effect, Page, Timer};
use crate::course::scorm::Attempt;
use crate::course::{Course, CourseNotice, Exchange};
use crate::session::Work;

impl Page {
    /// Starts the record of what is open, which the course's own work may replace. `is_kept` says
    /// that it came from storage.
    pub(super) fn open_course(&mut self, first_link: &str, is_kept: bool) {
        let (browser, activity) = (&self.browser, &mut self.activity);
        self.course = match self.course {
            // A package is launched once.
            Course::Scorm(_) | Course::Unreached => return,
            _ if self.is_package => match Attempt::launch(browser, activity) {
                Some(attempt) => Course::Scorm(attempt.into()),
                None => Course::Unreached,
            },
            _ if self.is_frame => {
                Course::Splice(Exchange::open(browser, activity, first_link, is_kept).into())
            }
            _ => Course::None,
        };
    }

    /// Records what the student just did.
    pub(super) fn record(&mut self) {
        self.course.follow(|| self.activity.coursework());
        if let Course::Scorm(attempt) = &mut self.course
            && self.activity.homework().is_some_and(|homework| homework.is_handed_in)
        {
            attempt.exit(CourseNotice::HandedIn);
        }
    }

    /// By `pagehide` a host hears no more messages, so typing is recorded at each earlier sign.
    pub fn prepare_to_leave(&mut self) {
        self.course.follow(|| {
            let work = self.activity.coursework().filter(|work| work.is_being_typed)?;
            Some(Work { is_being_typed: false, ..work })
        });
    }

    /// Takes note of work that a link brought, which earns nothing.
    pub(super) fn note_unearned(&mut self) {
        match &mut self.course {
            Course::None | Course::Unreached => {}
            Course::Scorm(attempt) => attempt.ledger.see(self.activity.coursework()),
            Course::Splice(exchange) => exchange.see(self.activity.coursework()),
        }
    }

    /// What the student must know about their record.
    pub fn notice(&self) -> Option<CourseNotice> {
        match &self.course {
            Course::None => None,
            Course::Unreached => Some(CourseNotice::Unreached),
            Course::Scorm(attempt) => attempt.notice(self.activity.coursework()),
            Course::Splice(exchange) => exchange.notice(self.activity.coursework()),
        }
    }

    /// Whether a SCORM launch is under way, which Save and exit would end.
    pub fn can_exit(&self) -> bool {
        matches!(&self.course, Course::Scorm(attempt) if attempt.is_open())
    }

    /// Whether there is a course around the app, or could come to be one.
    pub fn may_have_course(&self) -> bool {
        self.is_frame || self.is_package
    }

    pub(super) fn confirm(&mut self) {
        self.prepare_to_leave();
        match &mut self.course {
            Course::None | Course::Unreached => {}
            Course::Scorm(attempt) => attempt.exit(CourseNotice::Exited),
            Course::Splice(exchange) => exchange.begin(self.activity.coursework()),
        }
        self.follow_change();
    }

    /// A wait that has begun goes on, whatever the student does meanwhile.
    pub(super) fn time_course(&mut self) {
        let delay = match &self.course {
            Course::None | Course::Unreached => None,
            Course::Scorm(attempt) => attempt.retry_delay_ms(),
            Course::Splice(exchange) => exchange.delay_ms(),
        };
        if delay.is_some() != self.is_course_timed {
            self.is_course_timed = delay.is_some();
            self.effects.push(Effect::Time(Timer::Course, delay));
        }
    }

    pub(super) fn wake_course(&mut self) {
        self.is_course_timed = false;
        match &mut self.course {
            Course::None | Course::Unreached => {}
            Course::Scorm(attempt) => attempt.retry(),
            Course::Splice(exchange) => exchange.wake(self.activity.coursework()),
        }
        self.time_course();
    }
}
