//! The four shapes that every picture is made of. Lengths are CSS pixels, and y grows downwards.

use std::collections::BTreeSet;

use super::{Heat, Rgb, Role, Theme};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    pub fn moved(self, dx: f64, dy: f64) -> Self {
        Self::new(self.x + dx, self.y + dy)
    }

    pub fn halfway_to(self, other: Self) -> Self {
        Self::new(self.x.midpoint(other.x), self.y.midpoint(other.y))
    }

    pub fn distance_to(self, other: Self) -> f64 {
        ((other.x - self.x).powi(2) + (other.y - self.y).powi(2)).sqrt()
    }

    /// The point that lies `share` of the way to `other`.
    pub fn towards(self, other: Self, share: f64) -> Self {
        self.moved((other.x - self.x) * share, (other.y - self.y) * share)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Size {
    pub width: f64,
    pub height: f64,
}

impl Size {
    pub const fn new(width: f64, height: f64) -> Self {
        Self { width, height }
    }
}

/// A rectangle with rounded corners.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rect {
    pub centre: Point,
    pub size: Size,
    pub radius: f64,
}

impl Rect {
    /// A circle, or a pill if `size` is not square.
    pub fn round(centre: Point, size: Size) -> Self {
        Self { centre, size, radius: size.width.min(size.height) / 2.0 }
    }

    pub fn top_left(&self) -> Point {
        self.centre.moved(-self.size.width / 2.0, -self.size.height / 2.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Paint {
    Role(Role),
    /// A role's colour, thin enough for ink to be read on it. What lies below shows through.
    Tint(Role),
    Heat(Heat),
}

impl Paint {
    /// The opacity of a tint.
    pub const TINT: f64 = 0.16;

    /// A role gives its colour on white paper; only heat follows `theme`.
    pub fn colour(self, theme: Theme) -> Rgb {
        match self {
            Self::Role(role) | Self::Tint(role) => role.colour(),
            Self::Heat(heat) => heat.colour(theme),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stroke {
    pub role: Role,
    pub width: f64,
    pub dashed: bool,
}

impl Stroke {
    pub const fn solid(role: Role, width: f64) -> Self {
        Self { role, width, dashed: false }
    }

    pub const fn dashed(role: Role, width: f64) -> Self {
        Self { role, width, dashed: true }
    }
}

/// Which part of a line of text sits at its point.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Anchor {
    Start,
    Middle,
    End,
    /// The middle, with the text turned to read upwards.
    Upright,
}

/// One line of text, centred vertically on `at`.
#[derive(Clone, Debug, PartialEq)]
pub struct Text {
    pub at: Point,
    pub content: String,
    pub size: f64,
    pub role: Role,
    pub anchor: Anchor,
    pub bold: bool,
}

impl Text {
    /// A generous guess at a digit's width, as a share of the font size. No font is shipped to measure.
    pub const DIGIT_WIDTH: f64 = 0.62;

    /// The same guess for running text, whose spaces and thin letters take less.
    pub const LETTER_WIDTH: f64 = 0.54;

    pub fn new(at: Point, content: impl Into<String>, size: f64, role: Role) -> Self {
        Self { at, content: content.into(), size, role, anchor: Anchor::Middle, bold: false }
    }

    pub fn anchored(self, anchor: Anchor) -> Self {
        Self { anchor, ..self }
    }

    pub fn bold(self) -> Self {
        Self { bold: true, ..self }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Box { rect: Rect, fill: Option<Paint>, stroke: Option<Stroke> },
    Line { points: Vec<Point>, stroke: Stroke },
    Area { points: Vec<Point>, fill: Paint },
    Text(Text),
}

impl From<Text> for Shape {
    fn from(text: Text) -> Self {
        Self::Text(text)
    }
}

impl Shape {
    pub fn segment(from: Point, to: Point, stroke: Stroke) -> Self {
        Self::Line { points: vec![from, to], stroke }
    }

    /// A shaft through `corners`, which are rounded, and a head at the last of them.
    pub fn arrow(corners: &[Point], stroke: Stroke) -> Vec<Self> {
        let [.., from, to] = *corners else { return Vec::new() };
        let (dx, dy) = (to.x - from.x, to.y - from.y);
        let length = from.distance_to(to).max(1.0);
        // The last leg of a bent arrow may be all head.
        let longest_head = if corners.len() == 2 { length * 0.6 } else { length.max(7.0) };
        let head = (stroke.width * 2.2 + 4.5).min(longest_head) / length;
        let neck = to.moved(-dx * head, -dy * head);
        let (across_x, across_y) = (-dy * head * 0.62, dx * head * 0.62);
        let wings = [neck.moved(across_x, across_y), neck.moved(-across_x, -across_y)];

        let mut shaft = corners.to_vec();
        shaft[corners.len() - 1] = neck;
        vec![
            Self::Line { points: rounded(&shaft), stroke },
            Self::Area { points: vec![to, wings[0], wings[1]], fill: Paint::Role(stroke.role) },
        ]
    }

    pub fn moved(mut self, dx: f64, dy: f64) -> Self {
        let points = match &mut self {
            Self::Box { rect, .. } => std::slice::from_mut(&mut rect.centre),
            Self::Line { points, .. } | Self::Area { points, .. } => points,
            Self::Text(text) => std::slice::from_mut(&mut text.at),
        };
        for point in points {
            *point = point.moved(dx, dy);
        }
        self
    }
}

/// A line through `corners`, with a small curve in place of each inner one.
fn rounded(corners: &[Point]) -> Vec<Point> {
    const RADIUS: f64 = 14.0;
    let mut points = vec![corners[0]];
    for bend in corners.windows(3) {
        let (before, corner, after) = (bend[0], bend[1], bend[2]);
        let (way_in, way_out) = (corner.distance_to(before), corner.distance_to(after));
        let radius = RADIUS.min(way_in * 0.8).min(way_out * 0.8).min(way_in.max(way_out) / 2.0);
        let start = corner.towards(before, radius / way_in.max(0.1));
        let end = corner.towards(after, radius / way_out.max(0.1));
        for share in [0.0, 0.25, 0.5, 0.75, 1.0] {
            points.push(start.towards(corner, share).towards(corner.towards(end, share), share));
        }
    }
    points.push(corners[corners.len() - 1]);
    points
}

/// A finished picture, painted first shape to last.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Figure {
    pub size: Size,
    pub shapes: Vec<Shape>,
    /// The picture in words.
    pub description: String,
}

impl Figure {
    /// The roles that its shapes have.
    pub fn roles(&self) -> BTreeSet<Role> {
        let role = |paint| {
            if let Paint::Role(role) | Paint::Tint(role) = paint { Some(role) } else { None }
        };
        let roles = |shape: &Shape| match shape {
            Shape::Box { fill, stroke, .. } => [fill.and_then(role), stroke.map(|it| it.role)],
            Shape::Line { stroke, .. } => [None, Some(stroke.role)],
            Shape::Area { fill, .. } => [role(*fill), None],
            Shape::Text(text) => [Some(text.role), None],
        };
        self.shapes.iter().flat_map(roles).flatten().collect()
    }
}
