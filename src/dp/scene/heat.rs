//! Values as colours, on an orange-to-blue scale that the common kinds of colour blindness leave intact.

use super::{Filled, Rgb, Theme};
use crate::{Cell, Extent, Schedule, Window};

/// Stands for the step of a place that holds no cell.
const NO_CELL: u32 = u32::MAX;

/// A place on the scale: −127 is far behind, 0 level, 127 far ahead.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Heat(pub i8);

impl Heat {
    pub const AHEAD: Self = Self(127);
    pub const LEVEL: Self = Self(0);
    pub const BEHIND: Self = Self(-127);

    /// `share` runs from −1 to 1; anything beyond takes the colour of the end.
    pub fn of(share: f64) -> Self {
        Self(((share * 127.0) as i8).max(-127))
    }

    /// The same hue, for a cell that is beside the point.
    pub fn dimmed(self) -> Self {
        Self(self.0 / 6)
    }

    /// The ends stay pale in light and deep in dark, so one ink reads on the whole scale.
    pub fn colour(self, theme: Theme) -> Rgb {
        let [behind, level, ahead]: [[i32; 3]; 3] = match theme {
            Theme::Light => [[245, 176, 108], [241, 242, 244], [128, 180, 232]],
            Theme::Dark => [[158, 80, 12], [45, 51, 64], [31, 102, 178]],
        };
        let end = if self.0 < 0 { behind } else { ahead };
        let strength = i32::from(self.0).abs();
        Rgb([0, 1, 2].map(|part| (level[part] + (end[part] - level[part]) * strength / 127) as u8))
    }
}

/// How many rows and columns one dot of a heat map stands for.
pub type Stride = Extent;

/// Evenly spaced cells of a window, for drawing a table whose cells are too small to number.
#[derive(Debug, PartialEq)]
pub struct Raster {
    /// The cell behind the top left dot.
    pub first: Cell,
    pub stride: Stride,
    pub width: usize,
    pub height: usize,
    /// Row by row. Dots where the table has no cell are never drawn.
    pub dots: Vec<Heat>,
}

impl Raster {
    /// Level dots from `first` up to, but not including, the row and column of `end`.
    pub fn blank(first: Cell, end: Cell, stride: Stride) -> Self {
        let height = end.i.saturating_sub(first.i).div_ceil(stride.rows).max(1);
        let width = end.j.saturating_sub(first.j).div_ceil(stride.columns).max(1);
        Self { first, stride, width, height, dots: vec![Heat::LEVEL; width * height] }
    }

    /// Asks `heat` about the place behind each dot, which may hold no cell.
    pub fn sampled(window: &Window, stride: Stride, heat: impl Fn(Cell) -> Heat) -> Self {
        let first = Cell::new(window.rows.start, window.columns.start);
        let mut raster = Self::blank(first, Cell::new(window.rows.end, window.columns.end), stride);
        for (y, line) in raster.dots.chunks_mut(raster.width).enumerate() {
            for (x, dot) in line.iter_mut().enumerate() {
                *dot = heat(Cell::new(first.i + y * stride.rows, first.j + x * stride.columns));
            }
        }
        raster
    }

    /// The place behind the dot in column `x` and row `y`.
    pub fn cell(&self, x: usize, y: usize) -> Cell {
        Cell::new(self.first.i + y * self.stride.rows, self.first.j + x * self.stride.columns)
    }

    /// The cell behind the dot that covers `place`, or behind the nearest dot.
    pub fn cell_behind(&self, place: Cell) -> Cell {
        let x = place.j.saturating_sub(self.first.j) / self.stride.columns;
        let y = place.i.saturating_sub(self.first.i) / self.stride.rows;
        self.cell(x.min(self.width - 1), y.min(self.height - 1))
    }

    /// The step at which each dot's cell has its last value, or [`NO_CELL`].
    pub fn steps(&self, schedule: &dyn Schedule) -> Vec<u32> {
        let mut steps = Vec::with_capacity(self.dots.len());
        for y in 0..self.height {
            for x in 0..self.width {
                steps.push(schedule.settled_at(self.cell(x, y)).map_or(NO_CELL, |it| it as u32));
            }
        }
        steps
    }

    /// Four bytes a dot, as a canvas takes them. Cells still to fill are faint, and places without
    /// a cell are clear. `steps` are from [`Self::steps`].
    pub fn pixels(&self, steps: &[u32], filled: &Filled, theme: Theme) -> Vec<[u8; 4]> {
        const UNFILLED: [u8; 4] = [128, 136, 152, 40];
        let opaque = |Rgb([red, green, blue])| [red, green, blue, u8::MAX];
        let palette: [_; 256] = std::array::from_fn(|byte| opaque(Heat(byte as i8).colour(theme)));
        let mut pixels = vec![[0; 4]; self.dots.len()];
        for index in 0..pixels.len() {
            let is_filled = match filled {
                _ if steps[index] == NO_CELL => continue,
                Filled::Step(step) => (1..=*step).contains(&(steps[index] as usize)),
                Filled::Cells(cells) => {
                    cells.contains(&self.cell(index % self.width, index / self.width))
                }
            };
            let colour = palette[usize::from(self.dots[index].0 as u8)];
            pixels[index] = if is_filled { colour } else { UNFILLED };
        }
        pixels
    }
}
