//! What goes on paper. It is made only when the browser is about to print.

use std::cell::RefCell;
use std::rc::Rc;

use app::export::{Writing, printout};
use app::session::Screen;
use app::state::TabState;
use gloo::events::EventListener;
use web_sys::Element;
use yew::prelude::*;

use super::Same;
use crate::host::{js, page};

#[derive(PartialEq, Properties)]
pub struct PageProps {
    /// `None` while the table is being solved.
    pub screen: Option<Same<Screen>>,
    pub place: TabState,
    pub writing: Option<Writing>,
}

/// Prints the whole picture above the explanation, in place of the part that is in view.
#[component]
pub fn PagePrintout(props: &PageProps) -> Html {
    let (screen, place) = (props.screen.clone(), props.place.clone());
    let writing = props.writing.clone();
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
    use_effect_with(props.class, move |class| {
        let paper = Rc::new(Paper { class, markup, element: RefCell::default() });
        let listeners = paper.listen();
        move || {
            drop(listeners);
            paper.clear();
        }
    });
    super::widgets::nothing()
}

/// The element that holds a printout, outside Yew's part of the page.
struct Paper {
    class: &'static str,
    markup: Rc<RefCell<Callback<(), String>>>,
    element: RefCell<Option<Element>>,
}

impl Paper {
    fn listen(self: &Rc<Self>) -> Vec<EventListener> {
        let (before, after, on_media) = (self.clone(), self.clone(), self.clone());
        let mut listeners = vec![
            EventListener::new(&js::window(), "beforeprint", move |_| before.fill()),
            EventListener::new(&js::window(), "afterprint", move |_| after.clear()),
        ];
        // Some ways of printing change the medium and send no event.
        listeners.extend(page::on_media_change("print", move || {
            if page::matches("print") && on_media.element.borrow().is_none() {
                on_media.fill();
            }
        }));
        listeners
    }

    fn fill(&self) {
        self.clear();
        let (Some(body), Some(element)) = (page::find("body"), page::create("div")) else { return };
        element.set_class_name(self.class);
        element.set_inner_html(&self.markup.borrow().emit(()));
        if body.prepend_with_node_1(&element).is_ok() {
            self.element.replace(Some(element));
        }
    }

    fn clear(&self) {
        if let Some(element) = self.element.take() {
            element.remove();
        }
    }
}
