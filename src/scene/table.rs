//! Turns a board into shapes: the part of drawing a table that both problems share.

use std::rc::Rc;

use super::{Board, Filled, Heat, Layout, Point, Shape, Size};
use crate::dp::{Cell, Schedule, Window};

/// What a filled cell shows.
#[derive(Clone, Debug, PartialEq)]
pub struct CellContent {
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
    pub face: Option<Rc<CellContent>>,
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
        order: &dyn Schedule,
        board: &Board,
        layout: Layout,
        window: Window,
        faces: &dyn Fn(&[Cell]) -> Vec<Rc<CellContent>>,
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
        let along =
            |index: usize, first: usize, pitch: f64| (index as f64 - first as f64 + 0.5) * pitch;
        Point::new(
            along(cell.j, self.window.columns.start, self.layout.pitch.width),
            along(cell.i, self.window.rows.start, self.layout.pitch.height),
        )
    }

    /// The size of the window's cells together.
    pub fn size(&self) -> Size {
        let pitch = self.layout.pitch;
        Size::new(
            self.window.columns.len() as f64 * pitch.width,
            self.window.rows.len() as f64 * pitch.height,
        )
    }

    fn add_tiles(
        &mut self,
        order: &dyn Schedule,
        board: &Board,
        faces: &dyn Fn(&[Cell]) -> Vec<Rc<CellContent>>,
    ) {
        let visited = board.trail.iter().flat_map(|trail| trail.visited());
        let on_trail: Vec<Cell> =
            visited.copied().filter(|cell| self.window.contains(*cell)).collect();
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
                is_faded: is_filled
                    && board.fade_overwritten
                    && is_overwritten(order, &board.filled, cell),
                is_asked: board.is_question && mark == Mark::Current,
            });
        }
        let mut faces = faces(&filled);
        if board.hides_scale && !self.layout.looks.is_lattice {
            rescale(&mut faces);
        }
        for (index, face) in filled_tiles.into_iter().zip(faces) {
            self.tiles[index].face = Some(face);
        }
    }
}

fn mark(board: &Board, on_trail: &[Cell], cell: Cell, diagonal: usize) -> Mark {
    match board.branches() {
        _ if board.focus_cell() == Some(cell) => Mark::Current,
        Some([first, _]) if first.source == cell => Mark::First,
        Some([_, second]) if second.source == cell => Mark::Second,
        _ if board.picked.contains(&cell) => Mark::Picked,
        _ if on_trail.contains(&cell) => Mark::Path,
        _ if board.lit_stage == Some(diagonal) => Mark::Lit,
        _ if board.lit_stage == Some(diagonal + 1) => Mark::Read,
        _ => Mark::Plain,
    }
}

/// Whether the neighbour in the same row that reads `cell`, and so takes its slot, is filled.
fn is_overwritten(order: &dyn Schedule, filled: &Filled, cell: Cell) -> bool {
    [cell.j.wrapping_sub(1), cell.j + 1].into_iter().map(|j| Cell::new(cell.i, j)).any(|reader| {
        filled.contains(order, reader)
            && order.sources(reader).is_some_and(|[_, same_row]| same_row == cell)
    })
}

/// Colours whole numbers against the largest among them. Chances need no such care: their scale is fixed.
fn rescale(faces: &mut [Rc<CellContent>]) {
    let value = |face: &CellContent| face.value.parse::<i64>().unwrap_or(0) as f64;
    let largest = faces.iter().map(|face| value(face).abs()).fold(1.0, f64::max);
    for face in faces {
        Rc::make_mut(face).heat = Heat::of(value(face) / largest);
    }
}
