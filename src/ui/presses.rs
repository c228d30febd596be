//! One press counts once. An answer changes what lies under the pointer and what has focus, so the
//! second half of a double click, or the repeat of a held key, would answer the next question too.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use wasm_bindgen::JsCast;
use web_sys::{DomRect, KeyboardEvent, MouseEvent};

use super::widgets::closest;
use crate::host::{js, page};

/// What answers or plays when it is clicked. The player's buttons may be clicked fast, and so may
/// whatever has the class `repeats`, since each press of it means the same.
const CLICKED_ONCE: &str = ".panel button:not(.repeats), .arena button, [data-cell], \
    .homework .standing button, .record button";

/// What answers or plays on Enter or Space.
const KEYED_ONCE: &str = ".panel button, .panel input, .arena button, .scroller";

/// The keys that lead a class through the hints of a question and then show its answer.
const LEADING_KEYS: [&str; 4] = ["PageDown", "ArrowRight", "ArrowDown", " "];

/// From now on, stops every echo of a press before any control hears it.
pub fn count_presses_once() {
    // Where the control that was last clicked stood at the time.
    let clicked: Rc<RefCell<Option<DomRect>>> = Rc::default();

    // The second `mousedown` would take focus away from the next question.
    for name in ["mousedown", "click"] {
        let clicked = clicked.clone();
        stop_when(name, move |event: &MouseEvent| {
            let is_again = clicked.borrow().as_ref().is_some_and(|area| is_within(event, area));
            let is_echo = event.detail() > 1 && is_again;
            if name == "click" && !is_echo {
                let control = closest(event, CLICKED_ONCE);
                clicked.replace(control.map(|control| control.get_bounding_client_rect()));
            }
            is_echo
        });
    }
    stop_when("keydown", |event: &KeyboardEvent| event.repeat() && would_answer(event));
}

fn would_answer(event: &KeyboardEvent) -> bool {
    let key = event.key();
    let presses = matches!(key.as_str(), "Enter" | " ") && closest(event, KEYED_ONCE).is_some();
    let leads = LEADING_KEYS.contains(&key.as_str()) && page::find(".presenting .reply").is_some();
    presses || leads
}

fn stop_when<E: JsCast>(name: &'static str, is_echo: impl Fn(&E) -> bool + 'static) {
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    let listener = EventListener::new_with_options(&js::window(), name, options, move |event| {
        if event.dyn_ref().is_some_and(&is_echo) {
            event.prevent_default();
            event.stop_immediate_propagation();
        }
    });
    listener.forget();
}

/// A touch screen counts quick taps on two neighbouring controls as a double tap.
fn is_within(event: &MouseEvent, area: &DomRect) -> bool {
    let (x, y) = (f64::from(event.client_x()), f64::from(event.client_y()));
    // The pointer's place is rounded down to a whole pixel.
    (area.left().floor()..=area.right()).contains(&x)
        && (area.top().floor()..=area.bottom()).contains(&y)
}
