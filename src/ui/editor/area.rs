//! The editor's `<textarea>`, with its places in bytes rather than in UTF-16 units.

use std::ops::Range;

use app::editor::indent::Retyping;
use web_sys::{Event, HtmlTextAreaElement};

use crate::host::js;

pub struct Area(pub HtmlTextAreaElement);

impl Area {
    pub fn text(&self) -> String {
        self.0.value()
    }

    pub fn selection(&self) -> Range<usize> {
        let text = self.text();
        let edge = |units: Option<u32>| to_bytes(&text, units.unwrap_or(0));
        let (start, end) = (self.0.selection_start(), self.0.selection_end());
        edge(start.ok().flatten())..edge(end.ok().flatten())
    }

    fn select(&self, range: &Range<usize>) {
        let text = self.text();
        let units = |bytes: usize| text.get(..bytes).unwrap_or(&text).encode_utf16().count() as u32;
        _ = self.0.set_selection_range(units(range.start), units(range.end));
    }

    /// Makes the change as if it were typed, so that the browser's own undo can take it back.
    pub fn apply(&self, change: &Retyping) {
        if self.text()[change.replaced.clone()] == change.text {
            return;
        }
        _ = self.0.focus();
        self.select(&change.replaced);
        let name = if change.text.is_empty() { "delete" } else { "insertText" };
        if !command(name, &change.text) {
            _ = self.0.set_range_text(&change.text);
            if let Ok(event) = Event::new("input") {
                event.init_event_with_bubbles("input", true);
                _ = self.0.dispatch_event(&event);
            }
        }
        self.select(&change.selection);
    }

    pub fn undo(&self) {
        _ = self.0.focus();
        command("undo", "");
    }
}

/// `execCommand` is deprecated, but nothing else edits a field and keeps its undo history.
fn command(name: &str, text: &str) -> bool {
    let arguments = [name.into(), false.into(), text.into()];
    js::call(&js::window(), "document.execCommand", &arguments).is_some_and(|done| done.is_truthy())
}

fn to_bytes(text: &str, units: u32) -> usize {
    let mut passed = 0;
    for (at, character) in text.char_indices() {
        if passed >= units as usize {
            return at;
        }
        passed += character.len_utf16();
    }
    text.len()
}
