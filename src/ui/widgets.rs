//! Small controls and text blocks.

use dp::scene::Theme;
use dp::text::{Emphasis, Prose};
use web_sys::{Element, HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;
use yew::virtual_dom::VTag;

use crate::host::js;

pub const CROSS_ICON: &str = "M4 4l8 8M12 4l-8 8";
pub const MENU_ICON: &str = "M4 6l4 4 4-4";
pub const PREVIOUS_ICON: &str = "M13 8H3M7 4L3 8l4 4";

pub const THEMES: [(Option<Theme>, &str); 3] =
    [(None, "Automatic"), (Some(Theme::Light), "Light"), (Some(Theme::Dark), "Dark")];

/// Keys each child by its place. Yew pairs unkeyed children from the end, which can reset a sibling's input.
pub fn keyed(children: Vec<Html>) -> impl Iterator<Item = Html> {
    let with_key = |(index, child): (usize, Html)| {
        yew::virtual_dom::VList::with_children(vec![child], Some(index.into())).into()
    };
    children.into_iter().enumerate().map(with_key)
}

pub fn paragraph(class: &'static str, words: &Prose) -> Html {
    html! { <p {class}>{ prose(words) }</p> }
}

pub fn prose(prose: &Prose) -> Html {
    let run = |(emphasis, words): (Emphasis, &str)| match emphasis {
        Emphasis::Plain => html! { { words } },
        Emphasis::Strong => {
            // A score such as 3–1 must not break at its dash.
            let is_score = words.contains('–') && !words.contains(' ');
            html! { <strong class={classes!(is_score.then_some("unbroken"))}>{ words }</strong> }
        }
        Emphasis::Code => html! { <code>{ words }</code> },
    };
    prose.runs().into_iter().map(run).collect()
}

/// A paragraph, if there is anything to say.
pub fn note(class: &'static str, text: Option<impl AsRef<str>>) -> Html {
    text.map(|text| html! { <p {class}>{ text.as_ref() }</p> }).unwrap_or_default()
}

pub fn alert(message: &str) -> Html {
    html! { <p class="alert" role="alert">{ message }</p> }
}

pub fn button(label: &str, class: &'static str, onclick: Callback<MouseEvent>) -> Html {
    html! { <button type="button" {class} {onclick}>{ label }</button> }
}

/// An icon drawn from a 16 × 16 path, since no font can be relied on for symbols.
pub fn icon(path: &'static str) -> Html {
    html! { <svg class="icon" viewBox="0 0 16 16" aria-hidden="true"><path d={path} /></svg> }
}

/// A button whose visible content is not its whole name.
pub fn named_button(
    name: &str,
    class: impl Into<Classes>,
    content: Html,
    onclick: Callback<MouseEvent>,
) -> Html {
    let (name, class) = (AttrValue::from(name.to_owned()), class.into());
    html! { <button type="button" {class} aria-label={&name} title={&name} {onclick}>{ content }</button> }
}

/// A button that is only an icon.
pub fn icon_button(
    name: &str,
    class: &'static str,
    path: &'static str,
    onclick: Callback<MouseEvent>,
) -> Html {
    named_button(name, class, icon(path), onclick)
}

/// The button that takes a step, in the player and in a lesson.
pub fn next_button(emphasis: &'static str, onclick: Callback<MouseEvent>) -> Html {
    let content = html! { <><span>{ "Next" }</span>{ icon("M3 8h10M9 4l4 4-4 4") }</> };
    named_button("Next step", classes!("next", emphasis), content, onclick)
}

/// A button that opens what stands below it.
pub fn disclosure(label: &str, is_open: bool, onclick: Callback<MouseEvent>) -> Html {
    html! {
        <button type="button" class="disclose" aria-expanded={flag(is_open)} {onclick}>
            { icon("M6 4l4 4-4 4") }{ label }
        </button>
    }
}

/// A row of buttons, one for each value and its label. At most one is pressed.
pub fn segments<T: Copy + PartialEq + 'static>(
    name: &'static str,
    choices: impl IntoIterator<Item = (T, impl AsRef<str>)>,
    pressed: T,
    choose: Callback<T>,
) -> Html {
    html! {
        <div class="segments" role="group" aria-label={name}>
            for (index, (value, label)) in choices.into_iter().enumerate() {
                <button
                    key={index}
                    type="button"
                    aria-pressed={flag(value == pressed)}
                    onclick={choose.reform(move |_| value)}
                >
                    { label.as_ref() }
                </button>
            }
        </div>
    }
}

/// A drop-down list of values and their labels. If none is `chosen`, the first is.
pub fn select<T: Clone + PartialEq + 'static>(
    label: &'static str,
    choices: impl IntoIterator<Item = (T, impl AsRef<str>)>,
    chosen: T,
    choose: Callback<T>,
) -> Html {
    let (values, labels): (Vec<T>, Vec<String>) =
        choices.into_iter().map(|(value, label)| (value, label.as_ref().into())).unzip();
    let chosen = values.iter().position(|value| *value == chosen).unwrap_or(0);
    let onchange = Callback::from(move |event: Event| {
        let index = event.target_unchecked_into::<HtmlSelectElement>().selected_index();
        if let Some(value) = values.get(index.max(0) as usize) {
            choose.emit(value.clone());
        }
    });
    // An option that moves is made anew, or the choice would stay in its old place.
    let options = labels.iter().enumerate().map(|(index, label)| {
        html! { <key={format!("{index} {label}")}>{ option(label, label, index == chosen) }</> }
    });
    html! {
        <label class="field">
            <span>{ label }</span><select aria-label={label} {onchange}>{ for options }</select>
        </label>
    }
}

pub fn option(value: &str, label: &str, is_chosen: bool) -> Html {
    let mut option = VTag::new("option");
    option.add_attribute("value", value.to_owned());
    // The property, unlike the attribute, still counts once the user has chosen.
    option.add_property("selected", is_chosen);
    option.add_child(label.into());
    option.into()
}

pub fn checkbox(label: &str, checked: bool, change: Callback<bool>) -> Html {
    let onchange = change.reform(move |_| !checked);
    html! { <label class="check"><input type="checkbox" {checked} {onchange} />{ label }</label> }
}

/// A one-line field outside the problem's own inputs. `enter` hears of the Enter key; a sandbox blocks forms.
pub fn line_input(
    label: &'static str,
    value: &str,
    change: Callback<String>,
    enter: Callback<()>,
) -> Html {
    let oninput = change.reform(|event: InputEvent| value_of(&event));
    let onkeydown = on_enter(enter);
    html! {
        <label class="field">
            <span>{ label }</span>
            <input
                type="text"
                value={value.to_owned()}
                maxlength="500"
                autocomplete="off"
                autocapitalize="off"
                spellcheck="false"
                {oninput}
                {onkeydown}
            />
        </label>
    }
}

/// Hears Enter in a field, and uses the press up: it must not also click what gets focus next.
pub fn on_enter(enter: Callback<()>) -> Callback<KeyboardEvent> {
    Callback::from(move |event: KeyboardEvent| {
        if event.key() == "Enter" && !event.is_composing() {
            event.prevent_default();
            enter.emit(());
        }
    })
}

/// Hears Ctrl+Enter, or Cmd+Enter, where Enter alone makes a new line.
pub fn on_ctrl_enter(enter: Callback<()>) -> Callback<KeyboardEvent> {
    Callback::from(move |event: KeyboardEvent| {
        if event.key() == "Enter" && (event.ctrl_key() || event.meta_key()) {
            enter.emit(());
        }
    })
}

/// The nearest element around an event's target that matches `selector`.
pub fn closest(event: &Event, selector: &str) -> Option<Element> {
    event.target_dyn_into::<Element>()?.closest(selector).ok()?
}

/// The text of the field that an event came from.
pub fn value_of(event: &Event) -> String {
    event.target().and_then(|field| js::text(&field, "value")).unwrap_or_default()
}

pub fn slider_value(event: &Event) -> f64 {
    event.target_dyn_into::<HtmlInputElement>().map_or(0.0, |slider| slider.value_as_number())
}

/// A boolean as ARIA spells it.
pub fn flag(value: bool) -> &'static str {
    if value { "true" } else { "false" }
}

/// What a component draws when it has nothing to show. One that leaves no node at all makes Yew
/// panic when the siblings on both sides of it are replaced together (yew#4093).
pub fn nothing() -> Html {
    html! { <template /> }
}
