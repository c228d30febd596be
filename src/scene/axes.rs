//! The numbers and titles along the edges of a table.

use super::{Anchor, Layout, Point, Role, Scene, Text};
use crate::dp::Cell;

impl Scene {
    /// Numbers the rows and columns, skipping evenly on a heat map. `label` gives an index's text.
    pub fn add_axes(&mut self, label: &dyn Fn(usize) -> usize) {
        let Layout { pitch, bands, label_font, looks, .. } = self.layout;
        let widest = looks.side.to_string().len() as f64 * label_font * Text::DIGIT_WIDTH;
        let spacing = |needed: f64, pitch: f64| {
            if self.layout.is_numbered() {
                1
            } else {
                round_number((needed / pitch).ceil() as usize)
            }
        };
        let (across, down) =
            (spacing(widest + 28.0, pitch.width), spacing(label_font * 2.6, pitch.height));
        let ticks = |range: &std::ops::Range<usize>, every: usize| {
            (range.start.next_multiple_of(every)..range.end).step_by(every)
        };
        for j in ticks(&self.window.columns, across) {
            let at = Point::new(self.centre(Cell::new(0, j)).x, bands.height - label_font * 0.7);
            // On a heat map a label is far wider than its column, and would be cut off at either edge.
            let anchor = match at.x {
                _ if self.layout.is_numbered() => Anchor::Middle,
                x if x < widest / 2.0 => Anchor::Start,
                x if x > self.size().width - widest / 2.0 => Anchor::End,
                _ => Anchor::Middle,
            };
            self.top.push(
                Text::new(at, label(j).to_string(), label_font, Role::Muted)
                    .anchored(anchor)
                    .into(),
            );
        }
        for i in ticks(&self.window.rows, down) {
            let at = Point::new(
                bands.width - label_font * 0.4,
                self.centre(Cell::new(i, 0)).y.max(label_font / 2.0),
            );
            self.left.push(
                Text::new(at, label(i).to_string(), label_font, Role::Muted)
                    .anchored(Anchor::End)
                    .into(),
            );
        }
    }

    /// The middle of the cells in view, measured from the corner of the picture.
    pub fn middle(&self) -> Point {
        let (Layout { bands, view, .. }, size) = (self.layout, self.size());
        Point::new(
            bands.width + view.width.min(size.width) / 2.0,
            bands.height + view.height.min(size.height) / 2.0,
        )
    }

    /// It is left out of a picture too low to hold it.
    pub fn add_row_title(&mut self, title: &str, role: Role) {
        let font = self.layout.label_font;
        let at = Point::new(font * 0.7, self.middle().y);
        if title.chars().count() as f64 * font * 0.5 > self.layout.view.height + 24.0 {
            return;
        }
        self.fixed.push(Text::new(at, title, font, role).anchored(Anchor::Upright).bold().into());
    }
}

/// The least of 1, 2, 5, 10, 20, … that is at least `least`.
fn round_number(least: usize) -> usize {
    let candidates = (0..6).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_usize.pow(power)));
    candidates.into_iter().find(|candidate| *candidate >= least).unwrap_or(least)
}
