//! Why a table? Plain recursion against memoised recursion.

use std::rc::Rc;

use app::problems::common::Problem;
use app::session::{Action, Draw, Field, Screen, Setting};
use app::state::TabState;
use dp::Cell;
use dp::scene::Theme;
use yew::prelude::*;

use super::counts::Counts;
use super::tree::Tree;
use crate::ui::drawing::described;
use crate::ui::memo::memo;
use crate::ui::room::Room;
use crate::ui::{Same, dispatch};

/// A larger table is about as large as the example that would be offered.
const FEW_CELLS: usize = 90;

/// The call tree, after so many calls are `made`.
pub fn picture(screen: &Screen, place: &TabState, made: u64, theme: Theme) -> Html {
    let (shown, toggled) = (screen.clone(), place.toggled_calls.clone());
    let draw = Callback::from(move |room| {
        html! {
            if let Some(drawing) = shown.tree(&toggled, room) {
                <Tree {drawing} {made} {theme} />
            }
        }
    });
    let repeat = if place.is_memoised { "cache hit" } else { "solved before" };
    let subject = screen.problem.cost_notes().subproblem.unwrap_or("one cell");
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

/// The heading, and the counts with `step` under them.
pub fn counts(
    problem: &Rc<dyn Problem>,
    is_memoised: bool,
    may_change_input: bool,
    step: Html,
) -> Vec<Html> {
    let heading = html! {
        <div class="row spread">
            <h2>{ "Why a table?" }</h2>
            { dispatch::switch("Memoise", is_memoised, Setting::Memoised) }
        </div>
    };
    let offers = if may_change_input { offers(&**problem) } else { Html::default() };
    let problem = Same(problem.clone());
    vec![heading, html! { <Counts {problem} {is_memoised} {offers}>{ step }</Counts> }]
}

fn offers(problem: &dyn Problem) -> Html {
    let start_from = |Cell { i, j }| {
        let start = Action::Type(Field::Score, format!("{i}-{j}"));
        dispatch::button(&format!("Start from {i}–{j}"), "link", start)
    };
    html! {
        <div class="row">
            if problem.schedule().cell_count() <= FEW_CELLS {
                { dispatch::draw_button("Try a larger example", Draw::Wasteful) }
            }
            { problem.cost_notes().earlier_start.map(start_from).unwrap_or_default() }
        </div>
    }
}

pub fn growth(problem: &Rc<dyn Problem>, theme: Theme) -> Html {
    memo((Same(problem.clone()), theme), |(problem, theme)| {
        let growth = problem.cost_notes().growth;
        growth.map(|growth| described("growth", &growth.chart(), *theme)).unwrap_or_default()
    })
}
