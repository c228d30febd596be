//! What is drawn over a table: arrows between numbered cells, and the trail and focus on a heat map.

use super::{Anchor, Board, Layout, Point, Rect, Role, Scene, Shape, Size, Stroke, Text, within};
use crate::dp::{Cell, Fate};

impl Scene {
    pub(super) fn add_arrows(&mut self, board: &Board) {
        let width = within(self.layout.font / 7.0, 2.0, 3.5);
        if let (Some(cell), Some(branches)) = (board.focus_cell(), board.branches()) {
            for (branch, role) in branches.iter().zip([Role::First, Role::Second]) {
                let stroke = Stroke { role, width, dashed: branch.fate == Fate::Rejected };
                self.add_arrow(branch.source, cell, stroke, branch.weight.as_deref());
            }
        } else if let Some(trail) = &board.trail {
            for pair in trail.visited().windows(2) {
                self.add_arrow(pair[0], pair[1], Stroke::solid(Role::Path, width), None);
            }
        }
    }

    /// An arrow across the gap between two neighbours. A narrow gap borrows from their margins, clear of the digits.
    fn add_arrow(&mut self, from: Cell, to: Cell, stroke: Stroke, label: Option<&str>) {
        if !self.window.contains(from) || !self.window.contains(to) {
            return;
        }
        let Layout { pitch, tile, font, label_font, .. } = self.layout;
        let (start, end) = (self.centre(from), self.centre(to));
        let mut middle = Point::new(start.x.midpoint(end.x), start.y.midpoint(end.y));
        let is_vertical = from.j == to.j;
        let (gap, margin) = if is_vertical {
            (pitch.height - tile.height, (tile.height - font) / 2.0)
        } else {
            (
                pitch.width - tile.width,
                (tile.width - self.layout.looks.widest as f64 * font * Text::DIGIT_WIDTH) / 2.0,
            )
        };
        let half = (gap / 2.0 + (margin - 4.0).min(16.0 - gap / 2.0).max(0.0)).max(6.5);
        if is_vertical && margin < 8.0 {
            middle.x += tile.width / 2.0 - 6.0;
        } else if !is_vertical && margin + gap / 2.0 < 11.0 && !self.layout.looks.is_lattice {
            middle.y += tile.height / 2.0 - 3.0;
        }
        let (dx, dy) = if is_vertical {
            (0.0, half.copysign(end.y - start.y))
        } else {
            (half.copysign(end.x - start.x), 0.0)
        };
        self.over.extend(Shape::arrow(middle.moved(-dx, -dy), middle.moved(dx, dy), stroke));

        let Some(label) = label else { return };
        let label_width = label.chars().count() as f64 * label_font * 0.55;
        if pitch.height - tile.height >= label_font * 1.4
            && pitch.width - tile.width + tile.height * 0.35 >= label_width
        {
            let (at, anchor) = if is_vertical {
                (middle.moved(10.0, 0.0), Anchor::Start)
            } else {
                // A narrow gap widens between the shoulders of two round nodes.
                let rise =
                    if gap < label_width + 4.0 { tile.height * 0.45 } else { label_font * 1.2 };
                (middle.moved(0.0, -rise), Anchor::Middle)
            };
            self.over
                .push(Text::new(at, label, label_font, stroke.role).anchored(anchor).bold().into());
        }
    }

    /// The trail as one line, with at most a point for every other pixel, and a ring around the focus.
    pub(super) fn add_map_marks(&mut self, board: &Board) {
        let pitch = self.layout.pitch;
        if let Some(trail) = &board.trail {
            let skip = (3.0 / pitch.height.min(pitch.width)).max(1.0) as usize;
            let kept = trail.visited().iter().step_by(skip).chain(trail.visited().last());
            let points: Vec<Point> = kept
                .filter(|cell| self.window.contains(**cell))
                .map(|cell| self.centre(*cell))
                .collect();
            if points.len() > 1 {
                self.over.push(Shape::Line { points, stroke: Stroke::solid(Role::Path, 2.0) });
            }
        }
        if let Some(cell) = board.focus_cell().filter(|cell| self.window.contains(*cell)) {
            let rect = Rect {
                centre: self.centre(cell),
                size: Size::new(pitch.width + 10.0, pitch.height + 10.0),
                radius: 5.0,
            };
            for stroke in [Stroke::solid(Role::Paper, 5.0), Stroke::solid(Role::Current, 2.5)] {
                self.over.push(Shape::Box { rect, fill: None, stroke: Some(stroke) });
            }
        }
    }
}
