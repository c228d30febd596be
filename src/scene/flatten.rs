//! A scene as one figure, for export.

use super::{Figure, Layout, Mark, Paint, Rect, Role, Scene, Shape, Size, Stroke, Text, Tile};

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
        let placed = layers
            .into_iter()
            .flat_map(|(shapes, dx, dy)| shapes.iter().map(move |shape| shape.clone().moved(dx + MARGIN, dy + MARGIN)));
        let size =
            Size::new(bands.width + self.size().width + 2.0 * MARGIN, bands.height + self.size().height + 2.0 * MARGIN);
        Figure { size, shapes: placed.collect(), description }
    }

    /// A tile as `static/css/board.css` draws it on the page.
    fn tile_shapes(&self, tile: &Tile) -> Vec<Shape> {
        let Layout { tile: size, font, .. } = self.layout;
        let centre = self.centre(tile.cell);
        let rect =
            if tile.is_round { Rect::round(centre, size) } else { Rect { centre, size, radius: size.height / 7.0 } };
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
        let mut label = Text::new(centre, tile.label(), font, if tile.is_faded { Role::Muted } else { Role::Ink });
        label.bold = tile.mark == Mark::Current;
        if let Some(caption) = face.and_then(|face| face.caption).filter(|_| self.layout.has_captions()) {
            label.at.y -= 7.0;
            shapes.push(Text::new(centre.moved(0.0, font / 2.0 + 2.0), caption, 12.0, Role::Ink).into());
        }
        shapes.extend((!label.content.is_empty()).then(|| label.into()));
        shapes
    }
}
