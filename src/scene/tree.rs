//! Draws the open part of a call tree. Closed subtrees show only their size.

use std::cmp::Ordering;

use super::{Figure, Paint, Point, Rect, Role, Shape, Size, Stroke, Text};
use crate::dp::Cell;
use crate::dp::calls::{Call, CallTree};
use crate::text::{counted, grouped, power_of_ten};

/// Trees with up to this many calls open in full. Larger ones open as many levels as hold no more
/// calls than that, up to `OPEN_DEPTH`.
const OPEN_CALLS: usize = 63;
const OPEN_DEPTH: usize = 3;

/// What to draw of a tree.
pub struct Request<'a> {
    pub tree: &'a CallTree,
    /// How many calls have been made. The last of them is the current one.
    pub made: u64,
    /// Numbers of the calls that the reader opened or closed.
    pub toggled: &'a [u64],
    /// A call's arguments as text.
    pub label: &'a dyn Fn(Cell) -> String,
    /// What a call returns, as text.
    pub value: &'a dyn Fn(Cell) -> String,
}

/// A call that can be opened or closed.
#[derive(Clone, Debug, PartialEq)]
pub struct Handle {
    pub call: Call,
    pub rect: Rect,
    pub is_open: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Drawing {
    pub figure: Figure,
    pub handles: Vec<Handle>,
    /// Where the current call is.
    pub current: Point,
}

struct Node {
    call: Call,
    depth: usize,
    /// In leaves from the left.
    column: f64,
    /// Indices of its children among the nodes. Empty if it is closed.
    children: Vec<usize>,
}

/// The nodes on show, children before their parent.
#[derive(Default)]
struct Nodes {
    list: Vec<Node>,
    leaves: usize,
}

/// The lengths that all boxes share.
struct Grid {
    pitch: Size,
    node: Size,
    font: f64,
}

impl Grid {
    /// Spreads the tree over `room`, or beyond it where `widest` characters would crowd.
    fn new(room: Size, leaves: usize, levels: usize, widest: usize) -> Self {
        let ems = widest as f64 * Text::DIGIT_WIDTH;
        let width = (room.width / leaves as f64).min(160.0).max(ems * 12.0 + 12.0);
        let height = (room.height / levels as f64).clamp(46.0, 130.0);
        let font = ((width - 14.0) / ems).min(height / 5.0).clamp(12.0, 22.0).floor();
        let node = Size::new((ems * font + font).min(width - 4.0), font * 3.0);
        Self { pitch: Size::new(width, height), node, font }
    }

    fn rect(&self, node: &Node) -> Rect {
        let x = (node.column + 0.5) * self.pitch.width;
        let y = (node.depth as f64 + 0.5) * self.pitch.height;
        Rect { centre: Point::new(x, y), size: self.node, radius: self.font / 2.0 }
    }
}

impl Request<'_> {
    pub fn draw(&self, room: Size) -> Drawing {
        let mut nodes = Nodes::default();
        self.place(self.tree.root(), 0, self.open_depth(), &mut nodes);
        let texts: Vec<[String; 2]> = nodes
            .list
            .iter()
            .map(|it| [(self.label)(it.call.cell), self.second_line(it)])
            .collect();
        let widest = texts.iter().flatten().map(|text| text.chars().count()).fold(4, usize::max);
        let levels = nodes.list.iter().map(|node| node.depth + 1).fold(1, usize::max);
        let grid = Grid::new(room, nodes.leaves, levels, widest);

        let (mut shapes, mut handles, mut current) = (Vec::new(), Vec::new(), Point::default());
        for (node, texts) in nodes.list.iter().zip(texts) {
            let (call, rect) = (node.call, grid.rect(node));
            shapes.extend(self.edges(node, &nodes.list, &grid));
            shapes.push(self.frame(call, rect));
            shapes.extend(self.words(node, texts, &grid));
            if call.number + 1 == self.made {
                current = rect.centre;
            }
            if call.size > 1 && !self.is_running_below(call) {
                handles.push(Handle { call, rect, is_open: !node.children.is_empty() });
            }
        }
        let size = Size::new(
            (nodes.leaves as f64 * grid.pitch.width).floor(),
            (levels as f64 * grid.pitch.height).floor(),
        );
        Drawing {
            figure: Figure { size, shapes, description: self.description() },
            handles,
            current,
        }
    }

    fn description(&self) -> String {
        let kind = if self.tree.is_memoised() { "memoised" } else { "plain" };
        let calls = counted(self.tree.root().size, "call");
        format!("The tree of {calls} that {kind} recursion makes, after {}.", grouped(self.made))
    }

    /// Calls above this depth are open unless the reader closes them.
    fn open_depth(&self) -> usize {
        if self.tree.root().size <= OPEN_CALLS as u64 {
            return usize::MAX;
        }
        let mut level = self.tree.children(self.tree.root());
        for depth in 1..OPEN_DEPTH {
            level = level.into_iter().flat_map(|call| self.tree.children(call)).collect();
            if level.len() > OPEN_CALLS / 2 {
                return depth;
            }
        }
        OPEN_DEPTH
    }

    /// Adds the open part of a subtree, and returns the index of its root.
    fn place(&self, call: Call, depth: usize, open_depth: usize, nodes: &mut Nodes) -> usize {
        let is_toggled = self.toggled.contains(&call.number);
        let mut children = Vec::new();
        if (depth < open_depth) != is_toggled || self.is_running_below(call) {
            for child in self.tree.children(call) {
                children.push(self.place(child, depth + 1, open_depth, nodes));
            }
        }
        let column = match (children.first(), children.last()) {
            (Some(first), Some(last)) => {
                nodes.list[*first].column.midpoint(nodes.list[*last].column)
            }
            _ => {
                nodes.leaves += 1;
                (nodes.leaves - 1) as f64
            }
        };
        nodes.list.push(Node { call, depth, column, children });
        nodes.list.len() - 1
    }

    fn is_running_below(&self, call: Call) -> bool {
        self.made > call.number + 1 && call.covers(self.made - 1)
    }

    /// How many calls a closed node hides; otherwise its value, once it has returned.
    fn second_line(&self, node: &Node) -> String {
        let hidden = if node.children.is_empty() { node.call.size - 1 } else { 0 };
        match hidden {
            10_000_001.. => format!("+>{}", power_of_ten((hidden - 1).ilog10().into())),
            1.. => format!("+{}", grouped(hidden)),
            0 if node.call.number + node.call.size <= self.made => (self.value)(node.call.cell),
            0 => String::new(),
        }
    }

    /// A few edges take the colours of the cell's terms.
    fn edges(&self, node: &Node, nodes: &[Node], grid: &Grid) -> Vec<Shape> {
        let half = grid.node.height / 2.0;
        let bottom = grid.rect(node).centre.moved(0.0, half);
        let edge = |(place, child): (usize, &usize)| {
            let child = &nodes[*child];
            let role = if child.call.number >= self.made {
                Role::Faint
            } else if node.children.len() > Role::TERMS.len() {
                Role::Muted
            } else {
                Role::TERMS[place]
            };
            let top = grid.rect(child).centre.moved(0.0, -half);
            Shape::segment(bottom, top, Stroke::solid(role, 1.5))
        };
        node.children.iter().enumerate().map(edge).collect()
    }

    fn frame(&self, call: Call, rect: Rect) -> Shape {
        let mut stroke = match (call.number + 1).cmp(&self.made) {
            Ordering::Less => Stroke::solid(Role::Ink, 1.5),
            Ordering::Equal => Stroke::solid(Role::Current, 3.5),
            Ordering::Greater if call.is_repeat => Stroke::solid(Role::Muted, 1.0),
            Ordering::Greater => Stroke::solid(Role::Faint, 1.0),
        };
        stroke.dashed = call.is_repeat && stroke.role != Role::Current;
        let fill = if call.is_repeat { Role::Repeat } else { Role::Paper };
        Shape::Box { rect, fill: Some(Paint::Role(fill)), stroke: Some(stroke) }
    }

    fn words(&self, node: &Node, [label, second_line]: [String; 2], grid: &Grid) -> [Shape; 2] {
        let (centre, font) = (grid.rect(node).centre, grid.font);
        let ink = if node.call.number < self.made { Role::Ink } else { Role::Muted };
        let is_closed = node.children.is_empty() && node.call.size > 1;
        let second_ink = if is_closed { Role::Muted } else { ink };
        let rise = if second_line.is_empty() { 0.0 } else { font * 0.6 };
        [
            Text::new(centre.moved(0.0, -rise), label, font, ink).bold().into(),
            Text::new(centre.moved(0.0, font * 0.65), second_line, font, second_ink).into(),
        ]
    }
}
