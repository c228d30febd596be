//! New inputs for a program.
//!
//! A [`Domain`] says what one input may be, and one generator builds every input in the shape of
//! the program's own. Its two uses differ in the lengths and the values that they choose: `seeded`
//! deals exercises, and [`Cases`] tests a student's code. `larger` and `smaller` resize given inputs.
//! Each of them leaves a graph, a tree or any other structure to `forms`.

mod cases;
mod domain;
mod forms;
mod generator;
mod graphs;
mod larger;
mod merit;
mod palette;
mod planting;
mod seeded;
mod smaller;
mod texts;

pub use cases::Cases;
pub use domain::Domain;
