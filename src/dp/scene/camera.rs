//! Which part of a table is in view. The browser scrolls; this only says where to.

use std::ops::Range;

use super::{Layout, Point};
use crate::Cell;

/// How far to scroll, at the least, for `view` to hold `span`. Of a span that is too long, the
/// start is shown.
pub fn shift(span: Range<f64>, view: Range<f64>) -> f64 {
    let past_end = (span.end - view.end).max(0.0);
    past_end.min(span.start - view.start)
}

#[derive(Clone, Copy, PartialEq)]
pub struct Camera {
    pub layout: Layout,
    pub scroll: Point,
}

impl Camera {
    /// Where a cell's centre is, measured from the corner of the view.
    fn place_of(&self, cell: Cell) -> Point {
        let pitch = self.layout.pitch;
        Point::new(
            (cell.j as f64 + 0.5) * pitch.width - self.scroll.x,
            (cell.i as f64 + 0.5) * pitch.height - self.scroll.y,
        )
    }

    fn is_in_view(&self, point: Point) -> bool {
        (0.0..=self.layout.view.width).contains(&point.x)
            && (0.0..=self.layout.view.height).contains(&point.y)
    }

    fn scroll_to(&mut self, scroll: Point) {
        let (extent, view) = (self.layout.whole_size(), self.layout.view);
        let within = |offset: f64, slack: f64| offset.min(slack).max(0.0).round();
        self.scroll = Point::new(
            within(scroll.x, extent.width - view.width),
            within(scroll.y, extent.height - view.height),
        );
    }

    /// Changes the layout around a point that stays put: `anchor`, or else `cell` if it is in
    /// view, or else the middle.
    pub fn change_layout(&mut self, layout: Layout, anchor: Option<Point>, cell: Option<Cell>) {
        let middle = Point::new(self.layout.view.width / 2.0, self.layout.view.height / 2.0);
        let anchor = anchor
            .or(cell.map(|cell| self.place_of(cell)).filter(|point| self.is_in_view(*point)))
            .unwrap_or(middle);
        let (old, new) = (self.layout.pitch, layout.pitch);
        let x = (self.scroll.x + anchor.x) * new.width / old.width - anchor.x;
        let y = (self.scroll.y + anchor.y) * new.height / old.height - anchor.y;
        self.layout = layout;
        self.scroll_to(Point::new(x, y));
    }

    /// Brings `cell` and its neighbours into view, moving no further than it must.
    /// A cell that is far away, or the first one to be revealed, is centred.
    pub fn reveal(&mut self, cell: Cell) {
        let (place, Layout { pitch, view, .. }) = (self.place_of(cell), self.layout);
        let along = |place: f64, pitch: f64, view: f64| {
            let margin = (pitch * 1.5).min(view / 2.0);
            let overshoot = shift(place - margin..place + margin, 0.0..view);
            let is_far = overshoot.abs() > 2.0 * margin;
            let is_first = self.scroll == Point::default() && overshoot > 0.0;
            if is_far || is_first { place - view / 2.0 } else { overshoot }
        };
        self.scroll_to(self.scroll.moved(
            along(place.x, pitch.width, view.width),
            along(place.y, pitch.height, view.height),
        ));
    }

    /// The cell at a point of the view.
    pub fn cell_under(&self, point: Point) -> Cell {
        self.layout.cell_under(point.moved(self.scroll.x, self.scroll.y))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Extent;
    use crate::scene::{Size, TableStyle, Zoom};

    fn layout(zoom: Zoom) -> Layout {
        let style = TableStyle::new(Extent::square(1_000), 3);
        Layout::new(style, Size::new(600.0, 400.0), Some(zoom))
    }

    #[test]
    fn scrolls_no_further_than_it_must() {
        assert_eq!(shift(20.0..30.0, 0.0..100.0), 0.0);
        assert_eq!(shift(120.0..130.0, 0.0..100.0), 30.0);
        assert_eq!(shift(-20.0..-10.0, 0.0..100.0), -20.0);
        assert_eq!(shift(50.0..400.0, 0.0..100.0), 50.0);
    }

    #[test]
    fn a_far_cell_is_centred_and_its_neighbour_moves_nothing() {
        let mut camera = Camera { layout: layout(Zoom::Cells), scroll: Point::default() };
        camera.reveal(Cell::new(500, 700));
        let Size { width, height } = camera.layout.view;
        assert_eq!(camera.cell_under(Point::new(width / 2.0, height / 2.0)), Cell::new(500, 700));
        let scroll = camera.scroll;
        camera.reveal(Cell::new(501, 701));
        assert_eq!(camera.scroll, scroll);
    }

    #[test]
    fn zooming_in_keeps_the_cell_under_the_pointer() {
        let mut camera = Camera { layout: layout(Zoom::Map(0)), scroll: Point::default() };
        let pointer = Point::new(201.0, 101.0);
        let cell = camera.cell_under(pointer);
        camera.change_layout(layout(Zoom::Cells), Some(pointer), None);
        assert_eq!(camera.cell_under(pointer), cell);
    }
}
