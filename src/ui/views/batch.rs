//! Runs many matches a frame at a time, so that the share can be watched as it settles.

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use crate::host::page;
use crate::problems::series::examples::Match;
use crate::problems::series::simulate::Batch;
use crate::scene::Theme;
use crate::ui::drawing::figure;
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

pub struct BatchRun {
    batch: Batch,
    timer: Option<Timeout>,
}

impl Component for BatchRun {
    /// It is time for the next frame.
    type Message = ();
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let Props { setting, seed, target, .. } = *context.props();
        context.link().send_message(());
        Self { batch: Batch::new(setting, seed, target), timer: None }
    }

    fn changed(&mut self, context: &Context<Self>, old: &Props) -> bool {
        let new = context.props();
        if (new.setting, new.seed, new.target) != (old.setting, old.seed, old.target) {
            *self = <Self as Component>::create(context);
        }
        true
    }

    fn update(&mut self, context: &Context<Self>, (): ()) -> bool {
        // Growing by a fixed share each frame moves evenly along the log axis.
        let matches = if page::matches(page::PREFERS_STILLNESS) {
            self.batch.target
        } else {
            self.batch.played / 10 + 1
        };
        self.batch.work(matches, GAMES_PER_FRAME);
        let scope = context.link().clone();
        self.timer =
            (!self.batch.is_done()).then(|| Timeout::new(FRAME_MS, move || scope.send_message(())));
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (Props { exact, theme, .. }, batch) = (context.props(), &self.batch);
        html! {
            <div data-runs={batch.played.to_string()} data-won={batch.won.to_string()}>
                { figure(&batch.chart(*exact), *theme) }
                <p class="quiet" role="status" aria-busy={flag(!batch.is_done())}>{ batch.summary(*exact) }</p>
            </div>
        }
    }
}
