//! The first screen: the question and, for a newcomer, the idea and the way in.

use app::problems::common::plan::Opening;
use app::state::Frame;
use dp::text::Prose;
use yew::prelude::*;

use crate::ui::widgets::{paragraph, prose};

const TOUR: &str = "#/lesson?id=tour&stop=1";

pub fn introduction(opening: Opening, prompt: &Prose, is_passed: bool, frame: &Frame) -> Html {
    html! {
        <section class={classes!("intro", is_passed.then_some("passed"))}>
            <h2>{ opening.question }</h2>
            { paragraph("", &opening.statement) }
            if let Some(remark) = opening.remark {
                <p class="quiet remark"><strong>{ "This example. " }</strong>{ remark }</p>
            }
            if let Some(idea) = &opening.idea {
                { paragraph("", idea) }
                <p class="quiet prompt">
                    { prose(prompt) }{ " " }
                    if !frame.is_embedded && !frame.is_presenting {
                        <a class="link" href={TOUR}>{ "New to this? Take the tour" }</a>
                    }
                </p>
            }
        </section>
    }
}
