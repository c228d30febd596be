//! How the lattice looks.

use std::rc::Rc;

use dp::scene::{
    Axis, AxisName, Board, CellContent, Point, Raster, Rect, Role, Scene, Shape, Size, Stride,
    Stroke, TableStyle, Text, Tick,
};
use dp::{Cell, Schedule, Table, Window};

use super::{Axes, Format, Lattice, SMALL_MATCH, Solution, explain};
use crate::problems::common::{Labels, Legend, OneRow, Picture, Wording};

/// On paper a small lattice has room for longer fractions than on screen.
const MOST_WINS_FOR_LONG_FRACTIONS: usize = 4;
const LONGEST_PRINTED: usize = 11;

impl Picture for Solution {
    /// The same for every p, so that nothing jumps while p is dragged.
    /// A seventh character is set smaller.
    fn style(&self) -> TableStyle {
        TableStyle {
            has_title_line: true,
            caption: Some("A wins".len()),
            is_lattice: true,
            is_small: self.chances.n() <= SMALL_MATCH,
            ..TableStyle::new(self.chances.lattice.extent(), 6)
        }
    }

    fn one_row(&self) -> Option<Rc<OneRow>> {
        let update = "row[i] = p × row[i+1] + (1 − p) × row[i]";
        Some(OneRow::by_diagonals(self.schedule(), update).into())
    }

    fn labels(&self) -> Labels {
        Labels {
            legend: Legend {
                table: "Lattice of chances",
                title: "The likelier winner:",
                ends: ["B", "A"],
                is_signed: true,
            },
            axes: ["A", "B"].map(|player| AxisName { parameter: player.into(), word: None }),
            headings: [None, None],
            answer_cell: Some(self.score),
        }
    }

    fn tick(&self, _axis: Axis, index: usize) -> Tick {
        match self.axes {
            Axes::Won => Tick::number(index),
            Axes::Needed => Tick::number(self.chances.n() - index),
        }
    }

    fn caption(&self, cell: Cell, room: usize) -> Option<String> {
        let (full, short) = match self.chances.lattice.needs(cell) {
            [0, _] => (format!("A wins {}", explain::score(cell)), "A wins".into()),
            [_, 0] => (format!("B wins {}", explain::score(cell)), "B wins".into()),
            _ => return Some(self.short_name(cell)),
        };
        Some(if full.chars().count() < room { full } else { short })
    }

    fn contents(&self, cells: &[Cell]) -> Vec<Rc<CellContent>> {
        cells.iter().map(|cell| self.chances.content(*cell, self.format)).collect()
    }

    fn printed<'a>(&self, content: &'a CellContent) -> &'a str {
        let has_room = self.chances.n() <= MOST_WINS_FOR_LONG_FRACTIONS
            && self.chances.format_within(self.format, LONGEST_PRINTED) == Format::Fraction;
        if has_room { &content.machine } else { &content.label }
    }

    fn raster(&self, window: &Window, stride: Stride) -> Raster {
        Raster::sampled(window, Stride::square(stride.longer_side()), |cell| {
            self.chances.heat(cell)
        })
    }

    /// The titles, and the lattice's edges or a heat map's ring on the chosen score.
    fn decorate(&self, board: &Board, scene: &mut Scene) {
        let label_font = scene.layout.label_font;
        let (rows, columns) = match self.axes {
            Axes::Won => ("← Games A has won, i", "Games B has won, j →"),
            Axes::Needed => ("Games A still needs", "Games B still needs"),
        };
        scene.add_row_title(rows, Role::Ahead);
        let at = Point::new(scene.middle().x, label_font * 0.8);
        scene.fixed.push(Text::new(at, columns, label_font, Role::Behind).bold().into());
        let is_ringed = board.focus_cell() != Some(self.score)
            && board.filled.contains(&self.chances.lattice, self.score)
            && scene.window.contains(self.score);
        if scene.layout.is_numbered() {
            add_edges(self.chances.lattice, scene);
        } else if is_ringed {
            let rect = Rect::round(scene.centre(self.score), Size::new(12.0, 12.0));
            let stroke = Some(Stroke::solid(Role::Ink, 1.5));
            scene.over.push(Shape::Box { rect, fill: None, stroke });
        }
    }
}

/// One line behind each row and column of open scores, out to the score that ends the match.
fn add_edges(lattice: Lattice, scene: &mut Scene) {
    let Window { rows, columns } = scene.window.clone();
    let across = rows.clone().map(|i| [columns.start, columns.end - 1].map(|j| Cell::new(i, j)));
    let down = columns.clone().map(|j| [rows.start, rows.end - 1].map(|i| Cell::new(i, j)));
    for [from, to] in across.chain(down) {
        if lattice.contains(from) && !lattice.is_over(from) {
            let stroke = Stroke::solid(Role::Faint, 1.5);
            scene.under.push(Shape::segment(scene.centre(from), scene.centre(to), stroke));
        }
    }
}
