//! DP Stepper teaches dynamic programming one cell at a time. `docs/architecture.md` is the map.

// From the most general to the most particular. Only the last two know the browser.
mod random;
mod text;

mod read;

mod dp;
mod judge;
mod listing;
mod scene;

mod problem;

mod problems;

mod design;
mod practice;

mod lesson;
mod session;

mod guide;

mod course;
mod export;

mod host;
mod ui;

#[cfg(test)]
mod testing;

/// Starts the app in the page's `#app` element.
pub fn run() {
    if let Some(root) = host::page::find("#app") {
        ui::count_presses_once();
        yew::Renderer::<ui::App>::with_root(root).render();
    }
}
