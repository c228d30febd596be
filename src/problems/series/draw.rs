//! The lattice's edges, its titles and the mark on the chosen score.

use super::{Axes, SolvedMatch};
use crate::dp::{Cell, Schedule};
use crate::scene::{Board, Layout, Point, Rect, Role, Scene, Shape, Size, Stroke, Text};

pub fn decorate(series: &SolvedMatch, board: &Board, scene: &mut Scene) {
    let Layout { label_font, tile, .. } = scene.layout;
    let (rows, columns) = match series.axes {
        Axes::Won => ("← Games A has won, i", "Games B has won, j →"),
        Axes::Needed => ("Games A still needs", "Games B still needs"),
    };
    scene.add_row_title(rows, Role::Ahead);
    let at = Point::new(scene.middle().x, label_font * 0.8);
    scene.fixed.push(Text::new(at, columns, label_font, Role::Behind).bold().into());
    if scene.layout.is_numbered() {
        add_edges(series, scene);
    }
    if board.focus_cell() != Some(series.score)
        && scene.window.contains(series.score)
        && !board.is_question
    {
        let size = if scene.layout.is_numbered() {
            Size::new(tile.width + 8.0, tile.height + 8.0)
        } else {
            Size::new(12.0, 12.0)
        };
        let rect = Rect::round(scene.centre(series.score), size);
        scene.over.push(Shape::Box {
            rect,
            fill: None,
            stroke: Some(Stroke::dashed(Role::Muted, 1.5)),
        });
    }
}

/// One line behind each row and column of open scores, out to the score that ends the match.
fn add_edges(series: &SolvedMatch, scene: &mut Scene) {
    let (lattice, window) = (series.solution.lattice, scene.window.clone());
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
