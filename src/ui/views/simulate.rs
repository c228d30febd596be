//! One match played out on the lattice, and many played for their share.

use app::problems::series::explain;
use app::problems::series::simulate::{BATCH_SIZES, Winner, walk_chart};
use app::session::{Action, Draw, Screen, Setting};
use dp::Cell;
use dp::text::grouped;
use yew::prelude::*;

use super::batch::BatchRun;
use crate::ui::Ui;
use crate::ui::drawing::figure;
use crate::ui::widgets::segments;

pub fn panel(ui: &Ui, screen: &Screen, scores: &[Cell]) -> Vec<Html> {
    let longest = ui.session.state.series.setting.longest();
    vec![
        html! { <h2>{ screen.status.trim_end_matches('.') }</h2> },
        next_game(ui, scores),
        figure(&walk_chart(&ui.session.series().solution, scores, longest), ui.theme),
        many_matches(ui),
    ]
}

fn next_game(ui: &Ui, scores: &[Cell]) -> Html {
    let lattice = ui.session.series().solution.lattice;
    let is_over = scores.last().is_some_and(|score| lattice.is_over(*score));
    let win = |label, class, winner| {
        ui.button(label, if is_over { "spent repeats" } else { class }, Action::Win(winner))
    };
    let by_hand = &ui.session.state.series.by_hand;
    let next = match by_hand.get(scores.len() - 1) {
        Some(Some(_)) if !is_over => " to replay the game that you chose.",
        _ => " to leave a game to chance.",
    };
    html! {
        <div class="row">
            { win("A wins a game", "take ahead repeats", Winner::A) }
            { win("B wins a game", "take behind repeats", Winner::B) }
            if !ui.session.is_next_taken {
                <p class="quiet by-chance">{ "Or press " }<strong>{ "Next" }</strong>{ next }</p>
            }
        </div>
    }
}

fn many_matches(ui: &Ui) -> Html {
    let state = &ui.session.state.series;
    let (setting, seed) = (state.setting, state.place.seed_or_default());
    let exact = ui.session.series().solution.chance(setting.score);
    let heading = format!(
        "Run many matches from {} (exact chance {})",
        explain::score(setting.score),
        explain::percent(&exact)
    );
    let labels = BATCH_SIZES.map(grouped);
    let sizes = segments(
        "Matches to run",
        &labels.each_ref().map(String::as_str),
        BATCH_SIZES.iter().position(|size| Some(*size) == state.runs),
        ui.settings(&BATCH_SIZES.map(Setting::Runs)),
    );
    html! {
        <div class="stack answer">
            <h3>{ heading }</h3>
            <div class="row">{ sizes }{ ui.draw_button("New seed", Draw::Seed) }</div>
            if let Some(target) = state.runs {
                <BatchRun {setting} {seed} {target} exact={exact.share()} theme={ui.theme} />
            }
        </div>
    }
}
