//! One match played out on the lattice, and many played for their share.

use std::cell::RefCell;

use app::problems::series::examples::Match;
use app::problems::series::simulate::{BATCH_SIZES, Batch};
use app::problems::series::{Chances, explain};
use app::session::{Action, Draw, Setting};
use app::state::SeriesTab;
use dp::scene::Theme;
use dp::text::grouped;
use dp::{Cell, Side};
use yew::prelude::*;

use crate::host::page;
use crate::ui::dispatch;
use crate::ui::drawing::figure;
use crate::ui::hooks::use_slices;
use crate::ui::widgets::{flag, segments};

const FRAME_MS: u32 = 16;

/// About 10 ms of work.
const GAMES_PER_FRAME: usize = 1_000_000;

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
            { win("A wins a game", "take ahead repeats", Side::A) }
            { win("B wins a game", "take behind repeats", Side::B) }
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

#[derive(PartialEq, Properties)]
struct Props {
    setting: Match,
    seed: u64,
    target: u32,
    exact: f64,
    theme: Theme,
}

/// Runs the matches a frame at a time, so that the share can be watched as it settles.
#[component]
fn BatchRun(&Props { setting, seed, target, exact, theme }: &Props) -> Html {
    let batch =
        use_memo((setting, seed, target), |_| RefCell::new(Batch::new(setting, seed, target)));
    let (is_done, running) = (batch.borrow().is_done(), batch.clone());
    use_slices(is_done, FRAME_MS, move || play_frame(&mut running.borrow_mut()));
    let batch = batch.borrow();
    html! {
        <div data-runs={batch.played.to_string()} data-won={batch.won.to_string()}>
            { figure(&batch.chart(exact), theme) }
            <p class="quiet" role="status" aria-busy={flag(!is_done)}>{ batch.summary(exact) }</p>
        </div>
    }
}

/// Growing by a fixed share each frame moves evenly along the log axis.
fn play_frame(batch: &mut Batch) {
    let is_animated = !page::matches(page::PREFERS_STILLNESS);
    let matches = if is_animated { batch.played / 10 + 1 } else { batch.target };
    batch.work(matches, GAMES_PER_FRAME);
}
