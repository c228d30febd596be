//! How the match can end: a labelled bar for each final score, or columns if there are many.

use app::problems::series::endings::Endings;
use app::problems::series::{Chance, Format, Solution};
use dp::chance::LONGEST_LABEL;
use dp::scene::Theme;
use dp::text::length;
use yew::prelude::*;

use crate::ui::drawing::described;

/// With more endings for one player than this, columns replace the labelled bars.
const MOST_BARS: usize = 5;

pub fn chart(series: &Solution, theme: Theme) -> Html {
    let chances = &series.chances;
    let Some(endings) = Endings::from(chances.lattice, chances.p, series.score) else {
        return Html::default();
    };
    let for_b = endings.count() - endings.wins_for_a();
    html! {
        <div class="ends">
            <h3>{ "How the match can end" }</h3>
            if endings.wins_for_a().max(for_b) > MOST_BARS {
                { described("", &endings.chart(), theme) }
            } else {
                { bars(&endings, series.format) }
            }
        </div>
    }
}

fn bars(endings: &Endings, format: Format) -> Html {
    let (for_a, all) = (endings.wins_for_a(), endings.count());
    let chances: Vec<Chance> = (0..all).map(|index| endings.chance(index..index + 1)).collect();
    let format = format.for_labels(chances.iter().cloned(), LONGEST_LABEL);
    let likeliest = chances.iter().map(Chance::share).fold(0.0, f64::max);
    let bar = |(row, index): (usize, usize)| {
        let percent = length(100.0 * chances[index].share() / likeliest);
        html! {
            <div class="ending" ~style={format!("--line:{};--length:{percent}%", row + 1)}>
                <span>{ endings.label(index) }</span>
                <div class="fill" />
                <span>{ chances[index].label(format) }</span>
            </div>
        }
    };
    html! {
        <div class="endings">
            <div class="for-a">{ for (0..for_a).enumerate().map(bar) }</div>
            <div class="for-b">{ for (for_a..all).rev().enumerate().map(bar) }</div>
        </div>
    }
}
