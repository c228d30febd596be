//! Fits a layered graph to its room. Here x runs through the layers and y along each, until the
//! picture is turned.

use super::{Layered, VERTEX_WIDTH};
use crate::scene::{Point, Size};

const MARGIN: f64 = 8.0;

/// The least room between two stops of a layer, and that an edge takes as it passes one.
const SPACE: f64 = 4.0;

/// The least gap between two layers of vertices, besides any labels.
const GAP: f64 = 20.0;

/// The least sizes that can be read.
#[derive(Clone, Copy)]
pub struct Needs {
    pub tile: Size,
    /// A label beside each vertex, out of its edges' way.
    pub tag: Size,
    /// An edge's label.
    pub label: Size,
}

pub struct Fitted {
    pub size: Size,
    /// How many times larger all is than its [`Needs`].
    pub scale: f64,
    pub tile: Size,
    /// The centre of each vertex, and of its tag.
    pub vertices: Vec<[Point; 2]>,
    /// The corners of each edge, and the centre of its label.
    pub edges: Vec<(Vec<Point>, Point)>,
}

fn turned(size: Size) -> Size {
    Size::new(size.height, size.width)
}

impl Layered {
    /// From left to right, or else downwards if that leaves much more room.
    pub fn fitted(&self, needs: Needs, room: Size) -> Fitted {
        let Needs { tile, tag, label } = needs;
        let upright = Needs { tile: turned(tile), tag: turned(tag), label: turned(label) };
        if self.scale(needs, room) * 1.15 >= self.scale(upright, turned(room)).min(1.6) {
            return self.rightwards(needs, room);
        }
        let mut fitted = self.rightwards(upright, turned(room));
        (fitted.size, fitted.tile) = (turned(fitted.size), turned(fitted.tile));
        let corners = fitted.edges.iter_mut().flat_map(|(way, at)| way.iter_mut().chain([at]));
        for point in corners.chain(fitted.vertices.iter_mut().flatten()) {
            *point = Point::new(point.y, point.x);
        }
        fitted
    }

    /// What a stop takes of its layer.
    fn breadth(&self, stop: usize, needs: Needs) -> f64 {
        let is_vertex = stop < self.graph.vertices;
        SPACE + if is_vertex { needs.tile.height + needs.tag.height } else { needs.label.height }
    }

    /// How many gaps there are between layers of vertices.
    fn gaps(&self) -> f64 {
        ((self.layers.len() - 1) / self.graph.span()) as f64
    }

    /// The least size, without margins.
    fn least(&self, needs: Needs) -> Size {
        let breadth = |layer: &Vec<usize>| layer.iter().map(|it| self.breadth(*it, needs)).sum();
        let labelled = if self.graph.has_labels { needs.label.width + SPACE } else { 0.0 };
        Size::new(
            needs.tile.width + self.gaps() * (needs.tile.width + GAP + labelled),
            self.layers.iter().map(breadth).fold(0.0, f64::max),
        )
    }

    fn scale(&self, needs: Needs, room: Size) -> f64 {
        let least = self.least(needs);
        let share = |room: f64, least: f64| (room - 2.0 * MARGIN) / least;
        share(room.width, least.width).min(share(room.height, least.height))
    }

    fn rightwards(&self, needs: Needs, room: Size) -> Fitted {
        // Spare room goes to the gaps as much as to the tiles.
        let largest = (room.width.max(room.height) / 460.0).max(1.3);
        let scale = self.scale(needs, room).max(1.0).powf(0.7).min(largest);
        let tile =
            Size::new((needs.tile.width * scale).floor(), (needs.tile.height * scale).floor());
        let least = self.least(needs);
        let vertex = self.breadth(0, needs) * scale;
        let span = self.offsets.iter().fold(0.0, |most, it| it.max(most));
        let within =
            |wish: f64, room: f64, least: f64| wish.min(room - 2.0 * MARGIN).max(least * scale);
        let width = within(tile.width + self.gaps() * scale * 150.0, room.width, least.width);
        let height = within(vertex * (1.0 + 2.6 * span / VERTEX_WIDTH), room.height, least.height);

        let pitch = (width - tile.width) / (self.layers.len() - 1).max(1) as f64;
        let tag = needs.tag.height * scale;
        // Each stop's centre, and half the thickness of its layer.
        let mut stops = vec![(Point::default(), 0.0); self.offsets.len()];
        for (depth, layer) in self.layers.iter().enumerate() {
            let wish = |stop: usize| self.offsets[stop] / span.max(0.1) * (height - vertex);
            let wishes =
                layer.iter().map(|it| (vertex / 2.0 + wish(*it), self.breadth(*it, needs) * scale));
            let x = MARGIN + tile.width / 2.0 + depth as f64 * pitch;
            let is_for_labels = depth % self.graph.span() > 0;
            let half = if is_for_labels { needs.label.width * scale } else { tile.width } / 2.0;
            for (stop, y) in layer.iter().zip(parted(wishes.collect(), height)) {
                let drop = if *stop < self.graph.vertices { tag / 2.0 } else { 0.0 };
                stops[*stop] = (Point::new(x, MARGIN + y + drop), half);
            }
        }
        if self.graph.has_labels {
            self.straighten(&mut stops, (SPACE + needs.label.height) * scale, height);
        }
        let with_tag = |(at, _): &(Point, f64)| [*at, at.moved(0.0, -(tile.height + tag) / 2.0)];
        Fitted {
            size: Size::new(width + 2.0 * MARGIN, height + 2.0 * MARGIN),
            scale,
            tile,
            vertices: stops[..self.graph.vertices].iter().map(with_tag).collect(),
            edges: self.routes.iter().map(|route| edge(route, &stops, tile)).collect(),
        }
    }

    /// Moves each stop in a layer of labels towards the line between its neighbours.
    fn straighten(&self, stops: &mut [(Point, f64)], breadth: f64, height: f64) {
        for bend in self.routes.iter().flat_map(|route| route.windows(3).step_by(2)) {
            stops[bend[1]].0.y = stops[bend[0]].0.y.midpoint(stops[bend[2]].0.y);
        }
        for layer in self.layers.iter().skip(1).step_by(2) {
            let mut layer = layer.clone();
            layer.sort_by_key(|stop| stops[*stop].0.y as usize);
            let wishes = layer.iter().map(|stop| (stops[*stop].0.y - MARGIN, breadth)).collect();
            for (stop, y) in layer.iter().zip(parted(wishes, height)) {
                stops[*stop].0.y = MARGIN + y;
            }
        }
    }
}

/// An edge runs straight through each layer, and so meets others only in the gaps.
fn edge(route: &[usize], stops: &[(Point, f64)], tile: Size) -> (Vec<Point>, Point) {
    // Edges fan out along a tile's side.
    let port = |own: usize, other: usize, side: f64| {
        let ((centre, half), (next, _)) = (stops[route[own]], stops[route[other]]);
        let rise = next.y - centre.y;
        centre.moved(side * (half + 1.0), tile.height * 0.5 * rise / (rise.abs() + tile.height))
    };
    let last = route.len() - 1;
    let mut corners = vec![port(0, 1, 1.0)];
    for (centre, half) in route[1..last].iter().map(|bend| stops[*bend]) {
        corners.extend([centre.moved(-half, 0.0), centre.moved(half, 0.0)]);
    }
    corners.push(port(last, last - 1, -1.0));
    (corners, stops[route[((last - 1) / 2) | 1]].0)
}

/// Moves things, each a centre and a breadth, until they are apart and within `room`.
fn parted(wishes: Vec<(f64, f64)>, room: f64) -> Vec<f64> {
    let pushed = |mut things: Vec<(f64, f64)>| {
        let mut taken = 0.0;
        for (centre, breadth) in &mut things {
            *centre = centre.max(taken + *breadth / 2.0);
            taken = *centre + *breadth / 2.0;
        }
        things
    };
    let mirrored = |things: Vec<(f64, f64)>| -> Vec<(f64, f64)> {
        things.into_iter().rev().map(|(centre, breadth)| (room - centre, breadth)).collect()
    };
    // Either order of pushing favours one side.
    let one = mirrored(pushed(mirrored(pushed(wishes.clone()))));
    let other = pushed(mirrored(pushed(mirrored(wishes))));
    one.iter().zip(other).map(|(one, other)| one.0.midpoint(other.0)).collect()
}
