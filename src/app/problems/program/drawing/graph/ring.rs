//! Places a small graph on a ring, where no edge can run through a vertex and a new weight moves
//! nothing. Its cycles would be bent out of shape by layers.

use std::f64::consts::PI;

use dp::scene::{Point, Size};
use itertools::Itertools;

pub const RADIUS: f64 = 15.0;

/// Each vertex's place on the ring. Neighbours trade places while fewer edges cross for it.
pub fn places(count: usize, edges: &[[usize; 2]]) -> Vec<usize> {
    let crossings = |places: &[usize]| {
        let chord = |[u, v]: &[usize; 2]| (places[*u].min(places[*v]), places[*u].max(places[*v]));
        let cross = |((a, b), (c, d))| (a < c && c < b && b < d) || (c < a && a < d && d < b);
        edges.iter().map(chord).array_combinations().filter(|[a, b]| cross((*a, *b))).count()
    };
    let mut best: Vec<usize> = (0..count).collect();
    loop {
        let traded = (1..count).array_combinations().map(|[u, v]| {
            let mut places = best.clone();
            places.swap(u, v);
            places
        });
        match traded.min_by_key(|places| crossings(places)) {
            Some(places) if crossings(&places) < crossings(&best) => best = places,
            _ => return best,
        }
    }
}

/// Clockwise from the left, and stretched to touch every side of `size`.
pub fn centres(places: &[usize], size: Size, margin: Size) -> Vec<Point> {
    // Four vertices are easier to read as a rectangle than as a flat diamond.
    let turn = if places.len() == 4 { PI / 4.0 } else { 0.0 };
    let angles =
        places.iter().map(|place| PI + turn + 2.0 * PI * *place as f64 / places.len() as f64);
    let stretched = |along: fn(f64) -> f64, length: f64, margin: f64| {
        let values = angles.clone().map(along);
        let (low, high) =
            values.clone().fold((1.0, -1.0), |(low, high), it| (it.min(low), it.max(high)));
        let share = |value: f64| if high - low < 0.01 { 0.5 } else { (value - low) / (high - low) };
        values.map(|value| margin + share(value) * (length - 2.0 * margin)).collect_vec()
    };
    let ys = stretched(f64::sin, size.height, margin.height);
    stretched(f64::cos, size.width, margin.width)
        .into_iter()
        .zip(ys)
        .map(|(x, y)| Point::new(x, y))
        .collect()
}

/// Each edge as a line between the rims of its vertices. Edges between the same two fan out.
pub fn lines(centres: &[Point], edges: &[[usize; 2]], middle: Point) -> Vec<Vec<Point>> {
    const SEGMENTS: u8 = 24;
    const FAN: f64 = 44.0;
    let line = |(index, [from, to]): (usize, &[usize; 2])| {
        let is_twin = |[u, v]: &&[usize; 2]| [u, v] == [from, to] || [v, u] == [from, to];
        let earlier = edges[..index].iter().filter(is_twin).count() as f64;
        let (start, end) = (centres[*from], centres[*to]);
        let shares = (0..=SEGMENTS).map(|step| f64::from(step) / f64::from(SEGMENTS));
        let points: Vec<Point> = if from == to {
            let (radius, inwards) =
                (RADIUS + 7.0 * earlier, (middle.y - start.y).atan2(middle.x - start.x));
            let hub = start.moved((radius + 9.0) * inwards.cos(), (radius + 9.0) * inwards.sin());
            let angles = shares.map(|share| inwards + PI + 2.0 * PI * share);
            angles.map(|angle| hub.moved(radius * angle.cos(), radius * angle.sin())).collect()
        } else {
            let twins = edges.iter().filter(is_twin).count() as f64;
            let side = if from < to { 1.0 } else { -1.0 };
            let bend =
                side * FAN * (earlier - (twins - 1.0) / 2.0) / start.distance_to(end).max(1.0);
            let pull =
                start.halfway_to(end).moved((end.y - start.y) * bend, (start.x - end.x) * bend);
            shares
                .map(|share| start.towards(pull, share).towards(pull.towards(end, share), share))
                .collect()
        };
        let mut points = points;
        points.retain(|point| point.distance_to(start).min(point.distance_to(end)) > RADIUS + 4.0);
        let rim = |centre: Point, near: &Point| {
            centre.towards(*near, (RADIUS + 1.0) / centre.distance_to(*near))
        };
        let (first, last) =
            (rim(start, points.first().unwrap_or(&end)), rim(end, points.last().unwrap_or(&start)));
        [vec![first], points, vec![last]].concat()
    };
    edges.iter().enumerate().map(line).collect()
}

/// Where each line's weight goes: near its middle, but clear of the other lines and weights.
pub fn label_places(lines: &[Vec<Point>]) -> Vec<Point> {
    const CLEAR: f64 = 26.0;
    let mut places: Vec<Point> = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        let others =
            lines.iter().enumerate().filter(|(other, _)| *other != index).flat_map(|(_, it)| it);
        let merit = |at: usize| {
            let from_lines = others.clone().map(|it| it.distance_to(line[at]) * 1.6);
            let from_labels = places.iter().map(|it| it.distance_to(line[at]));
            from_lines.chain(from_labels).fold(CLEAR, f64::min)
                - 0.3 * at.abs_diff(line.len() / 2) as f64
        };
        let best =
            (line.len() / 5..line.len() * 4 / 5).max_by(|a, b| merit(*a).total_cmp(&merit(*b)));
        places.push(line[best.unwrap_or(0)]);
    }
    places
}
