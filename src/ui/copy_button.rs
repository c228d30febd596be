//! A button that copies text, and says what to do if it cannot.

use yew::prelude::*;

use super::widgets::button;
use crate::host::{clipboard, page};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub label: &'static str,
    pub text: String,
    /// A selector for the element that shows the same text, which is left selected.
    pub source: &'static str,
}

pub struct CopyButton {
    was_copied: Option<bool>,
}

impl Component for CopyButton {
    /// Whether the copy worked.
    type Message = bool;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self { was_copied: None }
    }

    fn changed(&mut self, _: &Context<Self>, _: &Props) -> bool {
        self.was_copied = None;
        true
    }

    fn update(&mut self, _: &Context<Self>, was_copied: bool) -> bool {
        self.was_copied = Some(was_copied);
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (scope, Props { label, text, source }) = (context.link().clone(), context.props());
        let (text, source) = (text.clone(), *source);
        let copy = Callback::from(move |_| {
            let (scope, text) = (scope.clone(), text.clone());
            if let Some(element) = page::find(source) {
                clipboard::copy(element, &text, move |was_copied| scope.send_message(was_copied));
            }
        });
        let outcome = self.was_copied.map(|was_copied| {
            if was_copied {
                "Copied"
            } else {
                "Copying is blocked. The text is selected for you to copy."
            }
        });
        html! {
            <span class="row">
                { button(label, "", copy) }<span class="quiet" role="status">{ outcome }</span>
            </span>
        }
    }
}
