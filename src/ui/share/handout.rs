//! A whole lesson on paper.

use app::export::handout;
use app::lessons::NamedLesson;
use dp::text::counted;
use yew::prelude::*;

use super::{ShareForm, saving};
use crate::host::page;
use crate::ui::printing::Printed;
use crate::ui::widgets::button;

pub fn section(form: &ShareForm, source: &NamedLesson) -> Html {
    let (printed, saved) = (source.clone(), source.clone());
    let markup = Callback::from(move |()| handout::pages(&printed));
    let has_answers = source.lesson.stops.iter().any(|stop| stop.checkpoint.is_some());
    let document =
        async move || saving::text("dp-stepper-handout.html", &handout::document(&saved));
    html! {
        <div class="stack">
            <p>
                { counted(source.lesson.stops.len(), "stop") }
                { ", each with its words and its picture." }
                if has_answers {
                    { " The answers to its multiple-choice questions come last." }
                }
            </p>
            <div class="row">
                { button("Print", "primary", Callback::from(|_| page::print())) }
                { form.save_button("Download handout", "", document) }
            </div>
            <Printed class="printed" {markup} />
        </div>
    }
}
