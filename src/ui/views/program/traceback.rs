//! A program's traceback: its moves, and the real thing that they add up to.

use app::problems::program::Solution;
use app::session::Action;
use dp::scene::Theme;
use dp::text::{counted, grouped};
use dp::{Step, Table, Trace};
use yew::prelude::*;

use crate::ui::drawing::figure;
use crate::ui::memo::memo;
use crate::ui::{Same, dispatch};

/// Of a longer traceback, only the latest moves are listed.
const MOST_LISTED: usize = 20;

/// The aligned strings, the chosen items, the path or the brackets.
pub fn outcome((solution, trace, theme): &(Same<Solution>, Same<Trace>, Theme)) -> Html {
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

pub fn moves(solution: &Same<Solution>, trace: &Trace, shown: usize) -> Html {
    let first = shown.saturating_sub(MOST_LISTED);
    // So that a step explains only its own move anew.
    let listed = |index: usize| {
        let inputs = (solution.clone(), trace.steps[index].clone(), index + 1, index + 1 == shown);
        html! { <key={index}>{ memo(inputs, row) }</> }
    };
    html! {
        <div class="traceback scrolls" role="region" aria-label="Traceback" tabindex="0">
            <table>
                if first > 0 {
                    <caption>{ format!("After {}:", counted(first, "earlier move")) }</caption>
                }
                <tbody>{ for (first..shown).map(listed) }</tbody>
            </table>
        </div>
    }
}

fn row(&(ref solution, ref step, number, is_last): &(Same<Solution>, Step, usize, bool)) -> Html {
    html! {
        <tr class={is_last.then_some("now")} data-move={number.to_string()}>
            <td class="quiet">{ grouped(number) }</td>
            <td><code>{ solution.name(step.cell) }</code></td>
            <td>{ solution.choice(step) }</td>
            <td>
                if step.is_tie {
                    <button
                        type="button"
                        class="link"
                        aria-label={format!("tie: switch to another line at move {number}")}
                        onclick={dispatch::on(Action::Detour(number))}
                    >
                        { "tie: switch" }
                    </button>
                }
            </td>
        </tr>
    }
}
