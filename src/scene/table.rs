//! Turns a board into shapes: the part of drawing a table that both problems share.

use std::rc::Rc;

use super::{Anchor, Board, Figure, Filled, Heat, Layout, Paint, Point, Rect, Role, Shape, Size, Stroke, Text};
use crate::dp::{Cell, Fate, FillOrder, Window};

/// What a filled cell shows.
#[derive(Clone, Debug, PartialEq)]
pub struct Face {
    /// Short enough for the cell: "−2", "0.710".
    pub label: String,
    /// For machines, in ASCII and in full: "-2", "11097/15625".
    pub value: String,
    /// A few words under the label, where there is room.
    pub caption: Option<&'static str>,
    pub heat: Heat,
}

/// Why a cell is outlined. Fill shows value; outline shows focus.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mark {
    Plain,
    /// On the diagonal that this step read.
    Read,
    /// On the diagonal that this step filled.
    Lit,
    Path,
    Picked,
    First,
    Second,
    Current,
}

/// One numbered cell.
#[derive(Clone, Debug, PartialEq)]
pub struct Tile {
    pub cell: Cell,
    /// `None` until it is filled.
    pub face: Option<Rc<Face>>,
    pub mark: Mark,
    pub is_round: bool,
    pub is_faded: bool,
    pub is_asked: bool,
}

impl Tile {
    pub fn label(&self) -> &str {
        match &self.face {
            Some(face) => &face.label,
            None if self.is_asked => "?",
            None => "",
        }
    }
}

/// A window of a table, in layers that the page can scroll separately.
/// Every layer but `fixed` measures from the corner of the window's first cell.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub layout: Layout,
    pub window: Window,
    /// Titles, measured from the corner of the picture.
    pub fixed: Vec<Shape>,
    /// The band above the columns; y is measured from the top of the picture.
    pub top: Vec<Shape>,
    /// The band beside the rows; x is measured from the left of the picture.
    pub left: Vec<Shape>,
    pub under: Vec<Shape>,
    /// Row by row. Empty in a heat map.
    pub tiles: Vec<Tile>,
    pub over: Vec<Shape>,
}

impl Scene {
    /// Cells and arrows. `faces` is asked only about filled cells.
    pub fn new(
        order: &dyn FillOrder,
        board: &Board,
        layout: Layout,
        window: Window,
        faces: &dyn Fn(&[Cell]) -> Vec<Rc<Face>>,
    ) -> Self {
        let mut scene = Self {
            layout,
            window,
            fixed: vec![],
            top: vec![],
            left: vec![],
            under: vec![],
            tiles: vec![],
            over: vec![],
        };
        if layout.is_numbered() {
            scene.add_tiles(order, board, faces);
            scene.add_arrows(board);
        } else {
            scene.add_map_marks(board);
        }
        scene
    }

    pub fn centre(&self, cell: Cell) -> Point {
        let along = |index: usize, first: usize, pitch: f64| (index as f64 - first as f64 + 0.5) * pitch;
        Point::new(
            along(cell.j, self.window.columns.start, self.layout.pitch.width),
            along(cell.i, self.window.rows.start, self.layout.pitch.height),
        )
    }

    /// The size of the window's cells together.
    pub fn size(&self) -> Size {
        let pitch = self.layout.pitch;
        Size::new(self.window.columns.len() as f64 * pitch.width, self.window.rows.len() as f64 * pitch.height)
    }

    fn add_tiles(&mut self, order: &dyn FillOrder, board: &Board, faces: &dyn Fn(&[Cell]) -> Vec<Rc<Face>>) {
        let visited = board.trail.iter().flat_map(|trail| trail.visited());
        let on_trail: Vec<Cell> = visited.copied().filter(|cell| self.window.contains(*cell)).collect();
        let (mut filled, mut filled_tiles) = (Vec::new(), Vec::new());
        for cell in self.window.cells() {
            let Some((diagonal, _)) = order.place(cell) else { continue };
            let mark = mark(board, &on_trail, cell, diagonal);
            let is_filled = board.filled.contains(order, cell);
            if is_filled {
                filled.push(cell);
                filled_tiles.push(self.tiles.len());
            }
            self.tiles.push(Tile {
                cell,
                face: None,
                mark,
                is_round: self.layout.looks.is_lattice && diagonal > 0,
                is_faded: is_filled && board.fade_overwritten && is_overwritten(order, &board.filled, cell),
                is_asked: board.is_question && mark == Mark::Current,
            });
        }
        for (index, mut face) in filled_tiles.into_iter().zip(faces(&filled)) {
            if board.flat_heat {
                let sign = if face.value.starts_with('-') { -1 } else { i8::from(face.value != "0") };
                Rc::make_mut(&mut face).heat = Heat(sign * 64);
            }
            self.tiles[index].face = Some(face);
        }
    }

    fn add_arrows(&mut self, board: &Board) {
        let width = (self.layout.font / 7.0).clamp(2.0, 3.5);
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
            (pitch.width - tile.width, (tile.width - self.layout.looks.widest as f64 * font * Text::DIGIT_WIDTH) / 2.0)
        };
        let half = (gap / 2.0 + (margin - 4.0).min(16.0 - gap / 2.0).max(0.0)).max(6.5);
        if is_vertical && margin < 8.0 {
            middle.x += tile.width / 2.0 - 6.0;
        }
        let (dx, dy) =
            if is_vertical { (0.0, half.copysign(end.y - start.y)) } else { (half.copysign(end.x - start.x), 0.0) };
        self.over.extend(Shape::arrow(middle.moved(-dx, -dy), middle.moved(dx, dy), stroke));

        let Some(label) = label else { return };
        let label_width = label.chars().count() as f64 * label_font * 0.55;
        if pitch.height - tile.height >= label_font * 1.4 && pitch.width - tile.width + 12.0 >= label_width {
            let (at, anchor) = if is_vertical {
                (middle.moved(10.0, 0.0), Anchor::Start)
            } else {
                // A narrow gap widens between the shoulders of two round nodes.
                let rise = if gap < label_width + 4.0 { tile.height * 0.45 } else { label_font * 1.2 };
                (middle.moved(0.0, -rise), Anchor::Middle)
            };
            self.over.push(Text::new(at, label, label_font, stroke.role).anchored(anchor).bold().into());
        }
    }

    /// The trail as one line, with at most a point for every other pixel, and a ring around the focus.
    fn add_map_marks(&mut self, board: &Board) {
        let pitch = self.layout.pitch;
        if let Some(trail) = &board.trail {
            let skip = (3.0 / pitch.height.min(pitch.width)).max(1.0) as usize;
            let kept = trail.visited().iter().step_by(skip).chain(trail.visited().last());
            let points: Vec<Point> =
                kept.filter(|cell| self.window.contains(**cell)).map(|cell| self.centre(*cell)).collect();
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

    /// Numbers the rows and columns, skipping evenly where they are close. `label` gives an index's text.
    pub fn add_axes(&mut self, label: &dyn Fn(usize) -> usize) {
        let Layout { pitch, bands, label_font, looks, .. } = self.layout;
        let widest = looks.side.to_string().len() as f64 * label_font * Text::DIGIT_WIDTH;
        let spacing = |needed: f64, pitch: f64| {
            if self.layout.is_numbered() && pitch >= widest {
                1
            } else {
                round_number((needed / pitch).ceil() as usize)
            }
        };
        let (across, down) = (spacing(widest + 28.0, pitch.width), spacing(label_font * 2.6, pitch.height));
        let ticks = |range: &std::ops::Range<usize>, every: usize| {
            (range.start.next_multiple_of(every)..range.end).step_by(every)
        };
        for j in ticks(&self.window.columns, across) {
            let at = Point::new(self.centre(Cell::new(0, j)).x, bands.height - label_font * 0.7);
            // On a heat map a label is far wider than its column, and would be cut off at either edge.
            let anchor = match at.x {
                _ if self.layout.is_numbered() => Anchor::Middle,
                x if x < widest / 2.0 => Anchor::Start,
                x if x > self.size().width - widest / 2.0 => Anchor::End,
                _ => Anchor::Middle,
            };
            self.top.push(Text::new(at, label(j).to_string(), label_font, Role::Muted).anchored(anchor).into());
        }
        for i in ticks(&self.window.rows, down) {
            let at = Point::new(bands.width - label_font * 0.4, self.centre(Cell::new(i, 0)).y.max(label_font / 2.0));
            self.left.push(Text::new(at, label(i).to_string(), label_font, Role::Muted).anchored(Anchor::End).into());
        }
    }

    /// The middle of the cells in view, measured from the corner of the picture.
    pub fn middle(&self) -> Point {
        let (Layout { bands, view, .. }, size) = (self.layout, self.size());
        Point::new(bands.width + view.width.min(size.width) / 2.0, bands.height + view.height.min(size.height) / 2.0)
    }

    pub fn add_row_title(&mut self, title: &str, role: Role) {
        let font = self.layout.label_font;
        let at = Point::new(font * 0.7, self.middle().y);
        self.fixed.push(Text::new(at, title, font, role).anchored(Anchor::Upright).bold().into());
    }

    /// All layers as one picture, with a margin.
    pub fn flattened(&self, description: String) -> Figure {
        const MARGIN: f64 = 12.0;
        let bands = self.layout.bands;
        let tiles: Vec<Shape> = self.tiles.iter().flat_map(|tile| self.tile_shapes(tile)).collect();
        let layers = [
            (&self.under, bands.width, bands.height),
            (&tiles, bands.width, bands.height),
            (&self.over, bands.width, bands.height),
            (&self.top, bands.width, 0.0),
            (&self.left, 0.0, bands.height),
            (&self.fixed, 0.0, 0.0),
        ];
        let placed = layers
            .into_iter()
            .flat_map(|(shapes, dx, dy)| shapes.iter().map(move |shape| shape.clone().moved(dx + MARGIN, dy + MARGIN)));
        let size =
            Size::new(bands.width + self.size().width + 2.0 * MARGIN, bands.height + self.size().height + 2.0 * MARGIN);
        Figure { size, shapes: placed.collect(), description }
    }

    /// A tile as `static/css/board.css` draws it on the page.
    fn tile_shapes(&self, tile: &Tile) -> Vec<Shape> {
        let Layout { tile: size, font, .. } = self.layout;
        let centre = self.centre(tile.cell);
        let rect =
            if tile.is_round { Rect::round(centre, size) } else { Rect { centre, size, radius: size.height / 7.0 } };
        let face = tile.face.as_ref().filter(|_| !tile.is_faded);
        let stroke = match tile.mark {
            Mark::Plain => face.is_none().then_some(Stroke::solid(Role::Faint, 1.0)),
            Mark::Read => Some(Stroke::dashed(Role::Muted, 1.5)),
            Mark::Lit => Some(Stroke::solid(Role::Ink, 1.5)),
            Mark::Path | Mark::Picked => Some(Stroke::solid(Role::Path, 2.0)),
            Mark::First => Some(Stroke::solid(Role::First, 2.5)),
            Mark::Second => Some(Stroke::solid(Role::Second, 2.5)),
            Mark::Current => Some(Stroke::solid(Role::Current, 3.5)),
        };
        let fill = face.map_or(Paint::Role(Role::Paper), |face| Paint::Heat(face.heat));
        let mut shapes = vec![Shape::Box { rect, fill: Some(fill), stroke }];
        let mut label = Text::new(centre, tile.label(), font, if tile.is_faded { Role::Muted } else { Role::Ink });
        label.bold = tile.mark == Mark::Current;
        if let Some(caption) = face.and_then(|face| face.caption).filter(|_| self.layout.has_captions()) {
            label.at.y -= 7.0;
            shapes.push(Text::new(centre.moved(0.0, font / 2.0 + 2.0), caption, 12.0, Role::Ink).into());
        }
        shapes.extend((!label.content.is_empty()).then(|| label.into()));
        shapes
    }
}

fn mark(board: &Board, on_trail: &[Cell], cell: Cell, diagonal: usize) -> Mark {
    match board.branches() {
        _ if board.focus_cell() == Some(cell) => Mark::Current,
        Some([first, _]) if first.source == cell => Mark::First,
        Some([_, second]) if second.source == cell => Mark::Second,
        _ if board.picked.contains(&cell) => Mark::Picked,
        _ if on_trail.contains(&cell) => Mark::Path,
        _ if board.lit_diagonal == Some(diagonal) => Mark::Lit,
        _ if board.lit_diagonal == Some(diagonal + 1) => Mark::Read,
        _ => Mark::Plain,
    }
}

/// Whether the neighbour in the same row that reads `cell`, and so takes its slot, is filled.
fn is_overwritten(order: &dyn FillOrder, filled: &Filled, cell: Cell) -> bool {
    [cell.j.wrapping_sub(1), cell.j + 1].into_iter().map(|j| Cell::new(cell.i, j)).any(|reader| {
        filled.contains(order, reader) && order.sources(reader).is_some_and(|[_, same_row]| same_row == cell)
    })
}

/// The least of 1, 2, 5, 10, 20, … that is at least `least`.
fn round_number(least: usize) -> usize {
    let candidates = (0..6).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_usize.pow(power)));
    candidates.into_iter().find(|candidate| *candidate >= least).unwrap_or(least)
}
