//! How a problem's table looks.

use std::rc::Rc;

use dp::scene::{
    Axis, AxisName, Board, CellContent, Figure, Layout, Raster, Scene, Size, Stride, TableStyle,
    Tick, Zoom,
};
use dp::{Cell, Table, Value, Window};
use itertools::Itertools;

use super::drawing::{Drawing, Handle};
use super::subproblems::Subproblems;
use super::{OneRow, Placed, Plot};

/// The room that a page has for a table that is not a grid.
const PAPER: Size = Size::new(630.0, 466.0);

/// What names the parts of a table. Each pair is for the rows, then the columns.
pub struct Labels {
    pub legend: Legend,
    pub axes: [AxisName; 2],
    /// The inputs that the headings come from, where there are headings.
    pub headings: [Option<String>; 2],
    /// The cell that is marked as holding the answer, if one does.
    pub answer_cell: Option<Cell>,
}

/// The words under a table.
#[derive(Clone, Copy, PartialEq)]
pub struct Legend {
    /// The table's name, for screen readers.
    pub table: &'static str,
    pub title: &'static str,
    /// The low end of the scale, then the blue one.
    pub ends: [&'static str; 2],
    /// Whether the scale starts at orange, rather than at grey.
    pub is_signed: bool,
}

/// Where a cell of a loop's table is in the code, besides its arguments.
#[derive(PartialEq)]
pub struct Address {
    pub table: String,
    /// In an unrolled table, from 0 for the start.
    pub pass: Option<usize>,
}

/// What a problem tells the shared table about how to draw it.
pub trait Picture: Table {
    fn style(&self) -> TableStyle;

    fn labels(&self) -> Labels;

    /// What is written beside one row, or above one column.
    fn tick(&self, _axis: Axis, index: usize) -> Tick {
        Tick::number(index)
    }

    /// What `cells` show, in the same order. They lie close together, as on one screen.
    fn contents(&self, cells: &[Cell]) -> Vec<Rc<CellContent>>;

    /// What a cell stands for, in at most `room` characters. See [`TableStyle::caption`].
    fn caption(&self, _cell: Cell, _room: usize) -> Option<String> {
        None
    }

    /// Where the tiles go in `room`, unless they make a grid. `widest` is their longest label.
    fn plot(&self, _board: &Board, _room: Size, _widest: usize) -> Option<Plot> {
        None
    }

    /// An error says why they make no graph to draw.
    fn subproblems(&self) -> Result<Subproblems, &'static str> {
        Subproblems::of(self)
    }

    /// A cell's label on paper, where there is no explanation to hold the exact value.
    fn printed<'a>(&self, content: &'a CellContent) -> &'a str {
        &content.label
    }

    /// Colours for `window`, with about one dot for each `stride`.
    fn raster(&self, window: &Window, stride: Stride) -> Raster;

    /// Says which cells a heat map of this `stride` draws, if they are not a fair sample.
    fn map_note(&self, _stride: Stride) -> Option<&'static str> {
        None
    }

    /// The cell's arguments, where they are not simply its row and column.
    fn arguments(&self, _cell: Cell) -> Option<Vec<Value>> {
        None
    }

    fn address(&self, _cell: Cell) -> Option<Address> {
        None
    }

    /// The same for two problems that are one table at different steps, while both are held.
    fn identity(&self) -> *const () {
        std::ptr::from_ref(self).cast()
    }

    /// `None` unless one array can do the table's work, in the order in which it fills.
    fn one_row(&self) -> Option<Rc<OneRow>> {
        None
    }

    /// The cell whose value is kept beside that array while `cell` is worked out.
    fn saved(&self, _cell: Cell) -> Option<Cell> {
        None
    }

    /// By default, a cell's slot goes to the neighbour in its row that reads it.
    fn is_overwritten(&self, cell: Cell, step: usize) -> bool {
        let columns = cell.j.checked_sub(1).into_iter().chain([cell.j + 1]);
        let mut neighbours = columns.map(|j| Cell::new(cell.i, j));
        neighbours.any(|it| self.schedule().is_filled(it, step) && self.reads(it).contains(&cell))
    }

    /// The problem itself, to stand beside the table.
    fn drawing(&self, _board: &Board, _room: Size) -> Option<Drawing> {
        None
    }

    /// The sentence that stands in for a drawing that would be too large.
    fn why_no_drawing(&self) -> Option<String> {
        None
    }

    /// Those of the drawn problem, wherever it is drawn.
    fn handles(&self) -> &[Handle] {
        &[]
    }

    /// The positions of the inputs that can be changed in the drawing.
    fn edited_inputs(&self) -> Vec<usize> {
        self.handles()
            .iter()
            .flat_map(Handle::numbers)
            .map(|it| it.input)
            .sorted()
            .dedup()
            .collect()
    }

    /// "Drag a job".
    fn edit_hint(&self) -> Option<&'static str> {
        self.handles().first().map(Handle::hint)
    }

    /// Adds what stands around the cells. Unless the problem draws its own, that is its headings.
    fn decorate(&self, _board: &Board, scene: &mut Scene) {
        scene.add_headings(&|axis, index| self.tick(axis, index), &|_, _| true);
    }

    fn content(&self, cell: Cell) -> Rc<CellContent> {
        self.contents(&[cell]).swap_remove(0)
    }

    /// The table as it is drawn in place of its grid, if it is.
    fn placed(&self, board: &Board, room: Size) -> Option<Placed> {
        let style = self.style();
        let graph = if board.is_graph { self.subproblems().ok() } else { None };
        let graph =
            graph.and_then(|it| it.plot(&|cell| self.name(cell), board, room, style.widest));
        let Plot { places, backdrop, is_problem } = match graph {
            Some(graph) => graph,
            // The array of One row lines up with the grid.
            None if board.one_row_step.is_some() => return None,
            None => self.plot(board, room, style.widest)?,
        };
        let mut scene = Scene::placed(style, places);
        self.add_cells(board, &mut scene);
        Some(Placed { scene, backdrop, is_problem })
    }

    /// The same for export. Paper cannot scroll, so the room grows until all is in it.
    fn placed_figure(&self, board: &Board) -> Option<Figure> {
        let mut room = PAPER;
        for _ in 0..16 {
            let placed = self.placed(board, room)?;
            let Size { width, height } = placed.scene.size();
            if width <= room.width + 1.0 && height <= room.height + 1.0 {
                return Some(placed.figure());
            }
            room = Size::new(room.width * 1.2, room.height * 1.2);
        }
        None
    }

    fn add_cells(&self, board: &Board, scene: &mut Scene) {
        if scene.layout.is_numbered() {
            scene.add_tiles(self.schedule(), board, &|cells| self.contents(cells));
            scene.add_captions(&|cell, room| self.caption(cell, room));
            scene.add_arrows(board);
        } else {
            scene.add_map_marks(board);
        }
        if let Some(step) = board.one_row_step {
            scene.fade_overwritten(&|cell| self.is_overwritten(cell, step));
        }
        if let Some(cell) = self.labels().answer_cell
            && !board.filled.contains(self.schedule(), cell)
            && !(board.is_question && board.focus_cell() == Some(cell))
        {
            scene.mark_answer(cell);
        }
    }

    fn scene(&self, board: &Board, layout: Layout, window: Window) -> Scene {
        let mut scene = Scene::new(layout, window);
        self.add_cells(board, &mut scene);
        let [rows, columns] = self.labels().axes;
        scene.add_column_axis(&|axis, index| self.tick(axis, index), &columns);
        scene.add_row_axis(&|axis, index| self.tick(axis, index), &rows);
        self.decorate(board, &mut scene);
        if layout.zoom == Zoom::Map(0)
            && let Some(note) = self.map_note(layout.stride())
        {
            scene.add_note(note);
        }
        scene
    }
}
