//! DP Stepper in the browser: `ui` draws the state and sends actions, and `host` is the browser.
//! `docs/architecture.md` is the map.

mod host;
mod ui;

/// Starts the app in the page's `#app` element.
pub fn run() {
    if let Some(root) = host::page::find("#app") {
        ui::count_presses_once();
        yew::Renderer::<ui::App>::with_root(root).render();
    }
}
