//! Pictures as plain shapes with roles. The page and each exporter only translate them.

mod arrows;
mod axes;
mod board;
mod bounds;
mod camera;
pub mod chart;
mod detours;
mod flatten;
mod heat;
pub mod layers;
mod layout;
mod motion;
mod palette;
mod places;
mod routes;
mod shape;
mod style;
mod table;
pub mod tree;

pub use axes::{AxisName, Tick};
pub use board::{Arrow, Board, Filled, Focus, Held, Trail, term_role};
pub use camera::{Camera, shift};
pub use heat::{Heat, Raster, Stride};
pub use layout::{Layout, Zoom};
pub use motion::{Flight, is_one_step};
pub use palette::{Rgb, Role, Theme};
pub use places::Places;
pub use shape::{Anchor, Figure, Paint, Point, Rect, Shape, Size, Stroke, Text};
pub use style::{Axis, TableStyle};
pub use table::{CellContent, Mark, Scene, Tile};
