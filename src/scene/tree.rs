//! Draws the open part of a call tree. Closed subtrees show only their size.

use super::{Figure, Paint, Point, Rect, Role, Shape, Size, Stroke, Text, within};
use crate::dp::Cell;
use crate::dp::calls::{Call, CallTree};
use crate::text::{counted, grouped, power_of_ten};

/// Trees with up to this many calls open in full; larger ones open to `OPEN_DEPTH`.
const OPEN_CALLS: u64 = 63;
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
    /// Indices of its children among the nodes, if it is open.
    children: Option<[usize; 2]>,
}

impl Request<'_> {
    /// The tree spread over `room`, or beyond it where the calls would crowd.
    pub fn draw(&self, room: Size) -> Drawing {
        let (mut nodes, mut leaves) = (Vec::new(), 0);
        self.place(self.tree.root(), 0, &mut nodes, &mut leaves);
        let texts: Vec<[String; 2]> = nodes
            .iter()
            .map(|node| [(self.label)(node.call.cell), self.second_line(node)])
            .collect();
        let widest =
            texts.iter().flatten().map(|text| text.chars().count()).max().unwrap_or(0).max(4)
                as f64;
        let levels = nodes.iter().map(|node| node.depth + 1).max().unwrap_or(1) as f64;

        let column =
            (room.width / leaves as f64).min(160.0).max(widest * 12.0 * Text::DIGIT_WIDTH + 12.0);
        let row = within(room.height / levels, 46.0, 130.0);
        let font =
            within(((column - 14.0) / (widest * Text::DIGIT_WIDTH)).min(row / 5.0), 12.0, 22.0)
                .floor();
        let size =
            Size::new((widest * font * Text::DIGIT_WIDTH + font).min(column - 4.0), font * 3.0);
        let centre =
            |node: &Node| Point::new((node.column + 0.5) * column, (node.depth as f64 + 0.5) * row);

        let (mut shapes, mut handles, mut current) = (Vec::new(), Vec::new(), Point::default());
        for (node, [label, second_line]) in nodes.iter().zip(texts) {
            let rect = Rect { centre: centre(node), size, radius: font / 2.0 };
            for (child, role) in
                node.children.into_iter().flatten().zip([Role::First, Role::Second])
            {
                let role = if nodes[child].call.number < self.made { role } else { Role::Faint };
                let top = centre(&nodes[child]).moved(0.0, -size.height / 2.0);
                shapes.push(Shape::segment(
                    rect.centre.moved(0.0, size.height / 2.0),
                    top,
                    Stroke::solid(role, 1.5),
                ));
            }
            let ink = if node.call.number < self.made { Role::Ink } else { Role::Muted };
            shapes.push(self.frame(node.call, rect));
            let is_closed = node.children.is_none() && node.call.size > 1;
            let rise = if second_line.is_empty() { 0.0 } else { font * 0.6 };
            shapes.push(Text::new(rect.centre.moved(0.0, -rise), label, font, ink).bold().into());
            shapes.push(
                Text::new(
                    rect.centre.moved(0.0, font * 0.65),
                    second_line,
                    font,
                    if is_closed { Role::Muted } else { ink },
                )
                .into(),
            );
            if node.call.number + 1 == self.made {
                current = rect.centre;
            }
            if node.call.size > 1 && !self.is_running_below(node.call) {
                handles.push(Handle { call: node.call, rect, is_open: node.children.is_some() });
            }
        }
        let kind = if self.tree.is_memoised() { "memoised" } else { "plain" };
        let calls = counted(self.tree.root().size, "call");
        let description = format!(
            "The tree of {calls} that {kind} recursion makes, after {}.",
            grouped(self.made)
        );
        let size = Size::new((leaves as f64 * column).floor(), (levels * row).floor());
        Drawing { figure: Figure { size, shapes, description }, handles, current }
    }

    /// Adds the open part of a subtree, children before their parent, and returns the parent's index.
    fn place(&self, call: Call, depth: usize, nodes: &mut Vec<Node>, leaves: &mut usize) -> usize {
        let opens_by_itself = self.tree.root().size <= OPEN_CALLS || depth < OPEN_DEPTH;
        let is_open =
            opens_by_itself != self.toggled.contains(&call.number) || self.is_running_below(call);
        let children = self.tree.children(call).filter(|_| is_open);
        let children = children
            .map(|children| children.map(|child| self.place(child, depth + 1, nodes, leaves)));
        let column = match children {
            Some([first, second]) => nodes[first].column.midpoint(nodes[second].column),
            None => std::mem::replace(leaves, *leaves + 1) as f64,
        };
        nodes.push(Node { call, depth, column, children });
        nodes.len() - 1
    }

    fn is_running_below(&self, call: Call) -> bool {
        self.made > call.number + 1 && call.covers(self.made - 1)
    }

    /// How many calls a closed node hides; otherwise its value, once it has returned.
    fn second_line(&self, node: &Node) -> String {
        let hidden = node.call.size - 1;
        match node.children {
            None if hidden >= 10_000_000 => format!("+>{}", power_of_ten(hidden.ilog10().into())),
            None if hidden > 0 => format!("+{}", grouped(hidden)),
            _ if node.call.number + node.call.size <= self.made => (self.value)(node.call.cell),
            _ => String::new(),
        }
    }

    fn frame(&self, call: Call, rect: Rect) -> Shape {
        let stroke = match (call.number + 1).cmp(&self.made) {
            std::cmp::Ordering::Less => Stroke::solid(Role::Ink, 1.5),
            std::cmp::Ordering::Equal => Stroke::solid(Role::Current, 3.5),
            std::cmp::Ordering::Greater => {
                Stroke::solid(if call.is_repeat { Role::Muted } else { Role::Faint }, 1.0)
            }
        };
        let fill = if call.is_repeat { Role::Repeat } else { Role::Paper };
        Shape::Box {
            rect,
            fill: Some(Paint::Role(fill)),
            stroke: Some(Stroke {
                dashed: call.is_repeat && stroke.role != Role::Current,
                ..stroke
            }),
        }
    }
}
