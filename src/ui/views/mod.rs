//! The picture and the explanation beside it, for each view.

mod arena;
mod aside;
mod batch;
mod challenge;
mod code;
mod counts;
mod derivation;
mod endings;
mod fit;
mod game;
mod math;
mod moves;
mod opening;
mod plan;
mod practice;
pub mod program;
mod recursion;
mod series;
mod simulate;
mod sum;
pub mod tasks;
mod tree;

use fit::Fitter;
pub use practice::answer_control;
use yew::prelude::*;

use super::drawing::pixels;
use super::focus::FocusKeeper;
use super::in_view::Follower;
use super::widgets::{keyed, paragraph};
use super::{Ui, board};
use app::link::Word;
use app::session::{Action, Content, Screen};
use app::state::{Aside, Tab, View};
use app::tasks::Task;
use dp::text::{counted, length};

/// A picture, and the blocks of the panel beside it.
type Parts = (Html, Vec<Html>);

/// `screen` is `None` while the row is being solved.
pub fn stage(ui: &Ui, screen: Option<&Screen>) -> Html {
    let (picture, panel) = match screen {
        Some(screen) => parts(ui, screen),
        None => solving(ui),
    };
    let state = &ui.session.state;
    let is_editing = program::is_editing(ui);
    let is_checking = state.place().drafted_task() == Some(Task::Check);
    let class =
        classes!("stage", is_editing.then_some("editing"), is_checking.then_some("checking"));
    let introduction = screen.and_then(|screen| opening::introduction(ui, screen));
    let card = screen.filter(|_| has_card(state.place().view)).map(|it| plan::card(ui, it));
    let subject = subject(ui, screen);
    // A new key gives each view fresh scroll positions.
    let key = format!("{} {}", state.tab.word(), state.place().view.word());
    html! {
        <>
            <div {key} {class} ~style={pixels(&[("--picture", picture_height(ui))])}>
                { if is_editing { program::editor(ui) } else { Html::default() } }
                <div class="card picture">{ picture }</div>
                <section class="card panel" aria-label="Explanation" tabindex="0">
                    <key="introduction">{ introduction.unwrap_or_default() }</>
                    <key="card">{ card.unwrap_or_default() }</>
                    <div key="blocks">{ for keyed(panel) }</div>
                </section>
            </div>
            <KeepPlace key="place" {subject} />
        </>
    }
}

/// The games are played without it.
fn has_card(view: View) -> bool {
    match view {
        View::Table | View::Recursion | View::Practice => true,
        View::Challenge | View::Simulate => false,
    }
}

/// What the panel is about. While this stays the same, its type does not grow.
fn subject(ui: &Ui, screen: Option<&Screen>) -> String {
    let Some(screen) = screen.filter(|_| ui.session.state.frame.is_presenting) else {
        return String::new();
    };
    let (place, schedule) = (ui.session.state.place(), screen.problem.schedule());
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
    use_effect_with((), |()| {
        let keeper = FocusKeeper::start();
        move || drop(keeper)
    });
    super::widgets::nothing()
}

/// The height at which the picture just fits, for a narrow frame that has none to waste.
fn picture_height(ui: &Ui) -> f64 {
    let (state, place) = (&ui.session.state, ui.session.state.place());
    let row = if place.view == View::Recursion { 44 } else { 28 };
    let array = if place.aside == Some(Aside::OneRow) { 64 } else { 0 };
    let rows = match state.setup().schedule() {
        Some(schedule) => schedule.extent().rows,
        None => ui.session.problem().map_or(0, |problem| problem.schedule().extent().rows),
    };
    (rows.max(3) * row + array + 104) as f64
}

fn parts(ui: &Ui, screen: &Screen) -> Parts {
    let panel = match &screen.content {
        Content::Table => return table(ui, screen),
        Content::Recursion { tree, .. } => return recursion::parts(ui, screen, tree),
        Content::Challenge(line) => return challenge::parts(ui, screen, line),
        Content::Task(task) => return tasks::parts(ui, screen, *task),
        Content::Trial => return tasks::trial_parts(ui, screen),
        Content::Unfit(need) => return unfit(ui, screen, need),
        Content::Simulate(scores) => simulate::panel(ui, screen, scores),
        Content::Practice(quiz) => practice::panel(ui, screen, quiz),
    };
    (board::picture(ui, screen), panel)
}

fn table(ui: &Ui, screen: &Screen) -> Parts {
    let blocks = match ui.session.state.tab {
        Tab::Game => game::panel(ui, screen),
        Tab::Series => series::panel(ui, screen),
        Tab::Program => program::panel(ui, screen),
    };
    let picture = html! {
        <div class="board">
            { board::picture(ui, screen) }
            { aside::one_row(ui, screen) }
        </div>
    };
    // In a block of their own, so that the aside stays put as they come and go.
    let explanation = html! { <div class="stack">{ for keyed(blocks) }</div> };
    (picture, vec![explanation, aside::disclosure(ui, screen)])
}

fn solving(ui: &Ui) -> Parts {
    let Some(done) = ui.session.solving().map(length) else {
        let picture = html! { <div class="waiting"><p>{ "There is no table." }</p></div> };
        return (picture, vec![program::without_table(ui)]);
    };
    let filling = match ui.session.state.setup().schedule() {
        Some(schedule) => format!("Filling {}", counted(schedule.cell_count(), "cell")),
        None => format!("{} so far", counted(ui.session.cells_so_far().unwrap_or(0), "cell")),
    };
    let picture = html! {
        <div class="waiting"><progress aria-label="Solving" value={done} /></div>
    };
    let panel = vec![
        html! { <h2>{ "Solving…" }</h2> },
        html! { <p class="quiet">{ format!("{filling}. You can keep typing.") }</p> },
    ];
    (picture, panel)
}

fn unfit(ui: &Ui, screen: &Screen, need: &str) -> Parts {
    let state = &ui.session.state;
    let view = state.place().view;
    // On the other tabs, only the tree is ever too large.
    let are_calls_known =
        state.tab != Tab::Program || state.setup().unmet_need(View::Recursion).is_none();
    let picture = html! {
        <div class="waiting">
            <p>{ need }</p>
            if !state.frame.is_locked && are_calls_known {
                { ui.button("Use a small example", "primary", Action::Example(0)) }
            }
        </div>
    };
    let panel = match view {
        View::Recursion if are_calls_known => recursion::without_tree(ui, screen),
        _ => {
            vec![html! { <h2>{ view.title() }</h2> }, paragraph("quiet", &screen.problem.rules())]
        }
    };
    (picture, panel)
}
