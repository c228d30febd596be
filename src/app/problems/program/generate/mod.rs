//! New inputs for a program.
//!
//! A [`Domain`] says what one input may be, and the [`Generator`] builds every input in the shape
//! of the program's own. Its three uses differ in the lengths and the values that they choose:
//! `seeded` deals exercises, `larger` enlarges the example, and [`Cases`] tests a student's code.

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
pub use generator::Generator;
