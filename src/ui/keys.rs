//! The keys that work anywhere on the page, and the list of all keys.

use std::cell::Cell;

use app::browser::Store;
use app::page::PageEvent;
use app::session::Seek;
use gloo::events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent};
use yew::prelude::*;

use super::widgets::{checkbox, closest};
use crate::host::storage::Storage;
use crate::host::{js, page};

/// Where the device remembers that "?" is turned off.
const QUESTION_MARK_KEY: &str = "question-mark";

thread_local! {
    /// Speech input types characters by accident, so a shortcut of one must be optional
    /// (WCAG 2.1.4). It is held here too, since a sandboxed frame has no storage.
    static HEARS_QUESTION_MARK: Cell<bool> =
        Cell::new(Storage::Device.get(QUESTION_MARK_KEY).as_deref() != Some("off"));
}

/// Also closes menus, which listen for the same events.
pub fn listen(commanded: &Callback<PageEvent>) -> [EventListener; 3] {
    ["keydown", "click", "focusin"].map(|name| {
        let commanded = commanded.clone();
        page::on_cancelable(&js::window(), name, move |event| {
            close_menus(event);
            if name == "keydown"
                && let Some(command) = command(event.unchecked_ref())
            {
                event.prevent_default();
                commanded.emit(command);
            }
        })
    })
}

/// A clicker sends PageUp and PageDown, which work whatever has focus. Its Escape and "." do nothing.
fn command(event: &KeyboardEvent) -> Option<PageEvent> {
    if event.ctrl_key() || event.meta_key() || event.alt_key() || event.default_prevented() {
        return None;
    }
    let is_presenting = page::find(".presenting").is_some();
    // With nothing to step and no deck to hand back to, the keys are left to scroll the page.
    let is_idle = page::find(".app:not(.embedded, .presenting) .player.idle").is_some();
    let is_within = |selector| closest(event, selector).is_some();
    let is_typing = is_within("textarea, select, input[type=text]");
    let has_own_arrows = is_typing || is_within("input[type=range], .scrolls, dialog");
    // Autofill sends key events that have no key.
    let key = js::text(event, "key")?;
    let seek = match key.as_str() {
        _ if is_within("dialog") && !is_presenting => return None,
        "?" if !is_typing && HEARS_QUESTION_MARK.get() => return Some(PageEvent::ListKeys),
        _ if is_idle => return None,
        "PageDown" => Seek::Next,
        "PageUp" => Seek::Previous,
        _ if has_own_arrows => return None,
        "ArrowRight" => Seek::Next,
        "ArrowLeft" => Seek::Previous,
        "ArrowDown" if is_presenting => Seek::Next,
        "ArrowUp" if is_presenting => Seek::Previous,
        " " if is_presenting && !is_within("button, summary, input") => Seek::Next,
        "Home" if is_presenting => Seek::First,
        "End" if is_presenting => Seek::Last,
        _ => return None,
    };
    Some(PageEvent::Key { seek, is_from_clicker: key.starts_with("Page") })
}

/// Closes an open menu on Escape, a clicker's step or a choice, and when a click or the focus lands outside it.
fn close_menus(event: &Event) {
    let Some(menu) = page::find("details.menu[open]") else { return };
    let is_inside = closest(event, "details.menu").is_some_and(|around| around == menu);
    let is_done = match event.type_().as_str() {
        "keydown" => js::text(event, "key")
            .is_some_and(|key| ["Escape", "PageDown", "PageUp"].contains(&key.as_str())),
        "click" => !is_inside || closest(event, ".menu-items > button").is_some(),
        _ => !is_inside,
    };
    if is_done {
        if is_inside && page::find("dialog[open]").is_none() {
            page::focus("details.menu[open] > summary");
        }
        _ = menu.remove_attribute("open");
    }
}

pub fn list() -> Html {
    const KEYS: [(&str, &str); 11] = [
        ("Page Down, Page Up", "Next and previous step, whatever has focus. Clickers send these."),
        ("→, ←", "Next and previous step, outside fields and the table"),
        ("Space, ↓, ↑", "Step while presenting"),
        ("Home, End", "First and last step while presenting"),
        ("Arrows in the table", "Move one cell, or ten with Shift"),
        ("Enter in the table", "Pick the cell, let go of it, or zoom in to it"),
        ("Escape in the table", "Let go of the cell, unless presenting"),
        ("+, − in the table", "Zoom a large table"),
        ("↓, ↑ in a cell’s options", "Show the next or the previous choice"),
        ("Escape", "Close a menu or this list, or leave full screen"),
        ("?", "Show this list"),
    ];
    html! {
        <div class="stack">
            <dl class="keys">
                for (keys, effect) in KEYS {
                    <dt>{ keys }</dt>
                    <dd>{ effect }</dd>
                }
            </dl>
            <QuestionMarkSwitch />
        </div>
    }
}

#[component]
fn QuestionMarkSwitch() -> Html {
    let redraw = use_force_update();
    let change = Callback::from(move |is_on| {
        HEARS_QUESTION_MARK.set(is_on);
        Storage::Device.set(QUESTION_MARK_KEY, if is_on { "on" } else { "off" });
        redraw.force_update();
    });
    checkbox("The ? key shows this list", HEARS_QUESTION_MARK.get(), change)
}
