//! The Lessons dialog: those that ship with the app, and the teacher's own.

use app::lessons::{Edit, Source};
use app::state::Frame;
use dp::text::counted;
use yew::prelude::*;

use super::editor::{Desk, Editor};
use super::words;
use crate::host::address;
use crate::ui::Overlay;
use crate::ui::widgets::segments;

#[derive(Clone, Copy, PartialEq)]
pub enum Page {
    Shelf,
    Editor,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub page: Page,
    pub desk: Desk,
}

#[component]
pub fn Lessons(Props { page, desk }: &Props) -> Html {
    let unit = use_memo((), |()| Source::unit());
    let pages = segments(
        "Whose lessons",
        [(Page::Shelf, "Take a lesson"), (Page::Editor, "Make your own")],
        *page,
        desk.show.reform(|page| Some(Overlay::Lessons(page))),
    );
    html! {
        <div class="stack lessons">
            { pages }
            if *page == Page::Editor {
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

fn entry(source: &Source, desk: &Desk) -> Html {
    let lesson = &source.lesson;
    let link = source.link(&Frame { theme: desk.frame.theme, ..Frame::default() });
    let open = desk.show.reform(move |_| {
        address::go(&link);
        None
    });
    let (copied, edit) = (source.clone(), desk.edit.clone());
    let copy = desk.show.reform(move |_| {
        edit.emit(Edit::Load(copied.markdown()));
        Some(Overlay::Lessons(Page::Editor))
    });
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
