//! How much text the editor takes, and how much it colours. A browser needs many seconds to put
//! megabytes into a field, so size is tested before anything else is done.

use dp::text::grouped;
use gloo::events::{EventListener, EventListenerOptions};
use runner::Program;
use wasm_bindgen::JsCast;
use web_sys::{EventTarget, InputEvent};

/// Several times a program's limit, so that one which is too long can be trimmed here.
const MOST_PASTED_BYTES: usize = 5 * Program::MAX_LENGTH;

const MOST_COLOURED_BYTES: usize = 3 * Program::MAX_LENGTH / 2;
const MOST_COLOURED_LINES: usize = 2_000;

pub fn can_be_coloured(text: &str) -> bool {
    text.len() <= MOST_COLOURED_BYTES && text.lines().count() <= MOST_COLOURED_LINES
}

/// Keeps out of a field any text that is far too long, and hands `refused` a message.
pub fn guard(field: &EventTarget, refused: impl Fn(String) + 'static) -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(field, "beforeinput", options, move |event| {
        let bytes = event.dyn_ref().and_then(InputEvent::data).map_or(0, |text| text.len());
        if bytes > MOST_PASTED_BYTES {
            event.prevent_default();
            refused(format!(
                "Not pasted: that text is {} KB, and the limit for a program is {} KB.",
                grouped(bytes.div_ceil(1024)),
                Program::MAX_LENGTH / 1024
            ));
        }
    })
}
