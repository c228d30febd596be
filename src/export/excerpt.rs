//! Exports the step on screen, or as much of it as the kind of file can sensibly hold.

use super::markup::Element;
use super::tables::{Grid, columns_on_a_page};
use super::{svg, tikz};
use crate::dp::{Cell, Window};
use crate::lesson::TabState;
use crate::scene::{Figure, Layout, Mark, Scene, Size, Stride, Tile, Zoom};
use crate::session::{Content, Screen};
use crate::text::grouped;

/// The room for a tree or a heat map.
const PICTURE: Size = Size::new(720.0, 480.0);

/// Wider trees would pass TeX's largest length and a phone's largest canvas.
const WIDEST_TREE: f64 = 6_000.0;

/// The heading of the array that One row keeps. Slot `i` stands beside row `i`.
const SLOTS_TITLE: &str = "row[i]";

/// What a step can be exported as.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum FileKind {
    #[default]
    Svg,
    Png,
    Tikz,
    Tabular,
    Html,
    Csv,
}

impl FileKind {
    pub const ALL: [Self; 6] =
        [Self::Svg, Self::Png, Self::Tikz, Self::Tabular, Self::Html, Self::Csv];

    pub fn title(self) -> &'static str {
        match self {
            Self::Svg => "SVG",
            Self::Png => "PNG",
            Self::Tikz => "TikZ",
            Self::Tabular => "LaTeX table",
            Self::Html => "HTML table",
            Self::Csv => "CSV",
        }
    }

    pub fn file_name(self, stem: &str) -> String {
        let ending = match self {
            Self::Svg => ".svg",
            Self::Png => ".png",
            Self::Tikz => "-picture.tex",
            Self::Tabular => "-table.tex",
            Self::Html => "-table.html",
            Self::Csv => ".csv",
        };
        format!("{stem}{ending}")
    }

    /// The most rows and columns that still make a usable file.
    fn most_cells(self, widest_label: usize) -> usize {
        match self {
            Self::Svg | Self::Png | Self::Html => 41,
            Self::Tikz | Self::Tabular => columns_on_a_page(widest_label, true).max(2),
            Self::Csv => 101,
        }
    }
}

/// One step as one kind of file.
pub struct Exported {
    /// The picture, for the kinds that are one. Its description is the alt text.
    pub figure: Option<Figure>,
    /// The file, for the kinds that are text.
    pub text: Option<String>,
    /// Says what was left out, if anything.
    pub caveat: Option<String>,
}

pub fn export(screen: &Screen, place: &TabState, kind: FileKind) -> Exported {
    let excerpt = Excerpt::new(screen, kind);
    let mut table = Grid::new(&*screen.problem, &excerpt.scene);
    if !excerpt.slots.is_empty() {
        table.add_column(SLOTS_TITLE, &excerpt.slots);
    }
    let as_table = |text| Exported { figure: None, text: Some(text), caveat: excerpt.caveat() };
    let as_picture = |write: Option<fn(&Figure) -> String>| {
        let (figure, caveat) = excerpt.picture(place, place.zoom);
        Exported { text: write.map(|write| write(&figure)), figure: Some(figure), caveat }
    };
    match kind {
        FileKind::Svg => as_picture(Some(svg::document)),
        FileKind::Png => as_picture(None),
        FileKind::Tikz => as_picture(Some(tikz::picture)),
        FileKind::Tabular => as_table(table.tabular(&excerpt.description())),
        FileKind::Html => {
            as_table(ascii(&table.coloured_html(&screen.problem.title()).to_string()))
        }
        FileKind::Csv => as_table(table.csv()),
    }
}

/// The problem and the whole of its picture, whatever part of it is in view, for printing the page.
pub fn printout(screen: &Screen, place: &TabState) -> Element {
    let (figure, _) = Excerpt::new(screen, FileKind::Svg).picture(place, None);
    Element::new("div")
        .with("class", "printout")
        .child(Element::new("h1").text(&screen.problem.title()))
        .child(Element::new("p").text(&screen.problem.cell_meaning()))
        .child(svg::picture(&figure))
}

/// The numbered cells around the current one.
struct Excerpt<'a> {
    screen: &'a Screen,
    kind: FileKind,
    /// The most rows and columns that `kind` can hold.
    span: usize,
    centre: Cell,
    scene: Scene,
    /// What the array holds beside each row, if One row is open.
    slots: Vec<Tile>,
}

impl<'a> Excerpt<'a> {
    fn new(screen: &'a Screen, kind: FileKind) -> Self {
        let (problem, style) = (&screen.problem, screen.problem.style());
        let span = kind.most_cells(style.widest);
        let centre = screen.board.focus_cell().unwrap_or(problem.goal());
        let window = Window::around(centre, span, style.extent);
        let scene = problem.scene(&screen.board, Layout::for_paper(style, window.extent()), window);
        let slots = slots(screen, &scene.window);
        Self { screen, kind, span, centre, scene, slots }
    }

    fn numbered_figure(&self) -> Figure {
        if self.slots.is_empty() {
            return self.scene.flattened(self.description());
        }
        let description = format!("{} Beside it is the one row that is kept.", self.description());
        self.scene.flattened_beside(SLOTS_TITLE, &self.slots, description)
    }

    fn is_cut(&self) -> bool {
        self.scene.layout.style.extent.longer_side() > self.span
    }

    fn description(&self) -> String {
        let Screen { problem, board, status, .. } = self.screen;
        let (filled, all) =
            (grouped(board.filled.count()), grouped(problem.schedule().cell_count()));
        format!("{}: the table with {filled} of {all} cells filled. {status}", problem.title())
    }

    fn caveat(&self) -> Option<String> {
        let Screen { problem, board, content, .. } = self.screen;
        if matches!(content, Content::Challenge(_)) && board.filled.count() == 0 {
            let advice = "Tick “Show the table” to export its values.";
            return Some(format!("The table is hidden, so its cells are empty. {advice}"));
        }
        if !self.is_cut() {
            return None;
        }
        let (whole, shown) = (problem.schedule().extent(), self.scene.window.extent());
        let lines = if whole.columns > whole.rows { "columns" } else { "rows" };
        Some(format!(
            "This table has {} {lines}, and {} suits at most {}. Here are the {} × {} cells around {}.",
            grouped(whole.longer_side()),
            self.kind.title(),
            self.span,
            shown.rows,
            shown.columns,
            problem.name(self.centre)
        ))
    }

    /// The call tree, the heat map or the numbered cells, whichever is on screen, with a caveat.
    fn picture(&self, place: &TabState, zoom: Option<Zoom>) -> (Figure, Option<String>) {
        let screen = self.screen;
        if let Some(tree) = screen.tree(&place.toggled_calls, PICTURE).map(|tree| tree.figure) {
            if tree.size.width <= WIDEST_TREE {
                let description = format!("{} {}", tree.description, screen.status);
                return (Figure { description, ..tree }, None);
            }
            let caveat = "This tree is too wide to export, so here is its table. Close some calls \
                          to get the tree.";
            return (self.numbered_figure(), Some(caveat.into()));
        }
        let needs_numbers =
            self.kind == FileKind::Tikz || zoom == Some(Zoom::Cells) || !self.slots.is_empty();
        if needs_numbers || !self.is_cut() {
            return (self.numbered_figure(), self.caveat());
        }
        let caveat = format!(
            "This table is too large to number, so here is its heat map. Zoom in to export the \
             cells around {}.",
            screen.problem.name(self.centre)
        );
        (self.heat_map(), Some(caveat))
    }

    /// The whole table, coarse enough to be drawn in shapes.
    fn heat_map(&self) -> Figure {
        const DOTS: usize = 72;
        let Screen { problem, board, .. } = self.screen;
        let style = problem.style();
        let window = Window::whole(style.extent);
        let stride = Stride {
            down: style.extent.rows.div_ceil(DOTS),
            across: style.extent.columns.div_ceil(DOTS),
        };
        let raster = problem.raster(&window, stride);
        let layout = Layout::new(style, PICTURE, Some(Zoom::Map(0)));
        let mut scene = problem.scene(board, layout, window);
        scene.add_raster(&raster, &|cell| board.filled.contains(problem.schedule(), cell));

        let mut description = self.description();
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

/// The newest cell of each row of `window`, if One row is open.
fn slots(screen: &Screen, window: &Window) -> Vec<Tile> {
    let Screen { problem, board, .. } = screen;
    let Some(step) = board.one_row_step else {
        return Vec::new();
    };
    let written = problem.schedule().filled_last(step);
    let slot = |i: usize| {
        let held = problem.schedule().newest_in_row(i, step);
        let mark = if held.is_some() && held == written { Mark::Current } else { Mark::Plain };
        Tile::new(Cell::new(i, window.columns.start), held.map(|cell| problem.content(cell)), mark)
    };
    window.rows.clone().map(slot).collect()
}

/// A fragment of HTML cannot declare its encoding, so it spells other characters by number.
fn ascii(html: &str) -> String {
    html.chars()
        .map(|c| if c.is_ascii() { c.into() } else { format!("&#{};", u32::from(c)) })
        .collect()
}
