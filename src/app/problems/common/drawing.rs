//! The problem itself as a picture, and the numbers of its inputs that can be changed there.

use dp::scene::{Figure, Point, Rect, Shape, Size};

use crate::read;

/// A longer number is typed in its input's own field.
const LARGEST_TYPED: i64 = 999_999;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Drawing {
    /// The same at every step, so that the table beside it stays put.
    pub size: Size,
    /// Painted first to last. The keys go through their handles in this order too.
    pub parts: Vec<Part>,
    /// The picture in words.
    pub description: String,
}

/// One job, edge or letter.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Part {
    pub shapes: Vec<Shape>,
    /// Whether the selected cell stands for it.
    pub is_lit: bool,
    pub handle: Option<Handle>,
}

/// A whole number within one of a program's inputs.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Number {
    pub input: usize,
    /// Its index at each depth of that input.
    pub path: Vec<usize>,
    pub value: i64,
}

/// What the reader takes hold of to change an input.
#[derive(Clone, Debug, PartialEq)]
pub struct Handle {
    pub area: Rect,
    /// "Weight of item 2".
    pub name: String,
    pub grip: Grip,
    /// What a drag or an arrow key changes, all by the same amount. Never empty.
    pub moved: Vec<Number>,
    /// What a click opens a field for, if anything. They are equal.
    pub typed: Vec<Number>,
    /// The drag that adds 1, if it can be dragged.
    pub unit: Option<Point>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Grip {
    Number,
    /// A job, or one of its ends.
    Slider,
    /// It is 0 or 1.
    Switch,
}

/// A change that is made through a handle.
#[derive(Clone, Debug, PartialEq)]
pub enum Adjustment {
    /// By this much from the values that the numbers had when the drag began.
    Dragged(Vec<Number>, i64),
    /// By this much from their values now, since keys can come faster than the page is drawn.
    Stepped(Vec<Number>, i64),
    /// From 0 to 1, or back.
    Flipped(Vec<Number>),
    Typed(Vec<Number>, String),
}

impl Adjustment {
    pub fn numbers(&self) -> &[Number] {
        let (Self::Dragged(numbers, _)
        | Self::Stepped(numbers, _)
        | Self::Flipped(numbers)
        | Self::Typed(numbers, _)) = self;
        numbers
    }

    /// What becomes of `number`, which is `now` in the inputs.
    pub fn new_value(&self, number: &Number, now: i64) -> Result<i64, String> {
        match self {
            Self::Dragged(_, amount) => Ok(number.value.saturating_add(*amount)),
            Self::Stepped(_, amount) => Ok(now.saturating_add(*amount)),
            Self::Flipped(_) => Ok(i64::from(now == 0)),
            Self::Typed(_, text) if text.trim() == now.to_string() => Ok(now),
            Self::Typed(_, text) => {
                read::whole(text, "", -LARGEST_TYPED..=LARGEST_TYPED).map_err(|_| {
                    format!("Type a whole number of up to six digits, not {}.", read::quoted(text))
                })
            }
        }
    }
}

impl Drawing {
    pub fn figure(&self) -> Figure {
        let shapes = self.parts.iter().flat_map(|part| part.shapes.clone()).collect();
        Figure { size: self.size, shapes, description: self.description.clone() }
    }

    pub fn handles(&self) -> impl Iterator<Item = &Handle> {
        self.parts.iter().filter_map(|part| part.handle.as_ref())
    }
}

impl Part {
    pub fn shift(&mut self, dx: f64, dy: f64) {
        self.shapes = self.shapes.drain(..).map(|shape| shape.moved(dx, dy)).collect();
        if let Some(handle) = &mut self.handle {
            handle.area.centre = handle.area.centre.moved(dx, dy);
        }
    }
}

impl Handle {
    /// For a number that is typed, or stepped with the keys.
    pub fn number(area: Rect, name: String, number: Number) -> Self {
        let moved = vec![number];
        Self { area, name, grip: Grip::Number, typed: moved.clone(), moved, unit: None }
    }

    pub fn dragged_by(self, unit: Point) -> Self {
        Self { unit: Some(unit), ..self }
    }

    pub fn numbers(&self) -> impl Iterator<Item = &Number> {
        self.moved.iter().chain(&self.typed)
    }

    /// How much a drag by `offset` adds.
    pub fn amount_of(&self, offset: Point) -> i64 {
        let Some(Point { x, y }) = self.unit else { return 0 };
        ((offset.x * x + offset.y * y) / (x * x + y * y)).round() as i64
    }

    /// What to do with such handles, to stand before "or type the inputs".
    pub fn hint(&self) -> &'static str {
        match (self.grip, self.unit) {
            (Grip::Slider, _) => "Drag a job",
            (Grip::Switch, _) => "Click a square",
            (Grip::Number, Some(_)) => "Drag a number",
            (Grip::Number, None) => "Click a number",
        }
    }
}
