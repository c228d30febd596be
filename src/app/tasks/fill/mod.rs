//! The student fills the table: which questions come, and how answers are marked.
//!
//! [`QuizProgress`] is all that is stored. The open question, the filled cells and the score follow
//! from it. What only one problem knows comes through [`crate::problems::common::Marking`].

mod marking;
mod progress;
mod question;
mod quiz;
#[cfg(test)]
mod tests;

pub use marking::{Feedback, Response};
pub use progress::{QuizProgress, Record};
pub use question::{Ask, HINTS, Question};
pub use quiz::Quiz;
