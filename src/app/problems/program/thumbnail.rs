//! A table and its traceback in miniature, for the picker.

use dp::scene::{Figure, Paint, Point, Rect, Role, Shape, Size, Stroke};
use dp::{Cell, Table, Window};

use super::Solution;
use crate::problems::common::Picture;

const SIZE: Size = Size::new(84.0, 56.0);

/// The most rows and columns that are drawn.
const SPAN: usize = 24;

impl Solution {
    pub fn thumbnail(&self) -> Figure {
        let window = Window::around(self.goal(), SPAN, self.schedule().extent());
        let mut shapes = Vec::new();
        for cell in window.cells().filter(|cell| self.schedule().contains(*cell)) {
            shapes.push(Shape::Box {
                rect: self.small_tile(&window, cell),
                fill: Some(Paint::Heat(self.content(cell).heat)),
                stroke: Some(Stroke::solid(Role::Faint, 0.5)),
            });
        }
        let centre = |cell| self.small_tile(&window, cell).centre;
        for (from, to) in self.trace(&[]).iter().flat_map(|trace| trace.links(usize::MAX)) {
            if window.contains(from) && window.contains(to) {
                let stroke = Stroke::solid(Role::Path, 1.2);
                shapes.push(Shape::segment(centre(from), centre(to), stroke));
            }
        }
        let rect = Rect::round(centre(self.goal()), Size::new(4.0, 4.0));
        shapes.push(Shape::Box { rect, fill: Some(Paint::Role(Role::Ink)), stroke: None });
        let description = format!("The table of {}", self.definition().title());
        Figure { size: SIZE, shapes, description }
    }

    /// A square, or in a table of one row a bar, since such rows all look alike.
    fn small_tile(&self, window: &Window, cell: Cell) -> Rect {
        let (rows, columns) = (window.rows.len() as f64, window.columns.len() as f64);
        let pitch = (SIZE.width / columns).min(SIZE.height / rows).min(14.0);
        let from_middle = |index: usize, count: f64| (index as f64 - (count - 1.0) / 2.0) * pitch;
        let x = SIZE.width / 2.0 + from_middle(cell.j - window.columns.start, columns);
        let (y, height) = if window.rows.len() == 1 {
            let share = f64::from(self.content(cell).heat.0.max(0)) / f64::from(i8::MAX);
            let height = pitch + share * (SIZE.height - pitch - 2.0);
            (SIZE.height - 1.0 - height / 2.0, height)
        } else {
            (SIZE.height / 2.0 + from_middle(cell.i - window.rows.start, rows), pitch - 1.0)
        };
        Rect { centre: Point::new(x, y), size: Size::new(pitch - 1.0, height), radius: 1.0 }
    }
}
