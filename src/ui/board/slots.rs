//! The array of One row, under the table.

use std::rc::Rc;

use app::session::Screen;
use dp::Window;
use dp::scene::{Axis, CellContent, Layout, Mark, Theme};
use dp::text::grouped;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use crate::host::page;
use crate::ui::drawing::pixels;

/// The most slots shown at once, if they stand for rows, and if for columns.
const MOST_SLOTS: [usize; 2] = [12, 24];

/// The width of `row[9]` and of `row[10]` in the smallest type.
const NAME_WIDTHS: [f64; 2] = [36.0, 43.0];

/// The slots around the one just written, and the value that is saved beside them.
pub fn slots(screen: &Screen, theme: Theme) -> Html {
    let (Some(moment), Some(row)) = (screen.board.one_row_step, screen.one_row()) else {
        return Html::default();
    };
    let (problem, order) = (&screen.problem, screen.problem.schedule());
    let written = order.filled_last(moment).unwrap_or_default();
    let is_by_columns = row.axis == Axis::Columns;
    let window = Window::around(written, MOST_SLOTS[usize::from(is_by_columns)], order.extent());
    let (shown, all) = match row.axis {
        Axis::Rows => (&window.rows, order.extent().rows),
        Axis::Columns => (&window.columns, order.extent().columns),
    };
    let item = |id: String, name: String, content: Option<Rc<CellContent>>, class| {
        let (label, style) = match content {
            Some(it) => (it.label.clone(), format!("background:{}", it.heat.colour(theme))),
            None => ("\u{a0}".into(), String::new()),
        };
        html! {
            <li key={id.clone()} class={classes!(class)} data-slot={id.clone()}>
                <small>{ name }</small>
                <span ~style={style}>{ label }</span>
            </li>
        }
    };
    let slots = shown.clone().zip(screen.slots(&window)).map(|(slot, tile)| {
        let class = (tile.mark == Mark::Current).then_some("current");
        item(row.index(slot).to_string(), row.slot_name(slot), tile.content, class)
    });
    let saved = row.saved.is_some().then(|| {
        let content = screen.saved().map(|cell| problem.content(cell));
        item("saved".into(), "saved".into(), content, Some("saved"))
    });
    let [first, last] = [shown.start, shown.end - 1].map(|slot| row.index(slot));
    let name = format!("One array, slots {first} to {last} of {}", grouped(all));
    let has_every_column = is_by_columns && shown.len() == all;
    let class = classes!("slots", "scrolls", has_every_column.then_some("every-column"));
    html! { <ol {class} aria-label={name} tabindex="0">{ for slots.chain(saved) }</ol> }
}

/// Puts each slot under its column, if they all fit. Only the table knows its layout, once drawn.
pub(super) fn align(layout: &Layout) {
    let Some(strip) = page::find(".slots") else { return };
    let fits = strip.matches(".every-column").unwrap_or(false)
        && layout.whole_size().width <= layout.view.width + 1.0
        && layout.pitch.width >= NAME_WIDTHS[usize::from(layout.style.extent.columns > 10)];
    let lengths = pixels(&[
        ("--band-x", layout.bands.width),
        ("--column", layout.pitch.width),
        ("--tile-x", layout.tile.width),
        ("--font", layout.font),
    ]);
    _ = strip.toggle_attribute_with_force("data-aligned", fits);
    strip.unchecked_into::<HtmlElement>().style().set_css_text(&lengths);
}
