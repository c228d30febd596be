//! The match's table view: its labels, and the chosen score's answer, endings and fair split.

use std::rc::Rc;

use app::problems::series::{Axes, Format, Solution, explain};
use app::session::Setting;
use app::state::SeriesTab;
use dp::scene::Theme;
use dp::text::grouped;
use yew::prelude::*;

use super::endings;
use crate::ui::memo::memo;
use crate::ui::widgets::{paragraph, select};
use crate::ui::{Same, dispatch};

pub fn labelling(tab: &SeriesTab) -> Html {
    let formats = [
        (Format::Fraction, "Fractions"),
        (Format::Decimal, "Decimals"),
        (Format::Percent, "Percentages"),
    ];
    let axes = [(Axes::Won, "Games won"), (Axes::Needed, "Games needed")];
    html! {
        <div class="labelling">
            { select("Show as", formats, tab.format, dispatch::set(Setting::Format)) }
            { select("Axes", axes, tab.axes, dispatch::set(Setting::Axes)) }
        </div>
    }
}

/// The stake is only stated, unless it has a `field`.
pub fn answer(
    series: &Rc<Solution>,
    stake: u64,
    field: Option<Html>,
    has_chart: bool,
    theme: Theme,
) -> Html {
    let chance = series.chances.chance(series.score);
    let (score, written) = (explain::score(series.score), chance.text(series.format));
    let sentence = format!("From *{score}*, A wins the match with chance *{written}*.");
    let split = format!("splits fairly as {}", explain::fair_split(&chance, stake));
    html! {
        <div class="stack answer" data-result="" data-probability={chance.machine()}>
            { paragraph("", &sentence.into()) }
            <p class="quiet stake">{ "The stake is the prize money. If play stops now:" }</p>
            <div class="split">
                if let Some(field) = field {
                    { field }
                } else {
                    <span>{ format!("Stake {}", grouped(stake)) }</span>
                }
                { paragraph("", &split.into()) }
            </div>
            if has_chart {
                { memo((Same(series.clone()), theme), |(series, theme)| endings::chart(series, *theme)) }
            }
        </div>
    }
}
