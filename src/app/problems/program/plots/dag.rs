//! `Picture: dag(n, edges)`: a graph without cycles, whose vertices are the cells.

use std::rc::Rc;

use dp::scene::layers::{Graph, Layered, Needs};
use dp::scene::{Paint, Places, Rect, Role, Shape, Size, Stroke};
use dp::text::counted;
use dp::{Cell, Datum, Table};
use itertools::Itertools;

use super::super::drawing::look::{Look, SMALL_FONT, text, widest};
use super::super::drawing::named::{Named, whole};
use super::super::drawing::outcome::Outcome;
use super::super::drawing::route::{Choice, Route};
use super::super::drawing::spotlight::Spotlight;
use super::super::input::items;
use super::{Form, described, edge_line, vertices};
use crate::problems::common::Plot;
use crate::problems::common::drawing::{Drawing, Number};

const MOST_VERTICES: usize = 16;
const MOST_EDGES: usize = 32;

pub struct Dag {
    subject: String,
    edges: Vec<Edge>,
    /// Each vertex's, unless the program never asks about it.
    cells: Vec<Option<Cell>>,
    layered: Rc<Layered>,
}

struct Edge {
    ends: (usize, usize),
    weight: Datum,
    number: Option<Number>,
}

impl Dag {
    pub fn of(named: &Named) -> Option<Form> {
        let (solution, count, rows) = (named.solution, named.count(0)?, named.sequence(1)?.items);
        let subject = format!("A graph of {} and {}", vertices(count), counted(rows.len(), "edge"));
        if count > MOST_VERTICES || rows.len() > MOST_EDGES {
            return Some(Form::TooLarge(subject));
        }
        if named.parameter_count() > 1 || !solution.is_over_vertices(count) {
            return None;
        }
        let vertex = |end| usize::try_from(whole(&end)?).ok().filter(|it| *it < count);
        let edge = |(place, row): (usize, &Datum)| {
            let [from, to, weight] = items(row)?.try_into().ok()?;
            let number = named.number_within(1, &[place, 2]);
            Some(Edge { ends: (vertex(from)?, vertex(to)?), weight, number })
        };
        let edges: Vec<Edge> = rows.iter().enumerate().map(edge).collect::<Option<_>>()?;
        let ends = edges.iter().map(|edge| edge.ends).collect();
        let layered = Graph { vertices: count, edges: ends, has_labels: true }.layered()?;
        let mut cells = vec![None; count];
        for cell in solution.schedule().cells() {
            cells[solution.vertex(cell)] = Some(cell);
        }
        Some(Form::Dag(Self { subject, edges, cells, layered }))
    }

    fn has_twin(&self, edge: &Edge) -> bool {
        self.edges.iter().filter(|other| other.ends == edge.ends).count() > 1
    }

    /// The edge that a choice goes along, either way. Among twins, its weight tells.
    fn edge_of(&self, route: &Route, choice: &Choice) -> Option<usize> {
        let (solution, [(source, _)]) = (route.solution, &choice.sources[..]) else { return None };
        let (near, far) = (solution.vertex(choice.step.cell), solution.vertex(*source));
        let added =
            || Some(route.worth(choice)?.to_f64()? - solution.table.datum(*source).to_f64()?);
        self.edges.iter().position(|edge| {
            [(far, near), (near, far)].contains(&edge.ends)
                && (!self.has_twin(edge) || added() == edge.weight.to_f64())
        })
    }

    /// The choices may lead back along the path, or on.
    pub fn outcome(&self, route: &Route) -> Option<Outcome> {
        let (_, leading) = route.choices.split_last()?;
        let edge = |choice| Some(self.edges[self.edge_of(route, choice)?].ends);
        let edges: Vec<_> = leading.iter().map(edge).collect::<Option<_>>()?;
        let mut stops =
            route.choices.iter().map(|it| route.solution.vertex(it.step.cell)).collect_vec();
        if edges.first().is_some_and(|(_, to)| *to == stops[0]) {
            stops.reverse();
        }
        Some(Outcome::Route(stops))
    }

    pub fn plot(&self, light: &Spotlight, room: Size, widest_value: usize) -> Plot {
        let Spotlight { solution, board, .. } = light;
        let captions = self.cells.iter().flatten().map(|it| (*it, solution.name(*it))).collect();
        let mut places = Places { captions, has_edges: true, ..Places::default() };
        let weights = self.edges.iter().map(|edge| text(&edge.weight));
        let needs = Needs {
            tile: Places::least_tile(widest_value, places.longest_caption()),
            tag: Size::new(10.0, 10.0),
            label: Size::new(widest(weights, SMALL_FONT).max(14.0) + 6.0, 20.0),
        };
        let fitted = self.layered.fitted(needs, room);
        (places.size, places.tile) = (fitted.size, fitted.tile);
        let (scale, font) = (fitted.scale, (SMALL_FONT * fitted.scale).floor());

        let needed = light.needed();
        let is_within = |vertex: usize| needed.iter().any(|key| key.numbers() == [vertex as i64]);
        let mut parts = Vec::new();
        for (vertex, (cell, [centre, _])) in self.cells.iter().zip(&fitted.vertices).enumerate() {
            let look = light.look(is_within(vertex));
            let rect = Rect { centre: *centre, size: fitted.tile, radius: 10.0 };
            let halo = Shape::Box { rect: rect.grown(6.0), fill: Some(look.fill()), stroke: None };
            places.centres.extend(cell.map(|cell| (cell, *centre)));
            parts.push(match cell {
                Some(_) => look.part(look.is_lit().then_some(halo)),
                None => Look::Outside.chip(rect, &vertex.to_string()),
            });
        }

        let route = light.route.as_ref();
        let path = light.choices().iter().filter_map(|it| self.edge_of(route?, it)).collect_vec();
        for (index, (edge, (corners, at))) in self.edges.iter().zip(&fitted.edges).enumerate() {
            let (from, to) = edge.ends;
            let plain = light.look(is_within(from) && is_within(to));
            let look = if path.contains(&index) { Look::Held(light.role) } else { plain };
            let read = self.cells[from].zip(self.cells[to]).and_then(|(from, to)| {
                let stroke = |source, reader| board.edge_stroke(source, reader, 2.5 * scale);
                stroke(from, to).or_else(|| stroke(to, from))
            });
            let stroke = match read {
                _ if look.is_taken() => Stroke::solid(light.role, 2.5 * scale),
                Some(stroke) if !self.has_twin(edge) => stroke,
                _ => edge_line(look),
            };
            let size = Size::new(needs.label.width * scale, needs.label.height * scale);
            let area = Rect::round(*at, size);
            let mut part = look.part(Shape::arrow(corners, stroke));
            part.shapes.push(Shape::Box {
                rect: area,
                fill: Some(Paint::Role(Role::Paper)),
                stroke: None,
            });
            part.shapes.push(look.text(*at, text(&edge.weight), font).into());
            let name = format!("Weight of edge {from} → {to}");
            parts.push(part.editing(area, name, edge.number.clone()));
        }

        let whole = route.filter(|it| it.is_whole());
        let description = described(&self.subject, whole.and_then(|it| self.outcome(it)));
        let backdrop = Drawing { size: places.size, parts, description };
        Plot { places, backdrop, is_problem: true }
    }
}
