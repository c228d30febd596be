//! What the colours mean, and the choices that change how the table is labelled.

use app::problems::series::{Axes, Format};
use app::session::{Screen, Setting};
use app::state::Tab;
use yew::prelude::*;

use crate::ui::Ui;
use crate::ui::player::setting_menu;

pub fn footer(ui: &Ui, screen: &Screen) -> Html {
    let legend = screen.problem.legend();
    let [low, high] = legend.ends;
    let labelling = match ui.session.state.tab {
        Tab::Game | Tab::Program => Html::default(),
        Tab::Series => lattice_labelling(ui),
    };
    html! {
        <div class="board-footer">
            <div class="legend">
                <span class="legend-title">{ legend.title }</span>
                <span>{ low }</span>
                <span class={classes!("ramp", legend.is_signed.then_some("signed"))} />
                <span>{ high }</span>
            </div>
            { labelling }
        </div>
    }
}

fn lattice_labelling(ui: &Ui) -> Html {
    let series = &ui.session.state.series;
    let formats = [
        ("Fractions", Format::Fraction),
        ("Decimals", Format::Decimal),
        ("Percentages", Format::Percent),
    ];
    let axes = [("Games won", Axes::Won), ("Games needed", Axes::Needed)];
    html! {
        <div class="labelling">
            { setting_menu(ui, "Show as", &formats, series.format, Setting::Format) }
            { setting_menu(ui, "Axes", &axes, series.axes, Setting::Axes) }
        </div>
    }
}
