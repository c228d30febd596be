//! The course's record of a student: what to write, when, and what to tell them.

mod activity;
mod interactions;
mod ledger;
mod lms;
mod locker;
mod notice;
pub(crate) mod scorm;
mod splice;
#[cfg(test)]
mod tests;

pub use activity::Activity;
pub use notice::CourseNotice;
pub(crate) use splice::Exchange;
pub use splice::HostReply;

use scorm::Attempt;

use crate::session::Work;

/// Whichever course is around the app.
pub(crate) enum Course {
    /// The app is a page of its own, or shows a lesson that is not homework.
    None,
    /// A SCORM package that could not reach its LMS.
    Unreached,
    Scorm(Box<Attempt>),
    Splice(Box<Exchange>),
}

impl Course {
    /// Whether it keeps the student's work, so that the browser must not.
    pub fn is_keeper(&self) -> bool {
        match self {
            Self::None => false,
            Self::Unreached | Self::Scorm(_) => true,
            Self::Splice(exchange) => exchange.has_replied(),
        }
    }

    /// Records what the student just did.
    pub fn follow(&mut self, activity: &Activity) {
        match self {
            Self::None | Self::Unreached => {}
            Self::Scorm(attempt) => {
                attempt.follow(activity.coursework());
                if activity.homework().is_some_and(|homework| homework.is_handed_in) {
                    attempt.exit(CourseNotice::HandedIn);
                }
            }
            Self::Splice(exchange) => exchange.follow(activity.coursework()),
        }
    }

    /// Records text that is still being typed, because the student may be leaving.
    pub fn follow_typing(&mut self, activity: &Activity) {
        let typed = || {
            let work = activity.coursework().filter(|work| work.is_being_typed)?;
            Some(Work { is_being_typed: false, ..work })
        };
        match self {
            Self::None | Self::Unreached => {}
            Self::Scorm(attempt) => attempt.follow(typed()),
            Self::Splice(exchange) => exchange.follow(typed()),
        }
    }

    /// Takes note of work that a link brought, which earns nothing.
    pub fn see(&mut self, activity: &Activity) {
        match self {
            Self::None | Self::Unreached => {}
            Self::Scorm(attempt) => attempt.see(activity.coursework()),
            Self::Splice(exchange) => exchange.see(activity.coursework()),
        }
    }

    /// How long to wait before [`Self::wake`], if it is needed.
    pub fn delay_ms(&self) -> Option<u32> {
        match self {
            Self::None | Self::Unreached => None,
            Self::Scorm(attempt) => attempt.retry_delay_ms(),
            Self::Splice(exchange) => exchange.delay_ms(),
        }
    }

    pub fn wake(&mut self, activity: &Activity) {
        match self {
            Self::None | Self::Unreached => {}
            Self::Scorm(attempt) => attempt.retry(),
            Self::Splice(exchange) => exchange.wake(activity.coursework()),
        }
    }

    pub fn notice(&self, activity: &Activity) -> Option<CourseNotice> {
        match self {
            Self::None => None,
            Self::Unreached => Some(CourseNotice::Unreached),
            Self::Scorm(attempt) => attempt.notice(activity.coursework()),
            Self::Splice(exchange) => exchange.notice(activity.coursework()),
        }
    }
}
