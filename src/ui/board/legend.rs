//! What the colours and outlines mean, and the choices that change how the lattice is labelled.

use yew::Html;

use crate::lesson::Tab;
use crate::problems::series::{Axes, Format};
use crate::session::{Screen, Setting};
use crate::ui::Ui;
use crate::ui::widgets::{div, maybe, select, text};

pub fn footer(ui: &Ui, screen: &Screen) -> Html {
    let (legend, lesson) = (screen.problem.legend(), &ui.session.lesson);
    let keys = screen.board.read_stage.map(|_| {
        div(
            "legend outlines",
            vec![text("span", "key lit", "this step"), text("span", "key read", "what it reads")],
        )
    });
    let scale = div(
        "legend",
        vec![
            text("span", "legend-title", legend.title),
            text("span", "", legend.ends[0]),
            text("span", "ramp", ""),
            text("span", "", legend.ends[1]),
            maybe(keys),
        ],
    );
    let labels = (lesson.tab == Tab::Series).then(|| {
        let formats =
            ui.settings(&[Format::Fraction, Format::Decimal, Format::Percent].map(Setting::Format));
        let axes = ui.settings(&[Axes::Won, Axes::Needed].map(Setting::Axes));
        div(
            "labelling",
            vec![
                select(
                    "Show as",
                    &["Fractions", "Decimals", "Percentages"],
                    lesson.series.format as usize,
                    formats,
                ),
                select("Axes", &["Games won", "Games needed"], lesson.series.axes as usize, axes),
            ],
        )
    });
    div("board-footer", vec![scale, maybe(labels)])
}
