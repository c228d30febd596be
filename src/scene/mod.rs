//! Pictures as plain shapes with roles. The page and each exporter only translate them.

mod arrows;
mod axes;
mod board;
pub mod chart;
mod flatten;
mod heat;
mod layout;
mod palette;
mod shape;
mod table;
#[cfg(test)]
mod tests;
pub mod tree;

pub use board::{Board, Filled, Focus, Trail};
pub use heat::{Heat, Raster};
pub use layout::{Layout, TableStyle, Zoom};
pub use palette::{Rgb, Role, Theme};
pub use shape::{Anchor, Figure, Paint, Point, Rect, Shape, Size, Stroke, Text};
pub use table::{CellContent, Mark, Scene, Tile};

/// Like `f64::clamp`, whose panic message would bring 9 KB of float formatting into the download.
fn within(value: f64, least: f64, most: f64) -> f64 {
    value.min(most).max(least)
}
