//! The coloured, numbered lines that lie under the editor's transparent text.

use std::ops::Range;

use runner::python::{TokenClass, token_classes};
use yew::prelude::*;

/// A stretch of one line that is all of one look.
#[derive(Clone, PartialEq)]
pub struct Run {
    text: String,
    class: Option<&'static str>,
    is_marked: bool,
}

/// Each line of `source` as runs. Those within `marked` are underlined.
pub fn lines(source: &str, marked: Option<&Range<usize>>) -> Vec<Vec<Run>> {
    let mut lines = vec![Vec::new()];
    for (span, class) in token_classes(source) {
        // An empty mark, as for something missing, goes to the token that it touches.
        let is_marked = marked.is_some_and(|marked| {
            span.start < marked.end.max(marked.start + 1) && marked.start < span.end
        });
        for (index, text) in span.text(source).split('\n').enumerate() {
            if index > 0 {
                lines.push(Vec::new());
            }
            let is_marked = is_marked && class != TokenClass::Space;
            let run = Run { text: text.into(), class: class_name(class), is_marked };
            if let Some(line) = lines.last_mut() {
                push(line, run);
            }
        }
    }
    lines
}

fn push(line: &mut Vec<Run>, run: Run) {
    match line.last_mut() {
        Some(last) if (last.class, last.is_marked) == (run.class, run.is_marked) => {
            last.text += &run.text;
        }
        _ => line.push(run),
    }
}

pub fn class_name(class: TokenClass) -> Option<&'static str> {
    match class {
        TokenClass::Keyword | TokenClass::Decorator => Some("py-keyword"),
        TokenClass::Definition => Some("py-definition"),
        TokenClass::Builtin => Some("py-builtin"),
        TokenClass::Number | TokenClass::String => Some("py-literal"),
        TokenClass::Comment => Some("py-comment"),
        TokenClass::Name | TokenClass::Operator | TokenClass::Space => None,
    }
}

#[derive(PartialEq, Properties)]
pub struct LineProps {
    pub runs: Vec<Run>,
    pub is_marked: bool,
}

/// A component, so that a key redraws only its own line.
#[component]
pub fn Line(props: &LineProps) -> Html {
    let run = |(index, run): (usize, &Run)| {
        let class = classes!(run.class, run.is_marked.then_some("py-fault"));
        html! { <span key={index} {class}>{ &run.text }</span> }
    };
    html! {
        <div class={classes!("code-line", props.is_marked.then_some("marked"))}>
            { for props.runs.iter().enumerate().map(run) }
        </div>
    }
}
