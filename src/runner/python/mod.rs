//! The front end for Python. Ruff's syntax tree stays in here.

pub(crate) mod answer;
pub(crate) mod compile;
pub mod exercise;
pub(crate) mod explain;
pub mod outline;
pub(crate) mod syntax;
