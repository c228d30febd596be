//! The tables of programs that are not drawn as grids, while they are small enough to read.

mod boxes;
mod dag;
mod rooted;
mod rounds;
mod sets;

use dag::Dag;
use dp::Cell;
use dp::scene::{Board, Places, Rect, Role, Shape, Size, Stroke};
use dp::text::grouped;
use rooted::Rooted;
use rounds::Rounds;
use sets::Sets;

use super::Solution;
use super::drawing::look::{Look, scenery};
use super::drawing::outcome::Outcome;
use crate::problems::common::Plot;
use crate::problems::common::drawing::Drawing;

pub(super) enum Form {
    Grid,
    /// The grid stands in for a picture. This says what the picture is of.
    TooLarge(String),
    Rooted(Rooted),
    Dag(Dag),
    Sets(Sets),
    Rounds(Rounds),
}

impl Solution {
    pub(super) fn form(&self) -> &Form {
        let named = || {
            let named = self.named_picture()?;
            match named.kind {
                "rooted" => Rooted::of(&named),
                "dag" => Dag::of(&named),
                _ => None,
            }
        };
        self.form.get_or_init(|| {
            named()
                .or_else(|| Sets::of(self).map(Form::Sets))
                .or_else(|| Rounds::of(self).map(Form::Rounds))
                .unwrap_or(Form::Grid)
        })
    }

    /// A tree and a DAG have no rows or columns to name their order by.
    pub(super) fn order_over_vertices(&self) -> Option<&'static str> {
        match self.named_picture()?.kind {
            "rooted" => Some("children before parents"),
            "dag" => Some("in topological order"),
            _ => None,
        }
    }

    pub(super) fn plot_table(&self, board: &Board, room: Size, widest: usize) -> Option<Plot> {
        match self.form() {
            Form::Grid | Form::TooLarge(_) => None,
            Form::Rooted(tree) => Some(tree.plot(&self.spotlight(board), room, widest)),
            Form::Dag(dag) => Some(dag.plot(&self.spotlight(board), room, widest)),
            Form::Sets(sets) => Some(sets.plot(self, room, widest)),
            Form::Rounds(rounds) => Some(rounds.plot(self, board, room, widest)),
        }
    }

    /// By its name, if it has one.
    fn shown_argument(&self, parameter: usize, number: i64) -> String {
        self.arguments_at(parameter, number).next().map(|it| it.text()).unwrap_or_default()
    }

    /// Whether the first argument of every call is one of so many vertices.
    fn is_over_vertices(&self, count: usize) -> bool {
        self.recording().axis_values(0).iter().all(|it| (0..count as i64).contains(it))
    }

    fn vertex(&self, cell: Cell) -> usize {
        self.key(cell).numbers()[0] as usize
    }
}

/// A plot whose backdrop is only labels, which arrows go round.
fn labelled(mut places: Places, labels: Vec<Shape>, description: String) -> Plot {
    places.avoid(&labels);
    let backdrop = Drawing { size: places.size, parts: vec![scenery(labels)], description };
    Plot { places, backdrop, is_problem: false }
}

/// Around cells that belong together.
fn frame(rect: Rect) -> Shape {
    Shape::Box { rect, fill: None, stroke: Some(Stroke::solid(Role::Receded, 1.0)) }
}

/// Firmer than the edges of other drawings, since these are the whole picture.
fn edge_line(look: Look) -> Stroke {
    match look {
        Look::Outside => Stroke::solid(Role::Receded, 1.2),
        _ => Stroke::solid(Role::Muted, 2.0),
    }
}

fn described(subject: &str, held: Option<Outcome>) -> String {
    format!("{subject}.{}", held.map_or(String::new(), |it| format!(" {}", it.sentence())))
}

fn vertices(count: usize) -> String {
    format!("{} {}", grouped(count), if count == 1 { "vertex" } else { "vertices" })
}
