//! Making a lesson: its stops as a list or as Markdown, and the ways that it comes and goes.

use std::rc::Rc;

use app::export::words;
use app::lessons::markdown::{self, LessonFault};
use app::lessons::{Edit, Lesson, LessonDraft};
use app::page::{Destination, Overlay, PageEvent};
use dp::text::counted;
use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::form::{self, DELETE_ICON};
use super::{Desk, edit, edit_in_editor, go};
use crate::host::{files, js, page};
use crate::ui::dispatch;
use crate::ui::hooks::use_held;
use crate::ui::widgets::{alert, button, icon_button, segments, value_of};

const EMPTY: &str = "A lesson is a list of stops, each a screen with your words. \
    Set the app up as you want it seen, then come here and add that screen.";

const NOT_KEPT: &str = "This browser's storage is full or switched off, so your changes will be \
    gone when the page closes. Download each lesson's Markdown to keep it.";

/// For the Share dialog. It leads on to the new stop's caption.
pub fn add_screen(desk: &Desk) -> Html {
    let screen = desk.screen.clone();
    let add = edit_in_editor(move || Edit::Add(screen.clone()));
    let hint = match desk.draft.stops().len() {
        0 => "Starts a lesson of your own: several screens, with your words.".into(),
        count => format!("Your lesson has {}.", counted(count, "stop")),
    };
    html! {
        <div class="row">
            { button("Add this screen to the lesson", "", add) }
            <span class="quiet">{ hint }</span>
        </div>
    }
}

#[component]
pub(super) fn Editor(desk: &Desk) -> Html {
    let count = desk.draft.stops().len();
    // A stop that has just been added still needs its words.
    let newest = desk.draft.stops().iter().rposition(|stop| *stop == desk.screen);
    let open_stop = use_state(|| newest);
    let is_last_new = newest.is_some_and(|index| index + 1 == count);
    // Later, because a dialog that is opening takes the focus itself.
    use_held(count, move |_| is_last_new.then(|| Timeout::new(0, start_caption)));
    let wants_text = use_state(|| false);
    let remark = use_state(String::new);
    let is_text = *wants_text || desk.draft.lesson.is_err();

    let add = {
        let (screen, open_stop) = (desk.screen.clone(), open_stop.clone());
        edit(move |_| {
            open_stop.set(Some(count));
            Edit::Add(screen.clone())
        })
    };
    let choose_form = {
        let wants_text = wants_text.clone();
        Callback::from(move |is_text| wants_text.set(is_text))
    };
    let type_text = edit(move |event: InputEvent| {
        // Mending a file must not take its text away.
        wants_text.set(true);
        Edit::Type(value_of(&event))
    });
    let undo_class = if desk.draft.can_undo() { "" } else { "spent" };
    html! {
        <div class="stack lesson-editor">
            <div class="row spread">
                <div class="row">
                    { button("Add this screen to the lesson", "primary", add) }
                    { button("Undo", undo_class, edit(|_| Edit::Undo)) }
                </div>
                { segments("Edit as", [(false, "Stops"), (true, "Markdown")], is_text, choose_form) }
            </div>
            if is_text {
                { text(&desk.draft, type_text) }
            } else if let Ok(lesson) = &desk.draft.lesson {
                { form::form(desk, lesson, &open_stop) }
                if count == 0 {
                    <p class="quiet">{ EMPTY }</p>
                }
            }
            { ways_out(desk, &remark) }
            <p class="quiet" role="status">{ &*remark }</p>
            if !desk.is_kept {
                { alert(NOT_KEPT) }
            }
            { put_aside(desk, &remark) }
        </div>
    }
}

/// Selects the last stop's heading, if its fields are open, so that typing replaces it.
fn start_caption() {
    const HEADING: &str = "ol.stop-list > :last-child input";
    page::focus(HEADING);
    page::reveal("ol.stop-list > :last-child");
    if let Some(field) = page::find(HEADING) {
        js::call(&field, "select", &[]);
    }
}

fn text(draft: &LessonDraft, oninput: Callback<InputEvent>) -> Html {
    html! {
        <div class="stack">
            <textarea
                id="lesson-text"
                aria-label="Lesson as Markdown"
                aria-invalid={draft.lesson.is_err().then_some("true")}
                rows="16"
                spellcheck="false"
                autocapitalize="off"
                value={draft.text.clone()}
                {oninput}
            />
            if let Err(fault) = &draft.lesson {
                { alert(&fault.to_string()) }
                <div>{ show_line(draft, fault) }</div>
            }
        </div>
    }
}

fn show_line(draft: &LessonDraft, fault: &LessonFault) -> Html {
    // The browser counts in UTF-16, with one unit for each line break.
    let mut lengths = draft.text.lines().map(|line| line.encode_utf16().count() + 1);
    let start: usize = lengths.by_ref().take(fault.line - 1).sum();
    let end = start + lengths.next().unwrap_or(0);
    let select = Callback::from(move |_| {
        let Some(field) = page::find("#lesson-text") else { return };
        // Focus scrolls to a caret, but not to a selection.
        js::call(&field, "setSelectionRange", &[start.into(), start.into()]);
        js::call(&field, "focus", &[]);
        js::call(&field, "setSelectionRange", &[start.into(), end.into()]);
    });
    button(&format!("Show line {}", fault.line), "", select)
}

fn ways_out(desk: &Desk, remark: &UseStateHandle<String>) -> Html {
    let download = {
        let (draft, remark) = (desk.draft.clone(), remark.clone());
        Callback::from(move |_| {
            files::download("lesson.md", draft.text.as_bytes());
            remark.set("Saving lesson.md. If nothing arrives, copy it from Markdown.".into());
        })
    };
    let said = remark.setter();
    let clear = edit(move |_| {
        said.set("Started afresh. The old lesson is kept below.".into());
        Edit::Load(markdown::write(&Lesson::default()))
    });
    html! {
        <div class="row ways-out">
            if !desk.draft.stops().is_empty() {
                { button("Try it", "", go(Destination::Draft(0))) }
                { button("Share it", "", dispatch::show(Overlay::ShareDraft)) }
            }
            if !desk.draft.is_blank() {
                { button("Download Markdown", "", download) }
                { button("Start afresh", "", clear) }
            }
            <label class="button file">
                { "Load a file" }
                <input
                    type="file"
                    class="unseen"
                    accept=".md,.markdown,.txt,text/markdown,text/plain"
                    onchange={load(remark.setter())}
                />
            </label>
        </div>
    }
}

/// The teacher's other lessons. Opening one puts the open one here.
fn put_aside(desk: &Desk, remark: &UseStateHandle<String>) -> Html {
    let entry = |text: &Rc<str>| {
        let (title, stops) = markdown::glance(text);
        let title = words::plain(title);
        let act = |said: String, change: fn(&Rc<str>) -> Edit| {
            let (text, remark) = (text.clone(), remark.clone());
            edit(move |_| {
                remark.set(said.clone());
                change(&text)
            })
        };
        let open = act(format!("Opened “{title}”."), |text| Edit::Load(text.to_string()));
        let delete = act("Deleted. Undo brings it back.".into(), |it| Edit::Discard(it.clone()));
        html! {
            <li class="stop-row">
                <button type="button" class="opens" onclick={open}>{ &title }</button>
                <span class="quiet">{ counted(stops, "stop") }</span>
                { icon_button(&format!("Delete {title}"), "square", DELETE_ICON, delete) }
            </li>
        }
    };
    html! {
        if !desk.draft.aside.is_empty() {
            <section class="put-aside">
                <h3>{ "Your other lessons" }</h3>
                <ul class="stop-list">{ for desk.draft.aside.iter().map(entry) }</ul>
            </section>
        }
    }
}

fn load(remark: UseStateSetter<String>) -> Callback<Event> {
    js::in_background(async move |event: Event| {
        let Some(text) = files::chosen_text(&event, markdown::MAX_BYTES).await else {
            let limit = markdown::MAX_BYTES / 1024;
            return remark.set(format!("That file could not be read as text of up to {limit} KB."));
        };
        remark.set("Loaded.".into());
        dispatch::page().emit(PageEvent::Edit(Edit::Load(text)));
    })
}
