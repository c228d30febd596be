//! The Lessons dialog: those that ship with the app, and the teacher's own.

use app::lessons::{Edit, NamedLesson, markdown};
use app::page::{Destination, Overlay, PageEvent};
use dp::text::counted;
use yew::prelude::*;

use super::editor::Editor;
use super::{Desk, edit_in_editor, go, words};
use crate::ui::dispatch;
use crate::ui::widgets::segments;

/// `overlay` is the shelf or the editor.
pub fn pages(overlay: Overlay, desk: Desk) -> Html {
    let pages = [(Overlay::Shelf, "Take a lesson"), (Overlay::Editor, "Make your own")];
    let show = dispatch::page().reform(|overlay| PageEvent::Show(Some(overlay)));
    html! {
        <div class="stack lessons">
            { segments("Whose lessons", pages, overlay, show) }
            if overlay == Overlay::Editor {
                <Editor ..desk />
            } else {
                <Shelf />
            }
        </div>
    }
}

#[component]
fn Shelf() -> Html {
    let unit = use_memo((), |()| NamedLesson::unit());
    html! { <ol class="shelf">{ for unit.iter().map(entry) }</ol> }
}

fn entry(source: &NamedLesson) -> Html {
    let lesson = &source.lesson;
    let open = go(Destination::Lesson(source.clone()));
    let copied = lesson.clone();
    let copy = edit_in_editor(move || Edit::Load(markdown::write(&copied)));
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
