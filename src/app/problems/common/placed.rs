//! A table that is not a grid: where its tiles go, and what is drawn behind them.

use dp::scene::{Figure, Places, Scene};

use super::drawing::Drawing;

/// What a problem works out for one board and one room. It holds no cell's value.
pub struct Plot {
    pub places: Places,
    pub backdrop: Drawing,
    /// Whether the backdrop is the drawn problem.
    pub is_problem: bool,
}

/// A plot with its tiles and arrows.
pub struct Placed {
    pub scene: Scene,
    pub backdrop: Drawing,
    pub is_problem: bool,
}

impl Placed {
    pub fn figure(mut self) -> Figure {
        self.scene.under = self.backdrop.figure().shapes;
        self.scene.flattened(self.backdrop.description)
    }
}
