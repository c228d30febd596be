//! What goes on paper. It is made only when the browser is about to print.

use app::export::{markup, printout};
use app::session::Screen;
use app::state::TabState;
use gloo::events::EventListener;
use gloo::utils::{body, document};
use wasm_bindgen::UnwrapThrowExt;
use web_sys::Element;
use yew::prelude::*;

use crate::host::{js, page};

/// Prints the whole picture above the explanation, in place of the part that is in view.
pub fn whole_page(
    screen: Option<Screen>,
    place: TabState,
    writing: Option<Vec<markup::Element>>,
) -> Html {
    let markup = Callback::from(move |()| match &screen {
        Some(screen) => printout(screen, &place, writing.clone()).to_string(),
        None => String::new(),
    });
    html! { <Printed class="printed-page" {markup} /> }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Tells `print.css` what else to print.
    pub class: &'static str,
    /// Gives HTML in which all text is escaped.
    pub markup: Callback<(), String>,
}

/// Puts `markup` at the top of the page while it is printed, and shows nothing otherwise.
#[component]
pub fn Printed(props: &Props) -> Html {
    let markup = use_mut_ref(|| props.markup.clone());
    markup.replace(props.markup.clone());
    let latest = Callback::from(move |()| markup.borrow().emit(()));
    use_effect_with(props.class, |class| {
        // It lies outside Yew's part of the page.
        let paper = document().create_element("div").unwrap_throw();
        paper.set_class_name(class);
        let listeners = show_while_printing(&paper, latest);
        move || {
            drop(listeners);
            paper.remove();
        }
    });
    super::widgets::nothing()
}

fn show_while_printing(paper: &Element, markup: Callback<(), String>) -> Vec<EventListener> {
    let (filled, cleared, watched) = (paper.clone(), paper.clone(), paper.clone());
    let fill = move || {
        filled.set_inner_html(&markup.emit(()));
        _ = body().prepend_with_node_1(&filled);
    };
    let before = fill.clone();
    let mut listeners = vec![
        EventListener::new(&js::window(), "beforeprint", move |_| before()),
        EventListener::new(&js::window(), "afterprint", move |_| cleared.remove()),
    ];
    // Some ways of printing change the medium and send no event.
    listeners.extend(page::on_media_change("print", move || {
        if page::matches("print") && !watched.is_connected() {
            fill();
        }
    }));
    listeners
}
