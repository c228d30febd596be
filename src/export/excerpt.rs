//! Exports the step on screen, or as much of it as the kind of file can sensibly hold.

use super::tables::{Table, columns_on_a_page};
use super::{svg, tikz};
use crate::dp::Window;
use crate::lesson::Place;
use crate::scene::{Figure, Layout, Scene, Size, Zoom};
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
    let (problem, board) = (&*screen.problem, &screen.board);
    let (side, span) = (problem.schedule().side(), kind.most_cells(problem.style().widest));
    let centre = board.focus_cell().unwrap_or(problem.goal());
    let scene = problem.scene(
        board,
        Layout::for_paper(problem.style(), side.min(span)),
        Window::around(centre, span, side),
    );
    let (filled, cells) = (grouped(board.filled.count()), grouped(problem.schedule().cell_count()));
    let description = format!(
        "{}: the table with {filled} of {cells} cells filled. {}",
        problem.title(),
        screen.status
    );
    let mut caveat = match screen.content {
        Content::Challenge(_) if board.filled.count() == 0 => {
            Some("The table is hidden, so its cells are empty. Tick “Show the table” to export its values.".into())
        }
        _ if side > span => Some(format!(
            "This table has {} rows, and {} suits at most {span}. Here are the {span} × {span} cells around {}.",
            grouped(side),
            kind.title(),
            problem.name(centre)
        )),
        _ => None,
    };

    let is_image = matches!(kind, FileKind::Svg | FileKind::Png);
    let is_map = is_image && side > span && place.zoom != Some(Zoom::Cells);
    let tree = || screen.tree(&place.toggled_calls, PICTURE).map(|tree| tree.figure);
    let figure = (is_image || kind == FileKind::Tikz).then(|| match tree() {
        Some(tree) if tree.size.width <= WIDEST_TREE => {
            caveat = None;
            Figure { description: format!("{} {}", tree.description, screen.status), ..tree }
        }
        Some(_) => {
            caveat =
                Some("This tree is too wide to export, so here is its table. Close some calls to get the tree.".into());
            scene.flattened(description.clone())
        }
        None if is_map => {
            caveat = Some(format!(
                "This table is too large to number, so here is its heat map. Zoom in to export the cells around {}.",
                problem.name(centre)
            ));
            heat_map(screen).flattened(description.clone())
        }
        None => scene.flattened(description.clone()),
    });
    let table = Table::new(problem, &scene);
    let text = match kind {
        FileKind::Svg => figure.as_ref().map(svg::document),
        FileKind::Png => None,
        FileKind::Tikz => figure.as_ref().map(tikz::picture),
        FileKind::Tabular => Some(table.tabular(&description)),
        FileKind::Html => Some(ascii(&table.coloured_html(&problem.title()).to_string())),
        FileKind::Csv => Some(table.csv()),
    };
    Exported { figure, text, caveat }
}

/// The whole table, coarse enough to be drawn in shapes.
fn heat_map(screen: &Screen) -> Scene {
    const DOTS: usize = 72;
    let (problem, board, order) = (&screen.problem, &screen.board, screen.problem.schedule());
    let window = Window::whole(order.side());
    let mut scene = problem.scene(
        board,
        Layout::new(problem.style(), PICTURE, Some(Zoom::Map(0))),
        window.clone(),
    );
    scene.add_raster(&problem.raster(&window, order.side().div_ceil(DOTS)), &|cell| {
        board.filled.contains(order, cell)
    });
    scene
}

/// A fragment of HTML cannot declare its encoding, so it spells other characters by number.
fn ascii(html: &str) -> String {
    html.chars()
        .map(|c| if c.is_ascii() { c.into() } else { format!("&#{};", u32::from(c)) })
        .collect()
}
