//! `Picture: rooted(parents, weights)`: each vertex of a tree with its cells under it.

use dp::scene::{Anchor, Held, Places, Point, Rect, Role, Shape, Size, Text};
use dp::{Detail, Fragment, Table};
use itertools::Itertools;

use super::super::drawing::look::{Look, note, scenery, widest};
use super::super::drawing::named::{Named, Sequence, whole};
use super::super::drawing::outcome::Outcome;
use super::super::drawing::route::{Choice, Route};
use super::super::drawing::spotlight::{SOLUTION, Spotlight};
use super::{Form, described, edge_line};
use crate::problems::common::Plot;
use crate::problems::common::drawing::Drawing;

const MOST_VERTICES: usize = 31;
const MOST_STATES: usize = 3;

/// The least sizes: of a vertex, of the gap under its cells, and between two cells.
const COIN: f64 = 26.0;
const GAP: f64 = 18.0;
const SPACE: f64 = 5.0;

/// The height of the line that says which cell of a vertex is which.
const KEY: f64 = 18.0;

pub struct Rooted {
    parents: Vec<Option<usize>>,
    weights: Sequence,
    /// The values of the second parameter. Without one, there is one state.
    states: Vec<i64>,
    /// Each vertex's level, and its place across in widths of a leaf.
    spots: Vec<(usize, f64)>,
    leaves: usize,
}

impl Rooted {
    pub fn of(named: &Named) -> Option<Form> {
        let (solution, weights) = (named.solution, named.sequence(1)?);
        let parent = |item| Some(usize::try_from(whole(item)?).ok());
        let parents: Vec<_> = named.sequence(0)?.items.iter().map(parent).collect::<Option<_>>()?;
        let count = parents.len();
        if count > MOST_VERTICES {
            return Some(Form::TooLarge(subject(count)));
        }
        let states = match named.parameter_count() {
            1 => vec![0],
            2 => solution.recording().axis_values(1),
            _ => return None,
        };
        let mut tree =
            Self { parents, weights, states, spots: vec![(count, 0.0); count], leaves: 0 };
        tree.place_children(None, 0);
        // A vertex on a cycle is never reached.
        let is_tree = tree.spots.iter().all(|(level, _)| *level < count);
        let suits = tree.weights.items.len() == count
            && tree.states.len() <= MOST_STATES
            && solution.is_over_vertices(count);
        (is_tree && suits).then_some(Form::Rooted(tree))
    }

    /// Gives the middle of their places, if there are any.
    fn place_children(&mut self, parent: Option<usize>, level: usize) -> Option<f64> {
        let children = self.parents.iter().positions(|it| *it == parent).collect_vec();
        for &child in &children {
            let across = self.place_children(Some(child), level + 1).unwrap_or_else(|| {
                self.leaves += 1;
                self.leaves as f64 - 0.5
            });
            self.spots[child] = (level, across);
        }
        Some(self.spots[*children.first()?].1.midpoint(self.spots[*children.last()?].1))
    }

    /// The vertices that the choices take: those whose weight is what a choice adds to the cells
    /// that it reads. `None` if a choice adds something else.
    fn taken(&self, route: &Route, is_option: bool) -> Option<Vec<usize>> {
        let (solution, mut taken) = (route.solution, Vec::new());
        let value = |cell| solution.table.datum(cell).to_f64();
        for choice in &route.choices {
            let (cell, is_pointed) = (choice.step.cell, is_option && choice.place == 0);
            let worth = if is_pointed { route.worth(choice)?.to_f64() } else { value(cell) }?;
            let read: f64 = choice.sources.iter().map(|it| value(it.0)).sum::<Option<_>>()?;
            let vertex = solution.vertex(cell);
            let weight = self.weights.items[vertex].to_f64()?;
            if worth == read + weight && (weight != 0.0 || self.names_weight(route, choice)) {
                taken.push(vertex);
            } else if worth != read {
                return None;
            }
        }
        Some(taken)
    }

    /// A weight of 0 shows only in the code.
    fn names_weight(&self, Route { solution, .. }: &Route, Choice { step, .. }: &Choice) -> bool {
        let item = format!("{}[", self.weights.name);
        let terms =
            solution.recording().explain(solution.table.entry(step.cell), Detail::Full).terms;
        let followed =
            terms.iter().enumerate().filter(|(at, _)| step.term.is_none_or(|it| it == *at));
        let mut fragments = followed.flat_map(|(_, term)| &term.formula);
        fragments
            .any(|it| matches!(it, Fragment::Operand { source, .. } if source.starts_with(&item)))
    }

    pub fn outcome(&self, route: &Route) -> Option<Outcome> {
        let chosen = self.taken(route, false)?.into_iter().sorted().collect();
        Some(Outcome::Vertices { weights: self.weights.clone(), chosen })
    }

    fn looks(&self, light: &Spotlight) -> Vec<Look> {
        let top = light.cell.map(|cell| light.solution.vertex(cell));
        let is_within = |vertex| {
            std::iter::successors(Some(vertex), |it| self.parents[*it]).any(|it| Some(it) == top)
        };
        let mut looks = (0..self.parents.len()).map(|it| light.look(is_within(it))).collect_vec();
        let is_option = matches!(light.board.held, Held::Option(_)) && !light.board.is_traceback;
        let taken = light.route.as_ref().and_then(|route| self.taken(route, is_option));
        // The parts of a sum each have a colour, and none is that of the whole.
        let is_one_term = light.loud_choice().is_some_and(|choice| choice.step.term.is_some());
        for vertex in taken.into_iter().flatten() {
            looks[vertex] = Look::Loud(if is_one_term { light.role } else { SOLUTION });
        }
        looks
    }

    pub fn plot(&self, light: &Spotlight, room: Size, widest_value: usize) -> Plot {
        let (solution, count) = (light.solution, self.parents.len());
        let states = self.states.len() as f64;
        let state_names = self.state_names(light);
        let longest = state_names.iter().map(|it| it.chars().count()).fold(0, usize::max);
        let levels = self.spots.iter().map(|(level, _)| level + 1).fold(1, usize::max) as f64;
        let coin = (widest((0..count).map(|it| self.weights.text(it)), 12.5) + 6.0).max(COIN);
        // A leaf's width and a level's height.
        let least = |tile: Size| {
            let width = ((tile.width + SPACE) * states + 8.0).max(coin + 44.0);
            Size::new(width, COIN + SPACE + tile.height + GAP)
        };
        let across = |tile: Size| room.width / (least(tile).width * self.leaves as f64);
        let down = |tile, key: f64| (room.height - key) / (least(tile).height * levels - GAP + 8.0);
        let captioned = Places::least_tile(widest_value, longest);
        let has_key = longest > 0 && across(captioned).min(down(captioned, 0.0)) < 1.0;
        let tile = if has_key { Places::least_tile(widest_value, 0) } else { captioned };
        let key = if has_key { KEY } else { 0.0 };
        let grown = |spare: f64| spare.max(1.0).powf(0.75).min(room.width.max(760.0) / 440.0);
        let wider = grown(across(tile).min(down(tile, key)));
        let leaf =
            (room.width / self.leaves as f64).min(190.0 * wider).max(least(tile).width * wider);
        // A wide tree has height to spare.
        let scale = grown(down(tile, key)).min((leaf - 44.0 * wider) / coin).min(wider * 1.5);

        let coin = Size::new(coin * scale, COIN * scale);
        let tile = Size::new((tile.width * wider).floor(), (tile.height * scale).floor());
        let node = coin.height + SPACE + tile.height;
        let level = (room.height - key - node - 8.0) / (levels - 1.0).max(1.0);
        let level = level.min(node * 2.2).max(node + GAP);
        let width = (leaf * self.leaves as f64).max(if has_key { room.width } else { 0.0 });
        let size = Size::new(width, level * (levels - 1.0) + node + 8.0 + key);
        let centre = |vertex: usize| {
            let (depth, across) = self.spots[vertex];
            let x = width / 2.0 + (across - self.leaves as f64 / 2.0) * leaf;
            Point::new(x, 4.0 + coin.height / 2.0 + depth as f64 * level)
        };

        let mut places = Places { size, tile, ..Places::default() };
        for cell in solution.schedule().cells() {
            let [_, state] = solution.key(cell).leading();
            let state = self.states.partition_point(|it| *it < state);
            let dx = (state as f64 - (states - 1.0) / 2.0) * (tile.width + SPACE);
            let at = centre(solution.vertex(cell)).moved(dx, node / 2.0 + SPACE / 2.0);
            places.centres.insert(cell, at);
            if !has_key {
                places.captions.extend(state_names.get(state).map(|name| (cell, name.clone())));
            }
        }

        let looks = self.looks(light);
        let mut parts = Vec::new();
        for (child, parent) in self.parents.iter().enumerate() {
            let Some(parent) = *parent else { continue };
            let foot = centre(parent).moved(0.0, node - coin.height / 2.0);
            let points = vec![centre(parent), foot, centre(child)];
            let is_outside = [parent, child].iter().any(|it| looks[*it] == Look::Outside);
            let look = if is_outside { Look::Outside } else { Look::Plain };
            parts.push(scenery([Shape::Line { points, stroke: edge_line(look) }]));
        }
        for (vertex, look) in looks.into_iter().enumerate() {
            let (at, font) = (centre(vertex), (12.5 * scale).floor());
            let mut part = look.coin(at, coin, "");
            let name = Text::new(
                at.moved(-coin.width / 2.0 - 2.0, 0.0),
                format!("v{vertex}"),
                (12.5 * wider).floor(),
                Role::Muted,
            );
            part.shapes.push(name.anchored(Anchor::End).into());
            part.shapes.push(look.label(at, &self.weights.text(vertex), font).into());
            places.avoid(&part.shapes);
            let name = format!("Weight of vertex {vertex}");
            parts.push(part.editing(Rect::round(at, coin), name, self.weights.number(vertex)));
        }
        if has_key {
            let at = Point::new(width / 2.0, size.height - KEY / 2.0);
            parts.push(scenery([
                note(at, format!("Under a vertex: {}", state_names.join(" | "))).into()
            ]));
        }
        let whole =
            light.route.as_ref().filter(|it| it.is_whole() && light.board.held == Held::Best);
        let description = described(&subject(count), whole.and_then(|it| self.outcome(it)));
        Plot { places, backdrop: Drawing { size, parts, description }, is_problem: true }
    }

    /// "without" and "with", or "t=0" and "t=1". A function of the vertex alone has none.
    fn state_names(&self, Spotlight { solution, .. }: &Spotlight) -> Vec<String> {
        let Some(parameter) = solution.definition().outline.axes.get(1) else { return Vec::new() };
        let name = |state: &i64| {
            let plain = || format!("{parameter}={}", solution.shown_argument(1, *state));
            solution.argument_name(1, *state).unwrap_or_else(plain)
        };
        self.states.iter().map(name).collect()
    }
}

fn subject(count: usize) -> String {
    format!("A tree of {}", super::vertices(count))
}
