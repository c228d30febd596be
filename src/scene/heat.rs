//! Values as colours, on an orange-to-blue scale that the common kinds of colour blindness leave intact.

use super::{Rgb, Theme};
use crate::dp::{Cell, Schedule};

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

    /// The ends stay pale in light and deep in dark, so one ink reads on the whole scale.
    pub fn colour(self, theme: Theme) -> Rgb {
        let [behind, level, ahead]: [[i32; 3]; 3] = match theme {
            Theme::Light => [[242, 157, 70], [241, 242, 244], [92, 160, 226]],
            Theme::Dark => [[158, 80, 12], [45, 51, 64], [31, 102, 178]],
        };
        let end = if self.0 < 0 { behind } else { ahead };
        let strength = i32::from(self.0).abs();
        Rgb([0, 1, 2].map(|part| (level[part] + (end[part] - level[part]) * strength / 127) as u8))
    }
}

/// Every `stride`-th cell of a window, for drawing a table whose cells are too small to number.
#[derive(Debug, PartialEq)]
pub struct Raster {
    /// The cell behind the top left dot.
    pub first: Cell,
    pub stride: usize,
    pub width: usize,
    pub height: usize,
    /// Row by row. Dots where the table has no cell are never drawn.
    pub dots: Vec<Heat>,
}

impl Raster {
    /// Level dots from `first` up to, but not including, the row and column of `end`.
    pub fn blank(first: Cell, end: Cell, stride: usize) -> Self {
        let dots_between = |from: usize, to: usize| to.saturating_sub(from).div_ceil(stride).max(1);
        let (height, width) = (dots_between(first.i, end.i), dots_between(first.j, end.j));
        Self { first, stride, width, height, dots: vec![Heat::LEVEL; width * height] }
    }

    /// Four bytes a dot, as a canvas takes them.
    pub fn coloured(&self, theme: Theme) -> Vec<[u8; 4]> {
        let palette: Vec<[u8; 4]> =
            (0..=u8::MAX).map(|byte| opaque(Heat(byte as i8).colour(theme))).collect();
        self.dots.iter().map(|heat| palette[usize::from(heat.0 as u8)]).collect()
    }

    /// `coloured` as it stands at `step`: cells still to fill are faint, and places without a cell are clear.
    pub fn at_step(&self, coloured: &[[u8; 4]], order: &dyn Schedule, step: usize) -> Vec<[u8; 4]> {
        const UNFILLED: [u8; 4] = [128, 136, 152, 40];
        let unfilled = vec![UNFILLED; self.width];
        let mut pixels = vec![[0; 4]; coloured.len()];
        for (y, line) in pixels.chunks_mut(self.width).enumerate() {
            let filled = &coloured[y * self.width..];
            for (step, colours) in [(order.cell_count(), &unfilled[..]), (step, filled)] {
                let Some([a, b]) = order.filled_in_row(self.first.i + y * self.stride, step) else {
                    continue;
                };
                let dot =
                    |j: usize| j.saturating_sub(self.first.j).div_ceil(self.stride).min(self.width);
                let span = dot(a.j.min(b.j))..dot(a.j.max(b.j) + 1);
                line[span.clone()].copy_from_slice(&colours[span]);
            }
        }
        pixels
    }
}

fn opaque(Rgb([red, green, blue]): Rgb) -> [u8; 4] {
    [red, green, blue, u8::MAX]
}
