//! A program's inputs in full, for a task whose fields may be locked, clipped or out of sight.

use app::problems::common::{Givens, Problem, StatedInput};
use dp::text::joined;
use yew::prelude::*;

/// If `is_spare`, the style sheet hides them where their fields are on screen.
pub fn givens(problem: &dyn Problem, is_spare: bool) -> Html {
    let Givens { inputs, helpers, .. } = problem.givens();
    let (prepared, typed): (Vec<StatedInput>, Vec<StatedInput>) =
        inputs.into_iter().partition(|input| input.is_prepared);
    if typed.is_empty() && prepared.is_empty() {
        return Html::default();
    }
    let helper = |code: String| html! { <pre class="snippet">{ code }</pre> };
    html! {
        <div class={classes!("task-givens", is_spare.then_some("spare"))}>
            <ul class="task-inputs" aria-label="Inputs">{ for typed.iter().map(given) }</ul>
            if !prepared.is_empty() {
                <ul class="task-inputs" aria-label="Worked out from the inputs">
                    <li><span>{ "From these:" }</span></li>
                    { for prepared.iter().map(given) }
                </ul>
            }
            <>{ for helpers.into_iter().map(helper) }</>
        </div>
    }
}

fn given(input: &StatedInput) -> Html {
    let value = match &input.grid {
        Some(rows) => {
            let width = rows.iter().flatten().map(|item| item.chars().count()).max().unwrap_or(0);
            let line =
                |row: &Vec<String>| joined(row.iter().map(|it| format!("{it:>width$}")), "  ");
            html! { <pre>{ joined(rows.iter().map(line), "\n") }</pre> }
        }
        None if input.text.is_empty() => html! { <strong>{ "empty" }</strong> },
        None => html! { <strong>{ &input.text }</strong> },
    };
    html! { <li title={input.description.clone()}><span>{ &input.name }{ " = " }</span>{ value }</li> }
}
