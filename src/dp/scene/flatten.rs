//! A scene as one figure, for export.

use super::shape::{Anchor, Figure, Paint, Point, Rect, Shape, Size, Stroke, Text};
use super::{Layout, Mark, Raster, Role, Scene, Tile};
use crate::Cell;

const MARGIN: f64 = 12.0;

impl Scene {
    /// All layers as one picture, with a margin.
    pub fn flattened(&self, description: String) -> Figure {
        let Layout { bands, footer, style, label_font, .. } = self.layout;
        let tiles: Vec<Shape> = self.tiles.iter().flat_map(|tile| self.tile_shapes(tile)).collect();
        let layers = [
            (&self.under, bands.width, bands.height),
            (&tiles, bands.width, bands.height),
            (&self.over, bands.width, bands.height),
            (&self.top, bands.width, 0.0),
            (&self.left, 0.0, bands.height),
            (&self.fixed, 0.0, 0.0),
        ];
        let mut shapes = Vec::new();
        for (layer, dx, dy) in layers {
            shapes.extend(layer.iter().map(|shape| shape.clone().moved(dx + MARGIN, dy + MARGIN)));
        }
        let title = style.title as f64 * label_font * Text::LETTER_WIDTH;
        let size = Size::new(
            (bands.width + self.size().width).max(title) + 2.0 * MARGIN,
            bands.height + self.size().height + footer + 2.0 * MARGIN,
        );
        Figure { size, shapes, description }
    }

    /// The same with one more column, set apart under `title`. Each of `slots` is in its own row.
    pub fn flattened_beside(&self, title: &str, slots: &[Tile], description: String) -> Figure {
        let Layout { bands, pitch, label_font, .. } = self.layout;
        let mut figure = self.flattened(description);
        let title_width = title.chars().count() as f64 * label_font * Text::DIGIT_WIDTH;
        let width = pitch.width.max(title_width);
        let middle = figure.size.width + MARGIN + width / 2.0;
        for slot in slots {
            let dx = middle - self.centre(slot.cell).x;
            let shapes = self.tile_shapes(slot).into_iter();
            figure.shapes.extend(shapes.map(|shape| shape.moved(dx, bands.height + MARGIN)));
        }
        let at = Point::new(middle, MARGIN + bands.height - label_font * 0.7);
        figure.shapes.push(Text::new(at, title, label_font, Role::Ink).bold().into());
        figure.size.width += width + 2.0 * MARGIN;
        figure
    }

    /// The same with one more row. Each of `slots` is in its own column.
    pub fn flattened_above(&self, title: &str, slots: &[Tile], description: String) -> Figure {
        let Layout { bands, pitch, label_font, .. } = self.layout;
        let mut figure = self.flattened(description);
        let at = Point::new(MARGIN + bands.width, figure.size.height + label_font / 2.0);
        figure.shapes.push(self.label(at, title, Anchor::Start));
        let top = figure.size.height + label_font * 1.4;
        let shapes = slots.iter().flat_map(|slot| self.tile_shapes(slot));
        figure.shapes.extend(shapes.map(|shape| shape.moved(at.x, top)));
        figure.size.height = top + pitch.height + MARGIN;
        figure
    }

    /// A line of small print in the bottom left corner of the cells.
    pub fn add_note(&mut self, note: &str) {
        let at = Point::new(8.0, self.size().height - self.layout.label_font);
        self.over.push(self.label(at, note, Anchor::Start));
    }

    /// Draws a heat map's filled dots as boxes, one for each run of equal colour, since a figure
    /// has no canvas.
    pub fn add_raster(&mut self, raster: &Raster, is_filled: &dyn Fn(Cell) -> bool) {
        let (pitch, whole) = (self.layout.pitch, self.size());
        let dot_width = raster.stride.columns as f64 * pitch.width;
        let dot_height = raster.stride.rows as f64 * pitch.height;
        for (y, line) in raster.dots.chunks(raster.width).enumerate() {
            let dots: Vec<_> =
                line.iter().enumerate().filter(|(x, _)| is_filled(raster.cell(*x, y))).collect();
            for run in dots.chunk_by(|left, right| left.0 + 1 == right.0 && left.1 == right.1) {
                let (x, heat) = run[0];
                let centre = self.centre(raster.cell(x, y));
                let corner = centre.moved(-pitch.width / 2.0, -pitch.height / 2.0);
                // Boxes overlap by a pixel, or smoothing would show the seams.
                let size = Size::new(
                    (run.len() as f64 * dot_width + 1.0).min(whole.width - corner.x),
                    (dot_height + 1.0).min(whole.height - corner.y),
                );
                let centre = corner.moved(size.width / 2.0, size.height / 2.0);
                let rect = Rect { centre, size, radius: 0.0 };
                self.under.push(Shape::Box { rect, fill: Some(Paint::Heat(*heat)), stroke: None });
            }
        }
    }

    /// A tile as `static/css/board.css` draws it on the page.
    fn tile_shapes(&self, tile: &Tile) -> Vec<Shape> {
        let Layout { tile: size, font, .. } = self.layout;
        let centre = self.centre(tile.cell);
        let mut rect = Rect::round(centre, size);
        if !tile.is_round {
            rect.radius = size.height / 7.0;
        }
        let stroke = match tile.mark {
            _ if tile.is_wrong => Some(Stroke::dashed(Role::Wrong, 3.0)),
            Mark::Plain | Mark::Lit | Mark::Dimmed if tile.heat().is_some() => None,
            Mark::Plain | Mark::Lit | Mark::Dimmed => Some(Stroke::solid(Role::Faint, 1.0)),
            Mark::Path | Mark::Picked => Some(Stroke::solid(Role::Path, 1.5)),
            Mark::Source(Role::Muted) => Some(Stroke::solid(Role::Muted, 1.5)),
            Mark::Source(role) => Some(Stroke::solid(role, 2.0)),
            Mark::Current => Some(Stroke::solid(Role::Current, 3.0)),
        };
        let fill = tile.heat().map_or(Paint::Role(Role::Paper), Paint::Heat);
        let mut shapes = vec![Shape::Box { rect, fill: Some(fill), stroke }];

        let is_muted = tile.is_faded || tile.is_quiet() || tile.mark == Mark::Dimmed;
        let ink = if is_muted { Role::Muted } else { Role::Ink };
        let mut label = Text::new(centre, tile.label(), font, ink);
        label.bold = matches!(tile.mark, Mark::Current | Mark::Lit);
        if let (Some(caption), Some(caption_font)) = (&tile.caption, self.layout.caption_font) {
            label.at.y += self.layout.value_drop();
            let at = centre.moved(0.0, self.layout.caption_height() * 0.6 - size.height / 2.0);
            let ink = if tile.content.is_some() { ink } else { Role::Muted };
            shapes.push(Text::new(at, caption, caption_font, ink).into());
        }
        if !label.content.is_empty() {
            shapes.push(label.into());
        }
        shapes
    }
}
