//! Fibonacci's squares: each stands on the sides of the two before it.

use dp::scene::{Point, Rect, Size};
use dp::text::counted;
use dp::{Cell, Table};

use super::Depiction;
use super::look::Look;
use super::named::{Named, whole};
use super::spotlight::Spotlight;
use crate::problems::common::drawing::Part;

const MOST_SQUARES: usize = 12;

/// Each cell that has a positive value, with that value.
pub struct Squares {
    sides: Vec<(Cell, i64)>,
    count: usize,
}

impl Squares {
    pub fn new(named: &Named) -> Option<Self> {
        let (solution, count) = (named.solution, named.solution.schedule().cell_count());
        let cells = (0..count.min(MOST_SQUARES + 1)).map(|rank| solution.schedule().cell_at(rank));
        let side = |cell| {
            Some((cell, whole(&solution.table.datum(cell)).filter(|it| (1..1_000).contains(it))?))
        };
        let sides: Vec<(Cell, i64)> = cells.filter_map(side).collect();
        let do_fit = sides.iter().take(2).all(|(_, side)| *side == sides[0].1)
            && sides.windows(3).all(|three| three[0].1 + three[1].1 == three[2].1);
        do_fit.then_some(Self { sides, count })
    }

    /// Each square's top left corner, and the size of them all, in a spiral that is wider than tall.
    fn corners(&self) -> (Vec<Point>, Size) {
        let (mut corners, mut size) = (Vec::<Point>::new(), Size::default());
        for (place, (_, side)) in self.sides.iter().enumerate() {
            let side = *side as f64;
            let (shift, corner) = match (self.sides.len() - 1 - place) % 4 {
                0 => (Point::default(), Point::new(size.width, 0.0)),
                1 => (Point::new(0.0, side), Point::default()),
                2 => (Point::new(side, 0.0), Point::default()),
                _ => (Point::default(), Point::new(0.0, size.height)),
            };
            corners.iter_mut().for_each(|it| *it = it.moved(shift.x, shift.y));
            corners.push(corner);
            let is_beside = (self.sides.len() - 1 - place).is_multiple_of(2);
            size = if is_beside {
                Size::new(size.width + side, side)
            } else {
                Size::new(side, size.height + side)
            };
        }
        (corners, size)
    }
}

impl Depiction for Squares {
    fn subject(&self) -> String {
        format!(
            "A spiral of {}, each as wide as the two before it",
            counted(self.count - 1, "square")
        )
    }

    fn is_legible(&self) -> bool {
        self.count <= MOST_SQUARES + 1
    }

    fn draw(&self, light: &Spotlight, room: Size) -> (Size, Vec<Part>) {
        let (corners, size) = self.corners();
        let unit = ((room.width - 2.0) / size.width.max(1.0))
            .min((room.height.max(80.0) - 2.0) / size.height.max(1.0))
            .min(44.0);
        let square = |((cell, side), corner): (&(Cell, i64), Point)| {
            let arrow = light.board.arrows().iter().find(|arrow| arrow.source == *cell);
            let look = match arrow {
                Some(arrow) => Look::Held(arrow.role),
                None if light.cell == Some(*cell) => Look::Held(light.role),
                None => light.look(light.cell > Some(*cell)),
            };
            let across = *side as f64 * unit;
            let centre = Point::new(
                1.0 + corner.x * unit + across / 2.0,
                1.0 + corner.y * unit + across / 2.0,
            );
            let area = Rect { centre, size: Size::new(across, across), radius: 0.5 };
            // Its side is the cell's value.
            let label =
                if light.is_filled(*cell) { side.to_string() } else { light.solution.name(*cell) };
            look.chip(area, &label)
        };
        let parts = self.sides.iter().zip(corners).map(square).collect();
        (Size::new(size.width * unit + 2.0, size.height * unit + 2.0), parts)
    }
}
