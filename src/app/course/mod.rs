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
