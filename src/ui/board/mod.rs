//! The table on the page, at any size: numbered cells or a heat map, scrolled, zoomed and walked by keyboard.

mod camera;
mod gestures;
mod go_to;
mod heat_map;
mod legend;
mod table;
mod tiles;

use yew::prelude::*;

use super::room::Room;
use super::widgets::div;
use super::{Same, Ui};
use crate::session::Screen;
use table::Table;

/// The table with its legend.
pub fn picture(ui: &Ui, screen: &Screen) -> Html {
    div("board", vec![table(ui, screen, true), legend::footer(ui, screen)])
}

/// The table alone. Unless `is_interactive`, its cells cannot be selected.
pub fn table(ui: &Ui, screen: &Screen, is_interactive: bool) -> Html {
    let (problem, board, theme, dispatch) =
        (Same(screen.problem.clone()), screen.board.clone(), ui.theme, ui.dispatch.clone());
    let place = ui.session.lesson.place();
    let (zoom, cursor) =
        (place.zoom.filter(|_| is_interactive), place.cell.filter(|_| is_interactive));
    let draw = Callback::from(move |room| {
        let (problem, board, dispatch) = (problem.clone(), board.clone(), dispatch.clone());
        html! { <Table {problem} {board} {room} {zoom} {cursor} {theme} {is_interactive} {dispatch} /> }
    });
    html! { <Room {draw} /> }
}
