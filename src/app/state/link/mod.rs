//! A state as the link of `docs/links.md`. The keys that every tab has are read and written here,
//! and each problem adds its own.

mod read;
mod words;
mod write;

pub use read::{Opened, open, read, read_position};
pub use write::write;
