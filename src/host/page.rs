//! The document itself: its elements, the device's preferences, full screen and printing.

use gloo::events::{EventListener, EventListenerOptions};
use wasm_bindgen::closure::Closure;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{
    Element, Event, EventTarget, FocusOptions, HtmlElement, ResizeObserver, ScrollIntoViewOptions,
    ScrollLogicalPosition,
};

use super::js;

pub const PREFERS_STILLNESS: &str = "(prefers-reduced-motion: reduce)";

pub fn find(selector: &str) -> Option<Element> {
    js::window().document()?.query_selector(selector).ok()?
}

pub fn create(tag: &str) -> Option<Element> {
    js::window().document()?.create_element(tag).ok()
}

/// The window that frames the app, if one does.
pub fn parent() -> Option<JsValue> {
    let own: JsValue = js::window().into();
    js::get(&own, "parent").filter(|parent| *parent != own)
}

/// Gives the parent the keyboard, if this frame has it.
pub fn return_keys() {
    let has_focus = js::window().document().and_then(|document| document.has_focus().ok());
    if has_focus != Some(false) {
        // A window of another origin cannot be cast to a typed one.
        js::call(&js::window(), "parent.focus", &[]);
    }
}

/// In a frame it scrolls nothing, since the browser would scroll the host's page too.
pub fn focus(selector: &str) {
    if let Some(element) = find(selector).and_then(|found| found.dyn_into::<HtmlElement>().ok()) {
        let options = FocusOptions::new();
        options.set_prevent_scroll(parent().is_some());
        _ = element.focus_with_options(&options);
    }
}

/// Scrolls an element back to its top.
pub fn rewind(selector: &str) {
    if let Some(element) = find(selector) {
        element.set_scroll_top(0);
    }
}

/// Scrolls no further than it must.
pub fn reveal(selector: &str) {
    let Some(element) = find(selector) else { return };
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}

fn media(query: &str) -> Option<JsValue> {
    js::call(&js::window(), "matchMedia", &[query.into()])
}

pub fn matches(query: &str) -> bool {
    media(query)
        .and_then(|list| js::get(&list, "matches"))
        .is_some_and(|matches| matches.is_truthy())
}

pub fn on_media_change(query: &str, changed: impl Fn() + 'static) -> Option<EventListener> {
    let list = media(query).filter(|list| js::get(list, "addEventListener").is_some())?;
    Some(EventListener::new(list.unchecked_ref(), "change", move |_| changed()))
}

/// A listener that may prevent the default. It must do so at once: Yew may handle a message in a
/// later task.
pub fn on_cancelable(
    target: &EventTarget,
    name: &'static str,
    heard: impl Fn(&Event) + 'static,
) -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(target, name, options, heard)
}

/// Asks for full screen, or leaves it. Presenting works the same if the browser says no.
pub fn set_fullscreen(is_wanted: bool) {
    let method = if is_wanted { "documentElement.requestFullscreen" } else { "exitFullscreen" };
    let request = js::call(&js::window(), &format!("document.{method}"), &[]);
    wasm_bindgen_futures::spawn_local(async { _ = js::settled(request).await });
}

pub fn print() {
    _ = js::window().print();
}

/// A number that differs from one call to the next.
pub fn entropy() -> u64 {
    (js_sys::Math::random() * f64::from(u32::MAX)) as u64
}

/// Calls back when an element changes size, until dropped. Without `ResizeObserver` it follows the
/// window.
pub struct SizeWatch {
    observer: Option<ResizeObserver>,
    _callback: Closure<dyn Fn()>,
    _window: EventListener,
}

impl SizeWatch {
    pub fn new(element: &Element, changed: yew::Callback<()>) -> Self {
        let on_window = changed.clone();
        let callback = Closure::<dyn Fn()>::new(move || changed.emit(()));
        let observer = ResizeObserver::new(callback.as_ref().unchecked_ref())
            .ok()
            .inspect(|observer| observer.observe(element));
        Self {
            observer,
            _callback: callback,
            _window: EventListener::new(&js::window(), "resize", move |_| on_window.emit(())),
        }
    }
}

impl Drop for SizeWatch {
    fn drop(&mut self) {
        if let Some(observer) = &self.observer {
            observer.disconnect();
        }
    }
}
