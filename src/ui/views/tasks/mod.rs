//! The views of Practice's tasks, other than to fill the table.

pub mod check;
pub mod givens;
pub mod meant;
pub mod order;
pub mod write;
mod write_verdict;
