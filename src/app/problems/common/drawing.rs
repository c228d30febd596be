//! The problem itself as a picture, and the numbers of its inputs that can be changed there.

use dp::scene::{Board, Figure, Point, Rect, Shape, Size};

use super::Picture;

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
    Set(Vec<Number>),
    Typed(Vec<Number>, String),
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

    pub fn shifted(&self, amount: i64) -> Adjustment {
        let shifted = |number: &Number| {
            let value = match self.grip {
                Grip::Switch => i64::from(number.value == 0),
                Grip::Number | Grip::Slider => number.value.saturating_add(amount),
            };
            Number { value, ..number.clone() }
        };
        Adjustment::Set(self.moved.iter().map(shifted).collect())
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

/// A drawing that shares a card with its table.
pub struct Fitted {
    pub drawing: Drawing,
    pub scale: f64,
    /// Whether it stands at the table's left, rather than above it.
    pub is_beside: bool,
}

impl Fitted {
    /// What the style sheet leaves free around it.
    const MARGIN: f64 = 20.0;

    /// The table keeps the height that its rows need, within limits.
    pub fn of(problem: &dyn Picture, board: &Board, card: Size) -> Option<Self> {
        // A larger card is seen from further away.
        let zoom = (card.width / 620.0).min(card.height / 460.0).clamp(1.0, 2.0);
        // A table that is not a grid spreads sideways.
        let is_grid = problem.plot(&Board::default(), card, 1).is_none();
        let rows = if is_grid { problem.schedule().extent().rows } else { 6 };
        let table = (rows.max(3) as f64 * 32.0 + 70.0) * zoom;
        let height = (card.height - table).clamp(card.height * 0.36, card.height * 0.6);
        let within = |room: Size, is_beside| {
            let room = Size::new(room.width - Self::MARGIN, room.height - Self::MARGIN / 2.0);
            let drawing =
                problem.drawing(board, Size::new(room.width / zoom, room.height / zoom))?;
            // A little more height costs the table less than smaller type would the drawing.
            let fit =
                (room.width / drawing.size.width).min(1.3 * room.height / drawing.size.height);
            Some(Self { drawing, scale: fit.clamp(0.1, zoom), is_beside })
        };
        let above = within(Size::new(card.width, height), false)?;
        let Size { width, height } = above.drawing.size;
        if is_grid && rows > 2 && width < 1.8 * height && card.width > 1.2 * card.height.max(400.0)
        {
            return within(Size::new(card.width * 0.42, card.height), true);
        }
        Some(above)
    }
}
