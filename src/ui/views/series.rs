//! The match's table view: the fill, and for the chosen score its answer, its endings and the fair split.

use yew::prelude::*;

use super::derivation::lead;
use crate::problems::series::endings::Endings;
use crate::problems::series::{SolvedMatch, explain};
use crate::scene::Theme;
use crate::session::{Field, Screen};
use crate::text::{grouped, length};
use crate::ui::drawing::figure;
use crate::ui::memo::memo;
use crate::ui::widgets::{div, maybe, paragraph, text};
use crate::ui::{Ui, inputs};

/// With more endings for one player than this, columns replace the labelled bars.
const MOST_BARS: usize = 5;

pub fn panel(ui: &Ui, screen: &Screen) -> Vec<Html> {
    let is_reached = screen.board.filled.contains(screen.problem.schedule(), screen.problem.goal());
    vec![div("stack", lead(screen)), maybe(is_reached.then(|| answer(ui)))]
}

fn answer(ui: &Ui) -> Html {
    let (series, lesson) = (ui.session.series(), &ui.session.lesson);
    let chance = series.solution.chance(series.score);
    let (score, written) = (explain::score(series.score), chance.text(series.format));
    let stake = if lesson.frame.is_locked {
        text("span", "", &format!("Stake {}", grouped(lesson.series.stake)))
    } else {
        inputs::field(ui, Field::Stake)
    };
    let split = div(
        "split",
        vec![
            stake,
            paragraph(
                "",
                &format!("splits fairly as {}", explain::fair_split(&chance, lesson.series.stake))
                    .into(),
            ),
        ],
    );
    html! {
        <div class="stack answer" data-result="" data-probability={chance.machine()}>
            { paragraph("", &format!("From *{score}*, A wins the match with chance *{written}*.").into()) }
            { split }
            { maybe(lesson.series.place.aside.is_none().then(|| memo(series, ui.theme, endings_chart))) }
        </div>
    }
}

fn endings_chart(series: &SolvedMatch, theme: Theme) -> Html {
    let Some(endings) = Endings::from(series.solution.lattice, series.solution.p, series.score)
    else {
        return div("", vec![]);
    };
    let (for_a, all) = (endings.wins_for_a(), endings.count());
    let chart = if for_a.max(all - for_a) > MOST_BARS {
        let chart = endings.chart();
        div("", vec![figure(&chart, theme), text("p", "quiet", &chart.description)])
    } else {
        let shares = endings.shares();
        let longest = shares.iter().copied().fold(0.0, f64::max);
        let bar = |index: usize| {
            let style = format!("width:calc((100% - 7.6em) * {})", length(shares[index] / longest));
            let chance = endings.chance(index..index + 1).label(series.format);
            div(
                "ending",
                vec![
                    text("span", "", &endings.label(index)),
                    html! { <div class="fill" ~style={style} /> },
                    text("span", "", &chance),
                ],
            )
        };
        div(
            "endings",
            vec![
                div("for-a", (0..for_a).map(bar).collect()),
                div("for-b", (for_a..all).rev().map(bar).collect()),
            ],
        )
    };
    div("ends", vec![text("h3", "", "How the match can end"), chart])
}
