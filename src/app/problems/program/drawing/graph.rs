//! A weighted graph, and a walk through it.

use std::cell::OnceCell;

use dp::scene::{Anchor, Paint, Point, Rect, Role, Shape, Size};
use dp::text::{counted, joined, signed};
use dp::{Cell, Datum, Key, Table};
use itertools::Itertools;

use super::super::{Solution, input};
use super::Depiction;
use super::look::{self, FONT, Look, NOTE, SMALL_FONT, note, rect, scenery, width};
use super::named::{Named, whole};
use super::outcome::Outcome;
use super::ring::{self, RADIUS};
use super::route::{Choice, Route};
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

    fn vertices(&self, key: &Key) -> Vec<usize> {
        let numbers = key.leading::<3>();
        let numbers = match self.walk {
            Walk::Legs => &numbers[..2],
            Walk::Vertex(parameter) | Walk::Tour(parameter) => &numbers[parameter..=parameter],
        };
        numbers
            .iter()
            .filter_map(|it| usize::try_from(*it).ok())
            .filter(|it| *it < self.count)
            .collect()
    }

    fn joining(&self, [from, to]: [usize; 2]) -> impl Iterator<Item = usize> {
        self.edges.iter().positions(move |edge| {
            edge.ends == [from, to] || (!self.is_directed && edge.ends == [to, from])
        })
    }

    /// The step through the graph that a choice makes, with its edge if that is drawn.
    fn leg(&self, route: &Route, choice: &Choice) -> Option<([usize; 2], Option<usize>)> {
        let here = self.vertices(&choice.key);
        let source = choice.sources.first();
        let there = source.and_then(|(_, key)| self.vertices(key).first().copied());
        let ends = match (self.walk, &here[..]) {
            (Walk::Legs, [from, to]) if choice.step.term.is_none() => [*from, *to],
            (Walk::Tour(_), [from]) => [*from, there.unwrap_or(0)],
            (Walk::Vertex(_), [here]) => {
                // The weight that the option adds tells parallel edges apart, and a loop from staying put.
                let (there, before) = (there?, route.solution.table.datum(source?.0).to_f64()?);
                let worth = route.worth(choice)?.to_f64()?;
                let is_added = |edge: &usize| {
                    self.edges[*edge].weight.to_f64().is_some_and(|it| before + it == worth)
                };
                let mut edges = self.joining([there, *here]).chain(self.joining([*here, there]));
                let edge = edges.find(is_added).filter(|_| there != *here || worth != before)?;
                return Some((self.edges[edge].ends, Some(edge)));
            }
            _ => return None,
        };
        (ends[0] != ends[1]).then(|| (ends, self.joining(ends).next()))
    }

    /// In the order in which they are travelled.
    fn legs<'a>(&self, route: &'a Route) -> Vec<([usize; 2], Option<usize>, &'a Choice)> {
        let leg = |choice| self.leg(route, choice).map(|(ends, edge)| (ends, edge, choice));
        let mut legs = route.choices.iter().filter_map(leg).collect_vec();
        let arrives =
            |(ends, _, choice): &([usize; 2], _, &Choice)| self.vertices(&choice.key) == [ends[1]];
        if matches!(self.walk, Walk::Vertex(_)) && legs.iter().all(arrives) {
            legs.reverse();
        }
        legs
    }

    /// The edges of a cycle of negative weight that a walk of the last round goes round. One that
    /// leads to the end comes first.
    fn find_negative_cycle(&self, solution: &Solution) -> Option<Vec<usize>> {
        let schedule = solution.schedule();
        let last_round = schedule.stage_start(schedule.stages() - 1)..schedule.cell_count();
        let mut leads_to_end =
            Vec::from_iter(self.marks.iter().filter(|it| it.0 == "end").map(|it| it.1));
        while let Some(edge) = self
            .edges
            .iter()
            .find(|it| leads_to_end.contains(&it.ends[1]) && !leads_to_end.contains(&it.ends[0]))
        {
            leads_to_end.push(edge.ends[0]);
        }
        let cycle = |cell| {
            let trace = solution.choices_from(cell, None, &|it| solution.has_solution(it))?;
            let route = Route::new(solution, &trace, &|_, _| true);
            let walk = self.legs(&route).into_iter().filter_map(|(_, edge, _)| edge).collect_vec();
            let runs = (1..=walk.len()).flat_map(|length| walk.windows(length));
            let is_closed = |run: &&[usize]| {
                self.edges[run[0]].ends[0] == self.edges[run[run.len() - 1]].ends[1]
            };
            runs.filter(is_closed).find(|run| self.weight(run) < 0.0).map(<[usize]>::to_vec)
        };
        let has_improved = |cell: &Cell| {
            solution
                .reads(*cell)
                .first()
                .is_some_and(|kept| solution.value(*kept) != solution.value(*cell))
        };
        let improved = last_round.map(|rank| schedule.cell_at(rank)).filter(has_improved);
        let (near, far): (Vec<Cell>, Vec<Cell>) = improved.partition(|cell| {
            self.vertices(&solution.key(*cell)).iter().any(|it| leads_to_end.contains(it))
        });
        near.into_iter().chain(far).find_map(cycle)
    }

    fn weight(&self, edges: &[usize]) -> f64 {
        edges.iter().filter_map(|edge| self.edges[*edge].weight.to_f64()).sum()
    }

    fn negative_cycle(&self, solution: &Solution) -> Option<&[usize]> {
        let may_have = matches!(self.walk, Walk::Vertex(_))
            && self.edges.iter().any(|it| it.weight.to_f64() < Some(0.0));
        self.negative_cycle
            .get_or_init(|| may_have.then(|| self.find_negative_cycle(solution))?)
            .as_deref()
    }

    fn cycle_in_words(&self, cycle: &[usize]) -> String {
        let stops = cycle.iter().chain(&cycle[..1]).map(|edge| self.edges[*edge].ends[0]);
        format!("Negative cycle: {} weighs {}", joined(stops, " → "), signed(self.weight(cycle)))
    }

    /// Of each vertex, and of each edge.
    fn looks(&self, light: &Spotlight) -> (Vec<Look>, Vec<Look>) {
        let mut needed = light.needed().iter().flat_map(|key| self.vertices(key)).collect_vec();
        needed.extend(matches!(self.walk, Walk::Tour(_)).then_some(0));
        let mut vertices = (0..self.count).map(|it| light.look(needed.contains(&it))).collect_vec();
        let is_needed = |edge: &Edge| edge.ends.iter().all(|end| needed.contains(end));
        let mut edges = self.edges.iter().map(|edge| light.look(is_needed(edge))).collect_vec();
        for (ends, edge, choice) in light.route.iter().flat_map(|route| self.legs(route)) {
            ends.into_iter().for_each(|end| vertices[end] = Look::Held(light.role));
            if let Some(edge) = edge.filter(|edge| !matches!(edges[*edge], Look::Loud(_))) {
                edges[edge] = light.taken_by(choice);
            }
        }
        let own = light.loud_choice().map(|choice| &choice.key).or(light.key.as_ref());
        for vertex in own.iter().flat_map(|key| self.vertices(key)) {
            vertices[vertex] =
                Look::Loud(if light.choices().is_empty() { Role::Current } else { light.role });
        }
        (vertices, edges)
    }

    /// The line, and apart from it the weight, which no later line may cross.
    fn edge(&self, edge: &Edge, mut line: Vec<Point>, at: Point, look: Look) -> [Part; 2] {
        let (stroke, mut shapes) = (look.line(), Vec::new());
        if let (true, Some(tip)) = (self.is_directed, line.last().copied()) {
            line.retain(|point| point.distance_to(tip) > 14.0);
            let neck = line.last().copied().unwrap_or(tip);
            shapes = Shape::arrow(&[neck, tip], stroke);
        }
        shapes.push(Shape::Line { points: line, stroke });
        let weight = look::text(&edge.weight);
        let area = rect(at, width(&weight, FONT) + 6.0, FONT + 2.0);
        let blank = Shape::Box { rect: area, fill: Some(Paint::Role(Role::Paper)), stroke: None };
        let label = scenery([blank, look.text(at, weight, FONT).into()]);
        let [from, to] = edge.ends;
        let area = rect(at, area.size.width.max(24.0), 24.0);
        let mut label = label.editing(
            area,
            format!("Weight from {from} to {to}"),
            edge.numbers.first().cloned(),
        );
        if let Some(handle) = &mut label.handle {
            handle.moved.clone_from(&edge.numbers);
            handle.typed.clone_from(&edge.numbers);
        }
        [look.part(shapes), label]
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
        let cycle = self.negative_cycle(light.solution);
        let height = room.height.clamp(130.0, 290.0);
        let size = Size::new(room.width.clamp(240.0, 520.0), height - cycle.map_or(0.0, |_| NOTE));
        let ends = self.edges.iter().map(|edge| edge.ends).collect_vec();
        let places = self.places.get_or_init(|| ring::places(self.count, &ends));
        let margin =
            Size::new(RADIUS + if self.marks.is_empty() { 12.0 } else { 40.0 }, RADIUS + 7.0);
        let centres = ring::centres(places, size, margin);
        let middle = Point::new(size.width / 2.0, size.height / 2.0);
        let lines = ring::lines(&centres, &ends, middle);
        let labels = ring::label_places(&lines);

        let (mut vertices, mut edges) = self.looks(light);
        let (mut parts, mut weights) = (Vec::new(), Vec::new());
        if let Some(cycle) = cycle.filter(|_| light.is_over()) {
            (vertices, edges) = (vec![Look::Plain; self.count], vec![Look::Plain; edges.len()]);
            for edge in cycle {
                edges[*edge] = Look::Loud(Role::Wrong);
                vertices[ends[*edge][0]] = Look::Held(Role::Wrong);
            }
            let at = Point::new(middle.x, height - NOTE / 2.0);
            parts.push(scenery([Look::Held(Role::Wrong)
                .text(at, self.cycle_in_words(cycle), SMALL_FONT + 1.5)
                .into()]));
        }
        for (index, line) in lines.into_iter().enumerate() {
            let [line, weight] = self.edge(&self.edges[index], line, labels[index], edges[index]);
            parts.push(line);
            weights.push(weight);
        }
        // A program that names no grid has only its legs to show.
        let legs = light.route.iter().flat_map(|route| self.legs(route));
        for (ends, _, choice) in legs.filter(|_| self.edges.is_empty()) {
            let (look, line) =
                (light.taken_by(choice), ring::lines(&centres, &[ends], middle).concat());
            parts.push(look.part(Shape::arrow(&[line[0], line[line.len() - 1]], look.line())));
        }
        parts.extend(weights);
        for (vertex, centre) in centres.into_iter().enumerate() {
            let mut part = vertices[vertex].chip(
                Rect::round(centre, Size::new(2.0 * RADIUS, 2.0 * RADIUS)),
                &vertex.to_string(),
            );
            let marks = self.marks.iter().filter(|(_, marked)| *marked == vertex);
            for (line, (name, _)) in marks.enumerate() {
                let (side, anchor) =
                    if centre.x < middle.x { (-1.0, Anchor::End) } else { (1.0, Anchor::Start) };
                let lift = if centre.y > middle.y + 1.0 { 6.0 } else { -6.0 };
                let at = centre.moved(side * (RADIUS + 4.0), lift * (1.0 - 2.0 * line as f64));
                part.shapes.push(note(at, *name).anchored(anchor).into());
            }
            parts.push(part);
        }
        (Size::new(size.width, height), parts)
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
