//! The table on the page, at any size: numbered cells or a heat map, to scroll, zoom and walk.

mod flights;
mod gestures;
mod go_to;
mod heat_map;
mod placed;
mod slots;
mod table;
mod tiles;

use app::problems::common::{Legend, subproblems};
use app::session::Screen;
use app::state::TabState;
use dp::scene::Theme;
use placed::PlacedView;
pub use slots::slots;
use table::TableView;
use yew::prelude::*;

use super::Same;
use super::room::Room;

/// `table` above what its colours mean, if that needs saying.
pub fn with_legend(table: Html, legend: Option<Legend>) -> Html {
    html! {
        <div class="board">
            <key="table">{ table }</>
            <key="legend">if let Some(Legend { title, ends: [low, high], is_signed, .. }) = legend {
                <div class="board-footer">
                    <div class="legend">
                        <span>{ title }</span>
                        <span>{ low }</span>
                        <span class={classes!("ramp", is_signed.then_some("signed"))} />
                        <span>{ high }</span>
                    </div>
                </div>
            }</>
        </div>
    }
}

/// The table alone. Without the reader's `place`, it cannot be zoomed nor its cells selected.
pub fn table(
    screen: &Screen,
    place: Option<&TabState>,
    is_presenting: bool,
    is_editable: bool,
    theme: Theme,
) -> Html {
    let (problem, board) = (Same(screen.problem.clone()), screen.board.clone());
    let (zoom, cursor) = place.map_or((None, None), |place| (place.zoom, place.cell));
    let is_interactive = place.is_some();
    let note = board.is_graph.then(|| {
        let layered = problem.subproblems().and_then(|graph| graph.layered());
        html! { <p class="graph-note">{ layered.err().unwrap_or(subproblems::MEANING) }</p> }
    });
    let draw = Callback::from(move |room| {
        let (problem, board) = (problem.clone(), board.clone());
        let placed = problem.placed(&board, room);
        let table = table::Props {
            problem,
            board,
            room,
            zoom,
            cursor,
            theme,
            is_interactive,
            is_presenting,
        };
        match placed {
            Some(placed) => {
                html! { <PlacedView {table} placed={Same(placed.into())} {is_editable} /> }
            }
            None => html! { <TableView ..table /> },
        }
    });
    html! { <><key="note">{ note }</><Room key="room" {draw} /></> }
}
