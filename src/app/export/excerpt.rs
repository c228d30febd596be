//! As much of a grid as a file or a page has room for.

use dp::scene::{Axis, Figure, Layout, Scene, Size, Stride, Tile, Zoom};
use dp::text::{grouped, joined};
use dp::{Cell, Extent, Window};

use super::tables::most_on_a_page;
use super::{FileKind, tikz};
use crate::problems::common::Problem;
use crate::session::{Content, Screen};
use crate::state::TabState;

/// What a flattened scene adds to its width and to its height.
const MARGINS: f64 = 24.0;

/// Inputs that are longer than this are cut short in a title.
const LONGEST_TITLE: usize = 600;

/// About the room that the array of One row takes, beside the table or under it.
const SLOTS: Size = Size::new(110.0, 80.0);

/// The numbered cells around the current one.
pub struct Excerpt<'a> {
    pub screen: &'a Screen,
    /// The most rows and columns that there is room for.
    most: Extent,
    pub centre: Cell,
    pub scene: Scene,
    /// What the array holds for each row or column, if One row is open.
    pub slots: Vec<Tile>,
}

impl<'a> Excerpt<'a> {
    pub fn for_file(screen: &'a Screen, place: &TabState, kind: FileKind) -> Self {
        let style = screen.problem.style();
        let most = match kind {
            FileKind::Svg | FileKind::Png | FileKind::Html => Extent::square(41),
            FileKind::Csv => Extent::square(101),
            FileKind::Tabular => most_on_a_page(style),
            FileKind::Tikz => return Self::within(screen, place, tikz::LEGIBLE_ROOM),
        };
        Self::new(screen, place, most, |shown| Layout::for_paper(style, shown))
    }

    /// As many cells as can be read in `room`, set closer than usual if they must be.
    pub fn within(screen: &'a Screen, place: &TabState, room: Size) -> Self {
        let style = screen.problem.style();
        let (beside, under) = match screen.one_row().map(|row| row.axis) {
            Some(Axis::Rows) => (SLOTS.width, 0.0),
            Some(Axis::Columns) => (0.0, SLOTS.height),
            None => (0.0, 0.0),
        };
        let room = Size::new(room.width - MARGINS - beside, room.height - MARGINS - under);
        let close = Layout::new(style, room, Some(Zoom::Cells));
        let most = Extent {
            rows: ((close.view.height / close.pitch.height) as usize).max(2),
            columns: ((close.view.width / close.pitch.width) as usize).max(2),
        };
        Self::new(screen, place, most, |shown| {
            let roomy = Layout::for_paper(style, shown);
            let width = roomy.bands.width + roomy.pitch.width * shown.columns as f64;
            let height = roomy.bands.height + roomy.pitch.height * shown.rows as f64 + roomy.footer;
            if width <= room.width && height <= room.height { roomy } else { close }
        })
    }

    /// `layout` gets the rows and columns that are shown.
    fn new(
        screen: &'a Screen,
        place: &TabState,
        most: Extent,
        layout: impl Fn(Extent) -> Layout,
    ) -> Self {
        let (centre, whole) = (centre(screen, place), screen.problem.schedule().extent());
        let window = Window {
            rows: Window::around(centre, most.rows, whole).rows,
            columns: Window::around(centre, most.columns, whole).columns,
        };
        let scene = screen.problem.scene(&screen.board, layout(window.extent()), window);
        let slots = screen.slots(&scene.window);
        Self { screen, most, centre, scene, slots }
    }

    /// The problem with its inputs in full, unless they would fill a page.
    pub fn title(problem: &dyn Problem) -> String {
        let full = problem.givens().full_title();
        if full.len() <= LONGEST_TITLE { full } else { problem.title() }
    }

    pub fn numbered_figure(&self) -> Figure {
        let description = self.cells_description();
        let Some(row) = self.screen.one_row() else { return self.scene.flattened(description) };
        let placed = |place| format!("{description} {place} it is the one row that is kept.");
        match row.axis {
            Axis::Rows => self.scene.flattened_beside(&row.title(), &self.slots, placed("Beside")),
            Axis::Columns => self.scene.flattened_above(&row.title(), &self.slots, placed("Under")),
        }
    }

    /// Says which cells these are, unless they are the whole table.
    pub fn cut_note(&self) -> Option<String> {
        let (problem, shown) = (&self.screen.problem, self.scene.window.extent());
        let Extent { rows, columns } = shown;
        let centre = problem.name(self.centre);
        let is_cut = shown != problem.schedule().extent();
        is_cut.then(|| format!("Here are the {rows} × {columns} cells around {centre}."))
    }

    pub fn description(screen: &Screen) -> String {
        let Screen { problem, board, status, .. } = screen;
        let title = Self::title(&**problem);
        format!("{title}: the table {}. {status}", problem.progress(board.filled.count()))
    }

    pub fn cells_description(&self) -> String {
        joined([Self::description(self.screen)].into_iter().chain(self.cut_note()), " ")
    }

    pub fn caveat(&self, kind: FileKind) -> Option<String> {
        let Screen { problem, board, content, .. } = self.screen;
        if matches!(content, Content::Challenge(_)) && board.filled.count() == 0 {
            let advice = "Tick “Show the table” to export its values.";
            return Some(format!("The table is hidden, so its cells are empty. {advice}"));
        }
        let (note, whole) = (self.cut_note()?, problem.schedule().extent());
        let (count, lines, most) = if whole.rows > self.most.rows {
            (whole.rows, "rows", self.most.rows)
        } else {
            (whole.columns, "columns", self.most.columns)
        };
        let (count, kind) = (grouped(count), kind.title());
        Some(format!("This table has {count} {lines}, and {kind} suits at most {most}. {note}"))
    }

    /// The whole table, coarse enough to be drawn in shapes.
    pub fn heat_map(&self, room: Size) -> Figure {
        const DOTS: usize = 72;
        let Screen { problem, board, .. } = self.screen;
        let style = problem.style();
        let window = Window::whole(style.extent);
        let Extent { rows, columns } = style.extent;
        let stride = Stride { rows: rows.div_ceil(DOTS), columns: columns.div_ceil(DOTS) };
        let raster = problem.raster(&window, stride);
        let layout = Layout::new(style, room, Some(Zoom::Map(0)));
        let mut scene = problem.scene(board, layout, window);
        scene.add_raster(&raster, &|cell| board.filled.is_settled(problem.schedule(), cell));

        let mut description = Self::description(self.screen);
        if let Some(note) = problem.map_note(stride) {
            description = format!("{description} {note}.");
            // These dots are coarser than a screen's, which may have needed no note.
            if problem.map_note(layout.stride()).is_none() {
                scene.add_note(note);
            }
        }
        scene.flattened(description)
    }
}

/// The cell to keep in view: the current one, or the answer's once there is nothing left to show.
fn centre(screen: &Screen, place: &TabState) -> Cell {
    let Screen { problem, board, content, .. } = screen;
    let is_full = board.filled.count() == problem.schedule().cell_count();
    let is_tracing =
        board.trail.as_ref().is_some_and(|it| (1..it.trace.steps.len()).contains(&it.moves));
    let is_over = matches!(content, Content::Table) && is_full && !is_tracing;
    match board.focus_cell() {
        Some(cell) if !is_over || place.cell.is_some() => cell,
        _ => problem.goal(),
    }
}
