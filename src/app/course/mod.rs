//! The course's record of a student: what to write, when, and what to tell them.
//!
//! Each protocol talks through a small trait, which `host` implements and tests stand in for.

mod activity;
mod interactions;
mod ledger;
mod notice;
mod overflow;
pub mod scorm;
pub mod splice;
#[cfg(test)]
mod tests;
mod turn;

pub use activity::{Activity, Set};
pub use notice::Notice;
