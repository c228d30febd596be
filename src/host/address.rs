//! The address bar.

use wasm_bindgen::JsValue;

use super::storage::Storage;
use super::{js, page};
use crate::export::package::LESSON_META;

/// Safari throws after 100 history writes in 30 seconds.
pub const WRITE_INTERVAL_MS: u32 = 400;

const UNWRITTEN: &str = "unwritten";

fn location(part: &str) -> String {
    js::text(&js::window(), &format!("location.{part}")).unwrap_or_default()
}

/// The link to open on: the address's own, or else the one that this file was saved with.
pub fn opening_link() -> String {
    let fragment = location("hash");
    let navigations =
        js::call(&js::window(), "performance.getEntriesByType", &["navigation".into()]);
    let is_reload =
        navigations.and_then(|list| js::text(&list, "0.type")).is_some_and(|kind| kind == "reload");
    let unwritten = Storage::Tab.take(UNWRITTEN).filter(|_| is_reload);
    match unwritten.as_ref().map(|kept| kept.split('\n').collect::<Vec<_>>()).as_deref() {
        Some([link, recent @ ..]) if recent.contains(&fragment.as_str()) => (*link).into(),
        _ if fragment.is_empty() => page::meta(LESSON_META),
        _ => fragment,
    }
}

/// The last two fragments that stood for the screen. A reload may come back on either: writes are held back,
/// and one can land after the reload has begun.
pub struct Recent([String; 2]);

impl Recent {
    pub fn now() -> Self {
        Self([location("hash"), location("hash")])
    }

    /// Replaces the fragment without adding to the history, which a frame shares with its host.
    pub fn write(&mut self, link: &str) {
        let before = location("hash");
        js::call(
            &js::window(),
            "history.replaceState",
            &[JsValue::NULL, "".into(), (base() + link).into()],
        );
        self.0 = [before, location("hash")];
    }

    /// Has a reload on either fragment open `link` instead.
    pub fn keep_for_reload(&self, link: &str) {
        Storage::Tab.set(UNWRITTEN, &format!("{link}\n{}\n{}", self.0[0], self.0[1]));
    }
}

fn base() -> String {
    location("href").split('#').next().unwrap_or_default().into()
}

/// The app's address, unless it is a file or a frame that nobody else could open.
pub fn web_base() -> Option<String> {
    Some(base()).filter(|base| base.starts_with("http"))
}

pub fn is_only_this_computer() -> bool {
    ["localhost", "127.0.0.1", "[::1]"].contains(&location("hostname").as_str())
}

/// The link that a `hashchange` event brings. The address itself may have been overwritten since.
pub fn changed_to(event: &web_sys::Event) -> String {
    let address = js::text(event, "newURL")
        .filter(|address| !address.is_empty())
        .unwrap_or_else(|| location("href"));
    address.find('#').map_or_else(|| page::meta(LESSON_META), |start| address[start..].into())
}
