//! What is drawn over a table: arrows between numbered cells, and the marks on a heat map.

use super::board::{Arrow, Focus, Trail};
use super::{Anchor, Board, Layout, Point, Rect, Role, Scene, Shape, Size, Stroke, Text};
use crate::Cell;

/// With more arrows than this, those without a colour are left to their cells' outlines.
const MOST_ARROWS: usize = 6;

/// However they are coloured, no more than this many arrows can be told apart.
const MOST_COLOURED: usize = 12;

impl Arrow {
    /// `width` is that of a winner's arrow.
    fn stroke(&self, width: f64) -> Stroke {
        let width = match self.role {
            Role::Muted => 1.5,
            _ if self.is_rejected => (width * 0.6).max(2.0),
            _ => width,
        };
        Stroke { role: self.role, width, dashed: self.is_rejected }
    }
}

impl Board {
    /// How a graph's edge is drawn if it stands for an arrow: a read of the focus, or else a move.
    pub fn edge_stroke(&self, source: Cell, reader: Cell, width: f64) -> Option<Stroke> {
        if self.arrows().is_empty() {
            let is_move = self.trail.as_ref()?.links().any(|link| link == (reader, source));
            return is_move.then_some(Stroke::solid(Role::Path, width));
        }
        let arrow = self.arrows().iter().find(|arrow| arrow.source == source)?;
        (self.focus_cell() == Some(reader)).then(|| arrow.stroke(width))
    }
}

impl Scene {
    /// The reads of the focus, or else the moves of the trail.
    pub fn add_arrows(&mut self, board: &Board) {
        if self.places.as_ref().is_some_and(|places| places.has_edges) {
            return;
        }
        let gap = self.gap();
        let width = (gap.width.min(gap.height) / 7.0).clamp(2.5, 8.0);
        if let Some(Focus { cell, arrows }) = &board.focus
            && !arrows.is_empty()
        {
            return self.add_reads(*cell, arrows, width);
        }
        for (from, to) in board.trail.iter().flat_map(Trail::links) {
            if self.window.contains(from) && self.window.contains(to) {
                self.add_arrow(from, to, Stroke::solid(Role::Path, width), 0.5);
            }
        }
    }

    /// Quiet arrows out of one cell, under all others.
    pub fn add_pushes(&mut self, from: Cell, targets: &[Cell]) {
        let others = std::mem::take(&mut self.over);
        for to in targets.iter().take(MOST_ARROWS) {
            if self.window.contains(from) && self.window.contains(*to) {
                self.add_arrow(from, *to, Stroke::solid(Role::Muted, 1.5), 0.9);
            }
        }
        self.over.extend(others);
    }

    fn add_reads(&mut self, cell: Cell, arrows: &[Arrow], width: f64) {
        if !self.window.contains(cell) {
            return;
        }
        let is_drawn = |arrow: &&Arrow| {
            let is_cut_off = arrow.source.touches(cell) && !self.window.contains(arrow.source);
            !is_cut_off && (arrows.len() <= MOST_ARROWS || arrow.role != Role::Muted)
        };
        let drawn: Vec<&Arrow> = arrows.iter().filter(is_drawn).take(MOST_COLOURED).collect();
        let distance =
            |arrow: &Arrow| arrow.source.i.abs_diff(cell.i) + arrow.source.j.abs_diff(cell.j);
        // Quiet arrows first, so that they lie under the coloured ones.
        let (quiet, coloured): (Vec<&Arrow>, _) =
            drawn.iter().partition(|it| it.role == Role::Muted);
        for arrow in quiet.into_iter().chain(coloured) {
            let nearer = drawn.iter().filter(|other| distance(other) < distance(arrow)).count();
            let lane = (nearer as f64 + 0.5) / drawn.len() as f64;
            let stroke = arrow.stroke(if arrow.source == cell { 2.0 } else { width });
            self.add_arrow(arrow.source, cell, stroke, lane);
            if let Some(label) = &arrow.label {
                self.add_label(arrow.source, cell, label, arrow.role);
            }
        }
    }

    fn add_arrow(&mut self, from: Cell, to: Cell, stroke: Stroke, lane: f64) {
        let gap = self.gap();
        let is_arc = self.layout.footer >= 40.0 && (!shares_edge(from, to) || gap.width < 12.0);
        let corners = if let Some(places) = &self.places {
            let points = |shape: &Shape| match shape {
                Shape::Line { points, .. } | Shape::Area { points, .. } => points.clone(),
                _ => Vec::new(),
            };
            let taken: Vec<Point> = self.over.iter().flat_map(points).collect();
            places.detour(from, to, lane, &taken).unwrap_or_default()
        } else if from == to {
            self.round_corner(to)
        } else if is_arc {
            self.arc(from, to, lane, stroke.width)
        } else if shares_edge(from, to) {
            self.across_edge(from, to).into()
        } else if from.touches(to) {
            self.across_corner(from, to).into()
        } else {
            self.along_gaps(from, to, lane)
        };
        self.over.extend(Shape::arrow(&corners, stroke));
    }

    /// Writes beside an arrow between neighbours, if there is room.
    fn add_label(&mut self, from: Cell, to: Cell, label: &str, role: Role) {
        let (Layout { tile, label_font, .. }, gap) = (self.layout, self.gap());
        let label_width = label.chars().count() as f64 * label_font * 0.55;
        let shoulders = if self.layout.style.is_lattice { tile.height * 0.35 } else { -6.0 };
        let has_room = gap.height >= label_font * 1.4 && gap.width + shoulders >= label_width;
        if !has_room || self.places.is_some() || !shares_edge(from, to) {
            return;
        }
        let [start, end] = self.across_edge(from, to);
        let middle = start.halfway_to(end);
        let (at, anchor) = if from.j == to.j {
            (middle.moved(label_font * 0.8, 0.0), Anchor::Start)
        } else if gap.width < label_width + 4.0 {
            // A narrow gap widens between the shoulders of two round nodes.
            (middle.moved(0.0, -tile.height * 0.45), Anchor::Middle)
        } else {
            (middle.moved(0.0, -label_font * 1.2), Anchor::Middle)
        };
        self.over.push(Text::new(at, label, label_font, role).anchored(anchor).bold().into());
    }

    /// The trail as lines, and a ring around the focus.
    pub fn add_map_marks(&mut self, board: &Board) {
        let mut branch: Vec<Cell> = Vec::new();
        for (from, to) in board.trail.iter().flat_map(Trail::links) {
            if branch.last() != Some(&from) {
                self.add_map_line(&branch);
                branch = vec![from];
            }
            branch.push(to);
        }
        self.add_map_line(&branch);
        if let Some(cell) = board.focus_cell().filter(|cell| self.window.contains(*cell)) {
            let pitch = self.layout.pitch;
            let size = Size::new(pitch.width.min(24.0) + 9.0, pitch.height.min(24.0) + 9.0);
            let rect = Rect { centre: self.centre(cell), size, radius: 5.0 };
            for stroke in [Stroke::solid(Role::Paper, 5.0), Stroke::solid(Role::Current, 2.5)] {
                self.over.push(Shape::Box { rect, fill: None, stroke: Some(stroke) });
            }
        }
    }

    /// One branch of a trail, with points at least a few pixels apart.
    fn add_map_line(&mut self, cells: &[Cell]) {
        let mut points: Vec<Point> = Vec::new();
        for cell in cells.iter().filter(|cell| self.window.contains(**cell)) {
            let point = self.centre(*cell);
            let is_far = |last: &Point| (last.x - point.x).abs() + (last.y - point.y).abs() >= 3.0;
            if points.last().is_none_or(is_far) || Some(cell) == cells.last() {
                points.push(point);
            }
        }
        if points.len() > 1 {
            self.over.push(Shape::Line { points, stroke: Stroke::solid(Role::Path, 2.0) });
        }
    }
}

fn shares_edge(a: Cell, b: Cell) -> bool {
    a.i.abs_diff(b.i) + a.j.abs_diff(b.j) == 1
}
