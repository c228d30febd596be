//! Exports the step on screen, or as much of it as the kind of file can sensibly hold.

use dp::scene::{Axis, Figure, Size, Zoom};
use dp::text::joined;

use super::excerpt::Excerpt;
use super::markup::Element;
use super::tables::Tabulation;
use super::{illustrated, svg, tikz};
use crate::session::Screen;
use crate::state::TabState;

/// The room for a tree or a heat map.
const PICTURE: Size = Size::new(720.0, 480.0);

/// Wider trees would pass TeX's largest length and a phone's largest canvas.
const WIDEST_TREE: f64 = 6_000.0;

/// The room for the drawn problem, above a table.
const DRAWING: Size = Size::new(560.0, 250.0);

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
    let excerpt = Excerpt::for_file(screen, place, kind);
    let title = Excerpt::title(&*screen.problem);
    let mut table = Tabulation::new(&*screen.problem, &excerpt.scene);
    match screen.one_row() {
        Some(row) if row.axis == Axis::Rows => table.add_column(&row.title(), &excerpt.slots),
        Some(row) => table.add_row(&row.title(), &excerpt.slots),
        None => {}
    }
    let as_table = |text| Exported { figure: None, text: Some(text), caveat: excerpt.caveat(kind) };
    let as_picture = |write: Option<fn(&Figure) -> String>| {
        let (figure, caveat) = picture(&excerpt, place, place.zoom, kind);
        Exported { text: write.map(|write| write(&figure)), figure: Some(figure), caveat }
    };
    match kind {
        FileKind::Svg => as_picture(Some(svg::document)),
        FileKind::Png => as_picture(None),
        FileKind::Tikz => as_picture(Some(tikz::picture)),
        FileKind::Tabular => as_table(table.tabular(&excerpt.cells_description())),
        FileKind::Html => {
            let caption = joined([title].into_iter().chain(excerpt.cut_note()), ". ");
            as_table(ascii(&table.coloured_html(&caption).to_string()))
        }
        FileKind::Csv => {
            let has_inputs = !screen.problem.givens().inputs.is_empty();
            as_table(table.csv(has_inputs.then_some(&title)))
        }
    }
}

/// The problem and the whole of its picture, whatever part of it is in view, for printing the page.
pub fn printout(screen: &Screen, place: &TabState, writing: Option<Vec<Element>>) -> Element {
    let page = Element::new("div").class("printout");
    if let Some(writing) = writing {
        let title = Element::of("h1", &screen.problem.givens().title);
        return page.child(title).children(writing);
    }
    let kind = FileKind::Svg;
    let (figure, _) = picture(&Excerpt::for_file(screen, place, kind), place, None, kind);
    page.child(Element::of("h1", &Excerpt::title(&*screen.problem)))
        .child(Element::of("p", &screen.problem.plan().meaning.plain()))
        .child(svg::picture(&figure))
}

/// A figure, and what it leaves out.
type Picture = (Figure, Option<String>);

/// The call tree, or the table under the drawn problem, whichever is on screen.
fn picture(excerpt: &Excerpt, place: &TabState, zoom: Option<Zoom>, kind: FileKind) -> Picture {
    let screen = excerpt.screen;
    if let Some(tree) = screen.tree(&place.toggled_calls, PICTURE).map(|tree| tree.figure) {
        if tree.size.width <= WIDEST_TREE {
            let description = format!("{} {}", tree.description, screen.status);
            return (Figure { description, ..tree }, None);
        }
        let caveat = "This tree is too wide to export, so here is its table. Close some calls to \
                      get the tree.";
        return (excerpt.numbered_figure(), Some(caveat.into()));
    }
    let drawing = illustrated::drawing(&*screen.problem, &screen.board, DRAWING);
    if kind == FileKind::Tikz {
        return slide(excerpt, place, drawing.is_some());
    }
    let (table, caveat) = table(excerpt, zoom, kind);
    match drawing {
        Some(drawing) => (illustrated::above(drawing, table), caveat),
        None => (table, caveat),
    }
}

/// A slide has only so much room, and the table comes first.
fn slide(excerpt: &Excerpt, place: &TabState, has_drawing: bool) -> Picture {
    const UNDRAWN: &str = "A slide has no room for the drawing as well. SVG has both.";
    let (screen, room) = (excerpt.screen, tikz::LEGIBLE_ROOM);
    if let Some(both) = illustrated::within(screen, place, &screen.board, room) {
        return (both, None);
    }
    let whole = illustrated::whole_table(screen, place, room);
    let cut = excerpt.caveat(FileKind::Tikz).filter(|_| whole.is_none());
    let caveat = joined(cut.as_deref().into_iter().chain(has_drawing.then_some(UNDRAWN)), " ");
    (whole.unwrap_or_else(|| excerpt.numbered_figure()), (!caveat.is_empty()).then_some(caveat))
}

/// The cells in their places, the numbered grid or the heat map.
fn table(excerpt: &Excerpt, zoom: Option<Zoom>, kind: FileKind) -> Picture {
    let screen = excerpt.screen;
    if let Some(placed) = screen.problem.placed_figure(&screen.board) {
        return (Figure { description: Excerpt::description(screen), ..placed }, None);
    }
    let needs_numbers = zoom == Some(Zoom::Cells) || !excerpt.slots.is_empty();
    if needs_numbers || excerpt.cut_note().is_none() {
        return (excerpt.numbered_figure(), excerpt.caveat(kind));
    }
    let caveat = format!(
        "This table is too large to number, so here is its heat map. Zoom in to export the cells \
         around {}.",
        screen.problem.name(excerpt.centre)
    );
    (excerpt.heat_map(PICTURE), Some(caveat))
}

/// A fragment of HTML cannot declare its encoding, so it spells other characters by number.
fn ascii(html: &str) -> String {
    html.chars()
        .map(|c| if c.is_ascii() { c.into() } else { format!("&#{};", u32::from(c)) })
        .collect()
}
