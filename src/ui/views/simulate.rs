//! One match played out on the lattice, and many played for their share.

use yew::prelude::*;

use super::batch::BatchRun;
use crate::dp::Cell;
use crate::problems::series::explain;
use crate::problems::series::simulate::{BATCH_SIZES, Winner, walk_chart};
use crate::session::{Action, Draw, Screen, Setting};
use crate::text::grouped;
use crate::ui::Ui;
use crate::ui::drawing::figure;
use crate::ui::widgets::{div, maybe, paragraph, segments, text};

pub fn panel(ui: &Ui, screen: &Screen, scores: &[Cell]) -> Vec<Html> {
    let (series, lesson) = (ui.session.series(), &ui.session.lesson.series);
    let (setting, seed) = (lesson.setting, lesson.place.seed_or_default());
    let is_over = scores.last().is_some_and(|score| series.solution.lattice.is_over(*score));
    let win = |label, class, winner| {
        ui.button(label, if is_over { "spent" } else { class }, Action::Win(winner))
    };
    let by_hand = vec![
        win("A wins a game", "take first", Winner::A),
        win("B wins a game", "take second", Winner::B),
        paragraph("quiet by-chance", &"Or press *Next* to leave a game to chance.".into()),
    ];
    let sizes = BATCH_SIZES.map(grouped);
    let chosen = BATCH_SIZES.iter().position(|size| Some(*size) == lesson.runs);
    let sizes = segments(
        "Matches to run",
        &sizes.each_ref().map(String::as_str),
        chosen,
        ui.settings(&BATCH_SIZES.map(Setting::Runs)),
    );
    let exact = series.solution.chance(setting.score);
    let run = lesson
        .runs
        .map(|target| html! { <BatchRun {setting} {seed} {target} exact={exact.share()} theme={ui.theme} /> });
    let heading = format!(
        "Run many matches from {} (exact chance {})",
        explain::score(setting.score),
        explain::percent(&exact)
    );
    vec![
        text("h2", "", screen.status.trim_end_matches('.')),
        div("row", by_hand),
        figure(&walk_chart(&series.solution, scores, setting.longest()), ui.theme),
        div(
            "stack answer",
            vec![
                text("h3", "", &heading),
                div("row", vec![sizes, ui.draw_button("New seed", Draw::Seed)]),
                maybe(run),
            ],
        ),
    ]
}
