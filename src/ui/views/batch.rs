//! Runs many matches a frame at a time, so that the share can be watched as it settles.

use std::cell::RefCell;

use app::problems::series::examples::Match;
use app::problems::series::simulate::Batch;
use dp::scene::Theme;
use yew::prelude::*;

use crate::host::page;
use crate::ui::drawing::figure;
use crate::ui::hooks::use_slices;
use crate::ui::widgets::flag;

const FRAME_MS: u32 = 16;

/// About 10 ms of work.
const GAMES_PER_FRAME: usize = 1_000_000;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub setting: Match,
    pub seed: u64,
    pub target: u32,
    pub exact: f64,
    pub theme: Theme,
}

#[component]
pub fn BatchRun(props: &Props) -> Html {
    let Props { setting, seed, target, exact, theme } = *props;
    let batch =
        use_memo((setting, seed, target), |_| RefCell::new(Batch::new(setting, seed, target)));
    let (is_done, running) = (batch.borrow().is_done(), batch.clone());
    use_slices(is_done, FRAME_MS, move || play_frame(&mut running.borrow_mut()));
    let batch = batch.borrow();
    html! {
        <div data-runs={batch.played.to_string()} data-won={batch.won.to_string()}>
            { figure(&batch.chart(exact), theme) }
            <p class="quiet" role="status" aria-busy={flag(!is_done)}>
                { batch.summary(exact) }
            </p>
        </div>
    }
}

/// Growing by a fixed share each frame moves evenly along the log axis.
fn play_frame(batch: &mut Batch) {
    let is_animated = !page::matches(page::PREFERS_STILLNESS);
    let matches = if is_animated { batch.played / 10 + 1 } else { batch.target };
    batch.work(matches, GAMES_PER_FRAME);
}
