//! A state as the link of `docs/links.md`. The keys that every tab has are read and written here,
//! and each problem adds its own.

mod read;
mod words;
mod write;

pub use read::{Opened, open, read};
pub use write::write;
