//! The tabs, Lessons, Share and Present.

use app::link::Word;
use app::session::{Action, Setting};
use app::state::{Frame, State, Tab};
use yew::prelude::*;

use super::widgets::{flag, icon, named_button};
use super::{Overlay, dispatch};
use crate::host::page;

const LESSONS_ICON: &str =
    "M8 4C6.5 3 4 2.7 2 3v9.5c2-.3 4.5 0 6 1 1.5-1 4-1.3 6-1V3c-2-.3-4.5 0-6 1v9.5";
const SHARE_ICON: &str = "M8 10V2M5 5l3-3 3 3M3 8v6h10V8";
const PRESENT_ICON: &str = "M2 3h12v8H2zM5 14h6M8 11v3";

/// An embed has no header, but may keep the tabs. An open lesson's title takes their place.
pub fn header(State { tab, frame, .. }: &State, lesson_title: Option<Html>) -> Html {
    if frame.is_presenting || frame.is_embedded {
        return html! {
            <header class="bar bare-header">
                <h1 class="unseen">{ tab.title() }</h1>
                if has_tabs(frame) && lesson_title.is_none() {
                    { tabs(*tab) }
                }
            </header>
        };
    }
    let present = dispatch::on(Action::Set(Setting::Presenting(true)));
    html! {
        <header class="bar">
            <h1>{ "DP Stepper" }</h1>
            if let Some(title) = lesson_title {
                { title }
            } else {
                { tabs(*tab) }
            }
            { collapsing_button("Lessons", LESSONS_ICON, dispatch::show(Overlay::Shelf)) }
            { collapsing_button("Share", SHARE_ICON, dispatch::show(Overlay::Share)) }
            { collapsing_button("Present", PRESENT_ICON, present) }
        </header>
    }
}

pub fn has_tabs(frame: &Frame) -> bool {
    !frame.is_presenting && frame.offers_tabs()
}

/// On a phone only its icon shows.
fn collapsing_button(name: &str, path: &'static str, onclick: Callback<MouseEvent>) -> Html {
    named_button(name, "collapses", html! { <>{ icon(path) }<span>{ name }</span></> }, onclick)
}

fn tabs(open: Tab) -> Html {
    let onkeydown = move |event: KeyboardEvent| {
        let Some(tab) = tab_for_key(&event.key(), open) else { return };
        event.prevent_default();
        page::focus(&format!("#{}", tab.word()));
        dispatch::send(Action::Tab(tab));
    };
    html! {
        <div role="tablist" aria-label="Problem" {onkeydown}>
            for tab in Tab::ALL {
                <button
                    key={tab.word()}
                    id={tab.word()}
                    type="button"
                    role="tab"
                    aria-selected={flag(tab == open)}
                    aria-controls="lesson"
                    tabindex={if tab == open { "0" } else { "-1" }}
                    onclick={dispatch::on(Action::Tab(tab))}
                >
                    { tab.title() }
                </button>
            }
        </div>
    }
}

/// The arrows wrap round at either end.
fn tab_for_key(key: &str, open: Tab) -> Option<Tab> {
    let mut tabs = Tab::ALL.into_iter();
    match key {
        "ArrowRight" => tabs.cycle().skip_while(|tab| *tab != open).nth(1),
        "ArrowLeft" => tabs.rev().cycle().skip_while(|tab| *tab != open).nth(1),
        "Home" => tabs.next(),
        "End" => tabs.next_back(),
        _ => None,
    }
}
