//! The drawn problem on the page, and its share of the card that holds the table.

mod handles;
mod press;
mod view;

use app::session::{Screen, Session};
use dp::scene::Theme;
use view::DrawnProblem;
pub use view::view;
use yew::prelude::*;

use super::Same;
use super::widgets::note;

/// `table` under the drawing of its problem, or beside it.
pub fn beside(session: &Session, screen: &Screen, theme: Theme, table: Html) -> Html {
    let (problem, board) = (Same(screen.problem.clone()), screen.board.clone());
    let is_editable = session.may_adjust();
    html! {
        <div class="drawn">
            <key="drawing">
                if session.state.tab.has_program() {
                    <DrawnProblem {problem} {board} {is_editable} {theme} />
                }
            </>
            <key="too large">{ note("quiet undrawn", screen.problem.why_no_drawing()) }</>
            <key="table">{ table }</>
            <key="refusal">
                if let Some(reason) = &session.refused_adjustment {
                    <p class="alert" role="alert">{ reason }</p>
                }
            </>
        </div>
    }
}
