//! How a thing looks in any drawing, and the labelled boxes of which most are made.

use dp::Datum;
use dp::scene::{Anchor, Heat, Paint, Point, Rect, Role, Shape, Size, Stroke, Text};
use dp::text::shortened;

use crate::judge::value_of;
use crate::problems::common::drawing::{Handle, Number, Part};

pub const FONT: f64 = 16.0;
pub const SMALL_FONT: f64 = 12.5;
/// The height of a line of small type.
pub const NOTE: f64 = 18.0;
/// The side of a box that holds one letter.
pub const BOX: f64 = 32.0;

/// A thing's part in the selected cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Look {
    /// No cell is selected.
    Plain,
    Outside,
    Within,
    /// The choice at hand leaves it out.
    Passed(Role),
    /// It is in the solution.
    Held(Role),
    /// The choice at hand takes it.
    Loud(Role),
}

impl Look {
    pub fn is_lit(self) -> bool {
        !matches!(self, Self::Plain | Self::Outside)
    }

    pub fn is_taken(self) -> bool {
        matches!(self, Self::Held(_) | Self::Loud(_))
    }

    pub fn fill(self) -> Paint {
        match self {
            Self::Outside => Paint::Role(Role::Paper),
            Self::Plain | Self::Within | Self::Passed(_) => Paint::Heat(Heat::LEVEL),
            Self::Held(role) => Paint::Tint(role),
            Self::Loud(role) => Paint::Role(role),
        }
    }

    pub fn outline(self) -> Stroke {
        match self {
            Self::Outside => Stroke::solid(Role::Faint, 1.0),
            Self::Plain | Self::Within => Stroke::solid(Role::Muted, 1.2),
            Self::Passed(role) => Stroke::dashed(role, 2.0),
            Self::Held(role) | Self::Loud(role) => Stroke::solid(role, 2.0),
        }
    }

    /// For an edge or an arc.
    pub fn line(self) -> Stroke {
        match self {
            Self::Plain | Self::Within => Stroke::solid(Role::Receded, 1.5),
            Self::Held(role) => Stroke::solid(role, 2.4),
            Self::Loud(role) => Stroke::solid(role, 3.6),
            Self::Outside | Self::Passed(_) => self.outline(),
        }
    }

    /// Words beside the thing.
    pub fn text(self, at: Point, content: impl Into<String>, size: f64) -> Text {
        let role = match self {
            Self::Outside => Role::Receded,
            Self::Held(role) | Self::Loud(role) => role,
            Self::Plain | Self::Within | Self::Passed(_) => Role::Ink,
        };
        Text { bold: self.is_taken(), ..Text::new(at, content, size, role) }
    }

    /// Words on it.
    pub fn label(self, at: Point, content: &str, size: f64) -> Text {
        let text = self.text(at, content, size);
        match self {
            Self::Loud(_) => Text { role: Role::Paper, ..text },
            Self::Held(_) => Text { role: Role::Ink, ..text },
            _ => text,
        }
    }

    pub fn part(self, shapes: impl IntoIterator<Item = Shape>) -> Part {
        Part { shapes: shapes.into_iter().collect(), is_lit: self.is_lit(), handle: None }
    }

    /// A box with `label` in it, or without if there is no room.
    pub fn chip(self, rect: Rect, label: &str) -> Part {
        let mut part =
            self.part([Shape::Box { rect, fill: Some(self.fill()), stroke: Some(self.outline()) }]);
        let fits = |font: &f64| width(label, *font) <= rect.size.width && *font <= rect.size.height;
        if let Some(font) = [FONT, SMALL_FONT].into_iter().find(fits).filter(|_| !label.is_empty())
        {
            part.shapes.push(self.label(rect.centre, label, font).into());
        }
        part
    }

    /// The same, where a line below must not show through.
    pub fn opaque_chip(self, rect: Rect, label: &str) -> Part {
        let mut part = self.chip(rect, label);
        part.shapes
            .insert(0, Shape::Box { rect, fill: Some(Paint::Role(Role::Paper)), stroke: None });
        part
    }

    /// A chip in gold, as on the first tab.
    pub fn coin(self, centre: Point, size: Size, label: &str) -> Part {
        let mut part = self.chip(Rect::round(centre, size), label);
        if let Some(Shape::Box { fill, stroke, .. }) = part.shapes.first_mut() {
            if matches!(self, Self::Plain | Self::Within | Self::Passed(_)) {
                *fill = Some(Paint::Role(Role::Coin));
            }
            if matches!(self, Self::Plain | Self::Within) {
                *stroke = Some(Stroke::solid(Role::Rim, 1.5));
            }
        }
        part
    }
}

impl Part {
    /// Lets the reader change `number` by a click on `area`.
    pub fn editing(self, area: Rect, name: String, number: Option<Number>) -> Self {
        Self { handle: number.map(|number| Handle::number(area, name, number)), ..self }
    }

    pub fn dragged_by(self, unit: Point) -> Self {
        Self { handle: self.handle.map(|handle| handle.dragged_by(unit)), ..self }
    }
}

/// Shapes that are no thing of the problem, such as an axis.
pub fn scenery(shapes: impl IntoIterator<Item = Shape>) -> Part {
    Look::Plain.part(shapes)
}

pub fn note(at: Point, content: impl Into<String>) -> Text {
    Text::new(at, content, SMALL_FONT, Role::Muted)
}

pub fn rect(centre: Point, width: f64, height: f64) -> Rect {
    let size = Size::new(width.max(2.0), height.max(2.0));
    Rect { centre, size, radius: (size.width.min(size.height) / 3.0).min(6.0) }
}

pub fn width(text: &str, font: f64) -> f64 {
    text.chars().count() as f64 * font * Text::DIGIT_WIDTH
}

pub fn widest(texts: impl IntoIterator<Item = String>, font: f64) -> f64 {
    texts.into_iter().map(|text| width(&text, font)).fold(0.0, f64::max)
}

pub fn text(item: &Datum) -> String {
    shortened(&value_of(item.clone()).text(), 12)
}

/// Evenly spaced places along a row.
#[derive(Clone, Copy)]
pub struct Columns {
    pub left: f64,
    pub pitch: f64,
    pub count: usize,
}

impl Columns {
    /// As far apart as `room` allows, up to `most`, but never too close for a `label` of that width.
    pub fn new(count: usize, room: f64, label: f64, most: f64) -> Self {
        let pitch = (room / count.max(1) as f64).min(most).max(label + 6.0);
        Self { left: 0.0, pitch, count }
    }

    pub fn x(self, position: usize) -> f64 {
        self.left + (position as f64 + 0.5) * self.pitch
    }

    pub fn right(self) -> f64 {
        self.left + self.count.max(1) as f64 * self.pitch
    }

    /// The side of a box that leaves a gap to the next.
    pub fn side(self) -> f64 {
        self.pitch - (self.pitch / 8.0).min(8.0)
    }
}

/// Half an ellipse from `from` to `to`, which are level, that rises by `rise`.
pub fn arch(from: Point, to: Point, rise: f64) -> Vec<Point> {
    const SEGMENTS: u8 = 20;
    let point = |step: u8| {
        let angle = std::f64::consts::PI * f64::from(step) / f64::from(SEGMENTS);
        from.moved((to.x - from.x) * (1.0 - angle.cos()) / 2.0, -rise * angle.sin())
    };
    (0..=SEGMENTS).map(point).collect()
}

/// What is kept free above a row of this height, whatever the cell.
pub fn headroom(room: Size, row: f64, most: f64) -> f64 {
    (room.height - row).clamp(most.min(60.0), most)
}

/// Words in boxes, on as many lines as they need in `room`, from `top` down.
pub fn flowed(
    words: impl Iterator<Item = (String, Look)>,
    top: f64,
    room: f64,
) -> (Size, Vec<Part>) {
    const LINE: f64 = 27.0;
    let (mut at, mut right, mut parts) = (Point::new(0.0, top + LINE / 2.0), 0.0_f64, Vec::new());
    for (word, look) in words {
        let across = width(&word, FONT) + 8.0;
        if at.x > 0.0 && at.x + across > room {
            at = Point::new(0.0, at.y + LINE);
        }
        parts.push(look.chip(rect(at.moved(across / 2.0 + 1.0, 0.0), across, LINE - 3.0), &word));
        at.x += across + 4.0;
        right = right.max(at.x);
    }
    (Size::new(right, at.y + LINE / 2.0), parts)
}

/// Sets the narrower of two blocks under the middle of the wider.
pub fn centred(blocks: [(f64, Vec<Part>); 2]) -> (f64, Vec<Part>) {
    let whole = blocks[0].0.max(blocks[1].0);
    let mut all = Vec::new();
    for (across, mut parts) in blocks {
        parts.iter_mut().for_each(|part| part.shift((whole - across) / 2.0, 0.0));
        all.extend(parts);
    }
    (whole, all)
}

/// Room for the name of a line.
pub const LEFT: f64 = 52.0;

pub fn line_name(y: f64, name: &str) -> Part {
    scenery([note(Point::new(LEFT - 6.0, y), name).anchored(Anchor::End).into()])
}
