//! Why a program gave no table.

use app::editor::{Diagnostic, DiagnosticKind, NamedCall};
use dp::text::counted;
use yew::prelude::*;

use crate::ui::editor::listing;

/// More cells of a cycle than this are counted rather than named.
const MOST_NAMED: usize = 12;

pub fn refusal(diagnostic: &Diagnostic) -> Html {
    html! {
        <div class="alert stack refusal" role="alert">
            <p>{ at_line(diagnostic) }</p>
            { calls(&diagnostic.kind) }
            { hints(diagnostic) }
        </div>
    }
}

/// For code that has no fault, and no table either.
pub fn remark(diagnostic: &Diagnostic) -> Html {
    html! {
        <div class="stack quiet" role="status">
            <p>{ with_code(&diagnostic.message) }</p>
            { hints(diagnostic) }
        </div>
    }
}

pub fn at_line(diagnostic: &Diagnostic) -> Html {
    html! {
        <>
            <strong>{ format!("At line {}: ", diagnostic.line) }</strong>
            { with_code(&diagnostic.message) }
        </>
    }
}

/// A message quotes the program, so only its backticks mean anything.
fn with_code(text: &str) -> Html {
    let part = |(index, part): (usize, &str)| match index % 2 {
        0 => html! { { part } },
        _ => html! { <code>{ part }</code> },
    };
    text.split('`').enumerate().map(part).collect()
}

pub fn hints(diagnostic: &Diagnostic) -> Html {
    diagnostic.hints.iter().map(|text| hint(text)).collect()
}

fn hint(text: &str) -> Html {
    if text.contains('\n') {
        html! { <div class="code-lines sample">{ listing(text.trim_end(), None) }</div> }
    } else {
        html! { <p>{ with_code(text) }</p> }
    }
}

/// The cells of a cycle, or the calls that run away, each pointing at the next.
fn calls(kind: &DiagnosticKind) -> Html {
    let boxes = |calls: &[NamedCall]| -> Html {
        calls.iter().map(|call| html! { <li><code>{ call.text.clone() }</code></li> }).collect()
    };
    let gap = |words: String| html! { <li class="gap">{ words }</li> };
    match kind {
        DiagnosticKind::Cycle(cells) => {
            let (named, rest) = cells.split_at(cells.len().min(MOST_NAMED));
            html! {
                <ol class="call-chain" aria-label="The cycle">
                    { boxes(named) }
                    if !rest.is_empty() {
                        { gap(counted(rest.len(), "more cell")) }
                    }
                    { boxes(&named[..named.len().min(1)]) }
                </ol>
            }
        }
        DiagnosticKind::Runaway { first, last } if !first.is_empty() => html! {
            <ol class="call-chain" aria-label="The calls that run away">
                { boxes(first) }{ gap("…".into()) }{ boxes(last) }{ gap("and on".into()) }
            </ol>
        },
        _ => Html::default(),
    }
}
