//! A modal dialog. The browser traps focus in it, and gives focus back when it closes.

use gloo::events::EventListener;
use web_sys::Element;
use yew::prelude::*;

use super::widgets::{div, icon, named_button, text};
use crate::host::js;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub title: &'static str,
    pub closed: Callback<()>,
    pub children: Html,
}

#[derive(Default)]
pub struct Dialog {
    element: NodeRef,
    on_close: Option<EventListener>,
}

impl Component for Dialog {
    /// Close was pressed.
    type Message = ();
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn update(&mut self, context: &Context<Self>, (): ()) -> bool {
        self.element.get().and_then(|dialog| js::call(&dialog, "close", &[]));
        context.props().closed.emit(());
        false
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let Props { title, children, .. } = context.props();
        let close = named_button(
            "Close",
            "square",
            vec![icon("M4 4l8 8M12 4l-8 8")],
            context.link().callback(|_| ()),
        );
        html! {
            <dialog ref={&self.element} aria-label={*title}>
                { div("dialog-head", vec![text("h2", "", title), close]) }
                { children.clone() }
            </dialog>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, is_first: bool) {
        let Some(dialog) = self.element.cast::<Element>().filter(|_| is_first) else { return };
        if js::call(&dialog, "showModal", &[]).is_none() {
            _ = dialog.set_attribute("open", "");
        }
        let closed = context.props().closed.clone();
        self.on_close = Some(EventListener::new(&dialog, "close", move |_| closed.emit(())));
    }
}
