//! The buttons and the scrubber that move through time.

use yew::prelude::*;

use super::drawing::markup;
use super::widgets::{
    button, div, icon, maybe, menu, named_button, segments, select, slider_value, tag, text,
};
use super::{Overlay, Ui, inputs};
use crate::export::markup::Element;
use crate::lesson::{By, Speed, Tab, View};
use crate::scene::Theme;
use crate::session::{Action, Seek, Setting, Timeline};
use crate::text::length;

pub fn player(ui: &Ui, timeline: Option<&Timeline>) -> Html {
    let (frame, place) = (&ui.session.lesson.frame, ui.session.lesson.place());
    let by = (place.view == View::Table && !frame.is_presenting).then(|| by_switch(ui));
    let exit =
        frame.is_presenting.then(|| ui.button("Exit", "", Action::Set(Setting::Presenting(false))));
    let (buttons, scrubber) = match (timeline, ui.session.quiz()) {
        (Some(timeline), _) => (buttons(ui, timeline), scrubber(ui, timeline)),
        (None, Some(quiz)) => {
            let done = place.progress.done.len();
            let progress = Timeline::of("Answered", 0, done as u64, quiz.total as u64);
            (
                Html::default(),
                div(
                    "timeline",
                    vec![
                        div("scrubber", vec![track(&progress)]),
                        text("span", "position", &progress.label),
                    ],
                ),
            )
        }
        (None, None) => (Html::default(), div("timeline", vec![])),
    };
    div(
        if timeline.is_some() { "bar player" } else { "bar player idle" },
        vec![buttons, scrubber, maybe(by), options(ui), maybe(exit)],
    )
}

fn by_switch(ui: &Ui) -> Html {
    let choose = ui.settings(&[By::Stage, By::Cell].map(Setting::By));
    segments("Step by", &["Diagonal", "Cell"], Some(ui.session.lesson.place().by as usize), choose)
}

/// At either end the buttons fade but stay enabled, so that focus is never dropped.
fn buttons(ui: &Ui, timeline: &Timeline) -> Html {
    let has_past = ui.session.can_seek(Seek::Previous);
    let has_future = timeline.position < timeline.length;
    let step = |name, path, seek, is_live| {
        named_button(
            name,
            if is_live { "square" } else { "square spent" },
            vec![icon(path)],
            ui.on(Action::Seek(seek)),
        )
    };
    let is_playing = ui.session.is_playing;
    let next = vec![text("span", "", "Next"), icon("M3 8h10M9 4l4 4-4 4")];
    div(
        "buttons",
        vec![
            step("First step", "M3 3v10M13 8H6M9.5 4.5L6 8l3.5 3.5", Seek::First, has_past),
            step("Previous step", "M13 8H3M7 4L3 8l4 4", Seek::Previous, has_past),
            ui.button(
                if is_playing { "Pause" } else { "Play" },
                if has_future { "play" } else { "play primary" },
                Action::Play(!is_playing),
            ),
            named_button(
                "Next step",
                if has_future { "next primary" } else { "next spent" },
                next,
                ui.on(Action::Seek(Seek::Next)),
            ),
            step("Last step", "M13 3v10M3 8h7M6.5 4.5L10 8l-3.5 3.5", Seek::Last, has_future),
        ],
    )
}

fn scrubber(ui: &Ui, timeline: &Timeline) -> Html {
    let oninput =
        ui.dispatch.reform(|event: InputEvent| Action::Seek(Seek::To(slider_value(&event) as u64)));
    let (max, value) = (timeline.length.to_string(), timeline.position.to_string());
    // Yew sets the value before the attributes, so a new maximum gets a new element rather than clip the value.
    let slider = html! {
        <input
            key={max.clone()}
            type="range"
            min="0"
            max={max.clone()}
            aria-label="Timeline"
            aria-valuetext={timeline.label.clone()}
            {value}
            {oninput}
        />
    };
    div(
        "timeline",
        vec![
            div("scrubber", vec![track(timeline), slider]),
            text("span", "position", &timeline.label),
        ],
    )
}

fn track(timeline: &Timeline) -> Html {
    let along = |position: u64| length(position as f64 * 100.0 / timeline.length.max(1) as f64);
    let path = |class, path: &str| Element::new("path").with("class", class).with("d", path);
    let gaps: String = timeline.marks.iter().map(|mark| format!("M{} 0v1", along(*mark))).collect();
    let parts = [
        path("ahead", "M0 0h100v1H0z"),
        path("done", &format!("M0 0h{}v1H0z", along(timeline.position))),
        path("gaps", &gaps),
    ];
    markup(
        Element::new("svg")
            .with("viewBox", "0 0 100 1")
            .with("preserveAspectRatio", "none")
            .with("aria-hidden", "true")
            .children(parts),
    )
}

fn options(ui: &Ui) -> Html {
    let frame = &ui.session.lesson.frame;
    let speeds = ui.settings(&[Speed::Slow, Speed::Normal, Speed::Fast].map(Setting::Speed));
    let themes = ui.settings(&[None, Some(Theme::Light), Some(Theme::Dark)].map(Setting::Theme));
    let present = ui.button("Present", "", Action::Set(Setting::Presenting(true)));
    let is_table = ui.session.lesson.place().view == View::Table;
    let has_slider = ui.session.lesson.tab == Tab::Series && !frame.is_locked;
    let slider = || div("field", vec![text("span", "", "p"), inputs::chance_slider(ui)]);
    let share = button("Share", "", ui.show.reform(|_| Some(Overlay::Share)));
    let items = vec![
        maybe(frame.is_presenting.then(|| {
            div(
                "stack",
                vec![
                    inputs::views(ui),
                    maybe(is_table.then(|| by_switch(ui))),
                    maybe(has_slider.then(slider)),
                ],
            )
        })),
        select("Speed", &["Slow", "Normal", "Fast"], frame.speed as usize, speeds),
        select(
            "Theme",
            &["Automatic", "Light", "Dark"],
            frame.theme.map_or(0, |theme| theme as usize + 1),
            themes,
        ),
        maybe(is_table.then(|| {
            ui.switch(
                "Ask before each reveal",
                frame.asks_first,
                Setting::AsksFirst(!frame.asks_first),
            )
        })),
        button("Keyboard shortcuts", "", ui.show.reform(|_| Some(Overlay::Keys))),
        maybe((frame.is_presenting && !frame.is_embedded).then_some(share)),
        maybe((frame.is_embedded && !frame.is_presenting).then_some(present)),
    ];
    menu(
        "menu options",
        vec![
            icon("M2 4h12M2 8h12M2 12h12M5 2.5v3M11 6.5v3M7 10.5v3"),
            tag("span", "", vec!["Options".into()]),
        ],
        items,
    )
}
