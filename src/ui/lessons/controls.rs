//! What stands in for the tabs and the player while a lesson is open.

use app::lessons::{LessonMove, Walk};
use app::page::{Destination, Overlay};
use app::session::{Action, Session, Setting};
use dp::text::counted;
use yew::prelude::*;

use super::{go, make, words};
use crate::ui::dispatch;
use crate::ui::widgets::{CROSS_ICON, PREVIOUS_ICON, button, icon, icon_button, next_button};

const LIST_ICON: &str = "M2 4h1M6 4h8M2 8h1M6 8h8M2 12h1M6 12h8";

/// For the header: the lesson's name, and the way out to the plain app on this screen.
pub fn title(walk: &Walk) -> Html {
    let leave = go(Destination::OutOfLesson);
    html! {
        <div class="lesson-title">
            <span>{ words::line(walk.lesson().title()) }</span>
            { icon_button("Leave the lesson", "square", CROSS_ICON, leave) }
        </div>
    }
}

/// Above the app's own controls, while those are on show.
pub fn way_back() -> Html {
    html! {
        <div class="bar way-back">
            { button("Back to the lesson", "primary", make(LessonMove::Return)) }
            <span class="quiet">{ "Your place is kept." }</span>
        </div>
    }
}

/// At either end the buttons fade but stay enabled, so that they keep the focus.
pub fn footer(walk: &Walk, session: &Session) -> Html {
    let frame = &session.state.frame;
    let has_next = walk.has_next(session);
    let is_working = walk.is_task() && session.coursework().is_none_or(|work| !work.is_complete);
    let emphasis = match (has_next, is_working) {
        (false, _) => "spent",
        (true, true) => "",
        (true, false) => "primary",
    };
    let back = if walk.has_previous(session) { "square back" } else { "square back spent" };
    html! {
        <nav class="bar guide-bar" aria-label="Stops">
            { stops(walk, session) }
            { progress(walk, session) }
            <div class="row extras">
                if walk.is_away() {
                    { button("Back to this stop", "", make(LessonMove::Return)) }
                } else if !has_next && !frame.is_embedded && !frame.is_presenting {
                    { button("More lessons", "", dispatch::show(Overlay::Shelf)) }
                }
                if walk.homework.is_none() {
                    { button("Explore", "", make(LessonMove::Explore)) }
                }
                if frame.is_presenting {
                    { dispatch::button("Exit", "", Action::Set(Setting::Presenting(false))) }
                }
            </div>
            { icon_button("Previous step", back, PREVIOUS_ICON, make(LessonMove::Previous)) }
            { next_button(emphasis, make(LessonMove::Next)) }
        </nav>
    }
}

/// `keys::listen` closes the menu again.
fn stops(walk: &Walk, session: &Session) -> Html {
    let (lesson, frame) = (walk.lesson(), &session.state.frame);
    html! {
        <details class="menu stops">
            <summary class="button">
                { icon(LIST_ICON) }
                { format!("Stop {} of {}", walk.index + 1, lesson.stops.len()) }
            </summary>
            <div class="menu-items">
                for index in 0..lesson.stops.len() {
                    <button
                        key={index}
                        type="button"
                        aria-current={(index == walk.index).then_some("step")}
                        onclick={make(LessonMove::Go(index))}
                    >
                        <span class="quiet">{ index + 1 }</span>
                        <span>{ words::line(&lesson.heading(index)) }</span>
                    </button>
                }
                if !walk.is_task() {
                    { button("Reset this stop", "apart", make(LessonMove::Reset)) }
                }
                if frame.is_embedded && !frame.is_presenting && walk.homework.is_none() {
                    { dispatch::button("Present", "apart", Action::Set(Setting::Presenting(true))) }
                }
            </div>
        </details>
    }
}

/// One bar for each stop. The open one fills as its steps are played.
fn progress(walk: &Walk, session: &Session) -> Html {
    let played = walk.played(session);
    let percent = |index: usize| match played {
        _ if index > walk.index => 0.0,
        Some((done, all)) if index == walk.index => {
            100.0 * (done as f64 + 1.0) / (all as f64 + 1.0)
        }
        _ => 100.0,
    };
    let label = match played {
        _ if walk.is_task() => answered(session),
        _ if !walk.has_next(session) => "The end".into(),
        Some((done, all)) if done < all => format!("{} to go", counted(all - done, "step")),
        _ => String::new(),
    };
    html! {
        <div class="along">
            <div class="pips" aria-hidden="true">
                for index in 0..walk.lesson().stops.len() {
                    <i key={index} ~style={format!("--done:{:.0}%", percent(index))} />
                }
            </div>
            <span class="quiet">{ label }</span>
        </div>
    }
}

fn answered(session: &Session) -> String {
    let Some(quiz) = session.quiz() else { return String::new() };
    format!("Answered {} of {}", session.state.place().drafts.fill.done.len(), quiz.total)
}
