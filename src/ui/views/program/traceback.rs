//! A program's traceback: its moves, and the real thing that they add up to.

use app::problems::program::Solution;
use app::session::Action;
use dp::scene::Theme;
use dp::text::{counted, grouped};
use dp::{Cell, Table, Trace};
use yew::prelude::*;

use crate::ui::drawing::figure;
use crate::ui::{Same, dispatch};

/// Of a longer traceback, only the latest moves are listed.
const MOST_LISTED: usize = 20;

#[derive(PartialEq, Properties)]
pub struct OutcomeProps {
    pub solution: Same<Solution>,
    pub trace: Same<Trace>,
    pub theme: Theme,
}

/// The aligned strings, the chosen items, the path or the brackets.
#[component]
pub fn Outcome(OutcomeProps { solution, trace, theme }: &OutcomeProps) -> Html {
    let Some(outcome) = solution.outcome(trace) else {
        let root = solution.name(trace.steps[0].cell);
        return html! { <p class="story">{ format!("These are the choices behind {root}.") }</p> };
    };
    let lead_in = if solution.shows_one_of_many() { "Here is one of them. " } else { "" };
    html! {
        <div class="outcome" data-outcome="">
            { outcome.figure().map(|picture| figure(&picture, *theme)).unwrap_or_default() }
            <p>{ lead_in }{ outcome.sentence() }</p>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct ListProps {
    pub solution: Same<Solution>,
    pub trace: Same<Trace>,
    pub shown: usize,
}

#[component]
pub fn MoveList(ListProps { solution, trace, shown }: &ListProps) -> Html {
    let first = shown.saturating_sub(MOST_LISTED);
    let row = |index: usize| {
        let step = &trace.steps[index];
        html! {
            <Move
                key={index}
                solution={solution.clone()}
                number={index + 1}
                cell={step.cell}
                term={step.term}
                is_tie={step.is_tie}
                is_last={index + 1 == *shown}
            />
        }
    };
    html! {
        <div class="traceback scrolls" role="region" aria-label="Traceback" tabindex="0">
            <table>
                if first > 0 {
                    <caption>{ format!("After {}:", counted(first, "earlier move")) }</caption>
                }
                <tbody>{ for (first..*shown).map(row) }</tbody>
            </table>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct MoveProps {
    solution: Same<Solution>,
    number: usize,
    cell: Cell,
    /// `None` at a base case, and where all the terms are followed.
    term: Option<usize>,
    is_tie: bool,
    is_last: bool,
}

/// A component, so that a step explains only its own move anew.
#[component]
fn Move(props: &MoveProps) -> Html {
    let &MoveProps { number, cell, term, is_tie, is_last, .. } = props;
    let derivation = props.solution.derive(cell);
    let choice = match term.and_then(|term| derivation.terms.get(term)) {
        Some(term) => &term.label,
        None if derivation.is_base() => "A base case",
        None => "Every part counts",
    };
    html! {
        <tr class={is_last.then_some("now")} data-move={number.to_string()}>
            <td class="quiet">{ grouped(number) }</td>
            <td><code>{ &derivation.name }</code></td>
            <td>{ choice }</td>
            <td>
                if is_tie {
                    <button
                        type="button"
                        class="link"
                        aria-label={format!("tie: switch to another line at move {number}")}
                        onclick={dispatch::with(move |_| Action::Detour(number))}
                    >
                        { "tie: switch" }
                    </button>
                }
            </td>
        </tr>
    }
}
