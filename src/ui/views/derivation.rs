//! One cell, explained: its question, then each term as symbols, numbers and a result.

use yew::prelude::*;

use crate::dp::{Derivation, Fate, Formula, Relation, Term};
use crate::problem::Problem;
use crate::scene::{Role, term_role};
use crate::session::Screen;
use crate::ui::widgets::{maybe, paragraph};

pub fn explanation(derivation: &Derivation) -> Html {
    let card = |(index, term)| card(term, index, term_role(derivation, index, None));
    html! {
        <div class="stack derivation">
            <h2 class="formula">{ derivation.heading() }</h2>
            { paragraph("quiet meaning", &derivation.meaning) }
            if !derivation.terms.is_empty() {
                <div class="branches">{ for derivation.terms.iter().enumerate().map(card) }</div>
            }
            if let Some(finish) = &derivation.finish {
                <p class="finish">{ "Then " }{ working(finish) }</p>
            }
            if let Some(value) = derivation.in_full() {
                <p class="in-full">{ value }</p>
            }
            if let Some(reason) = &derivation.reason {
                { paragraph("reason", reason) }
            }
        </div>
    }
}

fn card(term: &Term, index: usize, role: Role) -> Html {
    let badge = match term.fate {
        Fate::Chosen => Some("best"),
        Fate::Tied => Some("tie"),
        Fate::Rejected | Fate::Added | Fate::Hidden => None,
    };
    let plus = if index > 0 && term.fate == Fate::Added { "+\u{a0}" } else { "" };
    let result = match term.value.as_ref().map(|value| value.numeral()) {
        // The working already says that it was rounded.
        Some(it) if it.relation == Relation::About && term.formula.is_rounded() => it.digits,
        _ => term.result(),
    };
    let class =
        classes!("branch", role.name(), (term.fate == Fate::Rejected).then_some("rejected"));
    html! {
        <div key={index} {class}>
            <div>
                <strong>
                    { &term.label }{ " " }
                    if let Some(badge) = badge {
                        <span class="badge">{ badge }</span>
                    }
                </strong>
                { working(&term.formula) }
            </div>
            <span class={classes!("result", (result.chars().count() > 8).then_some("long"))}>
                { plus }{ result }
            </span>
        </div>
    }
}

fn working(formula: &Formula) -> Html {
    html! {
        <code>
            <span>{ formula.symbols() }</span>{ " " }<span>{ formula.numbers() }</span>
        </code>
    }
}

/// What a student needs before the first real step: the rules, and what the table is for.
fn introduction(problem: &dyn Problem, is_empty: bool) -> Html {
    let advice = if is_empty {
        "The table answers the same question for every smaller case, easiest first. Press *Next* \
         to start."
    } else {
        "Press *Next*: each new cell is made from two that are already filled."
    };
    html! {
        <div class="stack intro">
            { paragraph("", &problem.rules()) }
            { paragraph("", &advice.into()) }
        </div>
    }
}

/// The explanation of the cell on screen. The introduction comes first, until the first real step.
pub fn lead(screen: &Screen) -> Vec<Html> {
    let (problem, filled) = (&*screen.problem, &screen.board.filled);
    let is_opening = filled.count() <= problem.schedule().base_count()
        && screen.derivation.as_ref().is_none_or(Derivation::is_base);
    let is_solved = filled.contains(problem.schedule(), problem.goal());
    vec![
        maybe(screen.derivation.is_none().then(|| html! { <h2>{ "An empty table" }</h2> })),
        maybe(is_opening.then(|| introduction(problem, filled.count() == 0))),
        maybe(screen.derivation.as_ref().map(explanation)),
        maybe((!is_opening && !is_solved).then(|| rule(problem))),
    ]
}

/// The recurrence in general, of which the cell on screen is one case.
fn rule(problem: &dyn Problem) -> Html {
    let piece = |piece: String| html! { <><span>{ piece }</span>{ " " }</> };
    html! {
        <div class="rule">
            <small>{ "Every cell follows one rule" }</small>
            <code>{ for problem.recurrence().into_iter().map(piece) }</code>
        </div>
    }
}
