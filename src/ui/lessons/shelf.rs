//! The Lessons dialog: those that ship with the app, and the teacher's own.

use app::lessons::{Edit, NamedLesson};
use app::page::{Destination, Overlay, PageEvent};
use dp::text::counted;
use yew::prelude::*;

use super::desk::Desk;
use super::editor::Editor;
use super::words;
use crate::ui::widgets::segments;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The shelf or the editor.
    pub overlay: Overlay,
    pub desk: Desk,
}

#[component]
pub fn Lessons(Props { overlay, desk }: &Props) -> Html {
    let unit = use_memo((), |()| NamedLesson::unit());
    let pages = segments(
        "Whose lessons",
        [(Overlay::Shelf, "Take a lesson"), (Overlay::Editor, "Make your own")],
        *overlay,
        desk.send.reform(|overlay| PageEvent::Show(Some(overlay))),
    );
    html! {
        <div class="stack lessons">
            { pages }
            if *overlay == Overlay::Editor {
                <Editor desk={desk.clone()} />
            } else {
                <ol class="shelf">
                    for source in unit.iter() {
                        { entry(source, desk) }
                    }
                </ol>
            }
        </div>
    }
}

fn entry(source: &NamedLesson, desk: &Desk) -> Html {
    let lesson = &source.lesson;
    let open = desk.go(Destination::Lesson(source.clone()));
    let copied = source.clone();
    let copy = desk.edit_in_editor(move || Edit::Load(copied.markdown()));
    html! {
        <li>
            <div class="words">
                <button type="button" class="opens" onclick={open}>
                    { words::line(lesson.title()) }
                </button>
                { words::blocks(&lesson.introduction) }
            </div>
            <span class="quiet">{ counted(lesson.stops.len(), "stop") }</span>
            <button type="button" class="link" onclick={copy}>{ "Edit a copy" }</button>
        </li>
    }
}
