//! The address bar.

use web_sys::Event;

use super::js;

/// The address that a `hashchange` event brings. The page's own may have been overwritten since.
pub fn changed_to(event: &Event) -> String {
    js::text(event, "newURL").filter(|address| !address.is_empty()).unwrap_or_else(href)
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

pub fn href() -> String {
    js::window().location().href().unwrap_or_default()
}

pub fn base() -> String {
    href().split('#').next().unwrap_or_default().into()
}
