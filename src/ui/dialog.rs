//! A modal dialog. The browser traps focus in it, and gives focus back when it closes.

use gloo::events::EventListener;
use web_sys::HtmlDialogElement;
use yew::prelude::*;

use super::hooks::use_held;
use super::widgets::{CROSS_ICON, icon_button};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub title: &'static str,
    pub closed: Callback<()>,
    pub children: Html,
}

#[component]
pub fn Dialog(Props { title, closed, children }: &Props) -> Html {
    let element = use_node_ref();
    let on_close = closed.clone();
    use_held(element.clone(), move |element| {
        let dialog = element.cast::<HtmlDialogElement>()?;
        if dialog.show_modal().is_err() {
            dialog.set_open(true);
        }
        Some(EventListener::new(&dialog, "close", move |_| on_close.emit(())))
    });
    let node = element.clone();
    let close = closed.reform(move |_| node.cast().iter().for_each(HtmlDialogElement::close));
    html! {
        <dialog ref={element} aria-label={*title}>
            <div class="dialog-head">
                <h2>{ *title }</h2>
                { icon_button("Close", "square", CROSS_ICON, close) }
            </div>
            { children.clone() }
        </dialog>
    }
}
