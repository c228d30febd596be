//! A whole guided lesson as a link, a file, an embed or a handout.

use std::rc::Rc;

use app::export::handout;
use app::lessons::Source;
use app::state::Frame;
use dp::text::counted;
use yew::prelude::*;

use super::saving::Job;
use super::state::Change;
use super::{Form, link};
use crate::host::page;
use crate::ui::printing::Printed;
use crate::ui::widgets::button;

/// Without a stop in the link, each reader resumes where they left off.
pub fn link(form: &Form, source: &Source) -> Html {
    let is_presenting = form.choices.opens_presenting;
    let fragment = source.link(&Frame { is_presenting, ..Frame::default() });
    let options = form.switch("Open as slides", is_presenting, Change::Presenting(!is_presenting));
    let wording = link::Wording {
        label: "Link to this lesson",
        file: "One HTML file that holds the whole lesson, and opens offline too.",
    };
    link::offer(form, fragment, &wording, options)
}

pub fn embed(form: &Form, source: &Source) -> Html {
    let frame = Frame { is_embedded: true, theme: form.choices.embed.theme, ..Frame::default() };
    link::embed_with(form, &source.link(&frame), html! { <div>{ link::theme_menu(form) }</div> })
}

pub fn handout(form: &Form, source: &Source) -> Html {
    let (printed, saved) = (source.clone(), source.clone());
    let markup = Callback::from(move |()| handout::pages(&printed));
    let has_answers = source.lesson.stops.iter().any(|stop| stop.checkpoint.is_some());
    let name = "dp-stepper-handout.html".into();
    let document = Job::Text { name, make: Rc::new(move || handout::document(&saved)) };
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
