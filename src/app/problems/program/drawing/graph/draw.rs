//! The graph as shapes.

use dp::scene::{Anchor, Paint, Point, Rect, Role, Shape, Size};
use itertools::Itertools;

use super::super::look::{self, FONT, Look, NOTE, SMALL_FONT, note, rect, scenery, width};
use super::super::spotlight::Spotlight;
use super::ring::{self, RADIUS};
use super::{Edge, Graph, Walk};
use crate::problems::common::drawing::Part;

impl Graph {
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

    pub(super) fn picture(&self, light: &Spotlight, room: Size) -> (Size, Vec<Part>) {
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
}
