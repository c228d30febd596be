//! The drawn problem and its table as one figure.

use dp::scene::{Board, Figure, Point, Size};

use super::excerpt::Excerpt;
use crate::problems::common::Problem;
use crate::session::Screen;
use crate::state::TabState;

/// Around a drawing, as around a table.
const MARGIN: f64 = 12.0;

/// The shares of a room that a drawing is offered, in turn, until the table has enough.
const SHARES: [f64; 3] = [0.45, 0.35, 0.25];

/// With its margin. It runs over `room` only if it must.
pub fn drawing(problem: &dyn Problem, board: &Board, room: Size) -> Option<Figure> {
    let inside = Size::new(room.width - 2.0 * MARGIN, room.height - MARGIN);
    let Figure { size, shapes, description } = problem.drawing(board, inside)?.figure();
    let shapes = shapes.into_iter().map(|shape| shape.moved(MARGIN, MARGIN)).collect();
    let size = Size::new(size.width + 2.0 * MARGIN, size.height + MARGIN);
    Some(Figure { size, shapes, description })
}

/// The whole table, and the problem as `board` lights it, if both can be read in `room`. The
/// drawing is above the table, or else beside it.
pub fn within(screen: &Screen, place: &TabState, board: &Board, room: Size) -> Option<Figure> {
    let Size { width, height } = room;
    let arranged = |table: &dyn Fn(Size) -> Option<Figure>| {
        let stacked = |share: f64| {
            let drawing = drawing(&*screen.problem, board, Size::new(width, height * share))?;
            let table = table(Size::new(width, height - drawing.size.height))?;
            Some(above(drawing, table))
        };
        let abreast = |share: f64| {
            let drawing = drawing(&*screen.problem, board, Size::new(width * share, height * 0.6))?;
            let table = table(Size::new(width - drawing.size.width, height))?;
            Some(beside(drawing, table))
        };
        let mut figures = SHARES.into_iter().map(stacked).chain(SHARES.into_iter().map(abreast));
        figures.find_map(|figure| figure.filter(|figure| fits(figure, room)))
    };
    let as_on_screen = arranged(&|room| whole_table(screen, place, room));
    if screen.board.is_graph {
        return as_on_screen;
    }
    // A grid is the closest way to set a table.
    as_on_screen.or_else(|| arranged(&|room| whole_grid(screen, place, room)))
}

/// The table alone, laid out as on screen, if all of it can be read in `room`.
pub fn whole_table(screen: &Screen, place: &TabState, room: Size) -> Option<Figure> {
    let inside = Size::new(room.width - 2.0 * MARGIN, room.height - 2.0 * MARGIN);
    let Some(placed) = screen.problem.placed(&screen.board, inside) else {
        return whole_grid(screen, place, room);
    };
    let figure = Figure { description: Excerpt::description(screen), ..placed.figure() };
    fits(&figure, room).then_some(figure)
}

fn whole_grid(screen: &Screen, place: &TabState, room: Size) -> Option<Figure> {
    let excerpt = Excerpt::within(screen, place, room);
    excerpt.cut_note().is_none().then(|| excerpt.numbered_figure())
}

pub fn fits(figure: &Figure, room: Size) -> bool {
    figure.size.width <= room.width + 1.0 && figure.size.height <= room.height + 1.0
}

pub fn above(drawing: Figure, table: Figure) -> Figure {
    let (first, second) = (drawing.size, table.size);
    let size = Size::new(first.width.max(second.width), first.height + second.height);
    let corner = |part: Size, top| Point::new((size.width - part.width) / 2.0, top);
    joined(size, (drawing, corner(first, 0.0)), (table, corner(second, first.height)))
}

fn beside(drawing: Figure, table: Figure) -> Figure {
    let (first, second) = (drawing.size, table.size);
    let size = Size::new(first.width + second.width, first.height.max(second.height));
    let corner = |part: Size, left| Point::new(left, (size.height - part.height) / 2.0);
    joined(size, (drawing, corner(first, 0.0)), (table, corner(second, first.width)))
}

/// Each part comes with its top left corner.
fn joined(size: Size, drawing: (Figure, Point), table: (Figure, Point)) -> Figure {
    let description =
        format!("{} With it is a drawing. {}", table.0.description, drawing.0.description);
    let mut shapes = Vec::new();
    for (part, corner) in [drawing, table] {
        shapes.extend(part.shapes.into_iter().map(|shape| shape.moved(corner.x, corner.y)));
    }
    Figure { size, shapes, description }
}
