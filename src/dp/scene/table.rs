//! Turns a board into tiles: the part of drawing a table that every problem shares.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::{Board, Heat, Layout, Paint, Places, Point, Rect, Role, Shape, Size, Stroke, Text};
use crate::{Cell, Schedule, Value, Window};

/// What a filled cell shows.
#[derive(Clone, Debug, PartialEq)]
pub struct CellContent {
    pub value: Value,
    /// Short enough for the cell: "−2", "0.710".
    pub label: String,
    /// For `data-value` and CSV, in ASCII and in full: "-2", "11097/15625".
    pub machine: String,
    pub heat: Heat,
    /// Whether it is only held: a starting value, or one carried from an earlier pass.
    pub is_quiet: bool,
}

impl CellContent {
    pub fn new(value: Value, heat: Heat) -> Self {
        Self { label: value.label(), machine: value.machine(), value, heat, is_quiet: false }
    }
}

/// A cell's part in this step. Fill shows value; outline shows focus.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Mark {
    #[default]
    Plain,
    /// Off the traceback's path.
    Dimmed,
    /// In the stage that this step filled: bold, with no outline.
    Lit,
    Path,
    Picked,
    /// Read by the current cell, in a term of this colour.
    Source(Role),
    Current,
}

/// One numbered cell.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tile {
    pub cell: Cell,
    /// `None` until it is filled.
    pub content: Option<Rc<CellContent>>,
    /// What it stands for, above its value: "9 1 2" or "3–1".
    pub caption: Option<String>,
    pub mark: Mark,
    /// Whether the current cell read it. That may be itself, before it was written again.
    pub is_read: bool,
    pub is_round: bool,
    pub is_faded: bool,
    pub is_asked: bool,
    pub is_wrong: bool,
}

impl Tile {
    /// A square tile with nothing but its value.
    pub fn new(cell: Cell, content: Option<Rc<CellContent>>, mark: Mark) -> Self {
        Self { cell, content, mark, ..Self::default() }
    }

    /// `None` while it is empty, and once it is overwritten.
    pub fn heat(&self) -> Option<Heat> {
        let heat = self.content.as_ref()?.heat;
        (!self.is_faded).then(|| if self.mark == Mark::Dimmed { heat.dimmed() } else { heat })
    }

    pub fn is_quiet(&self) -> bool {
        self.content.as_ref().is_some_and(|content| content.is_quiet)
    }

    pub fn label(&self) -> &str {
        match &self.content {
            Some(content) => &content.label,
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
    /// Where the tiles are, unless they are in a grid.
    pub places: Option<Rc<Places>>,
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
    /// A scene with nothing in it yet.
    pub fn new(layout: Layout, window: Window) -> Self {
        Self {
            layout,
            window,
            places: None,
            fixed: Vec::new(),
            top: Vec::new(),
            left: Vec::new(),
            under: Vec::new(),
            tiles: Vec::new(),
            over: Vec::new(),
        }
    }

    pub fn centre(&self, cell: Cell) -> Point {
        if let Some(places) = &self.places {
            return places.centres.get(&cell).copied().unwrap_or_default();
        }
        let along = |index: usize, first: usize| index as f64 - first as f64 + 0.5;
        Point::new(
            along(cell.j, self.window.columns.start) * self.layout.pitch.width,
            along(cell.i, self.window.rows.start) * self.layout.pitch.height,
        )
    }

    /// The size of the window's cells together.
    pub fn size(&self) -> Size {
        if let Some(places) = &self.places {
            return places.size;
        }
        let (pitch, extent) = (self.layout.pitch, self.window.extent());
        Size::new(extent.columns as f64 * pitch.width, extent.rows as f64 * pitch.height)
    }

    /// `contents` is asked only about filled cells.
    pub fn add_tiles(
        &mut self,
        schedule: &dyn Schedule,
        board: &Board,
        contents: &dyn Fn(&[Cell]) -> Vec<Rc<CellContent>>,
    ) {
        let is_lattice = self.layout.style.is_lattice;
        let marks = self.marked_cells(board);
        let sources: BTreeSet<Cell> = board.arrows().iter().map(|arrow| arrow.source).collect();
        let (mut filled, mut filled_tiles) = (Vec::new(), Vec::new());
        let is_lit = |cell| board.lit_stage.is_some_and(|stage| schedule.is_on_stage(cell, stage));
        let cells: Vec<Cell> = match &self.places {
            Some(places) => places.centres.keys().copied().collect(),
            None => self.window.cells().filter(|cell| schedule.contains(*cell)).collect(),
        };
        for cell in cells {
            let mark = match marks.get(&cell) {
                Some(mark) => *mark,
                None if is_lit(cell) => Mark::Lit,
                None if board.is_traceback => Mark::Dimmed,
                None => Mark::Plain,
            };
            if board.filled.contains(schedule, cell) {
                filled.push(cell);
                filled_tiles.push(self.tiles.len());
            }
            self.tiles.push(Tile {
                is_read: sources.contains(&cell),
                is_round: is_lattice && !schedule.is_on_stage(cell, 0),
                is_asked: board.is_question && mark == Mark::Current,
                is_faded: board.dimmed.contains(&cell),
                is_wrong: board.wrong.contains(&cell),
                ..Tile::new(cell, None, mark)
            });
        }
        let mut contents = contents(&filled);
        if board.hides_scale {
            rescale(&mut contents);
        }
        for (cell, content) in filled.iter().zip(&mut contents) {
            if let Value::Bool(is_true, _) = content.value
                && let Some(name) = self.places.as_ref().and_then(|it| it.truths.get(cell))
            {
                Rc::make_mut(content).label = if is_true { name.clone() } else { "–".into() };
            }
        }
        for (index, content) in filled_tiles.into_iter().zip(contents) {
            self.tiles[index].content = Some(content);
        }
    }

    /// `caption` gets a cell and the most characters that there is room for.
    pub fn add_captions(&mut self, caption: &dyn Fn(Cell, usize) -> Option<String>) {
        let Some(room) = self.layout.caption_room() else { return };
        for tile in &mut self.tiles {
            tile.caption = match &self.places {
                Some(places) => places.captions.get(&tile.cell).cloned(),
                None => caption(tile.cell, room),
            };
        }
    }

    /// Says "the answer" on a cell that is still empty, as fully as there is room for.
    pub fn mark_answer(&mut self, cell: Cell) {
        if !self.shows(cell) {
            return;
        }
        if !self.layout.is_numbered() {
            return self.mark_answer_on_map(cell);
        }
        let Layout { tile, font, .. } = self.layout;
        let ems = |words: &str| words.len() as f64 * 0.58;
        let fits = |words: &&str| ems(words) * 12.0 <= tile.width - 4.0;
        let at = self.centre(cell).moved(0.0, self.layout.value_drop());
        let Some(words) = ["the answer", "answer"].into_iter().find(fits) else {
            return self.over.extend(flag(at, font));
        };
        let font = ((tile.width - 14.0) / ems(words)).min(font * 0.62).max(12.0).floor();
        self.over.push(Text::new(at, words, font, Role::Ink).bold().into());
    }

    /// A dot, and a tag on the side that has room for it.
    fn mark_answer_on_map(&mut self, cell: Cell) {
        let (centre, whole, font) = (self.centre(cell), self.size(), self.layout.label_font);
        let size = Size::new(font * 6.4, font * 1.6);
        let inwards = (size.width / 2.0 + 8.0).copysign(whole.width / 2.0 - centre.x);
        let y = centre.y.min(whole.height - size.height / 2.0).max(size.height / 2.0);
        let at = Point::new(centre.x + inwards, y);
        let pill = |rect, role| Shape::Box { rect, fill: Some(Paint::Role(role)), stroke: None };
        self.over.extend([
            pill(Rect::round(centre, Size::new(8.0, 8.0)), Role::Ink),
            pill(Rect::round(at, size), Role::Paper),
            Text::new(at, "the answer", font, Role::Ink).bold().into(),
        ]);
    }

    /// The cells in the window that have a mark of their own. A louder mark replaces a quieter.
    fn marked_cells(&self, board: &Board) -> BTreeMap<Cell, Mark> {
        let visited = board.trail.iter().flat_map(|trail| trail.visited());
        visited
            .map(|cell| (cell, Mark::Path))
            .chain(board.picked.iter().map(|cell| (*cell, Mark::Picked)))
            .chain(board.arrows().iter().map(|arrow| (arrow.source, Mark::Source(arrow.role))))
            .chain(board.focus_cell().map(|cell| (cell, Mark::Current)))
            .filter(|(cell, _)| self.window.contains(*cell))
            .collect()
    }

    /// Fades each cell that One row no longer holds.
    pub fn fade_overwritten(&mut self, is_overwritten: &dyn Fn(Cell) -> bool) {
        for tile in self.tiles.iter_mut().filter(|tile| tile.content.is_some()) {
            tile.is_faded = is_overwritten(tile.cell);
        }
    }
}

/// A finishing flag, about as tall as a digit of this `font`.
fn flag(centre: Point, font: f64) -> [Shape; 2] {
    let at = |x: f64, y: f64| centre.moved(x * font, y * font);
    let points = vec![at(-0.3, -0.55), at(0.45, -0.22), at(-0.3, 0.1)];
    [
        Shape::segment(at(-0.3, -0.55), at(-0.3, 0.55), Stroke::solid(Role::Ink, 1.5)),
        Shape::Area { points, fill: Paint::Role(Role::Ink) },
    ]
}

/// Colours numbers against the largest among them. Chances and truths have a fixed scale.
fn rescale(contents: &mut [Rc<CellContent>]) {
    let size = |content: &CellContent| match &content.value {
        Value::Chance(..) | Value::Bool(..) => None,
        value => value.magnitude().filter(|size| size.is_finite()),
    };
    let largest = contents.iter().filter_map(|it| size(it)).map(f64::abs).fold(1.0, f64::max);
    for content in contents {
        if let Some(size) = size(content) {
            Rc::make_mut(content).heat = Heat::of(size / largest);
        }
    }
}
