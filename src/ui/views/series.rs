//! The match's table view: the fill, and for the chosen score its answer, its endings and the fair split.

use app::problems::series::explain;
use app::session::{Field, Screen};
use dp::text::grouped;
use yew::prelude::*;

use super::derivation::step;
use super::endings;
use crate::ui::memo::memo;
use crate::ui::widgets::paragraph;
use crate::ui::{Ui, inputs};

pub fn panel(ui: &Ui, screen: &Screen) -> Vec<Html> {
    let is_reached = screen.board.filled.contains(screen.problem.schedule(), screen.problem.goal());
    vec![step(ui, screen), if is_reached { answer(ui) } else { Html::default() }]
}

fn answer(ui: &Ui) -> Html {
    let (series, state) = (ui.session.series(), &ui.session.state);
    let chance = series.solution.chance(series.score);
    let (score, written) = (explain::score(series.score), chance.text(series.format));
    let sentence = format!("From *{score}*, A wins the match with chance *{written}*.");
    let split = format!("splits fairly as {}", explain::fair_split(&chance, state.series.stake));
    html! {
        <div class="stack answer" data-result="" data-probability={chance.machine()}>
            { paragraph("", &sentence.into()) }
            <p class="quiet stake">
                { "The stake is the prize money. If play stops now:" }
            </p>
            <div class="split">
                if state.frame.is_locked {
                    <span>{ format!("Stake {}", grouped(state.series.stake)) }</span>
                } else {
                    { inputs::field(ui, Field::Stake) }
                }
                { paragraph("", &split.into()) }
            </div>
            if state.series.place.aside.is_none() {
                { memo(series, ui.theme, endings::chart) }
            }
        </div>
    }
}
