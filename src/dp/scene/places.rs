//! A table that is not a grid: the same tiles, each at a place of its own.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::style::{MIN_FONT, MIN_ROW};
use super::{Layout, Point, Rect, Scene, Shape, Size, TableStyle, Text};
use crate::{Cell, Window};

/// Lengths are measured from the corner of the picture.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Places {
    /// It is larger than its room only if the tiles could not otherwise be read.
    pub size: Size,
    pub tile: Size,
    pub centres: BTreeMap<Cell, Point>,
    /// They are shown if all of them fit.
    pub captions: BTreeMap<Cell, String>,
    /// What cells show in place of "True". Those that are false then show a dash.
    pub truths: BTreeMap<Cell, String>,
    /// What arrows must go round, besides the tiles.
    pub obstacles: Vec<Rect>,
    /// Whether the backdrop has an edge for each read, so that no arrow is needed.
    pub has_edges: bool,
    /// What to keep in view, if that is more than the current tile.
    pub in_view: Option<Rect>,
}

impl Places {
    /// The smallest tile that holds so many characters of a value and of a caption (0 for none).
    pub fn least_tile(widest: usize, caption: usize) -> Size {
        let value = widest as f64 * MIN_FONT * Text::DIGIT_WIDTH + 9.0;
        let words = caption as f64 * MIN_FONT * Text::LETTER_WIDTH + 7.0;
        let height = if caption > 0 { Layout::LOWEST_CAPTIONED } else { MIN_ROW };
        Size::new(value.max(words).max(MIN_ROW).ceil(), height)
    }

    pub fn longest_caption(&self) -> usize {
        self.captions.values().map(|caption| caption.chars().count()).fold(0, usize::max)
    }

    pub fn rect(&self, cell: Cell) -> Option<Rect> {
        Some(Rect { centre: *self.centres.get(&cell)?, size: self.tile, radius: 0.0 })
    }

    /// Keeps arrows off the words and boxes among `shapes`.
    pub fn avoid(&mut self, shapes: &[Shape]) {
        self.obstacles.extend(shapes.iter().filter_map(|shape| match shape {
            Shape::Box { rect, .. } => Some(*rect),
            Shape::Text(text) => Some(text.bounds()),
            Shape::Line { .. } | Shape::Area { .. } => None,
        }));
    }

    /// Like [`Schedule::walk`](crate::Schedule::walk), but by what the reader sees.
    pub fn walk(&self, from: Cell, down: isize, right: isize) -> Cell {
        let (dx, dy) = (right.signum() as f64, down.signum() as f64);
        let next = |cell: &Cell| {
            let here = self.centres.get(cell)?;
            let ahead = self.centres.iter().filter_map(|(other, there)| {
                let (x, y) = (there.x - here.x, there.y - here.y);
                let (along, aside) = (x * dx + y * dy, (x * dy + y * dx).abs());
                // Any tile in line comes before any that is not.
                let cost = if aside < 1.0 { along } else { 1e4 + along + aside };
                (along > 1.0).then_some((cost as u64, *other))
            });
            ahead.min().map(|(_, other)| other)
        };
        let most = down.unsigned_abs().max(right.unsigned_abs());
        std::iter::successors(next(&from), next).take(most).last().unwrap_or(from)
    }
}

impl Scene {
    /// A scene with nothing in it yet, which has no axes.
    pub fn placed(style: TableStyle, places: Places) -> Self {
        let caption = Some(places.longest_caption()).filter(|characters| *characters > 0);
        let widest =
            places.truths.values().map(|it| it.chars().count()).max().unwrap_or(style.widest);
        let layout = Layout::of_tiles(
            TableStyle { caption, widest, is_lattice: false, ..style },
            places.tile,
            places.size,
        );
        Self { places: Some(Rc::new(places)), ..Self::new(layout, Window::whole(style.extent)) }
    }

    /// Whether the scene has a place for the cell.
    pub(super) fn shows(&self, cell: Cell) -> bool {
        match &self.places {
            Some(places) => places.centres.contains_key(&cell),
            None => self.window.contains(cell),
        }
    }
}
