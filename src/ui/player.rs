//! The buttons and the scrubber that move through time.

use app::problems::series::{Axes, Format};
use app::session::{Action, Seek, Session, Setting, Timeline};
use app::state::{SeriesTab, Speed, Tab, View};
use dp::text::{grouped, length};
use yew::prelude::*;

use super::views::tasks::order::trial_menu;
use super::widgets::{
    PREVIOUS_ICON, THEMES, button, icon, icon_button, next_button, segments, select, slider_value,
};
use super::{Overlay, dispatch, inputs};

const FIRST_ICON: &str = "M3 3v10M13 8H6M9.5 4.5L6 8l3.5 3.5";
const LAST_ICON: &str = "M13 3v10M3 8h7M6.5 4.5L10 8l-3.5 3.5";
const OPTIONS_ICON: &str = "M2 4h12M2 8h12M2 12h12M5 2.5v3M11 6.5v3M7 10.5v3";

const SPEEDS: [(Speed, &str); 3] =
    [(Speed::Slow, "Slow"), (Speed::Normal, "Normal"), (Speed::Fast, "Fast")];

pub fn player(session: &Session) -> Html {
    let timeline = session.timeline();
    let is_presenting = session.state.frame.is_presenting;
    html! {
        <div class={classes!("bar", "player", timeline.is_none().then_some("idle"))}>
            if let Some(timeline) = &timeline {
                { buttons(session, timeline) }
                { scrubber(timeline, slider(timeline)) }
            } else {
                { practice_progress(session) }
            }
            if !is_presenting {
                { by_switch(session) }
            }
            { options(session) }
            if is_presenting {
                { dispatch::button("Exit", "", Action::Set(Setting::Presenting(false))) }
            }
        </div>
    }
}

fn by_switch(session: &Session) -> Html {
    let sizes = session.step_sizes();
    html! {
        if !sizes.is_empty() {
            { segments("Step by", sizes, session.state.place().by, dispatch::set(Setting::By)) }
        }
    }
}

/// At either end the buttons fade but stay enabled, so that they keep the focus.
fn buttons(session: &Session, timeline: &Timeline) -> Html {
    let has_past = session.can_seek(Seek::Previous);
    let has_future =
        timeline.position < timeline.length || session.lines_after(Seek::Next).is_some();
    let play = if session.is_playing { "Pause" } else { "Play" };
    let (play_class, next_class) =
        if has_future { ("play", "primary") } else { ("play primary", "spent") };
    let step = |name: &'static str, path, seek, is_live: bool| {
        let class = if is_live { "square" } else { "square spent" };
        icon_button(name, class, path, dispatch::on(Action::Seek(seek)))
    };
    html! {
        <div class="buttons">
            { step("First step", FIRST_ICON, Seek::First, has_past) }
            { step("Previous step", PREVIOUS_ICON, Seek::Previous, has_past) }
            { dispatch::button(play, play_class, Action::Play(!session.is_playing)) }
            { next_button(next_class, dispatch::on(Action::Seek(Seek::Next))) }
            { step("Last step", LAST_ICON, Seek::Last, has_future) }
        </div>
    }
}

fn practice_progress(session: &Session) -> Html {
    let Some(quiz) = session.quiz() else {
        return html! { <div class="timeline" /> };
    };
    let done = session.state.place().drafts.fill.done.len();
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

fn slider(timeline: &Timeline) -> Html {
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
            oninput={dispatch::with(seek)}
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
fn options(session: &Session) -> Html {
    let (frame, place) = (&session.state.frame, session.state.place());
    let is_table = place.view == View::Table;
    let by_line = session.revealed_lines().is_some();
    html! {
        <details class="menu options">
            <summary class="button">{ icon(OPTIONS_ICON) }<span>{ "Options" }</span></summary>
            <div class="menu-items">
                if frame.is_presenting {
                    { toolbar_stand_in(session) }
                }
                if session.state.tab == Tab::Series {
                    { labelling(&session.state.series) }
                }
                { select("Speed", SPEEDS, frame.speed, dispatch::set(Setting::Speed)) }
                { select("Theme", THEMES, frame.theme, dispatch::set(Setting::Theme)) }
                if let (Some(problem), true) = (session.problem(), is_table) {
                    { trial_menu(&*problem, place.trial.as_ref()) }
                }
                if is_table {
                    { dispatch::switch("Ask before each reveal", frame.asks_first, Setting::AsksFirst) }
                    { dispatch::switch("Recurrence line by line", by_line, Setting::LineByLine) }
                }
                if place.is_plain_table() && !session.secrets.is_homework {
                    { dispatch::switch("Graph of subproblems", place.shows_graph, Setting::ShowsGraph) }
                }
                if session.writing().is_some() && !frame.is_locked {
                    { super::views::tasks::write::fixing(&place.drafts.write) }
                }
                if session.can_seek(Seek::FirstMove) {
                    { dispatch::button("First optimal move", "", Action::Seek(Seek::FirstMove)) }
                }
                { button("Keyboard shortcuts", "", dispatch::show(Overlay::Keys)) }
                if frame.is_presenting && !frame.is_embedded {
                    { button("Share", "", dispatch::show(Overlay::Share)) }
                }
                if frame.is_embedded && !frame.is_presenting {
                    { dispatch::button("Present", "", Action::Set(Setting::Presenting(true))) }
                }
            </div>
        </details>
    }
}

fn labelling(tab: &SeriesTab) -> Html {
    let formats = [
        (Format::Fraction, "Fractions"),
        (Format::Decimal, "Decimals"),
        (Format::Percent, "Percentages"),
    ];
    let axes = [(Axes::Won, "Games won"), (Axes::Needed, "Games needed")];
    html! {
        <>
            { select("Show as", formats, tab.format, dispatch::set(Setting::Format)) }
            { select("Axes", axes, tab.axes, dispatch::set(Setting::Axes)) }
        </>
    }
}

/// What a lecturer still needs of the controls that Present hides.
fn toolbar_stand_in(session: &Session) -> Html {
    let state = &session.state;
    let tabs = Tab::ALL.map(|tab| (tab, tab.title()));
    let has_chance = match state.tab {
        Tab::Game | Tab::Program | Tab::Code => false,
        Tab::Series => !state.frame.is_locked,
    };
    html! {
        <div class="stack">
            if state.frame.offers_tabs() {
                { select("Problem", tabs, state.tab, dispatch::with(Action::Tab)) }
            }
            { inputs::views(state) }
            { by_switch(session) }
            if has_chance {
                <div class="field"><span>{ "p" }</span>{ inputs::chance_slider(state) }</div>
            }
        </div>
    }
}
