//! The four shapes that every picture is made of. Lengths are CSS pixels, and y grows downwards.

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
    Heat(Heat),
}

impl Paint {
    /// A role gives its colour on white paper; only heat follows `theme`.
    pub fn colour(self, theme: Theme) -> Rgb {
        match self {
            Self::Role(role) => role.colour(),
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

    /// A shaft and a head.
    pub fn arrow(from: Point, to: Point, stroke: Stroke) -> [Self; 2] {
        let (dx, dy) = (to.x - from.x, to.y - from.y);
        let length = (dx * dx + dy * dy).sqrt().max(1.0);
        let head = (stroke.width * 3.6).min(length * 0.55) / length;
        let neck = to.moved(-dx * head, -dy * head);
        let (across_x, across_y) = (-dy * head * 0.62, dx * head * 0.62);
        let points = vec![to, neck.moved(across_x, across_y), neck.moved(-across_x, -across_y)];
        [Self::segment(from, neck, stroke), Self::Area { points, fill: Paint::Role(stroke.role) }]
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

/// A finished picture, painted first shape to last.
#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    pub size: Size,
    pub shapes: Vec<Shape>,
    /// The picture in words.
    pub description: String,
}
