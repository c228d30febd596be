//! New inputs for a program.
//!
//! A [`Domain`] says what one input may be, and one generator builds every input in the shape of
//! the program's own. Its two uses differ in the lengths and the values that they choose: `seeded`
//! deals exercises, and [`Cases`] tests a student's code. `larger` and `smaller` resize given inputs.

mod cases;
mod domain;
mod generator;
mod larger;
mod merit;
mod palette;
mod planting;
mod seeded;
mod smaller;

pub use cases::Cases;
pub use domain::Domain;
