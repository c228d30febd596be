//! The numbered cells, as an ARIA grid.
//!
//! They are patched by hand: a step changes a few of up to a thousand cells, and having Yew compare them all
//! would cost most of a frame.

use std::rc::Rc;

use app::problems::common::{Address, Problem};
use dp::scene::{Mark, Places, Scene, Size, Theme, Tile};
use dp::text::{joined, length};
use dp::{Cell, Value, Window};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

use crate::host::page;
use crate::ui::Same;

/// About 3 ms of style and layout.
const TILES_PER_FRAME: usize = 60;

pub fn element_id(cell: Cell) -> String {
    format!("cell-{}-{}", cell.i, cell.j)
}

struct Drawn {
    element: HtmlElement,
    /// The cell's, which changes with the problem's inputs and axes.
    name: String,
    address: Option<Address>,
    /// What the element looks like, and what it should look like.
    painted: Tile,
    wanted: Tile,
}

#[derive(Default)]
pub struct Tiles {
    /// What cannot change without making all the elements afresh.
    arrangement: Option<(Window, Theme)>,
    problem: Option<Same<dyn Problem>>,
    drawn: Vec<Drawn>,
    /// The spacing that the elements were placed for. A resize moves them, so that no click in progress is lost.
    spacing: Option<(Size, Option<Rc<Places>>)>,
    cursor: Option<HtmlElement>,
}

impl Tiles {
    /// Gives `grid` the scene's tiles. Values change at once, and looks on [`Self::paint`].
    /// `cursor` is where the keyboard is.
    pub fn show(
        &mut self,
        grid: &Element,
        problem: &Same<dyn Problem>,
        scene: Scene,
        theme: Theme,
        cursor: Cell,
    ) {
        let arrangement = Some((scene.window.clone(), theme));
        if arrangement != self.arrangement || !self.has_elements_for(problem, &scene.tiles) {
            (self.arrangement, self.spacing) = (arrangement, None);
            self.rebuild(grid, &**problem, &scene.tiles, theme);
        }
        self.problem = Some(problem.clone());
        let spacing = Some((scene.layout.pitch, scene.places.clone()));
        if self.spacing != spacing {
            self.spacing = spacing;
            self.place(&scene);
        }
        for (tile, drawn) in scene.tiles.into_iter().zip(&mut self.drawn) {
            if tile.content != drawn.wanted.content {
                set_value(&drawn.element, &tile);
            }
            if tile.is_read != drawn.wanted.is_read {
                set_read(&drawn.element, &tile);
            }
            drawn.wanted = tile;
        }
        let at_cursor = self.drawn.iter().find(|it| it.wanted.cell == cursor);
        let at_cursor = at_cursor.map(|it| it.element.clone());
        if at_cursor != self.cursor {
            if let Some(old) = &self.cursor {
                set(old, "data-cursor", None);
            }
            if let Some(new) = &at_cursor {
                set(new, "data-cursor", Some(""));
            }
            self.cursor = at_cursor;
        }
    }

    /// Brings the tiles in view up to date, and the others too if they are few. Says whether any are left.
    /// If the reader `is_resting`, it takes a frame's worth of the others however many there are.
    pub fn paint(&mut self, theme: Theme, in_view: &Window, is_resting: bool) -> bool {
        let (near, far): (Vec<_>, Vec<_>) = self
            .drawn
            .iter_mut()
            .filter(|it| it.painted != it.wanted)
            .partition(|it| in_view.contains(it.wanted.cell));
        let is_unfinished = far.len() > TILES_PER_FRAME.saturating_sub(near.len());
        let spare = if is_resting || !is_unfinished { TILES_PER_FRAME } else { 0 };
        for drawn in near.into_iter().chain(far.into_iter().take(spare)) {
            patch(&drawn.element, Some(&drawn.painted), &drawn.wanted, &drawn.name, theme);
            drawn.painted.clone_from(&drawn.wanted);
        }
        is_unfinished
    }

    /// Other inputs may give as many cells, but in other places or for other arguments.
    fn has_elements_for(&self, problem: &Same<dyn Problem>, tiles: &[Tile]) -> bool {
        let is_same = self.problem.as_ref().is_some_and(|it| it.identity() == problem.identity());
        let is_for = |(drawn, tile): (&Drawn, &Tile)| {
            let is_alike = || {
                drawn.name == problem.name(tile.cell) && drawn.address == problem.address(tile.cell)
            };
            drawn.wanted.cell == tile.cell && (is_same || is_alike())
        };
        self.drawn.len() == tiles.len() && self.drawn.iter().zip(tiles).all(is_for)
    }

    fn rebuild(
        &mut self,
        grid: &Element,
        problem: &dyn Problem,
        tiles: &[Tile],
        theme: Theme,
    ) -> Option<()> {
        grid.set_text_content(None);
        self.drawn.clear();
        let create = |role: &str, index: (&str, usize)| -> Option<HtmlElement> {
            let element: HtmlElement = page::create("div")?.unchecked_into();
            set(&element, "role", Some(role));
            set(&element, index.0, Some(&(index.1 + 1).to_string()));
            Some(element)
        };
        for tiles in tiles.chunk_by(|a, b| a.cell.i == b.cell.i) {
            let row = create("row", ("aria-rowindex", tiles[0].cell.i))?;
            for tile in tiles {
                let element = create("gridcell", ("aria-colindex", tile.cell.j))?;
                element.set_id(&element_id(tile.cell));
                set(&element, "data-cell", Some(&tile.cell.to_string()));
                let arguments = problem.arguments(tile.cell);
                let arguments = arguments.map(|it| joined(it.iter().map(Value::machine), ","));
                set(&element, "data-args", arguments.as_deref());
                let address = problem.address(tile.cell);
                if let Some(Address { table, pass }) = &address {
                    set(&element, "data-table", Some(table));
                    set(&element, "data-pass", pass.map(|pass| pass.to_string()).as_deref());
                }
                set_value(&element, tile);
                set_read(&element, tile);
                let name = problem.name(tile.cell);
                patch(&element, None, tile, &name, theme);
                row.append_child(&element).ok()?;
                self.drawn.push(Drawn {
                    element,
                    name,
                    address,
                    painted: tile.clone(),
                    wanted: tile.clone(),
                });
            }
            grid.append_child(&row).ok()?;
        }
        Some(())
    }

    fn place(&self, scene: &Scene) {
        for row in self.drawn.chunk_by(|a, b| a.wanted.cell.i == b.wanted.cell.i) {
            let level = scene.centre(row[0].wanted.cell).y;
            if let Some(element) = row[0].element.parent_element() {
                set_length(element.unchecked_ref(), "top", level - scene.layout.pitch.height / 2.0);
            }
            for tile in row {
                let centre = scene.centre(tile.wanted.cell);
                set_length(&tile.element, "left", centre.x);
                if scene.places.is_some() {
                    set_length(&tile.element, "top", centre.y - level);
                }
            }
        }
    }
}

fn set_length(element: &HtmlElement, name: &str, pixels: f64) {
    _ = element.style().set_property(name, &format!("{}px", length(pixels)));
}

fn set_value(element: &Element, tile: &Tile) {
    set(element, "data-value", tile.content.as_ref().map(|content| content.machine.as_str()));
}

fn set_read(element: &Element, tile: &Tile) {
    set(element, "data-read", tile.is_read.then_some(""));
}

fn patch(element: &HtmlElement, old: Option<&Tile>, tile: &Tile, name: &str, theme: Theme) {
    element.set_class_name(&class(tile));
    if old.is_some_and(|old| old.mark == Mark::Current) != (tile.mark == Mark::Current) {
        set(element, "aria-selected", (tile.mark == Mark::Current).then_some("true"));
    }
    if old.and_then(|old| old.caption.as_ref()) != tile.caption.as_ref() {
        set(element, "data-caption", tile.caption.as_deref());
    }
    if old.is_some_and(|old| old.is_wrong) != tile.is_wrong {
        set(element, "data-wrong", tile.is_wrong.then_some(""));
    }
    if old.and_then(Tile::heat) != tile.heat() {
        let colour = tile.heat().map(|heat| heat.colour(theme).to_string());
        _ = element.style().set_property("background-color", &colour.unwrap_or_default());
    }
    if old.is_some_and(|old| (&old.content, old.is_asked) == (&tile.content, tile.is_asked)) {
        return;
    }
    // Changing a text node is cheaper than replacing it.
    let text = element.first_child().unwrap_or_else(|| element.clone().into());
    text.set_text_content(Some(tile.label()));
    let value = tile.content.as_ref().map_or("empty", |content| match content.value {
        Value::Bool(_, word) => word,
        _ => &content.label,
    });
    set(element, "aria-label", Some(&format!("{name}: {value}")));
    if tile.is_asked || old.is_some_and(|old| old.is_asked) {
        set(element, "data-asked", tile.is_asked.then_some(""));
    }
}

fn class(tile: &Tile) -> String {
    let mut names = vec!["cell"];
    match tile.mark {
        Mark::Plain => {}
        Mark::Dimmed => names.push("dimmed"),
        Mark::Lit => names.push("lit"),
        Mark::Path => names.push("path"),
        Mark::Picked => names.push("picked"),
        Mark::Source(role) => names.extend(["read", role.name()]),
        Mark::Current => names.push("current"),
    }
    names.extend(tile.content.is_none().then_some("empty"));
    names.extend(tile.is_round.then_some("round"));
    names.extend(tile.is_wrong.then_some("wrong"));
    names.extend(tile.is_quiet().then_some("held"));
    names.extend(tile.is_faded.then_some("faded"));
    names.extend((tile.is_round && tile.label().chars().count() > 6).then_some("long"));
    names.join(" ")
}

fn set(element: &Element, name: &str, value: Option<&str>) {
    _ = match value {
        Some(value) => element.set_attribute(name, value),
        None => element.remove_attribute(name),
    };
}
