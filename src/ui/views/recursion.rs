//! Why a table? Plain recursion against memoised recursion.

use yew::prelude::*;

use super::Parts;
use super::counts::Counts;
use super::tree::Tree;
use crate::dp::Cell;
use crate::dp::calls::CallTree;
use crate::session::{Action, Field, Screen, Setting};
use crate::ui::drawing::figure;
use crate::ui::memo::memo;
use crate::ui::room::Room;
use crate::ui::{Same, Ui, board};

pub fn parts(ui: &Ui, screen: &Screen, tree: &CallTree) -> Parts {
    let panel = vec![
        heading(ui),
        counts(ui, screen),
        html! { <p class="story">{ &screen.status }</p> },
        nothing_repeats(ui, screen, tree),
        html! {
            if tree.is_memoised() {
                <div class="memo">{ board::table(ui, screen, false) }</div>
            }
        },
        growth(ui, screen),
    ];
    (picture(ui, screen, tree), panel)
}

/// The panel beside a tree that is too large to draw.
pub fn without_tree(ui: &Ui, screen: &Screen) -> Vec<Html> {
    vec![heading(ui), counts(ui, screen), growth(ui, screen)]
}

fn picture(ui: &Ui, screen: &Screen, tree: &CallTree) -> Html {
    let (shown, toggled) = (screen.clone(), ui.session.lesson.place().toggled_calls.clone());
    let (theme, dispatch) = (ui.theme, ui.dispatch.clone());
    let draw = Callback::from(move |room| {
        html! {
            if let Some(drawing) = shown.tree(&toggled, room) {
                <Tree {drawing} {theme} dispatch={&dispatch} />
            }
        }
    });
    let repeat = if tree.is_memoised() { "cache hit" } else { "solved before" };
    let subject = screen.problem.subproblem();
    let key = format!("A box is a call on {subject}, with its value. +14 hides 14 calls.");
    html! {
        <div class="board">
            <Room {draw} />
            <div class="board-footer">
                <div class="legend">
                    <span class="key repeat">{ repeat }</span>
                    <span>{ key }</span>
                </div>
            </div>
        </div>
    }
}

fn heading(ui: &Ui) -> Html {
    let is_memoised = ui.session.lesson.place().is_memoised;
    html! {
        <div class="row spread">
            <h2>{ "Why a table?" }</h2>
            { ui.switch("Memoise", is_memoised, Setting::Memoised(!is_memoised)) }
        </div>
    }
}

fn counts(ui: &Ui, screen: &Screen) -> Html {
    let is_memoised = ui.session.lesson.place().is_memoised;
    html! { <Counts problem={Same(screen.problem.clone())} {is_memoised} /> }
}

/// Close to the end of a match the tree is too small to make its point.
fn nothing_repeats(ui: &Ui, screen: &Screen, tree: &CallTree) -> Html {
    let Some(Cell { i, j }) = screen.problem.earlier_start() else { return Html::default() };
    let has_repeats = tree.root().size > tree.distinct_calls().count() as u64;
    if has_repeats || ui.session.lesson.frame.is_locked {
        return Html::default();
    }
    let start = Action::Type(Field::Score, format!("{i}-{j}"));
    html! {
        <p class="hint">
            { "From this score no call repeats. " }
            { ui.button(&format!("Start from {i}–{j}"), "link", start) }
        </p>
    }
}

fn growth(ui: &Ui, screen: &Screen) -> Html {
    memo(&screen.problem, ui.theme, |problem, theme| {
        let Some(growth) = problem.growth() else { return Html::default() };
        let chart = growth.chart();
        html! {
            <div class="growth">
                { figure(&chart, theme) }
                <p class="quiet">{ &chart.description }</p>
            </div>
        }
    })
}
