//! The match's chance as one sum, with a term for each way that A can finish.

use std::ops::Range;

use app::problems::series::endings::Endings;
use app::problems::series::{Solution, explain};
use app::session::Screen;
use dp::text::counted;
use yew::prelude::*;

use crate::ui::widgets::paragraph;

/// A long sum shows this many terms at each end.
const TERMS_AT_EACH_END: usize = 6;

const IDEA: &str = "This recurrence has *no max at all*: it only adds. So one score needs no \
                    lattice, just a term for each way that A can finish, with q = 1 − p.";

/// If `is_asking`, the sum is kept back until the lattice reaches the score.
pub fn sum(series: &Solution, screen: &Screen, is_asking: bool) -> Html {
    let Some(endings) = Endings::from(series.chances.lattice, series.chances.p, series.score)
    else {
        return html! { <p>{ "The match is over at this score, so there is nothing to add up." }</p> };
    };
    let is_reached = screen.board.filled.contains(screen.problem.schedule(), series.score);
    let is_secret = !is_reached && is_asking;

    let count = endings.wins_for_a();
    let first = 0..count.min(TERMS_AT_EACH_END);
    let last = count.saturating_sub(TERMS_AT_EACH_END).max(first.end)..count;
    let left_out = last.start - first.end;
    let row = |losses| term(series, &endings, losses, is_secret);

    let terms = counted(count, "term");
    let cell = screen.problem.name(series.score);
    let total = endings.chance(0..count).numeral(series.format).statement();
    let conclusion = if is_secret {
        format!("What is the sum of {terms}? It shows here once the lattice reaches `{cell}`.")
    } else if is_reached {
        format!("The sum of {terms} *{total}*, as the lattice has at `{cell}`.")
    } else {
        format!("The sum of {terms} *{total}*. Step on to `{cell}` to see the lattice agree.")
    };
    html! {
        <div class="stack">
            { paragraph("", &IDEA.into()) }
            <div class="sum scrolls" role="region" aria-label="The terms" tabindex="0">
                <table class="terms">
                    <thead>
                        <tr>
                            for title in ["A wins", "Term", "Chance", "So far"] {
                                <th>{ title }</th>
                            }
                        </tr>
                    </thead>
                    <tbody>
                        { for first.map(row) }
                        if left_out > 0 {
                            <tr>
                                <td colspan="4" class="quiet">
                                    { format!("… {} …", counted(left_out, "more term")) }
                                </td>
                            </tr>
                        }
                        { for last.map(row) }
                    </tbody>
                </table>
            </div>
            { paragraph("sum-total", &conclusion.into()) }
        </div>
    }
}

/// The row for A winning after so many more losses.
fn term(series: &Solution, endings: &Endings, losses: usize, is_secret: bool) -> Html {
    let chance = |terms: Range<usize>| {
        if is_secret { "?".into() } else { endings.chance(terms).text(series.format) }
    };
    html! {
        <tr>
            <td>{ explain::score(endings.final_score(losses)) }</td>
            <td>{ endings.term(losses) }</td>
            <td>{ chance(losses..losses + 1) }</td>
            <td>{ chance(0..losses + 1) }</td>
        </tr>
    }
}
