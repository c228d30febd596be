//! What goes on paper. It is made only when the browser is about to print.

use app::export::{Writing, printout};
use app::session::Screen;
use app::state::TabState;
use gloo::events::EventListener;
use web_sys::Element;
use yew::prelude::*;

use super::hooks::use_held;
use crate::host::{js, page};

/// Prints the whole picture above the explanation, in place of the part that is in view.
pub fn whole_page(screen: Option<Screen>, place: TabState, writing: Option<Writing>) -> Html {
    let markup = Callback::from(move |()| match &screen {
        Some(screen) => printout(screen, &place, writing.as_ref()).to_string(),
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
    use_held(props.class, |class| Paper::new(class, latest));
    super::widgets::nothing()
}

/// The element that holds a printout, outside Yew's part of the page.
struct Paper {
    element: Element,
    _listeners: Vec<EventListener>,
}

impl Paper {
    fn new(class: &str, markup: Callback<(), String>) -> Option<Self> {
        let (body, element) = (page::find("body")?, page::create("div")?);
        element.set_class_name(class);
        let (filled, cleared, watched) = (element.clone(), element.clone(), element.clone());
        let fill = Callback::from(move |()| {
            filled.set_inner_html(&markup.emit(()));
            _ = body.prepend_with_node_1(&filled);
        });
        let before = fill.clone();
        let mut listeners = vec![
            EventListener::new(&js::window(), "beforeprint", move |_| before.emit(())),
            EventListener::new(&js::window(), "afterprint", move |_| cleared.remove()),
        ];
        // Some ways of printing change the medium and send no event.
        listeners.extend(page::on_media_change("print", move || {
            if page::matches("print") && !watched.is_connected() {
                fill.emit(());
            }
        }));
        Some(Self { element, _listeners: listeners })
    }
}

impl Drop for Paper {
    fn drop(&mut self) {
        self.element.remove();
    }
}
