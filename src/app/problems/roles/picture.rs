//! How a problem's table looks.

use std::rc::Rc;

use dp::scene::{
    Axis, AxisName, Board, CellContent, Layout, Raster, Scene, Stride, TableStyle, Tick, Zoom,
};
use dp::{Cell, Table, Value, Window};

/// The words around a table.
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

/// What a problem tells the shared table about how to draw it.
pub trait Picture: Table {
    fn style(&self) -> TableStyle;

    fn legend(&self) -> Legend;

    /// What the rows, or the columns, count: "i". A table of one row has no name for its rows.
    fn axis_name(&self, axis: Axis) -> String;

    /// A word to stand before that name: "from", to make "from i = 0".
    fn axis_word(&self, _axis: Axis) -> Option<&'static str> {
        None
    }

    /// What is written beside one row, or above one column.
    fn tick(&self, _axis: Axis, index: usize) -> Tick {
        Tick::number(index)
    }

    /// The name of the input that the headings along `axis` come from, if it has headings.
    fn headings_name(&self, _axis: Axis) -> Option<String> {
        None
    }

    /// What `cells` show, in the same order. They lie close together, as on one screen.
    fn contents(&self, cells: &[Cell]) -> Vec<Rc<CellContent>>;

    /// What a cell stands for, in at most `room` characters. See [`TableStyle::caption`].
    fn caption(&self, _cell: Cell, _room: usize) -> Option<String> {
        None
    }

    /// The cell that holds the answer, if one does.
    fn answer_cell(&self) -> Option<Cell> {
        Some(self.goal())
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

    /// The cell whose colour the heat map of `window` shows at `place`.
    fn cell_behind(&self, place: Cell, window: &Window, stride: Stride) -> Cell {
        self.raster(window, stride).cell_behind(place)
    }

    /// The cell's arguments, where they are not simply its row and column.
    fn arguments(&self, _cell: Cell) -> Option<Vec<Value>> {
        None
    }

    /// Adds what stands around the cells. Unless the problem draws its own, that is its headings.
    fn decorate(&self, _board: &Board, scene: &mut Scene) {
        scene.add_headings(&|axis, index| self.tick(axis, index), &|_, _| true);
    }

    fn content(&self, cell: Cell) -> Rc<CellContent> {
        self.contents(&[cell]).swap_remove(0)
    }

    fn scene(&self, board: &Board, layout: Layout, window: Window) -> Scene {
        let mut scene = Scene::new(layout, window);
        if layout.is_numbered() {
            scene.add_tiles(self.schedule(), board, &|cells| self.contents(cells));
            scene.add_captions(&|cell, room| self.caption(cell, room));
            scene.add_arrows(board);
        } else {
            scene.add_map_marks(board);
        }
        if let Some(step) = board.one_row_step {
            scene.fade_overwritten(self.schedule(), step, &|cell| self.reads(cell));
        }
        if let Some(cell) = self.answer_cell()
            && !board.filled.contains(self.schedule(), cell)
            && !(board.is_question && board.focus_cell() == Some(cell))
        {
            scene.mark_answer(cell);
        }
        let name = |axis| AxisName { parameter: self.axis_name(axis), word: self.axis_word(axis) };
        scene.add_column_axis(&|axis, index| self.tick(axis, index), &name(Axis::Columns));
        scene.add_row_axis(&|axis, index| self.tick(axis, index), &name(Axis::Rows));
        self.decorate(board, &mut scene);
        if layout.zoom == Zoom::Map(0)
            && let Some(note) = self.map_note(layout.stride())
        {
            scene.add_note(note);
        }
        scene
    }
}
