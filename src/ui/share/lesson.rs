//! A whole lesson as a link, a file, an embed or a handout.

use std::rc::Rc;

use app::export::handout;
use app::lessons::NamedLesson;
use dp::text::counted;
use yew::prelude::*;

use super::saving::Job;
use super::{ShareForm, link};
use crate::host::page;
use crate::ui::printing::Printed;
use crate::ui::widgets::button;

pub fn link(form: &ShareForm, source: &NamedLesson) -> Html {
    let is_on = form.sharing.opens_presenting;
    let options = form.switch("Open as slides", is_on, |it, is_on| it.opens_presenting = is_on);
    let file = "One HTML file that holds the whole lesson, and opens offline too.";
    link::offer(form, form.sharing.lesson_link(source), "Link to this lesson", file, options)
}

pub fn embed(form: &ShareForm, source: &NamedLesson) -> Html {
    let options = html! { <div>{ link::theme_menu(form) }</div> };
    link::embed_with(form, &form.sharing.embedded_lesson_link(source), options)
}

pub fn handout(form: &ShareForm, source: &NamedLesson) -> Html {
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
