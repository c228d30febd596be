//! Small controls and text blocks.

use app::session::{Action, Draw, Setting};
use dp::text::{Emphasis, Prose};
use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;
use yew::virtual_dom::VTag;

use super::Ui;
use crate::host::{js, page};

/// An element with at most a class.
pub fn tag(name: &'static str, class: &'static str, children: Vec<Html>) -> Html {
    let mut tag = VTag::new(name);
    if !class.is_empty() {
        tag.add_attribute("class", class);
    }
    tag.add_children(keyed(children));
    tag.into()
}

/// Keys each child by its place. Yew pairs unkeyed children from the end, which can reset a sibling's input.
pub fn keyed(children: Vec<Html>) -> impl Iterator<Item = Html> {
    let with_key = |(index, child): (usize, Html)| {
        yew::virtual_dom::VList::with_children(vec![child], Some(index.into())).into()
    };
    children.into_iter().enumerate().map(with_key)
}

pub fn paragraph(class: &'static str, prose: &Prose) -> Html {
    let run = |(emphasis, words): (Emphasis, &str)| match emphasis {
        Emphasis::Plain => html! { { words } },
        Emphasis::Strong => {
            // A score such as 3–1 must not break at its dash.
            let is_score = words.contains('–') && !words.contains(' ');
            html! { <strong class={classes!(is_score.then_some("unbroken"))}>{ words }</strong> }
        }
        Emphasis::Code => html! { <code>{ words }</code> },
    };
    html! { <p {class}>{ for prose.runs().into_iter().map(run) }</p> }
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
    class: &'static str,
    content: Vec<Html>,
    onclick: Callback<MouseEvent>,
) -> Html {
    let name = AttrValue::from(name.to_owned());
    html! {
        <button type="button" {class} aria-label={&name} title={&name} {onclick}>
            { for keyed(content) }
        </button>
    }
}

/// A row of buttons of which at most one is pressed.
pub fn segments(
    name: &'static str,
    labels: &[&str],
    pressed: Option<usize>,
    choose: Callback<usize>,
) -> Html {
    let segment = |(index, label): (usize, &&str)| {
        let onclick = choose.reform(move |_| index);
        html! {
            <button key={index} type="button" aria-pressed={flag(pressed == Some(index))} {onclick}>
                { *label }
            </button>
        }
    };
    html! {
        <div class="segments" role="group" aria-label={name}>
            { for labels.iter().enumerate().map(segment) }
        </div>
    }
}

pub fn select(
    label: &'static str,
    labels: &[&str],
    chosen: usize,
    choose: Callback<usize>,
) -> Html {
    let onchange = choose.reform(|event: Event| {
        event.target_unchecked_into::<HtmlSelectElement>().selected_index().max(0) as usize
    });
    // The property, unlike the attribute, still counts once the user has chosen.
    let option = |(index, label): (usize, &&str)| {
        let mut option = VTag::new("option");
        option.add_property("selected", index == chosen);
        // An option that moves is made anew, or the choice would stay in its old place.
        option.key = Some(format!("{index} {label}").into());
        option.add_child((*label).into());
        Html::from(option)
    };
    let options = labels.iter().enumerate().map(option);
    html! {
        <label class="field">
            <span>{ label }</span><select aria-label={label} {onchange}>{ for options }</select>
        </label>
    }
}

pub fn checkbox(label: &str, checked: bool, change: Callback<bool>) -> Html {
    let onchange = change.reform(move |_| !checked);
    html! { <label class="check"><input type="checkbox" {checked} {onchange} />{ label }</label> }
}

/// A one-line field outside the lesson's own inputs. `enter` hears of the Enter key; a sandbox blocks forms.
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

/// A button that opens a small panel. `keys::listen` closes it again.
pub fn menu(class: &'static str, summary: Vec<Html>, content: Vec<Html>) -> Html {
    html! {
        <details {class}>
            <summary class="button">{ for keyed(summary) }</summary>
            <div class="menu-items">{ for keyed(content) }</div>
        </details>
    }
}

/// Passes on only what `choose` makes something of.
pub fn sometimes<In, Out: 'static>(
    target: &Callback<Out>,
    choose: impl Fn(In) -> Option<Out> + 'static,
) -> Callback<In> {
    let target = target.clone();
    Callback::from(move |input| {
        if let Some(output) = choose(input) {
            target.emit(output);
        }
    })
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

impl Ui<'_> {
    pub fn on(&self, action: Action) -> Callback<MouseEvent> {
        self.dispatch.reform(move |_| action.clone())
    }

    pub fn button(&self, label: &str, class: &'static str, action: Action) -> Html {
        button(label, class, self.on(action))
    }

    /// A button for something new by chance, which takes its entropy at the click.
    pub fn draw_button(&self, label: &str, draw: Draw) -> Html {
        button(label, "", self.dispatch.reform(move |_| Action::Draw(draw, page::entropy())))
    }

    /// Sends the action that stands at the chosen place.
    pub fn one_of(&self, actions: Vec<Action>) -> Callback<usize> {
        sometimes(self.dispatch, move |index: usize| actions.get(index).cloned())
    }

    pub fn settings(&self, settings: &[Setting]) -> Callback<usize> {
        self.one_of(settings.iter().copied().map(Action::Set).collect())
    }

    pub fn switch(&self, label: &str, is_on: bool, other_way: Setting) -> Html {
        checkbox(label, is_on, self.dispatch.reform(move |_| Action::Set(other_way)))
    }
}

/// What a component draws when it has nothing to show. One that leaves no node at all makes Yew
/// panic when the siblings on both sides of it are replaced together (yew#4093).
pub fn nothing() -> Html {
    html! { <template /> }
}
