//! The first screen: the question, the idea, and the button that starts the fill.

use app::session::{Action, Screen, Seek};
use app::state::{By, Tab, View};
use yew::prelude::*;

use crate::ui::Ui;
use crate::ui::widgets::paragraph;

const TOUR: &str = "#/lesson?id=tour&stop=1";

/// `None` once the fill is under way.
pub fn introduction(ui: &Ui, screen: &Screen) -> Option<Html> {
    let start = start_button(ui, screen)?;
    let (frame, opening) = (&ui.session.state.frame, screen.problem.opening());
    let is_passed = ui.session.has_picked && ui.session.state.place().cell.is_some();
    Some(html! {
        <section class={classes!("intro", is_passed.then_some("passed"))}>
            <h2>{ opening.question }</h2>
            { paragraph("", &opening.statement) }
            { paragraph("idea", &opening.idea) }
            if let Some(remark) = opening.remark {
                <p class="quiet remark"><strong>{ "This example. " }</strong>{ remark }</p>
            }
            <div class="row">
                { start }
                if !frame.is_embedded && !frame.is_presenting {
                    <a class="button" href={TOUR}>{ "New to this? Take the tour" }</a>
                }
            </div>
        </section>
    })
}

fn start_button(ui: &Ui, screen: &Screen) -> Option<Html> {
    let (state, schedule) = (&ui.session.state, screen.problem.schedule());
    let place = state.place();
    if place.is_opening(schedule) {
        let label = match place.by {
            _ if ui.session.lines_after(Seek::Next).is_some() => "Show the next line".into(),
            By::Stage if schedule.stages() < schedule.cell_count() => {
                format!("Fill the next {}", schedule.stage_name().to_lowercase())
            }
            By::Stage | By::Cell => "Fill the next cell".into(),
        };
        return Some(ui.button(&label, "primary", Action::Seek(Seek::Next)));
    }
    let opens_full = match state.tab {
        Tab::Series => place.cell.is_some(),
        Tab::Game | Tab::Program => false,
    };
    let has_room = !state.frame.is_embedded && !state.frame.is_presenting;
    let is_full = place.view == View::Table && place.step == schedule.cell_count();
    (opens_full && is_full && has_room && place.aside.is_none() && place.trial.is_none())
        .then(|| ui.button("Watch the table fill", "primary", Action::Play(true)))
}
