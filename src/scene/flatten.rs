//! A scene as one figure, for export.

use super::{
    Figure, Layout, Mark, Paint, Raster, Rect, Role, Scene, Shape, Size, Stroke, Text, Tile,
};
use crate::dp::Cell;

impl Scene {
    /// All layers as one picture, with a margin.
    pub fn flattened(&self, description: String) -> Figure {
        const MARGIN: f64 = 12.0;
        let bands = self.layout.bands;
        let tiles: Vec<Shape> = self.tiles.iter().flat_map(|tile| self.tile_shapes(tile)).collect();
        let layers = [
            (&self.under, bands.width, bands.height),
            (&tiles, bands.width, bands.height),
            (&self.over, bands.width, bands.height),
            (&self.top, bands.width, 0.0),
            (&self.left, 0.0, bands.height),
            (&self.fixed, 0.0, 0.0),
        ];
        let placed = layers.into_iter().flat_map(|(shapes, dx, dy)| {
            shapes.iter().map(move |shape| shape.clone().moved(dx + MARGIN, dy + MARGIN))
        });
        let size = Size::new(
            bands.width + self.size().width + 2.0 * MARGIN,
            bands.height + self.size().height + 2.0 * MARGIN,
        );
        Figure { size, shapes: placed.collect(), description }
    }

    /// Draws a heat map's filled dots as boxes, one for each run of equal colour, since a figure has no canvas.
    pub fn add_raster(&mut self, raster: &Raster, is_filled: &dyn Fn(Cell) -> bool) {
        let (pitch, whole) = (self.layout.pitch, self.size());
        for (y, line) in raster.dots.chunks(raster.width).enumerate() {
            let cell = |x: usize| {
                Cell::new(raster.first.i + y * raster.stride, raster.first.j + x * raster.stride)
            };
            let dots: Vec<_> =
                line.iter().enumerate().filter(|(x, _)| is_filled(cell(*x))).collect();
            for run in dots.chunk_by(|a, b| a.1 == b.1) {
                let corner =
                    self.centre(cell(run[0].0)).moved(-pitch.width / 2.0, -pitch.height / 2.0);
                // Boxes overlap by a pixel, or smoothing would show the seams.
                let length = |dots: usize, pitch: f64, left: f64| {
                    ((dots * raster.stride) as f64 * pitch + 1.0).min(left)
                };
                let size = Size::new(
                    length(run.len(), pitch.width, whole.width - corner.x),
                    length(1, pitch.height, whole.height - corner.y),
                );
                let rect = Rect {
                    centre: corner.moved(size.width / 2.0, size.height / 2.0),
                    size,
                    radius: 0.0,
                };
                self.under.push(Shape::Box {
                    rect,
                    fill: Some(Paint::Heat(*run[0].1)),
                    stroke: None,
                });
            }
        }
    }

    /// A tile as `static/css/board.css` draws it on the page.
    fn tile_shapes(&self, tile: &Tile) -> Vec<Shape> {
        let Layout { tile: size, font, .. } = self.layout;
        let centre = self.centre(tile.cell);
        let rect = if tile.is_round {
            Rect::round(centre, size)
        } else {
            Rect { centre, size, radius: size.height / 7.0 }
        };
        let face = tile.face.as_ref().filter(|_| !tile.is_faded);
        let stroke = match tile.mark {
            Mark::Plain => face.is_none().then_some(Stroke::solid(Role::Faint, 1.0)),
            Mark::Read => Some(Stroke::dashed(Role::Muted, 1.5)),
            Mark::Lit => Some(Stroke::solid(Role::Ink, 1.5)),
            Mark::Path | Mark::Picked => Some(Stroke::solid(Role::Path, 2.0)),
            Mark::First => Some(Stroke::solid(Role::First, 2.5)),
            Mark::Second => Some(Stroke::solid(Role::Second, 2.5)),
            Mark::Current => Some(Stroke::solid(Role::Current, 3.5)),
        };
        let fill = face.map_or(Paint::Role(Role::Paper), |face| Paint::Heat(face.heat));
        let mut shapes = vec![Shape::Box { rect, fill: Some(fill), stroke }];
        let mut label = Text::new(
            centre,
            tile.label(),
            font,
            if tile.is_faded { Role::Muted } else { Role::Ink },
        );
        label.bold = tile.mark == Mark::Current;
        if let Some(caption) =
            face.and_then(|face| face.caption).filter(|_| self.layout.has_captions())
        {
            label.at.y -= 7.0;
            shapes.push(
                Text::new(centre.moved(0.0, font / 2.0 + 2.0), caption, 12.0, Role::Ink).into(),
            );
        }
        shapes.extend((!label.content.is_empty()).then(|| label.into()));
        shapes
    }
}
