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

use crate::session::Work;

/// Whichever course is around the app.
pub(crate) enum Course {
    /// The app is a page of its own, or shows a lesson that is not homework.
    None,
    /// A SCORM package that could not reach its LMS.
    Unreached,
    Scorm(Box<scorm::Attempt>),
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

    /// Drops a SPLICE host that has been heard from, and says whether there was one.
    pub fn hang_up(&mut self) -> bool {
        let has_heard = matches!(self, Self::Splice(exchange) if exchange.has_heard());
        if has_heard {
            *self = Self::None;
        }
        has_heard
    }

    /// The `work` is worked out only if there is a course to tell.
    pub fn follow(&mut self, work: impl FnOnce() -> Option<Work>) {
        match self {
            Self::None | Self::Unreached => {}
            Self::Scorm(attempt) => attempt.follow(work()),
            Self::Splice(exchange) => exchange.follow(work()),
        }
    }
}
