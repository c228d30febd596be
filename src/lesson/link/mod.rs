//! The link format of `docs/links.md`. It is written by hand, so that no rename can break a slide.

mod read;
mod words;
mod write;

pub use read::{Opened, read};
pub use words::Word;
pub use write::write;
