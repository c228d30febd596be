//! Keeps the lines that matter in view. It only scrolls, so the caret stays where it is.

use std::cell::Cell;
use std::ops::Range;

use dp::Span;
use dp::scene::shift;
use gloo::events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{DomRect, Element};
use yew::prelude::*;

use super::lines::BLOCK;
use crate::host::js;
use crate::host::page::SizeWatch;
use crate::ui::hooks::use_held;
use crate::ui::widgets::closest;

/// Left free beside the statement, in pixels.
const MARGIN: f64 = 12.0;

/// An editor of fewer pixels stays at its margin, or it would lose the start of every line.
const NARROW: f64 = 400.0;

#[derive(Clone, Default, PartialEq)]
pub struct Following {
    /// Each change of it brings the lit line back into view.
    pub step: Option<AttrValue>,
    pub is_playing: bool,
    /// What to show in place of the lit line.
    pub start: Option<Span>,
}

pub struct View {
    pub scroller: NodeRef,
    pub scrolled: Callback<Event>,
    pub top_block: usize,
}

/// What the reader has done that following would undo.
#[derive(Default)]
struct Reader {
    /// From a key or a click in the field until they leave it, or step from within it.
    is_typing: Cell<bool>,
    /// Since Play was last pressed.
    has_scrolled: Cell<bool>,
}

impl Reader {
    fn hear(&self, event: &Event) {
        match event.type_().as_str() {
            "keydown" if is_from_clicker(event) => self.is_typing.set(false),
            // A whole new program has no place in it yet.
            "beforeinput" => self.is_typing.set(!replaces_everything(event)),
            "click" => self.is_typing.set(closest(event, "textarea").is_some()),
            "focusout" => self.is_typing.set(false),
            _ => self.has_scrolled.set(true),
        }
    }
}

fn is_from_clicker(event: &Event) -> bool {
    js::text(event, "key").is_some_and(|key| key.starts_with("Page"))
}

fn replaces_everything(event: &Event) -> bool {
    let area = super::Area(event.target_unchecked_into());
    area.selection().len() == area.text().len()
}

#[hook]
pub fn use_view(wanted: Option<Range<usize>>, following: &Following, line_count: usize) -> View {
    let scroller = use_node_ref();
    let reader = use_ref(Reader::default);
    let top_block = use_state_eq(|| 0);

    let size = use_state_eq(|| [0; 2]);
    let set_size = size.setter();
    use_held(scroller.clone(), move |scroller| {
        let scroller: Element = scroller.cast()?;
        let measured = scroller.clone();
        let measure = move |()| set_size.set([measured.client_width(), measured.client_height()]);
        Some(SizeWatch::new(&scroller, measure.into()))
    });
    let listener = reader.clone();
    use_held(scroller.clone(), move |scroller| {
        let scroller = scroller.get()?;
        Some(["keydown", "beforeinput", "click", "focusout", "wheel", "pointerdown"].map(|name| {
            let reader = listener.clone();
            EventListener::new(&scroller, name, move |event| reader.hear(event))
        }))
    });
    let (player, is_playing) = (reader.clone(), following.is_playing);
    use_effect_with(is_playing, move |_| player.has_scrolled.set(false));
    let (node, is_definition) = (scroller.clone(), following.start.is_some());
    use_effect_with((wanted, following.step.clone(), *size), move |(wanted, ..)| {
        let is_busy = reader.is_typing.get() || (is_playing && reader.has_scrolled.get());
        if let (Some(scroller), Some(lines), false) = (node.cast(), wanted, is_busy) {
            reveal(&scroller, lines, is_definition);
        }
    });

    let set_top = top_block.setter();
    let scrolled = Callback::from(move |event: Event| {
        let scroller: Element = event.target_unchecked_into();
        let share = f64::from(scroller.scroll_top()) / f64::from(scroller.scroll_height());
        set_top.set((share * line_count as f64) as usize / BLOCK);
    });
    View { scroller, scrolled, top_block: *top_block }
}

/// Lines that are out of view go to the middle, so that those around them show too. Of a definition
/// that is too tall, the end shows: the recurrence is there, and the docstring at its start.
fn reveal(scroller: &Element, lines: &Range<usize>, is_definition: bool) -> Option<()> {
    let find = |selector: &str| scroller.query_selector(selector).ok().flatten();
    let line = |number: usize| find(&format!("[data-number='{number}']"));
    let first = line(lines.start + 1)?;
    let last = line(lines.end).unwrap_or_else(|| first.clone());
    let (top, bottom) = (bounds(&first).top(), bounds(&last).bottom());
    let view = bounds(scroller);
    let height = f64::from(scroller.client_height());
    let top = if is_definition { top.max(bottom - height) } else { top };
    let is_in_view = shift(top..bottom, view.top()..view.top() + height) == 0.0;
    let spare = (height - (bottom - top)).max(0.0);
    let down = if is_in_view { 0.0 } else { top - view.top() - spare / 2.0 };
    let across = slide(scroller, &first).unwrap_or(0.0) - f64::from(scroller.scroll_left());
    scroller.scroll_by_with_x_and_y(across, down);
    Some(())
}

/// How far from the margin to slide, so that a line's statement is whole. `None` if it cannot be.
fn slide(scroller: &Element, line: &Element) -> Option<f64> {
    let words = line.query_selector_all(".ran").ok()?;
    let word = |index: u32| words.get(index).map(|word| bounds(word.unchecked_ref()));
    let (start, end) = (word(0)?.left(), word(words.length() - 1)?.right() + MARGIN);
    let left = bounds(line).left();
    let width = f64::from(scroller.client_width());
    (width >= NARROW && end - start <= width).then(|| shift(start..end, left..left + width))
}

fn bounds(element: &Element) -> DomRect {
    element.get_bounding_client_rect()
}
