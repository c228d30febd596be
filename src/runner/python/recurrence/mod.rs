//! Reads the table's function as a recurrence.

pub mod cases;
pub mod mutants;
pub mod terms;
