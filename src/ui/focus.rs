//! Keeps the keyboard's place when the control that has it goes away.
//!
//! Focus then passes to the region around the control, and never to another button, which the same
//! key press might go on to click.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::{body, document};
use wasm_bindgen::closure::Closure;
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::{Element, FocusOptions, HtmlElement, MutationObserver, MutationObserverInit};
use yew::{Event, TargetCast};

use crate::host::page;

/// What can take the focus in place of a control inside it.
const REGION: &str = "dialog[open], [tabindex]:not(button)";

/// Takes the focus when no region is left around the control.
const LAST_RESORT: &str = ".panel";

/// The element that has the focus, and then its ancestors, which it forgets once it is removed.
type Lineage = Rc<RefCell<Vec<Element>>>;

/// Watches the whole page, and gives the way to stop.
pub fn keep_focus() -> impl FnOnce() {
    let lineage = Lineage::default();
    let on = |name, heard: fn(Lineage, &Event)| {
        let lineage = lineage.clone();
        EventListener::new(&body(), name, move |event| heard(lineage.clone(), event))
    };
    let on_focus = on("focusin", |lineage, event| {
        let focused = event.target_dyn_into();
        lineage
            .replace(std::iter::successors(focused, |it: &Element| it.parent_element()).collect());
    });
    let on_blur = on("focusout", |lineage, _| {
        Timeout::new(0, move || after_blur(&lineage)).forget();
    });
    let on_mutation = Closure::<dyn Fn()>::new(move || restore(&lineage));

    let observer = MutationObserver::new(on_mutation.as_ref().unchecked_ref()).unwrap_throw();
    let options = MutationObserverInit::new();
    options.set_child_list(true);
    options.set_subtree(true);
    _ = observer.observe_with_options(&body(), &options);
    move || {
        observer.disconnect();
        drop((on_focus, on_blur, on_mutation));
    }
}

/// A control that is still on show was left on purpose. One that a style hid was not.
fn after_blur(lineage: &Lineage) {
    if !is_on_nothing() {
        return;
    }
    let was_hidden = lineage.borrow().first().is_some_and(|control| !is_shown(control));
    if was_hidden {
        restore(lineage);
    } else {
        lineage.take();
    }
}

fn restore(lineage: &Lineage) {
    if lineage.borrow().is_empty() || !is_on_nothing() {
        return;
    }
    let lineage = lineage.take();
    // An embed must not take the focus back from its host.
    if document().has_focus() != Ok(true) {
        return;
    }
    let mut lineage = lineage.into_iter();
    // The control itself may only have been moved.
    let control = lineage.next();
    let regions = lineage.filter(|it| it.matches(REGION).unwrap_or(false));
    let heir = control.into_iter().chain(regions).chain(page::find(LAST_RESORT)).find(is_shown);
    if let Some(heir) = heir {
        let options = FocusOptions::new();
        options.set_prevent_scroll(true);
        _ = heir.unchecked_ref::<HtmlElement>().focus_with_options(&options);
    }
}

fn is_on_nothing() -> bool {
    document().active_element().is_none_or(|active| active.tag_name() == "BODY")
}

fn is_shown(element: &Element) -> bool {
    element.get_bounding_client_rect().height() > 0.0
}
