//! The game's table view once it is full: the verdict and the optimal moves.

use app::problems::game::explain;
use app::session::{Screen, TracedGame};
use yew::prelude::*;

use super::moves::MoveList;
use crate::ui::Same;
use crate::ui::widgets::{flag, note, paragraph};

/// Once the table is full. `shown` counts the moves made, and `step` explains the selected cell.
pub fn panel(
    game: &TracedGame,
    screen: &Screen,
    shown: usize,
    step: Html,
    is_next_taken: bool,
) -> Vec<Html> {
    let story = match (&screen.derivation, shown.checked_sub(1)) {
        (Some(_), _) => step,
        (None, Some(index)) => {
            paragraph("story", &screen.problem.explain_move(&game.line.trail(shown).trace, index))
        }
        (None, None) => Html::default(),
    };
    let list = match shown {
        0 if is_next_taken => Html::default(),
        0 => paragraph("quiet", &"Press *Next* to read the best moves off the table.".into()),
        _ => html! { <MoveList line={Same(game.line.clone())} {shown} /> },
    };
    let count = if shown > 0 { game.line_count.map(explain::line_count) } else { None };
    vec![verdict(game), story, list, note("quiet line-count", count)]
}

fn verdict(game: &TracedGame) -> Html {
    let [first, second] = game.line.totals();
    html! {
        <div
            class="verdict"
            data-result=""
            data-margin={(first - second).to_string()}
            data-first-total={first.to_string()}
            data-second-total={second.to_string()}
            data-first-wins={flag(first >= second)}
        >
            <h2>{ explain::verdict(&game.line) }</h2>
            { paragraph("quiet", &explain::verdict_reason(&game.solution, &game.line)) }
        </div>
    }
}
