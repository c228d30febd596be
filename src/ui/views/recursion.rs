//! Why a table? Plain recursion against memoised recursion.

use yew::prelude::*;

use super::Parts;
use super::tree::Tree;
use crate::dp::Cell;
use crate::dp::calls::CallTree;
use crate::lesson::Tab;
use crate::session::{Action, Field, Screen, Setting};
use crate::text::{grouped, power_of_ten};
use crate::ui::drawing::figure;
use crate::ui::memo::memo;
use crate::ui::room::Room;
use crate::ui::widgets::{div, maybe, tag, text};
use crate::ui::{Ui, board};

pub const TITLE: &str = "Why a table?";

/// Longer counts are given by their length, with the digits in `data-calls`.
const MOST_DIGITS: usize = 30;

pub fn parts(ui: &Ui, screen: &Screen, tree: &CallTree) -> Parts {
    let is_memoised = tree.is_memoised();
    let (shown, toggled) = (screen.clone(), ui.session.lesson.place().toggled_calls.clone());
    let (theme, dispatch) = (ui.theme, ui.dispatch.clone());
    let draw = Callback::from(move |room| {
        maybe(
            shown
                .tree(&toggled, room)
                .map(|drawing| html! { <Tree {drawing} {theme} dispatch={&dispatch} /> }),
        )
    });
    let subject = screen.problem.subproblem();
    let keys = vec![
        text("span", "key repeat", if is_memoised { "cache hit" } else { "solved before" }),
        text(
            "span",
            "",
            &format!("A box is a call on {subject}, with its value. +14 hides 14 calls."),
        ),
    ];
    let picture = div(
        "board",
        vec![html! { <Room {draw} /> }, div("board-footer", vec![div("legend", keys)])],
    );

    let panel = vec![
        div(
            "row spread",
            vec![
                text("h2", "", TITLE),
                ui.switch("Memoise", is_memoised, Setting::Memoised(!is_memoised)),
            ],
        ),
        counts(screen, is_memoised.then(|| tree.root().size)),
        text("p", "story", &screen.status),
        nothing_repeats(ui, tree),
        maybe(is_memoised.then(|| div("memo", vec![board::table(ui, screen, false)]))),
        growth(ui, screen),
    ];
    (picture, panel)
}

/// Close to the end of a match the tree is too small to make its point.
fn nothing_repeats(ui: &Ui, tree: &CallTree) -> Html {
    let lesson = &ui.session.lesson;
    let could_start_earlier =
        lesson.tab == Tab::Series && !lesson.frame.is_locked && tree.root().cell != Cell::default();
    let offer = || {
        vec![
            "From this score no call repeats. ".into(),
            ui.button("Start from 0–0", "link", Action::Type(Field::Score, "0-0".into())),
        ]
    };
    maybe(
        (could_start_earlier && tree.distinct_calls().count() as u64 == tree.root().size)
            .then(|| tag("p", "hint", offer())),
    )
}

pub fn counts(screen: &Screen, memoised_calls: Option<u64>) -> Html {
    let Some(cost) = screen.problem.cost() else { return Html::default() };
    let digits = cost.calls.to_string();
    let calls = if digits.len() <= MOST_DIGITS {
        grouped(&digits)
    } else {
        format!("over {}", power_of_ten(digits.len() as i64 - 1))
    };
    let figure = |class, number: &str, meaning| {
        div(class, vec![text("strong", "", number), " ".into(), text("span", "", meaning)])
    };
    html! {
        <div class="counts" data-calls={digits}>
            { figure("calls", &calls, "calls by plain recursion") }
            { maybe(memoised_calls.map(|calls| figure("", &grouped(calls), "when memoised"))) }
            { figure("cells-count", &grouped(cost.cells), "different cells") }
        </div>
    }
}

pub fn growth(ui: &Ui, screen: &Screen) -> Html {
    memo(&screen.problem, ui.theme, |problem, theme| {
        let Some(growth) = problem.growth() else { return Html::default() };
        let chart = growth.chart();
        div("growth", vec![figure(&chart, theme), text("p", "quiet", &chart.description)])
    })
}
