//! Takes over from the browser for long text, which it would freeze the page to insert.
//!
//! The browser's own undo knows nothing of such an edit, so Ctrl+Z for it is here too.

use std::cell::RefCell;
use std::rc::Rc;

use app::read::{MAX_TEXT_BYTES, on_one_line};
use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use js_sys::JsString;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::EventTarget;
use yew::prelude::*;

use crate::host::{js, page};
use crate::ui::widgets::value_of;

/// Text of this many characters is not left to the browser.
const LONG: usize = 4_000;

/// How many long pastes can be undone.
const DEPTH: usize = 5;

/// A field's whole text on either side of an edit.
struct LongPaste {
    from: String,
    to: String,
}

struct Pastes {
    typed: Callback<String>,
    overflow: Callback<()>,
    done: RefCell<Vec<LongPaste>>,
    undone: RefCell<Vec<LongPaste>>,
}

/// Watches the field inside `element` until the listeners are dropped. `typed` hears its whole
/// text after a long edit, and `overflow` of a paste that is past the limit, and so is not made.
pub fn listen(
    element: &EventTarget,
    typed: Callback<String>,
    overflow: Callback<()>,
) -> [EventListener; 3] {
    let pastes =
        Rc::new(Pastes { typed, overflow, done: RefCell::default(), undone: RefCell::default() });
    let on = |name, heard: fn(&Pastes, &Event)| {
        let pastes = pastes.clone();
        page::on_cancelable(element, name, move |event| heard(&pastes, event))
    };
    [on("paste", Pastes::insert), on("beforeinput", Pastes::insert), on("keydown", Pastes::press)]
}

impl Pastes {
    fn insert(&self, event: &Event) {
        let pasted = js::call(event, "clipboardData.getData", &["text".into()]);
        let Some(incoming) = pasted.or_else(|| js::get(event, "data")) else { return };
        let length = incoming.dyn_ref::<JsString>().map_or(0, JsString::length) as usize;
        if length < LONG {
            return;
        }
        event.prevent_default();
        if length > MAX_TEXT_BYTES {
            self.overflow.emit(());
            return;
        }
        let Some(target) = event.target() else { return };
        let from = value_of(event);
        replace_selection(&target, &on_one_line(&incoming.as_string().unwrap_or_default()));

        let mut done = self.done.borrow_mut();
        if done.len() == DEPTH {
            done.remove(0);
        }
        done.push(LongPaste { from, to: value_of(event) });
        self.undone.take();

        // Showing the text and reading it are each a long task, so they get one apiece.
        let typed = self.typed.clone();
        let read = move || typed.emit(js::text(&target, "value").unwrap_or_default());
        Timeout::new(0, read).forget();
    }

    /// Undoes or redoes a long paste, once the browser has undone any keys that came after it.
    fn press(&self, event: &Event) {
        let keys: &KeyboardEvent = event.unchecked_ref();
        if !keys.ctrl_key() && !keys.meta_key() {
            return;
        }
        let (source, destination) = match (keys.key().to_lowercase().as_str(), keys.shift_key()) {
            ("z", false) => (&self.done, &self.undone),
            ("z", true) | ("y", false) => (&self.undone, &self.done),
            _ => return,
        };
        let Some(edit) = source.borrow_mut().pop_if(|edit| edit.to == value_of(event)) else {
            return;
        };
        event.prevent_default();
        self.typed.emit(edit.from.clone());
        destination.borrow_mut().push(LongPaste { from: edit.to, to: edit.from });
    }
}

/// Leaves the caret after the new text.
fn replace_selection(field: &JsValue, text: &str) {
    let edge = |name| js::get(field, name).unwrap_or(0.into());
    let arguments = [text.into(), edge("selectionStart"), edge("selectionEnd"), "end".into()];
    js::call(field, "setRangeText", &arguments);
}
