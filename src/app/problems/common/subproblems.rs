//! The graph of subproblems: a vertex for each cell, and an edge for each read.

use std::collections::BTreeMap;
use std::rc::Rc;

use dp::scene::layers::{Graph, Layered, Needs};
use dp::scene::{Board, Places, Role, Shape, Size, Stroke, Text};
use dp::{Cell, Table};

use super::Plot;
use super::drawing::{Drawing, Part};

/// More could not be followed by eye.
pub const MOST_CELLS: usize = 130;
const MOST_READS: usize = 400;

pub const MEANING: &str = "The fill order #1, #2, … is a topological order: every arrow, from a \
    subproblem to one that needs it, leads to a later number.";

pub const TOO_LARGE: &str =
    "The graph of subproblems is too large to draw. Try a smaller input to see it.";

/// The cells in the order in which they get their values, each with the cells that it reads.
#[derive(Clone)]
pub struct Subproblems(pub Vec<(Cell, Vec<Cell>)>);

impl Subproblems {
    /// Of a table in which each cell is filled once. An error says why there is no graph.
    pub fn of(table: &(impl Table + ?Sized)) -> Result<Self, &'static str> {
        if table.schedule().cell_count() > MOST_CELLS {
            return Err(TOO_LARGE);
        }
        let cells = table.schedule().cells().into_iter();
        Ok(Self(cells.map(|cell| (cell, table.sources(cell))).collect()))
    }

    pub fn layered(&self) -> Result<Rc<Layered>, &'static str> {
        let edges = self.edges();
        if edges.len() > MOST_READS {
            return Err(TOO_LARGE);
        }
        Graph { vertices: self.0.len(), edges, has_labels: false }.layered().ok_or(TOO_LARGE)
    }

    fn edges(&self) -> Vec<(usize, usize)> {
        let vertex = |cell: &Cell| self.0.iter().position(|(other, _)| other == cell);
        let mut edges = Vec::new();
        for (reader, (_, sources)) in self.0.iter().enumerate() {
            edges.extend(sources.iter().filter_map(vertex).map(|source| (source, reader)));
        }
        edges
    }

    pub fn plot(
        &self,
        name: &dyn Fn(Cell) -> String,
        board: &Board,
        room: Size,
        widest: usize,
    ) -> Option<Plot> {
        let (layered, cells) = (self.layered().ok()?, || self.0.iter().map(|(cell, _)| *cell));
        let fit = |caption: &dyn Fn(Cell) -> String| {
            let captions: BTreeMap<_, _> = cells().map(|cell| (cell, caption(cell))).collect();
            let places = Places { captions, has_edges: true, ..Places::default() };
            let tile = Places::least_tile(widest, places.longest_caption());
            let needs = Needs { tile, tag: Size::new(27.0, 13.0), label: Size::default() };
            (layered.fitted(needs, room), places)
        };
        let (mut fitted, mut places) = fit(name);
        if fitted.size.width > room.width || fitted.size.height > room.height {
            (fitted, places) = fit(&|cell| arguments(&name(cell)));
        }
        (places.size, places.tile) = (fitted.size, fitted.tile);
        places.centres = cells().zip(&fitted.vertices).map(|(cell, at)| (cell, at[0])).collect();

        let (mut quiet, mut loud) = (Vec::new(), Vec::new());
        for ((source, reader), (corners, _)) in self.edges().into_iter().zip(&fitted.edges) {
            match board.edge_stroke(self.0[source].0, self.0[reader].0, 2.5 * fitted.scale) {
                Some(stroke) => loud.extend(Shape::arrow(corners, stroke)),
                None => quiet.extend(Shape::arrow(corners, Stroke::solid(Role::Receded, 1.0))),
            }
        }
        let font = (11.0 * fitted.scale).max(12.0).floor();
        let number = |(rank, [_, at]): (usize, &[_; 2])| {
            Shape::from(Text::new(*at, format!("#{}", rank + 1), font, Role::Muted))
        };
        let numbers = fitted.vertices.iter().enumerate().map(number).collect();
        let parts = [quiet, loud, numbers].map(|shapes| Part { shapes, ..Part::default() });
        let description = format!("The graph of subproblems. {MEANING}");
        let backdrop = Drawing { size: places.size, parts: parts.into(), description };
        Some(Plot { places, backdrop, is_problem: false })
    }
}

/// A cell's arguments alone: "3,4" for `dp[3][4]` or `D(3, 4)`.
fn arguments(name: &str) -> String {
    let name = name.replace("][", ",").replace(", ", ",");
    let within = name.split_once(['(', '[']).and_then(|(_, rest)| rest.strip_suffix([')', ']']));
    within.unwrap_or(&name).into()
}
