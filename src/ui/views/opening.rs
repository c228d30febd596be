//! The first screen: the question, the idea, and the button that starts the fill.

use app::problems::roles::plan::Opening;
use app::session::{Action, Seek};
use app::state::{By, Frame, State, Tab, View};
use dp::Schedule;
use yew::prelude::*;

use crate::ui::Dispatch;
use crate::ui::widgets::paragraph;

const TOUR: &str = "#/lesson?id=tour&stop=1";

pub fn introduction(
    opening: Opening,
    (label, start): (String, Action),
    is_passed: bool,
    frame: &Frame,
    dispatch: &Dispatch,
) -> Html {
    html! {
        <section class={classes!("intro", is_passed.then_some("passed"))}>
            <h2>{ opening.question }</h2>
            { paragraph("", &opening.statement) }
            { paragraph("idea", &opening.idea) }
            if let Some(remark) = opening.remark {
                <p class="quiet remark"><strong>{ "This example. " }</strong>{ remark }</p>
            }
            <div class="row">
                { dispatch.button(&label, "primary", start) }
                if !frame.is_embedded && !frame.is_presenting {
                    <a class="button" href={TOUR}>{ "New to this? Take the tour" }</a>
                }
            </div>
        </section>
    }
}

/// The label and the action of the button that starts the fill. `None` once that is under way.
pub fn start(
    state: &State,
    schedule: &dyn Schedule,
    has_next_line: bool,
) -> Option<(String, Action)> {
    let place = state.place();
    if place.is_opening(schedule) {
        let label = match place.by {
            _ if has_next_line => "Show the next line".into(),
            By::Stage if schedule.stages() < schedule.cell_count() => {
                format!("Fill the next {}", schedule.stage_name().to_lowercase())
            }
            By::Stage | By::Cell => "Fill the next cell".into(),
        };
        return Some((label, Action::Seek(Seek::Next)));
    }
    let opens_full = match state.tab {
        Tab::Series => place.cell.is_some(),
        Tab::Game | Tab::Program => false,
    };
    let has_room = !state.frame.is_embedded && !state.frame.is_presenting;
    let is_full = place.view == View::Table && place.step == schedule.cell_count();
    (opens_full && is_full && has_room && place.aside.is_none() && place.trial.is_none())
        .then(|| ("Watch the table fill".into(), Action::Play(true)))
}
