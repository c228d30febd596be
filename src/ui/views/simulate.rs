//! One match played out on the lattice, and many played for their share.

use app::problems::series::simulate::{BATCH_SIZES, Winner, walk_chart};
use app::problems::series::{Chances, explain};
use app::session::{Action, Draw, Setting};
use app::state::SeriesTab;
use dp::Cell;
use dp::scene::Theme;
use dp::text::grouped;
use yew::prelude::*;

use super::batch::BatchRun;
use crate::ui::dispatch;
use crate::ui::drawing::figure;
use crate::ui::widgets::segments;

pub fn walk(tab: &SeriesTab, chances: &Chances, scores: &[Cell], theme: Theme) -> Html {
    figure(&walk_chart(chances, scores, tab.setting.longest()), theme)
}

pub fn next_game(tab: &SeriesTab, chances: &Chances, scores: &[Cell], is_next_taken: bool) -> Html {
    let is_over = scores.last().is_some_and(|score| chances.lattice.is_over(*score));
    let win = |label, class, winner| {
        dispatch::button(label, if is_over { "spent repeats" } else { class }, Action::Win(winner))
    };
    let next = match tab.by_hand.get(scores.len() - 1) {
        Some(Some(_)) if !is_over => " to replay the game that you chose.",
        _ => " to leave a game to chance.",
    };
    html! {
        <div class="row">
            { win("A wins a game", "take ahead repeats", Winner::A) }
            { win("B wins a game", "take behind repeats", Winner::B) }
            if !is_next_taken {
                <p class="quiet by-chance">{ "Or press " }<strong>{ "Next" }</strong>{ next }</p>
            }
        </div>
    }
}

pub fn many_matches(
    &SeriesTab { setting, runs, .. }: &SeriesTab,
    chances: &Chances,
    seed: u64,
    theme: Theme,
) -> Html {
    let exact = chances.chance(setting.score);
    let heading = format!(
        "Run many matches from {} (exact chance {})",
        explain::score(setting.score),
        explain::percent(&exact)
    );
    let sizes = BATCH_SIZES.map(|size| (size, grouped(size)));
    let sizes = segments("Matches to run", sizes, runs.unwrap_or(0), dispatch::set(Setting::Runs));
    html! {
        <div class="stack answer">
            <h3>{ heading }</h3>
            <div class="row">{ sizes }{ dispatch::draw_button("New seed", Draw::Seed) }</div>
            if let Some(target) = runs {
                <BatchRun {setting} {seed} {target} exact={exact.share()} {theme} />
            }
        </div>
    }
}
