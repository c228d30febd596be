//! A weighted graph, and a walk through it.

mod draw;
mod ring;
mod walks;

use std::cell::OnceCell;

use dp::Datum;
use dp::scene::Size;
use dp::text::counted;

use super::super::{Solution, input};
use super::Depiction;
use super::named::{Named, whole};
use super::outcome::Outcome;
use super::route::Route;
use super::spotlight::Spotlight;
use crate::problems::common::drawing::{Number, Part};

const MOST_VERTICES: usize = 8;
const MOST_EDGES: usize = 20;

struct Edge {
    ends: [usize; 2],
    weight: Datum,
    /// Where the inputs hold that weight: twice, if the edge goes both ways.
    numbers: Vec<Number>,
}

/// How a route through the table is one through the graph.
#[derive(Clone, Copy, PartialEq)]
enum Walk {
    /// Each base case is a leg from its first argument to its second.
    Legs,
    /// This parameter is a vertex, and each choice may take an edge to or from it.
    Vertex(usize),
    /// The same, always onwards, and from a base case home to 0.
    Tour(usize),
}

pub struct Graph {
    count: usize,
    edges: Vec<Edge>,
    is_directed: bool,
    walk: Walk,
    /// The vertices that the inputs call `start` and `end`.
    marks: Vec<(&'static str, usize)>,
    places: OnceCell<Vec<usize>>,
    negative_cycle: OnceCell<Option<Vec<usize>>>,
}

impl Graph {
    pub fn new(named: &Named) -> Option<Self> {
        let walk = match named.kind {
            "route" if named.parameter_count() > 1 => Walk::Legs,
            "tour" => Walk::Tour(named.last_parameter()?),
            _ => Walk::Vertex(named.last_parameter()?),
        };
        let (count, mut edges) = match walk {
            Walk::Vertex(_) => listed_edges(named)?,
            Walk::Legs if named.arguments.is_empty() => {
                (usize::try_from(*named.solution.grid().rows.last()?).ok()? + 1, Vec::new())
            }
            Walk::Legs | Walk::Tour(_) => edges_of_grid(named, walk == Walk::Legs)?,
        };
        let back = |edge: &Edge| {
            edges
                .iter()
                .position(|it| it.ends == [edge.ends[1], edge.ends[0]] && it.weight == edge.weight)
        };
        let backs: Option<Vec<usize>> = (matches!(walk, Walk::Tour(_)) && count <= MOST_VERTICES)
            .then(|| edges.iter().map(back).collect())
            .flatten();
        for (edge, back) in backs.iter().flatten().enumerate().filter(|(edge, back)| edge < *back) {
            let mirrored = edges[*back].numbers.clone();
            edges[edge].numbers.extend(mirrored);
        }
        edges.retain(|edge| backs.is_none() || edge.ends[0] < edge.ends[1]);
        let mark = |name| {
            Some((name, usize::try_from(whole(named.solution.instance.value(name)?)?).ok()?))
        };
        let marks = ["start", "end"].into_iter().filter_map(mark).collect();
        let (places, negative_cycle) = Default::default();
        Some(Self {
            count,
            edges,
            is_directed: backs.is_none(),
            walk,
            marks,
            places,
            negative_cycle,
        })
    }
}

/// From `graph(n, edges, v)`.
fn listed_edges(named: &Named) -> Option<(usize, Vec<Edge>)> {
    let count = named.count(0)?;
    let edge = |(index, edge): (usize, &Datum)| {
        let [from, to, weight] = <[Datum; 3]>::try_from(input::items(edge)?).ok()?;
        let [from, to] =
            [from, to].map(|end| usize::try_from(whole(&end)?).ok().filter(|it| *it < count));
        Some(Edge {
            ends: [from?, to?],
            weight,
            numbers: Vec::from_iter(named.number_within(1, &[index, 2])),
        })
    };
    Some((count, named.sequence(1)?.items.iter().enumerate().map(edge).collect::<Option<_>>()?))
}

/// From a square grid, in which 0 may stand for no edge.
fn edges_of_grid(named: &Named, is_zero_none: bool) -> Option<(usize, Vec<Edge>)> {
    let (rows, mut edges) = (named.sequence(0)?.items, Vec::new());
    for (from, row) in rows.iter().enumerate() {
        for (to, weight) in input::items(row)?.into_iter().enumerate().take(rows.len()) {
            let is_missing =
                weight.to_f64().is_none_or(|it| it.is_infinite() || (is_zero_none && it == 0.0));
            if from != to && !is_missing {
                edges.push(Edge {
                    ends: [from, to],
                    weight,
                    numbers: Vec::from_iter(named.number_within(0, &[from, to])),
                });
            }
        }
    }
    Some((rows.len(), edges))
}

impl Depiction for Graph {
    fn subject(&self) -> String {
        let vertices =
            if self.count == 1 { "1 vertex".into() } else { format!("{} vertices", self.count) };
        match self.edges.len() {
            0 => format!("A graph of {vertices}"),
            edges => format!("A graph of {vertices} and {}", counted(edges, "edge")),
        }
    }

    fn is_legible(&self) -> bool {
        self.count <= MOST_VERTICES && self.edges.len() <= MOST_EDGES
    }

    fn draw(&self, light: &Spotlight, room: Size) -> (Size, Vec<Part>) {
        self.picture(light, room)
    }

    fn outcome(&self, route: &Route) -> Option<Outcome> {
        let legs = self.legs(route);
        let start = legs
            .first()
            .map(|(ends, ..)| ends[0])
            .or_else(|| self.vertices(&route.choices.first()?.key).first().copied())?;
        Some(Outcome::Route(
            [start].into_iter().chain(legs.iter().map(|(ends, ..)| ends[1])).collect(),
        ))
    }

    fn remark(&self, solution: &Solution) -> Option<String> {
        self.negative_cycle(solution).map(|cycle| self.cycle_in_words(cycle) + ".")
    }
}
