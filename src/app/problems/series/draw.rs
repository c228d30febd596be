//! The lattice's edges, its titles and a heat map's ring on the chosen score.

use dp::scene::{Board, Point, Rect, Role, Scene, Shape, Size, Stroke, Text};
use dp::{Cell, Schedule};

use super::{Axes, Solution};

pub fn decorate(series: &Solution, board: &Board, scene: &mut Scene) {
    let label_font = scene.layout.label_font;
    let (rows, columns) = match series.axes {
        Axes::Won => ("← Games A has won, i", "Games B has won, j →"),
        Axes::Needed => ("Games A still needs", "Games B still needs"),
    };
    scene.add_row_title(rows, Role::Ahead);
    let at = Point::new(scene.middle().x, label_font * 0.8);
    scene.fixed.push(Text::new(at, columns, label_font, Role::Behind).bold().into());
    let is_ringed = board.focus_cell() != Some(series.score)
        && board.filled.contains(&series.chances.lattice, series.score)
        && scene.window.contains(series.score);
    if scene.layout.is_numbered() {
        add_edges(series, scene);
    } else if is_ringed {
        let rect = Rect::round(scene.centre(series.score), Size::new(12.0, 12.0));
        scene.over.push(Shape::Box {
            rect,
            fill: None,
            stroke: Some(Stroke::solid(Role::Ink, 1.5)),
        });
    }
}

/// One line behind each row and column of open scores, out to the score that ends the match.
fn add_edges(series: &Solution, scene: &mut Scene) {
    let (lattice, window) = (series.chances.lattice, scene.window.clone());
    let rows = window
        .rows
        .clone()
        .map(|i| [Cell::new(i, window.columns.start), Cell::new(i, window.columns.end - 1)]);
    let columns = window
        .columns
        .clone()
        .map(|j| [Cell::new(window.rows.start, j), Cell::new(window.rows.end - 1, j)]);
    for [from, to] in
        rows.chain(columns).filter(|[from, _]| lattice.contains(*from) && !lattice.is_over(*from))
    {
        scene.under.push(Shape::segment(
            scene.centre(from),
            scene.centre(to),
            Stroke::solid(Role::Faint, 1.5),
        ));
    }
}
