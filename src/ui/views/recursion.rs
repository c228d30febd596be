//! Why a table? Plain recursion against memoised recursion.

use app::session::{Action, Draw, Field, Screen, Setting};
use dp::Cell;
use dp::calls::CallTree;
use yew::prelude::*;

use super::Parts;
use super::counts::Counts;
use super::tree::Tree;
use crate::ui::drawing::figure;
use crate::ui::memo::memo;
use crate::ui::room::Room;
use crate::ui::{Same, Ui, board};

/// A larger table is about as large as the example that would be offered.
const FEW_CELLS: usize = 90;

pub fn parts(ui: &Ui, screen: &Screen, tree: &CallTree) -> Parts {
    let step = html! {
        <>
            <p class="story">{ &screen.status }</p>
            if tree.is_memoised() {
                <div class="memo">{ board::table(ui, screen, false) }</div>
            }
        </>
    };
    let code = super::aside::disclosure(ui, screen);
    let panel = vec![heading(ui), counts(ui, screen, step), code, growth(ui, screen)];
    (picture(ui, screen, tree), panel)
}

/// The panel beside a tree that is too large to draw.
pub fn without_tree(ui: &Ui, screen: &Screen) -> Vec<Html> {
    vec![heading(ui), counts(ui, screen, Html::default()), growth(ui, screen)]
}

fn picture(ui: &Ui, screen: &Screen, tree: &CallTree) -> Html {
    let (shown, toggled) = (screen.clone(), ui.session.state.place().toggled_calls.clone());
    let (theme, dispatch) = (ui.theme, ui.dispatch.clone());
    let made = ui.session.state.place().later_calls.min(tree.size() - 1) + 1;
    let draw = Callback::from(move |room| {
        html! {
            if let Some(drawing) = shown.tree(&toggled, room) {
                <Tree {drawing} {made} {theme} dispatch={&dispatch} />
            }
        }
    });
    let repeat = if tree.is_memoised() { "cache hit" } else { "solved before" };
    let subject = screen.problem.subproblem();
    let key = format!("A box is a call on {subject}.");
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
    let is_memoised = ui.session.state.place().is_memoised;
    html! {
        <div class="row spread">
            <h2>{ "Why a table?" }</h2>
            { ui.switch("Memoise", is_memoised, Setting::Memoised(!is_memoised)) }
        </div>
    }
}

fn counts(ui: &Ui, screen: &Screen, step: Html) -> Html {
    let is_memoised = ui.session.state.place().is_memoised;
    let problem = Same(screen.problem.clone());
    html! { <Counts {problem} {is_memoised} offers={offers(ui, screen)}>{ step }</Counts> }
}

fn offers(ui: &Ui, screen: &Screen) -> Html {
    let state = &ui.session.state;
    if state.frame.is_locked || state.setup().fields().is_empty() {
        return Html::default();
    }
    let start_from = |Cell { i, j }| {
        let start = Action::Type(Field::Score, format!("{i}-{j}"));
        ui.button(&format!("Start from {i}–{j}"), "link", start)
    };
    html! {
        <div class="row">
            if screen.problem.schedule().cell_count() <= FEW_CELLS {
                { ui.draw_button("Try a larger example", Draw::Wasteful) }
            }
            { screen.problem.earlier_start().map(start_from).unwrap_or_default() }
        </div>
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
