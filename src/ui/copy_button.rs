//! A button that copies text, and says what to do if it cannot.

use yew::prelude::*;

use crate::host::{clipboard, page};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: &'static str,
    pub text: AttrValue,
    /// A selector for the element that shows the same text, which is left selected.
    pub source: &'static str,
}

#[component]
pub fn CopyButton(Props { label, text, source }: &Props) -> Html {
    // The text that was last tried, and whether it was copied.
    let last_try = use_state(|| None::<(AttrValue, bool)>);
    let outcome = match &*last_try {
        Some((tried, true)) if tried == text => "Copied",
        Some((tried, false)) if tried == text => {
            "Copying is blocked. The text is selected for you to copy."
        }
        _ => "",
    };
    let (text, source) = (text.clone(), *source);
    let copy = move |_| {
        let Some(element) = page::find(source) else { return };
        let (tried, last_try) = (text.clone(), last_try.clone());
        clipboard::copy(&element, &text, move |was_copied| last_try.set(Some((tried, was_copied))));
    };
    html! {
        <span class="row">
            <button type="button" onclick={copy}>{ *label }</button>
            <span class="quiet" role="status">{ outcome }</span>
        </span>
    }
}
