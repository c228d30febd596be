//! Everything that leaves the app as a file or as text. Pure functions; `host` does the saving.

pub mod csv;
mod excerpt;
pub mod handout;
mod illustrated;
pub mod latex;
pub mod markup;
pub mod package;
pub mod plan;
pub mod qr;
pub mod share;
mod stated;
mod step;
pub mod svg;
mod tables;
#[cfg(test)]
pub mod tests;
mod tikz;
pub mod words;
pub mod worksheet;
mod zip;

pub use stated::writing;
pub use step::{Exported, FileKind, export, printout};
