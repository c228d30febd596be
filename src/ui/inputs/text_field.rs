//! One of the problem's inputs, applied as one types.

use app::session::{Action, Field};
use yew::prelude::*;

use super::long_paste;
use crate::ui::hooks::use_held;
use crate::ui::widgets::{flag, value_of};
use crate::ui::{Same, dispatch};

/// A field grows to show this many lines, and scrolls beyond them.
const MOST_LINES: usize = 4;

/// A program's field grows to show this many characters of a line, if the bar has room.
const MOST_LETTERS: usize = 72;

/// On a narrow screen, a longer line wraps.
const NARROW_LETTERS: usize = 38;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub field: Field,
    pub label: AttrValue,
    /// Whether it takes line breaks, which an `<input>` would drop.
    pub has_lines: bool,
    pub text: Same<str>,
    /// A word or two on what the field counts.
    pub unit: Option<&'static str>,
    pub is_refused: bool,
    /// While keys are coming, the field keeps its width.
    pub is_typing: bool,
    /// The id of the element that holds messages about the text.
    pub described_by: AttrValue,
}

#[component]
pub fn TextField(props: &Props) -> Html {
    let field = props.field;
    let element = use_node_ref();

    let node = element.clone();
    use_held(field, move |&field| {
        let typed = dispatch::with(move |text| Action::Type(field, text));
        Some(long_paste::listen(&*node.get()?, typed, dispatch::on(Action::Overflow(field))))
    });

    let id = field.id();
    let unit_id = format!("{id}-unit");
    let described_by = match props.unit {
        Some(_) => format!("{unit_id} {}", props.described_by),
        None => props.described_by.to_string(),
    };
    let value = AttrValue::from(props.text.0.clone());
    let oninput = dispatch::with(move |event: InputEvent| Action::Type(field, value_of(&event)));
    // The empty line after Enter counts, or the box would scroll its text out of sight.
    let lines = props.text.split('\n').take(MOST_LINES).count();
    let letters = use_mut_ref(|| 0);
    if !props.is_typing {
        letters.replace(longest_line(&props.text));
    }
    let is_long = lines == 1 && *letters.borrow() > NARROW_LETTERS;
    // Two lines show the whole of a text that is a little too long for one.
    let is_wrapped =
        is_long && *letters.borrow() == MOST_LETTERS && props.text.len() < 2 * MOST_LETTERS;
    let class = classes!(
        "field",
        field.name(),
        (lines > 1).then_some("lines"),
        is_long.then_some("long"),
        is_wrapped.then_some("wrapped")
    );
    html! {
        <div {class} ~style={format!("--letters:{}", letters.borrow())} ref={element}>
            <label for={id.clone()}>{ &props.label }</label>
            if props.has_lines {
                <textarea
                    {id}
                    rows={lines.to_string()}
                    wrap="off"
                    spellcheck="false"
                    autocapitalize="off"
                    aria-invalid={flag(props.is_refused)}
                    aria-describedby={described_by}
                    {value}
                    {oninput}
                />
            } else {
                <input
                    {id}
                    type="text"
                    autocomplete="off"
                    spellcheck="false"
                    aria-invalid={flag(props.is_refused)}
                    aria-describedby={described_by}
                    {value}
                    {oninput}
                />
            }
            if let Some(unit) = props.unit {
                <small id={unit_id} class="unit">{ unit }</small>
            }
        </div>
    }
}

fn longest_line(text: &str) -> usize {
    let letters = |line: &str| line.chars().take(MOST_LETTERS).count();
    text.lines().take(MOST_LINES).map(letters).max().unwrap_or(0)
}
