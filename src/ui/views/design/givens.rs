//! A program's inputs in full, for a task whose fields may be locked, clipped or out of sight.

use yew::prelude::*;

use crate::problem::{Input, Problem};
use crate::text::joined;

pub fn givens(problem: &dyn Problem) -> Html {
    let inputs = problem.inputs();
    if inputs.is_empty() {
        return Html::default();
    }
    let helper = |code: String| html! { <pre class="snippet">{ code }</pre> };
    html! {
        <div class="stack">
            <ul class="stated" aria-label="Inputs">{ for inputs.iter().map(given) }</ul>
            <>{ for problem.helpers().into_iter().map(helper) }</>
        </div>
    }
}

fn given(input: &Input) -> Html {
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
