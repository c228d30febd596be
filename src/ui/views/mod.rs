//! The picture and the explanation beside it, for each view.

mod arena;
mod aside;
mod challenge;
mod code;
mod counts;
mod derivation;
mod fit;
mod game;
mod math;
mod moves;
mod opening;
mod parts;
mod plan;
mod practice;
mod program;
mod recursion;
mod series;
mod simulate;
mod sum;
pub mod tasks;
mod tree;
mod your_code;

use app::link::Word;
use app::session::{Screen, Session};
use app::state::{Aside, Tab, TabState, View};
use app::tasks::Task;
use dp::scene::Theme;
use fit::Fitter;
use parts::Showing;
pub use practice::answer_control;
use yew::prelude::*;

use super::drawing::pixels;
use super::focus::keep_focus;
use super::in_view::Follower;
use super::widgets::keyed;

/// `screen` is `None` while the row is being solved. Code is edited only where inputs are.
pub fn stage(session: &Session, screen: Option<&Screen>, theme: Theme, has_inputs: bool) -> Html {
    let (state, frame) = (&session.state, &session.state.frame);
    let has_code = state.shows_editor();
    let is_blank = state.tab == Tab::Code && state.code.is_empty();
    let showing = screen.filter(|_| !is_blank).map(|screen| Showing { session, screen, theme });
    let (picture, panel) = match showing {
        Some(showing) => showing.parts(),
        None if is_blank => (your_code::welcome(state), Vec::new()),
        None => parts::without_screen(session),
    };
    let may_edit = has_inputs && !frame.is_locked;
    let source =
        has_code.then(|| your_code::source(session, showing.map(|it| it.screen), may_edit));
    let class = classes!(
        "stage",
        has_code.then_some("with-code"),
        is_blank.then_some("blank"),
        (state.place().view == View::Recursion).then_some("recursion"),
        (state.place().drafted_task() == Some(Task::Check)).then_some("checking")
    );
    let subject = match screen {
        Some(screen) if frame.is_presenting => subject(screen, state.place()),
        _ => String::new(),
    };
    // A new key gives each view fresh scroll positions. The code keeps its own.
    let view = state.place().view.word();
    html! {
        <>
            <div key={state.tab.word()} {class} ~style={pixels(&[("--picture", picture_height(session))])}>
                <key="source">{ source }</>
                <div key={format!("{view} picture")} class="card picture">{ picture }</div>
                <section key={view} class="card panel" aria-label="Explanation" tabindex="0">
                    <key="introduction">{ showing.and_then(Showing::introduction) }</>
                    <key="card">{ showing.and_then(Showing::card) }</>
                    <div key="blocks">{ for keyed(panel) }</div>
                </section>
            </div>
            <KeepPlace key="place" {subject} />
        </>
    }
}

/// What the panel is about. While this stays the same, its type does not grow.
fn subject(screen: &Screen, place: &TabState) -> String {
    let schedule = screen.problem.schedule();
    let phase = (place.is_opening(schedule), place.step == schedule.cell_count(), place.aside);
    format!("{} {phase:?} {:?}", screen.problem.opening().question, place.stage())
}

/// Never equal to the last, so that its component hears of every render.
#[derive(Properties)]
struct EveryRender {
    subject: AttrValue,
}

impl PartialEq for EveryRender {
    fn eq(&self, _: &Self) -> bool {
        false
    }
}

/// Draws nothing. It fits the panel, and keeps what is current in view and the focus on a control.
#[component]
fn KeepPlace(props: &EveryRender) -> Html {
    let follower = use_mut_ref(Follower::default);
    let (fitter, subject) = (use_mut_ref(Fitter::default), props.subject.clone());
    use_effect(move || {
        fitter.borrow_mut().fit(&subject);
        follower.borrow_mut().follow();
    });
    use_effect_with((), |()| keep_focus());
    super::widgets::nothing()
}

/// The height at which the picture just fits, for a narrow frame that has none to waste.
fn picture_height(session: &Session) -> f64 {
    let (state, place) = (&session.state, session.state.place());
    let row = if place.view == View::Recursion { 44 } else { 28 };
    let array = if place.aside == Some(Aside::OneRow) { 64 } else { 0 };
    let rows = match state.setup().schedule() {
        Some(schedule) => schedule.extent().rows,
        None => session.problem().map_or(0, |problem| problem.schedule().extent().rows),
    };
    (rows.max(3) * row + array + 104) as f64
}
