//! Exports the step on screen, or as much of it as the kind of file can sensibly hold.

use super::tables::{Grid, columns_on_a_page};
use super::{svg, tikz};
use crate::dp::{Cell, Window};
use crate::lesson::Place;
use crate::scene::{Figure, Layout, Scene, Size, Stride, Zoom};
use crate::session::{Content, Screen};
use crate::text::grouped;

/// The room for a tree or a heat map.
const PICTURE: Size = Size::new(720.0, 480.0);

/// Wider trees would pass TeX's largest length and a phone's largest canvas.
const WIDEST_TREE: f64 = 6_000.0;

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
        ["SVG", "PNG", "TikZ", "LaTeX table", "HTML table", "CSV"][self as usize]
    }

    pub fn file_name(self, stem: &str) -> String {
        format!(
            "{stem}{}",
            [".svg", ".png", "-picture.tex", "-table.tex", "-table.html", ".csv"][self as usize]
        )
    }

    /// The most rows and columns that still make a usable file.
    fn most_cells(self, widest_label: usize) -> usize {
        match self {
            Self::Svg | Self::Png | Self::Html => 41,
            Self::Tikz | Self::Tabular => columns_on_a_page(widest_label, true),
            Self::Csv => 101,
        }
    }
}

pub struct Exported {
    /// The picture, for the kinds that are one. Its description is the alt text.
    pub figure: Option<Figure>,
    /// The file, for the kinds that are text.
    pub text: Option<String>,
    /// Says what was left out, if anything.
    pub caveat: Option<String>,
}

pub fn export(screen: &Screen, place: &Place, kind: FileKind) -> Exported {
    let excerpt = Excerpt::new(screen, kind);
    let table = Grid::new(&*screen.problem, &excerpt.scene);
    let as_table = |text| Exported { figure: None, text: Some(text), caveat: excerpt.caveat() };
    let as_picture = |write: Option<fn(&Figure) -> String>| {
        let (figure, caveat) = excerpt.picture(place);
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

/// The numbered cells around the current one.
struct Excerpt<'a> {
    screen: &'a Screen,
    kind: FileKind,
    /// The most rows and columns that `kind` can hold.
    span: usize,
    centre: Cell,
    scene: Scene,
}

impl<'a> Excerpt<'a> {
    fn new(screen: &'a Screen, kind: FileKind) -> Self {
        let (problem, style) = (&screen.problem, screen.problem.style());
        let span = kind.most_cells(style.widest);
        let centre = screen.board.focus_cell().unwrap_or(problem.goal());
        let window = Window::around(centre, span, style.extent);
        let scene = problem.scene(&screen.board, Layout::for_paper(style, window.extent()), window);
        Self { screen, kind, span, centre, scene }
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
    fn picture(&self, place: &Place) -> (Figure, Option<String>) {
        let screen = self.screen;
        if let Some(tree) = screen.tree(&place.toggled_calls, PICTURE).map(|tree| tree.figure) {
            if tree.size.width <= WIDEST_TREE {
                let description = format!("{} {}", tree.description, screen.status);
                return (Figure { description, ..tree }, None);
            }
            let caveat = "This tree is too wide to export, so here is its table. Close some calls \
                          to get the tree.";
            return (self.scene.flattened(self.description()), Some(caveat.into()));
        }
        if self.kind != FileKind::Tikz && self.is_cut() && place.zoom != Some(Zoom::Cells) {
            let caveat = format!(
                "This table is too large to number, so here is its heat map. Zoom in to export the \
                 cells around {}.",
                screen.problem.name(self.centre)
            );
            return (heat_map(screen).flattened(self.description()), Some(caveat));
        }
        (self.scene.flattened(self.description()), self.caveat())
    }
}

/// The whole table, coarse enough to be drawn in shapes.
fn heat_map(screen: &Screen) -> Scene {
    const DOTS: usize = 72;
    let (problem, board, style) = (&screen.problem, &screen.board, screen.problem.style());
    let window = Window::whole(style.extent);
    let stride = Stride {
        down: style.extent.rows.div_ceil(DOTS),
        across: style.extent.columns.div_ceil(DOTS),
    };
    let raster = problem.raster(&window, stride);
    let mut scene = problem.scene(board, Layout::new(style, PICTURE, Some(Zoom::Map(0))), window);
    scene.add_raster(&raster, &|cell| board.filled.contains(problem.schedule(), cell));
    scene
}

/// A fragment of HTML cannot declare its encoding, so it spells other characters by number.
fn ascii(html: &str) -> String {
    html.chars()
        .map(|c| if c.is_ascii() { c.into() } else { format!("&#{};", u32::from(c)) })
        .collect()
}
