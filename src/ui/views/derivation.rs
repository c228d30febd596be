//! One cell, explained: its question, then each branch as symbols, numbers and a result.

use yew::Html;

use crate::dp::{Branch, Derivation, Fate};
use crate::problem::Problem;
use crate::session::Screen;
use crate::ui::widgets::{div, maybe, paragraph, tag, text};

pub fn explanation(derivation: &Derivation) -> Html {
    let branches = derivation
        .branches
        .as_ref()
        .map(|[first, second]| div("branches", vec![card(first, false), card(second, true)]));
    div(
        "stack derivation",
        vec![
            text("h2", "formula", &derivation.heading()),
            paragraph("quiet meaning", &derivation.meaning),
            maybe(branches),
            maybe(derivation.in_full.as_deref().map(|value| text("p", "in-full", value))),
            maybe(derivation.reason.as_ref().map(|reason| paragraph("reason", reason))),
        ],
    )
}

fn card(branch: &Branch, is_second: bool) -> Html {
    let class = match (is_second, branch.fate == Fate::Rejected) {
        (false, false) => "branch first",
        (false, true) => "branch first rejected",
        (true, false) => "branch second",
        (true, true) => "branch second rejected",
    };
    let badge = match branch.fate {
        Fate::Chosen => Some("best"),
        Fate::Tied => Some("tie"),
        Fate::Rejected | Fate::Added | Fate::Hidden => None,
    };
    let plus = if is_second && branch.fate == Fate::Added { "+\u{a0}" } else { "" };
    // The working already says so if it was rounded.
    let is_marked = branch.numbers.as_deref().is_some_and(|numbers| numbers.starts_with('≈'));
    let result =
        branch.result.as_deref().unwrap_or("?").trim_start_matches(|c| is_marked && c == '≈');
    let title = tag(
        "strong",
        "",
        vec![
            branch.title.as_str().into(),
            " ".into(),
            maybe(badge.map(|badge| text("span", "badge", badge))),
        ],
    );
    let working = tag(
        "code",
        "",
        vec![
            text("span", "", &branch.symbols),
            " ".into(),
            text("span", "", branch.numbers.as_deref().unwrap_or("")),
        ],
    );
    div(
        class,
        vec![
            div("", vec![title, working]),
            text(
                "span",
                if result.chars().count() > 8 { "result long" } else { "result" },
                &format!("{plus}{result}"),
            ),
        ],
    )
}

/// What a student needs before the first real step: the rules, and what the table is for.
pub fn introduction(problem: &dyn Problem, is_empty: bool) -> Html {
    let advice = if is_empty {
        "The table answers the same question for every smaller case, easiest first. Press *Next* to start."
    } else {
        "Press *Next*: each new cell is made from two that are already filled."
    };
    div("stack intro", vec![paragraph("", &problem.rules()), paragraph("", &advice.into())])
}

/// The explanation of the cell on screen, after the introduction until the first step that is not a base case.
pub fn lead(screen: &Screen) -> Vec<Html> {
    let (problem, filled) = (&*screen.problem, screen.board.filled.count());
    let is_opening = filled <= problem.schedule().base_count()
        && screen.derivation.as_ref().is_none_or(|it| it.branches.is_none());
    let heading = screen.derivation.is_none().then(|| text("h2", "", "An empty table"));
    vec![
        maybe(heading),
        maybe(is_opening.then(|| introduction(problem, filled == 0))),
        maybe(screen.derivation.as_ref().map(explanation)),
        maybe(
            (!is_opening && !screen.board.filled.contains(problem.schedule(), problem.goal()))
                .then(|| rule(problem)),
        ),
    ]
}

/// The recurrence in general, of which the cell on screen is one case. Lines break only between its terms.
fn rule(problem: &dyn Problem) -> Html {
    let lines = problem.recurrence()[1]
        .replace(" = ", " =\n")
        .replace("], ", "],\n")
        .replace(" + ", "\n+ ");
    let terms = lines.lines().flat_map(|term| [text("span", "", term), " ".into()]).collect();
    div("rule", vec![text("small", "", "Every cell follows one rule"), tag("code", "", terms)])
}
