//! Draws the open part of a call tree. A closed subtree is a triangle that says its size.

use std::cmp::Ordering;

use super::{Figure, Focus, Paint, Point, Rect, Role, Shape, Size, Stroke, Text};
use crate::Cell;
use crate::calls::{Call, CallTree};
use crate::text::{counted, grouped, in_words};

/// Trees with up to this many calls open in full. Larger ones open as many levels as have no more
/// than `WIDEST_LEVEL` calls, up to `OPEN_DEPTH`.
const OPEN_CALLS: usize = 63;
const OPEN_DEPTH: usize = 3;
const WIDEST_LEVEL: usize = 9;

/// The height of a box, and the least space beside one, in ems.
const BOX_HEIGHT: f64 = 2.9;
const GAP: f64 = 0.3;

/// What to draw of a tree.
pub struct Request<'a> {
    pub tree: &'a CallTree,
    /// How many calls have been made. The last of them is the current one.
    pub made: u64,
    /// Numbers of the calls that the reader opened or closed.
    pub toggled: &'a [u64],
    /// The current call's cell, whose arrows give its edges their colours.
    pub focus: &'a Focus,
    /// What a call is about, as text.
    pub label: &'a dyn Fn(Cell) -> String,
    /// What a call returns, as text.
    pub value: &'a dyn Fn(Cell) -> String,
}

/// A call that can be opened or closed.
#[derive(Clone, Debug, PartialEq)]
pub struct CallHandle {
    pub call: Call,
    pub rect: Rect,
    pub is_open: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct DrawnTree {
    pub figure: Figure,
    pub handles: Vec<CallHandle>,
    /// Each cache hit, and where its subtree would have hung.
    pub folds: Vec<(Call, Rect)>,
    /// Where the current call is.
    pub current: Point,
}

/// A call on show. Lengths are in ems.
struct ShownCall {
    call: Call,
    label: String,
    value: String,
    /// Of its box.
    width: f64,
    /// The width that it needs with everything under it.
    span: f64,
    below: Below,
}

enum Below {
    Nothing,
    Open(Vec<ShownCall>),
    /// How many calls are hidden, in words.
    Closed(String),
    /// The calls that a cache hit does not make.
    Folded,
}

impl ShownCall {
    fn children(&self) -> &[ShownCall] {
        match &self.below {
            Below::Open(children) => children,
            Below::Nothing | Below::Closed(_) | Below::Folded => &[],
        }
    }

    /// How many levels it needs.
    fn height(&self) -> f64 {
        1.0 + match &self.below {
            Below::Nothing => 0.0,
            Below::Open(children) => children.iter().map(ShownCall::height).fold(0.0, f64::max),
            Below::Closed(_) => 1.0,
            Below::Folded => 0.2,
        }
    }
}

/// Turns ems and levels into pixels.
struct TreeScale {
    font: f64,
    /// The pixels for one em of a span, which is more than the font if there is room to spread.
    spread: f64,
    level: f64,
}

impl TreeScale {
    /// Spreads the tree over `room`, or beyond it where the type would be too small.
    fn new(room: Size, span: f64, levels: f64) -> Self {
        let (across, down) = (room.width / span, room.height / levels);
        let font = across.min(down / 5.0).clamp(12.0, 36.0).floor();
        let spread = across.clamp(font, font * 2.5);
        Self { font, spread, level: down.clamp(46.0, font * 10.0) }
    }

    /// Lines grow with large type.
    fn weighted(&self, stroke: Stroke) -> Stroke {
        Stroke { width: stroke.width * (self.font / 20.0).max(1.0), ..stroke }
    }
}

impl Request<'_> {
    pub fn draw(&self, room: Size) -> DrawnTree {
        let depth = self.open_depth();
        let roots: Vec<ShownCall> =
            self.tree.roots.iter().map(|it| self.node(*it, depth)).collect();
        let span = roots.iter().map(|root| root.span).sum();
        let levels = roots.iter().map(ShownCall::height).fold(0.0, f64::max);
        let scale = TreeScale::new(room, span, levels);
        let size = Size::new((span * scale.spread).floor(), (levels * scale.level).floor());
        let figure = Figure { size, shapes: Vec::new(), description: self.description() };
        let mut drawing = DrawnTree { figure, ..DrawnTree::default() };
        let mut start = Point::new(0.0, scale.level / 2.0);
        for root in &roots {
            self.add(root, start, &scale, &mut drawing);
            start.x += root.span * scale.spread;
        }
        drawing
    }

    fn description(&self) -> String {
        let kind = if self.tree.is_memoised { "memoised" } else { "plain" };
        let calls = counted(self.tree.size(), "call");
        format!("The tree of {calls} that {kind} recursion makes, after {}.", grouped(self.made))
    }

    /// Calls above this depth are open unless the reader closes them.
    fn open_depth(&self) -> usize {
        if self.tree.size() <= OPEN_CALLS as u64 {
            return usize::MAX;
        }
        let mut level = self.tree.roots.clone();
        for depth in 0..OPEN_DEPTH {
            level = level.into_iter().flat_map(|call| self.tree.children(call)).collect();
            // A lone root is always open.
            if level.len() > WIDEST_LEVEL && (depth > 0 || self.tree.roots.len() > 1) {
                return depth;
            }
        }
        OPEN_DEPTH
    }

    /// Measures the open part of a subtree, of which `open_levels` are open unless toggled.
    fn node(&self, call: Call, open_levels: usize) -> ShownCall {
        let is_open = (open_levels > 0) != self.toggled.contains(&call.number);
        let below = if call.size == 1 {
            if self.tree.is_base(call.cell) { Below::Nothing } else { Below::Folded }
        } else if is_open || self.is_running_below(call) {
            let child = |child| self.node(child, open_levels.saturating_sub(1));
            Below::Open(self.tree.children(call).into_iter().map(child).collect())
        } else {
            Below::Closed(in_words(call.size - 1))
        };
        // The value counts before it shows, so that no box moves when a call returns.
        let (label, value) = ((self.label)(call.cell), (self.value)(call.cell));
        let ems = |text: &str, width: f64| text.chars().count() as f64 * width;
        let width = ems(&label, Text::LETTER_WIDTH).max(ems(&value, Text::DIGIT_WIDTH)) + 0.9;
        let under = match &below {
            Below::Open(children) => children.iter().map(|child| child.span).sum(),
            Below::Closed(count) => ems(count, Text::LETTER_WIDTH).max(4.0),
            Below::Nothing | Below::Folded => 0.0,
        };
        ShownCall { call, label, value, width, span: under.max(width + GAP), below }
    }

    fn is_running_below(&self, call: Call) -> bool {
        self.made > call.number + 1 && call.covers(self.made - 1)
    }

    /// Draws a subtree whose span starts at `start`, and gives the box of its root.
    fn add(
        &self,
        node: &ShownCall,
        start: Point,
        scale: &TreeScale,
        drawing: &mut DrawnTree,
    ) -> Rect {
        let (call, span) = (node.call, node.span * scale.spread);
        let under: f64 = node.children().iter().map(|child| child.span * scale.spread).sum();
        let mut next = start.moved((span - under) / 2.0, scale.level);
        let mut boxes = Vec::new();
        for child in node.children() {
            boxes.push(self.add(child, next, scale, drawing));
            next.x += child.span * scale.spread;
        }
        // Small boxes take some of the spare room, to stay about square.
        let width =
            (node.width * scale.font).max((node.width * scale.spread).min(scale.font * 2.6));
        let x = match (boxes.first(), boxes.last()) {
            (Some(first), Some(last)) => first.centre.x.midpoint(last.centre.x),
            _ => start.x + span / 2.0,
        };
        let x = x.max(start.x + width / 2.0).min(start.x + span - width / 2.0);
        let size = Size::new(width, BOX_HEIGHT * scale.font);
        let rect = Rect { centre: Point::new(x, start.y), size, radius: scale.font / 2.0 };

        let foot = rect.centre.moved(0.0, size.height / 2.0);
        let shapes = &mut drawing.figure.shapes;
        for (child, end) in node.children().iter().zip(boxes) {
            let head = end.centre.moved(0.0, -size.height / 2.0);
            shapes.push(Shape::segment(foot, head, scale.weighted(self.edge(call, child.call))));
        }
        match &node.below {
            Below::Closed(count) => shapes.extend(self.hidden(call, count, foot, span, scale)),
            Below::Folded => {
                let stub = Size::new(width * 0.7, scale.font * 0.6);
                shapes.extend(triangle(foot, stub, Role::Repeat));
                let size = Size::new(width.max(scale.level) * 1.4, scale.level);
                let rect = Rect { centre: foot.moved(0.0, size.height / 2.0), size, radius: 0.0 };
                drawing.folds.push((call, rect));
            }
            Below::Nothing | Below::Open(_) => {}
        }
        shapes.push(self.frame(call, rect, scale));
        shapes.extend(self.words(node, rect.centre, scale.font));
        if call.number + 1 == self.made {
            drawing.current = rect.centre;
        }
        if call.size > 1 && !self.is_running_below(call) {
            drawing.handles.push(CallHandle { call, rect, is_open: !node.children().is_empty() });
        }
        rect
    }

    /// The current call's edges have the colours of its terms, and the way down to it is bold.
    fn edge(&self, parent: Call, child: Call) -> Stroke {
        if parent.number + 1 == self.made {
            let arrow = self.focus.arrows.iter().find(|arrow| arrow.source == child.cell);
            Stroke::solid(arrow.map_or(Role::Muted, |arrow| arrow.role), 3.0)
        } else if child.covers(self.made - 1) {
            Stroke::solid(Role::Ink, 3.0)
        } else if child.number < self.made {
            Stroke::solid(Role::Muted, 1.5)
        } else {
            Stroke::solid(Role::Faint, 1.5)
        }
    }

    /// The calls under a closed one, in the colour of repeats if most of them are.
    fn hidden(
        &self,
        call: Call,
        count: &str,
        foot: Point,
        span: f64,
        scale: &TreeScale,
    ) -> Vec<Shape> {
        let new = self.tree.distinct_calls().filter(|first| call.covers(first.number)).count();
        let fill = if 2 * (new as u64) < call.size { Role::Repeat } else { Role::Paper };
        let font = scale.font;
        let height = (scale.level * 1.5 - font * (BOX_HEIGHT / 2.0 + 2.8)).max(font);
        let size = Size::new((span - GAP * font).min(height * 1.6), height);
        let unit = if call.size == 2 { "call" } else { "calls" };
        let line =
            |ems, text, role| Text::new(foot.moved(0.0, height + font * ems), text, font, role);
        let words = [line(0.9, count, Role::Ink).into(), line(2.0, unit, Role::Muted).into()];
        [triangle(foot, size, fill), words].concat()
    }

    fn frame(&self, call: Call, rect: Rect, scale: &TreeScale) -> Shape {
        let mut stroke = match (call.number + 1).cmp(&self.made) {
            Ordering::Less => Stroke::solid(Role::Muted, 1.5),
            Ordering::Equal => Stroke::solid(Role::Current, 3.5),
            Ordering::Greater if call.is_repeat => Stroke::solid(Role::Muted, 1.0),
            Ordering::Greater => Stroke::solid(Role::Faint, 1.0),
        };
        stroke.dashed = call.is_repeat && stroke.role != Role::Current;
        let fill = if call.is_repeat { Role::Repeat } else { Role::Paper };
        Shape::Box { rect, fill: Some(Paint::Role(fill)), stroke: Some(scale.weighted(stroke)) }
    }

    /// As in a cell of the table: what it is about, and under that its value once it has returned.
    fn words(&self, node: &ShownCall, centre: Point, font: f64) -> Vec<Shape> {
        let ink = if node.call.number < self.made { Role::Ink } else { Role::Muted };
        if node.call.number + node.call.size > self.made {
            return vec![Text::new(centre, &node.label, font, ink).into()];
        }
        vec![
            Text::new(centre.moved(0.0, -font * 0.62), &node.label, font, Role::Muted).into(),
            Text::new(centre.moved(0.0, font * 0.62), &node.value, font, ink).bold().into(),
        ]
    }
}

fn triangle(apex: Point, size: Size, fill: Role) -> [Shape; 2] {
    let corner = |side: f64| apex.moved(side * size.width / 2.0, size.height);
    let points = vec![apex, corner(1.0), corner(-1.0), apex];
    [
        Shape::Area { points: points.clone(), fill: Paint::Role(fill) },
        Shape::Line { points, stroke: Stroke::solid(Role::Receded, 1.0) },
    ]
}
