//! Ways from one tile to another that keep to the gaps between tiles, and so hide no number.

use std::f64::consts::PI;

use super::{Point, Scene, Size, Text};
use crate::Cell;

/// The shortest stretch that can carry an arrow's head.
const HEAD_ROOM: f64 = 10.0;

impl Scene {
    /// The space between two tiles side by side, and between two above each other.
    pub(super) fn gap(&self) -> Size {
        let (pitch, tile) = (self.layout.pitch, self.layout.tile);
        Size::new(pitch.width - tile.width, pitch.height - tile.height)
    }

    /// The space between a tile's edge and its longest label.
    pub(super) fn margin(&self) -> Size {
        let (tile, font) = (self.layout.tile, self.layout.font);
        let label = self.layout.style.widest as f64 * font * Text::DIGIT_WIDTH;
        let lines = font + self.layout.caption_height();
        Size::new((tile.width - label) / 2.0, (tile.height - lines) / 2.0)
    }

    /// Across the gap between two tiles that share an edge. A narrow gap borrows from their
    /// margins, and a narrow margin sends the arrow to the side of the digits.
    pub(super) fn across_edge(&self, from: Cell, to: Cell) -> [Point; 2] {
        let (start, end) = (self.centre(from), self.centre(to));
        let (tile, gap, margin) = (self.layout.tile, self.gap(), self.margin());
        let mut middle = start.halfway_to(end);
        let half = |gap: f64, margin: f64| {
            let borrowed = (margin - 4.0).min(11.0 - gap / 2.0).max(0.0);
            (gap / 2.0 + borrowed).max(6.5)
        };
        let (dx, dy) = if from.j == to.j {
            if margin.height + gap.height / 2.0 < 9.0 {
                middle.x += tile.width / 2.0 - 6.0;
            }
            (0.0, half(gap.height, margin.height).copysign(end.y - start.y))
        } else {
            if margin.width + gap.width / 2.0 < 11.0 && !self.layout.style.is_lattice {
                middle.y += tile.height / 2.0 - 3.0;
            }
            (half(gap.width, margin.width).copysign(end.x - start.x), 0.0)
        };
        [middle.moved(-dx, -dy), middle.moved(dx, dy)]
    }

    /// From corner to corner of two tiles that touch there.
    pub(super) fn across_corner(&self, from: Cell, to: Cell) -> [Point; 2] {
        let (start, end) = (self.centre(from), self.centre(to));
        let half = |gap: f64, way: f64| (gap / 2.0 + 1.5).max(5.0).copysign(way);
        let dx = half(self.gap().width, end.x - start.x);
        let dy = half(self.gap().height, end.y - start.y);
        let middle = start.halfway_to(end);
        [middle.moved(-dx, -dy), middle.moved(dx, dy)]
    }

    /// A loop out of a tile's right side and back into its foot, for a cell that read itself.
    pub(super) fn round_corner(&self, cell: Cell) -> Vec<Point> {
        const PIECES: u8 = 12;
        let (tile, gap) = (self.layout.tile, self.gap());
        let corner = self.centre(cell).moved(tile.width / 2.0, tile.height / 2.0);
        let radius = (gap.width.min(gap.height) / 2.0 + 4.0).clamp(7.0, 12.0);
        let point = |piece: u8| {
            let angle = (f64::from(piece) / f64::from(PIECES) * 1.3 - 0.5) * PI;
            corner.moved(radius * angle.cos(), radius * angle.sin())
        };
        (0..=PIECES).map(point).chain([corner.moved(-radius - 1.0, -3.0)]).collect()
    }

    /// A curve under a table of one row. A longer one hangs lower, and arrives nearer the middle.
    pub(super) fn arc(&self, from: Cell, to: Cell, lane: f64, width: f64) -> Vec<Point> {
        const PIECES: u8 = 16;
        let tile = self.layout.tile;
        let start = self.centre(from).moved(0.0, tile.height / 2.0);
        let aside = (tile.width * 0.6 * (0.7 - lane)).min(tile.width * 0.4);
        let side = if from.j < to.j { -1.0 } else { 1.0 };
        let tip = self.centre(to).moved(side * aside, tile.height / 2.0 + 1.0);
        let neck = tip.moved(0.0, width * 2.2 + 6.0);
        let depth = ((tip.x - start.x).abs() * 0.16 + 20.0).min(self.layout.footer - 12.0);
        let pulls = [start.moved(0.0, depth * 1.2), neck.moved(0.0, depth)];
        let point = |piece: u8| {
            let share = f64::from(piece) / f64::from(PIECES);
            let between = pulls[0].towards(pulls[1], share);
            let early = start.towards(pulls[0], share).towards(between, share);
            early.towards(between.towards(pulls[1].towards(neck, share), share), share)
        };
        // A source outside the window is met at the window's edge.
        let is_inside =
            |point: &Point| (-tile.width..self.size().width + tile.width).contains(&point.x);
        (0..=PIECES).map(point).filter(is_inside).chain([tip]).collect()
    }

    /// The corners of a way between tiles that do not touch. Ways that would share a gap are told
    /// apart by `lane`, from 0 to 1.
    pub(super) fn along_gaps(&self, from: Cell, to: Cell, lane: f64) -> Vec<Point> {
        let (start, end) = (self.centre(from), self.centre(to));
        let (tile, gap, margin) = (self.layout.tile, self.gap(), self.margin());
        // 1 if the source lies right of, or below, the target. In line, the way goes left or under.
        let side_x = if from.j > to.j { 1.0 } else { -1.0 };
        let side_y = if from.i >= to.i { 1.0 } else { -1.0 };
        let offset = |gap: f64| gap * (0.35 + 0.4 * lane);
        let across = offset(gap.width);
        let down = offset(gap.height.max(self.layout.footer));
        let lane_x = end.x + side_x * (tile.width / 2.0 + across);
        let lane_y = end.y + side_y * (tile.height / 2.0 + down);
        // The head reaches into the tile if it must, but never as far as the digits.
        let reach = |offset: f64, margin: f64| (HEAD_ROOM - offset).min(margin - 1.0).max(0.0);
        let tip_x = end.x + side_x * (tile.width / 2.0 - reach(across, margin.width));
        let tip_y = end.y + side_y * (tile.height / 2.0 - reach(down, margin.height));
        // Off centre, to leave room for an arrow from the next tile, and outer lanes outermost.
        let entry_x = end.x + side_x * tile.width * (0.36 - 0.2 * lane);
        let entry_y = end.y + side_y * tile.height * (0.34 - 0.14 * lane);

        let corners = if from.i.abs_diff(to.i) <= 1 {
            let exit_side = if from.i == to.i { side_y } else { -side_y };
            let exit_y = start.y + exit_side * tile.height / 2.0;
            vec![(start.x, exit_y), (start.x, lane_y), (entry_x, lane_y), (entry_x, tip_y)]
        } else if from.j.abs_diff(to.j) <= 1 {
            let exit_side = if from.j == to.j { side_x } else { -side_x };
            let exit_x = start.x + exit_side * tile.width / 2.0;
            vec![(exit_x, start.y), (lane_x, start.y), (lane_x, entry_y), (tip_x, entry_y)]
        } else {
            let exit_y = start.y - side_y * tile.height / 2.0;
            let turn_y = exit_y - side_y * gap.height / 2.0;
            vec![
                (start.x, exit_y),
                (start.x, turn_y),
                (lane_x, turn_y),
                (lane_x, entry_y),
                (tip_x, entry_y),
            ]
        };
        // A source outside the window is met at the window's edge.
        let size = self.size();
        let inside = |(x, y): (f64, f64)| {
            let most_y = size.height + self.layout.footer.max(gap.height);
            Point::new(x.clamp(-gap.width, size.width + gap.width), y.clamp(-gap.height, most_y))
        };
        corners.into_iter().map(inside).collect()
    }
}
