//! Reads both sides of an exercise, so that a student's function can run in a program of its own.
//!
//! [`given`] takes from the author's program the lines that its function relies on.
//! [`Submission`] takes from the student's code all but its tests.
//! [`whole_program`] is for code that is judged as it stands.

mod given;
mod submission;
mod whole;

pub use given::{given, selfless};
pub use submission::Submission;
pub use whole::whole_program;
