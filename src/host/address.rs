//! The address bar, and the state of its history entry.

use app::export::package::LESSON_META;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Event, HashChangeEvent};

use super::{js, page};

/// Safari throws after 100 history writes in 30 seconds.
pub const WRITE_INTERVAL_MS: u32 = 400;

/// The key of our text within `history.state`.
const STATE_KEY: &str = "dpStepper";

/// The address's own link, or else the one that this file was saved with.
pub fn link() -> String {
    link_in(&href())
}

/// The link that a `hashchange` event brings. The address itself may have been overwritten since.
pub fn changed_to(event: &Event) -> String {
    match event.dyn_ref().map(HashChangeEvent::new_url) {
        Some(address) if !address.is_empty() => link_in(&address),
        _ => link(),
    }
}

/// The text that [`replace`] left in this history entry.
pub fn state() -> Option<String> {
    js::text(&js::window().history().ok()?.state().ok()?, STATE_KEY)
}

/// Whether this page is here by a reload.
pub fn is_reload() -> bool {
    let entries = js::call(&js::window(), "performance.getEntriesByType", &["navigation".into()]);
    entries.and_then(|list| js::text(&list, "0.type")).is_some_and(|kind| kind == "reload")
}

/// Rewrites this history entry without adding one, since a frame shares the history with its host.
/// Without a `link` the address stays. A `srcdoc` frame refuses, and then nothing happens.
pub fn replace(state: &str, link: Option<&str>) {
    let Ok(history) = js::window().history() else { return };
    let state = js::object(&[(STATE_KEY, JsValue::from(state))]);
    let address = link.map(|link| base() + link);
    _ = history.replace_state_with_url(&state, "", address.as_deref());
}

/// Adds a history entry with the same address and no state.
pub fn push() {
    if let Ok(history) = js::window().history() {
        _ = history.push_state(&JsValue::NULL, "");
    }
}

/// Opens `link` as a new history entry, so that Back returns to this screen.
pub fn go(link: &str) {
    _ = js::window().location().set_hash(link);
}

/// The app's address, unless it is a file or a frame that nobody else could open.
pub fn web_base() -> Option<String> {
    Some(base()).filter(|base| base.starts_with("http"))
}

pub fn is_only_this_computer() -> bool {
    let name = js::window().location().hostname().unwrap_or_default();
    ["localhost", "127.0.0.1", "[::1]"].contains(&name.as_str())
}

fn href() -> String {
    js::window().location().href().unwrap_or_default()
}

fn base() -> String {
    href().split('#').next().unwrap_or_default().into()
}

fn link_in(address: &str) -> String {
    match address.split_once('#') {
        Some((_, fragment)) if !fragment.is_empty() => format!("#{fragment}"),
        _ => page::meta(LESSON_META),
    }
}
