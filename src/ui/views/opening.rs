//! The first screen: the question, the idea, and the button that starts the fill.

use app::problems::common::plan::Opening;
use app::session::Action;
use app::state::Frame;
use yew::prelude::*;

use crate::ui::dispatch;
use crate::ui::widgets::paragraph;

const TOUR: &str = "#/lesson?id=tour&stop=1";

pub fn introduction(
    opening: Opening,
    (label, start): (String, Action),
    is_passed: bool,
    frame: &Frame,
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
                { dispatch::button(&label, "primary", start) }
                if !frame.is_embedded && !frame.is_presenting {
                    <a class="button" href={TOUR}>{ "New to this? Take the tour" }</a>
                }
            </div>
        </section>
    }
}
