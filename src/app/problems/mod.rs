//! The problems, each in its own folder. They know nothing of where the reader is.

pub mod common;
pub mod game;
pub mod lookup;
pub mod loops;
pub mod program;
pub mod series;
