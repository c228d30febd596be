//! The table on the page, at any size: numbered cells or a heat map, to scroll, zoom and walk.

mod camera;
mod flights;
mod gestures;
mod go_to;
mod heat_map;
mod legend;
mod lookup;
mod table;
mod tiles;

use app::session::Screen;
use table::Table;
use yew::prelude::*;

use super::room::Room;
use super::{Same, Ui};

/// The table with its legend.
pub fn picture(ui: &Ui, screen: &Screen) -> Html {
    html! {
        <div class="board">
            { table(ui, screen, true) }
            { legend::footer(ui, screen) }
        </div>
    }
}

/// The table alone. Unless `is_interactive`, its cells cannot be selected.
pub fn table(ui: &Ui, screen: &Screen, is_interactive: bool) -> Html {
    let problem = Same(screen.problem.clone());
    let board = screen.board.clone();
    let dispatch = ui.dispatch.clone();
    let theme = ui.theme;
    let is_presenting = ui.session.state.frame.is_presenting;
    let place = ui.session.state.place();
    let (zoom, cursor) = if is_interactive { (place.zoom, place.cell) } else { (None, None) };
    let draw = Callback::from(move |room| {
        html! {
            <Table
                problem={problem.clone()}
                board={board.clone()}
                dispatch={&dispatch}
                {room}
                {zoom}
                {cursor}
                {theme}
                {is_interactive}
                {is_presenting}
            />
        }
    });
    html! { <Room {draw} /> }
}
