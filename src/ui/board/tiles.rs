//! The numbered cells, as an ARIA grid.
//!
//! They are patched by hand: a step changes a few of up to a thousand cells, and having Yew compare them all
//! would cost most of a frame.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

use crate::dp::{Cell, Window};
use crate::host::page;
use crate::problem::Problem;
use crate::scene::{Mark, Scene, Size, Theme, Tile};
use crate::ui::drawing::pixels;

pub fn element_id(cell: Cell) -> String {
    format!("cell-{}-{}", cell.i, cell.j)
}

/// What cannot change without making all the elements afresh.
#[derive(PartialEq)]
struct Arrangement {
    window: Window,
    pitch: Size,
    theme: Theme,
    /// The first cell's name, which changes with the problem and with its axes.
    naming: String,
}

#[derive(Default)]
pub struct Tiles {
    arrangement: Option<Arrangement>,
    drawn: Vec<(Tile, HtmlElement)>,
    cursor: Option<Element>,
}

impl Tiles {
    /// Makes `grid` show the scene's tiles. `cursor` is where the keyboard is.
    pub fn show(&mut self, grid: &Element, problem: &dyn Problem, scene: Scene, theme: Theme, cursor: Option<Cell>) {
        let naming = problem.name(Cell::default());
        let arrangement = Some(Arrangement { window: scene.window.clone(), pitch: scene.layout.pitch, theme, naming });
        if arrangement == self.arrangement && scene.tiles.len() == self.drawn.len() {
            for (tile, (old, element)) in
                scene.tiles.into_iter().zip(&mut self.drawn).filter(|(new, (old, _))| new != old)
            {
                patch(element, Some(old), &tile, problem, theme);
                *old = tile;
            }
        } else {
            self.arrangement = arrangement;
            self.rebuild(grid, problem, scene, theme);
        }
        let at_cursor =
            self.drawn.iter().find(|(tile, _)| Some(tile.cell) == cursor).map(|(_, element)| element.clone().into());
        if at_cursor != self.cursor {
            self.cursor.iter().for_each(|old| set(old, "data-cursor", None));
            at_cursor.iter().for_each(|new| set(new, "data-cursor", Some("")));
            self.cursor = at_cursor;
        }
    }

    fn rebuild(&mut self, grid: &Element, problem: &dyn Problem, scene: Scene, theme: Theme) -> Option<()> {
        grid.set_text_content(None);
        self.drawn.clear();
        let place = |role: &str, index: (&str, usize), offset: (&str, f64)| -> Option<HtmlElement> {
            let element: HtmlElement = page::create("div")?.unchecked_into();
            set(&element, "role", Some(role));
            set(&element, index.0, Some(&(index.1 + 1).to_string()));
            element.style().set_css_text(&pixels(&[offset]));
            Some(element)
        };
        for tiles in scene.tiles.chunk_by(|a, b| a.cell.i == b.cell.i) {
            let top = scene.centre(tiles[0].cell).y - scene.layout.pitch.height / 2.0;
            let row = place("row", ("aria-rowindex", tiles[0].cell.i), ("top", top))?;
            for tile in tiles {
                let element = place("gridcell", ("aria-colindex", tile.cell.j), ("left", scene.centre(tile.cell).x))?;
                element.set_id(&element_id(tile.cell));
                set(&element, "data-cell", Some(&tile.cell.to_string()));
                patch(&element, None, tile, problem, theme);
                row.append_child(&element).ok()?;
                self.drawn.push((tile.clone(), element));
            }
            grid.append_child(&row).ok()?;
        }
        Some(())
    }
}

fn patch(element: &HtmlElement, old: Option<&Tile>, tile: &Tile, problem: &dyn Problem, theme: Theme) {
    element.set_class_name(&class(tile));
    if old.is_some_and(|old| old.mark == Mark::Current) != (tile.mark == Mark::Current) {
        set(element, "aria-selected", (tile.mark == Mark::Current).then_some("true"));
    }
    if old.is_some_and(|old| (&old.face, old.is_asked) == (&tile.face, tile.is_asked)) {
        return;
    }
    let face = tile.face.as_deref();
    element.set_text_content(Some(tile.label()));
    set(
        element,
        "aria-label",
        Some(&format!("{}: {}", problem.name(tile.cell), face.map_or("empty", |face| &face.label))),
    );
    set(element, "data-value", face.map(|face| face.value.as_str()));
    if tile.is_asked || old.is_some_and(|old| old.is_asked) {
        set(element, "data-asked", tile.is_asked.then_some(""));
    }
    if let Some(caption) = face.and_then(|face| face.caption) {
        set(element, "data-caption", Some(caption));
    }
    _ = element
        .style()
        .set_property("background-color", &face.map(|face| face.heat.colour(theme).to_string()).unwrap_or_default());
}

fn class(tile: &Tile) -> String {
    let mark = match tile.mark {
        Mark::Plain => "",
        Mark::Read => " read",
        Mark::Lit => " lit",
        Mark::Path => " path",
        Mark::Picked => " picked",
        Mark::First => " first",
        Mark::Second => " second",
        Mark::Current => " current",
    };
    let is_long = tile.is_round && tile.label().chars().count() > 6;
    let extras =
        [(tile.face.is_none(), " empty"), (tile.is_round, " round"), (tile.is_faded, " faded"), (is_long, " long")];
    ["cell", mark].into_iter().chain(extras.into_iter().filter(|(applies, _)| *applies).map(|(_, name)| name)).collect()
}

fn set(element: &Element, name: &str, value: Option<&str>) {
    _ = match value {
        Some(value) => element.set_attribute(name, value),
        None => element.remove_attribute(name),
    };
}
