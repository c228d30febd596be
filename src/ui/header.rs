//! The two tabs, Share and Present.

use yew::prelude::*;

use super::widgets::{flag, icon, maybe, named_button, sometimes, tag, text};
use super::{Overlay, Ui};
use crate::host::page;
use crate::lesson::Tab;
use crate::lesson::link::Word;
use crate::session::{Action, Setting};

/// An embed has no header, but may keep the tabs.
pub fn header(ui: &Ui) -> Html {
    let frame = &ui.session.lesson.frame;
    if frame.is_presenting || frame.is_embedded {
        let title = text("h1", "unseen", ui.session.lesson.tab.title());
        return tag(
            "header",
            "bar bare-header",
            vec![title, maybe(has_tabs(ui).then(|| tabs(ui)))],
        );
    }
    let labelled = |name: &'static str, path, onclick| {
        named_button(name, "collapses", vec![icon(path), text("span", "", name)], onclick)
    };
    let share = labelled(
        "Share",
        "M8 10V2M5 5l3-3 3 3M3 8v6h10V8",
        ui.show.reform(|_| Some(Overlay::Share)),
    );
    let present = labelled(
        "Present",
        "M2 3h12v8H2zM5 14h6M8 11v3",
        ui.on(Action::Set(Setting::Presenting(true))),
    );
    tag("header", "bar", vec![text("h1", "", "DP Stepper"), tabs(ui), share, present])
}

pub fn has_tabs(ui: &Ui) -> bool {
    let frame = &ui.session.lesson.frame;
    !frame.is_presenting && (!frame.is_embedded || frame.has_both_tabs)
}

fn tabs(ui: &Ui) -> Html {
    let open = ui.session.lesson.tab;
    let onkeydown = sometimes(ui.dispatch, move |event: KeyboardEvent| {
        let tab = match event.key().as_str() {
            "ArrowLeft" | "ArrowRight" => Tab::ALL[1 - open as usize],
            "Home" => Tab::Game,
            "End" => Tab::Series,
            _ => return None,
        };
        event.prevent_default();
        page::focus(&format!("#{}", tab.word()));
        Some(Action::Tab(tab))
    });
    let tab = |tab: Tab| {
        let (is_open, onclick) = (tab == open, ui.on(Action::Tab(tab)));
        html! {
            <button
                key={tab.word()}
                id={tab.word()}
                type="button"
                role="tab"
                aria-selected={flag(is_open)}
                aria-controls="lesson"
                tabindex={if is_open { "0" } else { "-1" }}
                {onclick}
            >
                { tab.title() }
            </button>
        }
    };
    html! { <div role="tablist" aria-label="Problem" {onkeydown}>{ for Tab::ALL.map(tab) }</div> }
}
