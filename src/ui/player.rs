//! The buttons and the scrubber that move through time.

use app::session::{Action, Seek, Setting, Timeline};
use app::state::{By, Speed, Tab, View};
use dp::scene::Theme;
use dp::text::{grouped, length};
use yew::prelude::*;

use super::views::tasks;
use super::widgets::{icon, segments, select, slider_value};
use super::{Overlay, Ui, inputs};

const FIRST_ICON: &str = "M3 3v10M13 8H6M9.5 4.5L6 8l3.5 3.5";
const PREVIOUS_ICON: &str = "M13 8H3M7 4L3 8l4 4";
const NEXT_ICON: &str = "M3 8h10M9 4l4 4-4 4";
const LAST_ICON: &str = "M13 3v10M3 8h7M6.5 4.5L10 8l-3.5 3.5";
const OPTIONS_ICON: &str = "M2 4h12M2 8h12M2 12h12M5 2.5v3M11 6.5v3M7 10.5v3";

pub fn player(ui: &Ui, timeline: Option<&Timeline>) -> Html {
    let is_presenting = ui.session.state.frame.is_presenting;
    html! {
        <div class={classes!("bar", "player", timeline.is_none().then_some("idle"))}>
            if let Some(timeline) = timeline {
                { buttons(ui, timeline) }
                { scrubber(timeline, slider(ui, timeline)) }
            } else {
                { practice_progress(ui) }
            }
            if !is_presenting {
                { by_switch(ui) }
            }
            { options(ui) }
            if is_presenting {
                { ui.button("Exit", "", Action::Set(Setting::Presenting(false))) }
            }
        </div>
    }
}

/// Left out where there is no table to step, or where each stage is one cell anyway.
fn by_switch(ui: &Ui) -> Html {
    let state = &ui.session.state;
    let (set_up, problem) = (state.setup().schedule(), ui.session.problem());
    let Some(schedule) = set_up.as_deref().or(problem.as_ref().map(|it| it.schedule())) else {
        return Html::default();
    };
    let is_cell_by_cell = schedule.stages() > 1 && schedule.stages() == schedule.cell_count();
    if state.place().view != View::Table || is_cell_by_cell || ui.session.filling().is_some() {
        return Html::default();
    }
    let choices = [By::Stage, By::Cell];
    let pressed = choices.iter().position(|by| *by == state.place().by);
    let choose = ui.settings(&choices.map(Setting::By));
    segments("Step by", &[schedule.stage_name(), "Cell"], pressed, choose)
}

/// At either end the buttons fade but stay enabled, so that they keep the focus.
fn buttons(ui: &Ui, timeline: &Timeline) -> Html {
    let has_past = ui.session.can_seek(Seek::Previous);
    let has_future =
        timeline.position < timeline.length || ui.session.lines_after(Seek::Next).is_some();
    let is_playing = ui.session.is_playing;
    let step = |name: &'static str, path, seek, is_live: bool| {
        let class = classes!("square", (!is_live).then_some("spent"));
        let onclick = ui.on(Action::Seek(seek));
        html! {
            <button type="button" {class} aria-label={name} title={name} {onclick}>
                { icon(path) }
            </button>
        }
    };
    html! {
        <div class="buttons">
            { step("First step", FIRST_ICON, Seek::First, has_past) }
            { step("Previous step", PREVIOUS_ICON, Seek::Previous, has_past) }
            <button
                type="button"
                class={classes!("play", (!has_future).then_some("primary"))}
                onclick={ui.on(Action::Play(!is_playing))}
            >
                { if is_playing { "Pause" } else { "Play" } }
            </button>
            <button
                type="button"
                class={classes!("next", if has_future { "primary" } else { "spent" })}
                aria-label="Next step"
                title="Next step"
                onclick={ui.on(Action::Seek(Seek::Next))}
            >
                <span>{ "Next" }</span>
                { icon(NEXT_ICON) }
            </button>
            { step("Last step", LAST_ICON, Seek::Last, has_future) }
        </div>
    }
}

fn practice_progress(ui: &Ui) -> Html {
    let Some(quiz) = ui.session.quiz() else {
        return html! { <div class="timeline" /> };
    };
    let done = ui.session.state.place().progress.done.len();
    scrubber(&Timeline::of("Answered", 0, done as u64, quiz.total as u64), Html::default())
}

/// The label gets the room of the longest that this timeline can have, so the track never moves.
fn scrubber(timeline: &Timeline, slider: Html) -> Html {
    /// "Diagonal" and "of", in widths of a digit.
    const WORDS: usize = 11;
    let widest = WORDS + 2 * grouped(timeline.length.saturating_add(1)).len();
    html! {
        <div class="timeline" ~style={format!("--label:{widest}ch")}>
            <div class="scrubber">
                { track(timeline) }
                <>{ slider }</>
            </div>
            <span class="position">{ &timeline.label }</span>
        </div>
    }
}

fn slider(ui: &Ui, timeline: &Timeline) -> Html {
    let seek = |event: InputEvent| Action::Seek(Seek::To(slider_value(&event) as u64));
    // Yew sets the value before the maximum, which would clip it. So a new maximum has a new key.
    html! {
        <input
            key={timeline.length}
            type="range"
            min="0"
            max={timeline.length.to_string()}
            value={timeline.position.to_string()}
            aria-label="Timeline"
            aria-valuetext={timeline.label.clone()}
            oninput={ui.dispatch.reform(seek)}
        />
    }
}

fn track(timeline: &Timeline) -> Html {
    let along = |position: u64| length(position as f64 * 100.0 / timeline.length.max(1) as f64);
    let gaps: String = timeline.marks.iter().map(|mark| format!("M{} 0v1", along(*mark))).collect();
    html! {
        <svg viewBox="0 0 100 1" preserveAspectRatio="none" aria-hidden="true">
            <path class="ahead" d="M0 0h100v1H0z" />
            <path class="done" d={format!("M0 0h{}v1H0z", along(timeline.position))} />
            <path class="gaps" d={gaps} />
        </svg>
    }
}

/// `keys::listen` closes the menu again.
fn options(ui: &Ui) -> Html {
    let frame = &ui.session.state.frame;
    let is_table = ui.session.state.place().view == View::Table;
    let by_line = ui.session.revealed_lines().is_some();
    let toggle_asking = Setting::AsksFirst(!frame.asks_first);
    let show = |overlay| ui.show.reform(move |_: MouseEvent| Some(overlay));
    html! {
        <details class="menu options">
            <summary class="button">{ icon(OPTIONS_ICON) }<span>{ "Options" }</span></summary>
            <div class="menu-items">
                if frame.is_presenting {
                    { toolbar_stand_in(ui) }
                }
                { speed_menu(ui) }
                { theme_menu(ui) }
                { tasks::trial_menu(ui) }
                if is_table {
                    { ui.switch("Ask before each reveal", frame.asks_first, toggle_asking) }
                    { ui.switch("Recurrence line by line", by_line, Setting::LineByLine(!by_line)) }
                }
                if ui.session.can_seek(Seek::FirstMove) {
                    { ui.button("First optimal move", "", Action::Seek(Seek::FirstMove)) }
                }
                <button type="button" onclick={show(Overlay::Keys)}>
                    { "Keyboard shortcuts" }
                </button>
                if frame.is_presenting && !frame.is_embedded {
                    <button type="button" onclick={show(Overlay::Share)}>{ "Share" }</button>
                }
                if frame.is_embedded && !frame.is_presenting {
                    { ui.button("Present", "", Action::Set(Setting::Presenting(true))) }
                }
            </div>
        </details>
    }
}

/// What a lecturer still needs of the controls that Present hides.
fn toolbar_stand_in(ui: &Ui) -> Html {
    let state = &ui.session.state;
    let has_chance = match state.tab {
        Tab::Game | Tab::Program => false,
        Tab::Series => !state.frame.is_locked,
    };
    html! {
        <div class="stack">
            if state.frame.offers_tabs() {
                { tab_menu(ui) }
            }
            { inputs::views(ui) }
            { by_switch(ui) }
            if has_chance {
                <div class="field"><span>{ "p" }</span>{ inputs::chance_slider(ui) }</div>
            }
        </div>
    }
}

fn tab_menu(ui: &Ui) -> Html {
    let open = Tab::ALL.iter().position(|tab| *tab == ui.session.state.tab).unwrap_or_default();
    select("Problem", &Tab::ALL.map(Tab::title), open, ui.one_of(Tab::ALL.map(Action::Tab).into()))
}

fn speed_menu(ui: &Ui) -> Html {
    let choices = [("Slow", Speed::Slow), ("Normal", Speed::Normal), ("Fast", Speed::Fast)];
    setting_menu(ui, "Speed", &choices, ui.session.state.frame.speed, Setting::Speed)
}

fn theme_menu(ui: &Ui) -> Html {
    let choices = [("Automatic", None), ("Light", Some(Theme::Light)), ("Dark", Some(Theme::Dark))];
    setting_menu(ui, "Theme", &choices, ui.session.state.frame.theme, Setting::Theme)
}

/// A drop-down list of the named values of one setting.
pub fn setting_menu<T: Copy + PartialEq>(
    ui: &Ui,
    label: &'static str,
    choices: &[(&str, T)],
    chosen: T,
    setting: fn(T) -> Setting,
) -> Html {
    let names: Vec<&str> = choices.iter().map(|(name, _)| *name).collect();
    let settings: Vec<Setting> = choices.iter().map(|(_, value)| setting(*value)).collect();
    let index = choices.iter().position(|(_, value)| *value == chosen).unwrap_or_default();
    select(label, &names, index, ui.settings(&settings))
}
