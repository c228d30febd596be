//! A program's traceback: its moves, and the real thing that they add up to.

use std::rc::Rc;

use app::problems::program::Shown;
use app::session::Action;
use dp::Trace;
use dp::text::{counted, grouped};
use yew::prelude::*;

use crate::ui::dispatch;
use crate::ui::memo::memo;

/// Of a longer traceback, only the latest moves are listed.
const MOST_LISTED: u64 = 20;

/// Each row works its cell out again, so fewer are listed than would make this many reads.
const MOST_READS: u64 = 600;

/// A traceback, and the table that it runs through.
#[derive(Clone)]
pub struct Traced {
    pub shown: Shown,
    pub trace: Rc<Trace>,
}

/// No two tables share a trace.
impl PartialEq for Traced {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.trace, &other.trace)
    }
}

/// The aligned strings, the chosen items, the path or the brackets.
pub fn outcome(Traced { shown, trace }: &Traced) -> Html {
    let found = match shown {
        Shown::Calls(solution) => solution.outcome(trace).map(|outcome| (solution, outcome)),
        Shown::Writes(_) => None,
    };
    let Some((solution, outcome)) = found else {
        let root = match shown {
            Shown::Calls(_) => shown.problem().name(trace.steps[0].cell),
            // The code may have another name for that cell by the end.
            Shown::Writes(_) => "the answer".into(),
        };
        return html! { <p class="story">{ format!("These are the choices behind {root}.") }</p> };
    };
    let lead_in = if solution.shows_one_of_many() { "Here is one of them. " } else { "" };
    html! {
        <p class="story outcome" data-outcome="">{ lead_in }{ outcome.sentence() }</p>
    }
}

/// Those among the first `steps` of the trace.
pub fn moves(traced: &Traced, steps: usize) -> Html {
    let (places, shown) = (traced.trace.moves(), traced.trace.moves_within(steps));
    let first = shown.saturating_sub(most_listed(&traced.shown));
    // So that a step explains only its own move anew.
    let listed = |index: usize| {
        let inputs = (traced.clone(), places[index], index + 1, index + 1 == shown);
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

fn most_listed(shown: &Shown) -> usize {
    let reads_per_cell = match shown {
        Shown::Calls(solution) => {
            let recording = solution.table.recording();
            recording.calls().reads / recording.entry_count() as u64
        }
        Shown::Writes(_) => 1,
    };
    (MOST_READS / reads_per_cell.max(1)).clamp(3, MOST_LISTED) as usize
}

/// `place` is among the trace's steps, and `number` among its moves.
fn row(&(ref traced, place, number, is_last): &(Traced, usize, usize, bool)) -> Html {
    let (shown, step) = (&traced.shown, &traced.trace.steps[place]);
    let choice = match shown {
        Shown::Calls(solution) => solution.choice(step),
        Shown::Writes(solution) => solution.choice(step),
    };
    html! {
        <tr class={is_last.then_some("now")} data-move={number.to_string()}>
            <td class="quiet">{ grouped(number) }</td>
            <td><code>{ shown.problem().name(step.cell) }</code></td>
            <td>{ choice }</td>
            <td>
                if step.is_tie {
                    <button
                        type="button"
                        class="link"
                        aria-label={format!("tie: switch to another line at move {number}")}
                        onclick={dispatch::on(Action::Detour(place + 1))}
                    >
                        { "tie: switch" }
                    </button>
                }
            </td>
        </tr>
    }
}
