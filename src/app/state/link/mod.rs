//! The link format of `docs/links.md`. It is written by hand, so that no rename can break a slide.
//!
//! The keys that every tab has are read and written here. A problem adds its own through
//! [`Query`] and [`Writer`].

mod query;
mod read;
mod route;
mod words;
mod write;

pub use query::Query;
pub use read::{Opened, read, read_position};
pub use route::split;
pub use words::Word;
pub(crate) use words::words;
pub use write::{Writer, write};
