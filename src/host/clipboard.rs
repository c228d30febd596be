//! Copying text that is on the page.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlTextAreaElement};

use super::js;

/// Selects the text inside `element`, copies it and says whether that worked. The selection stays,
/// for the user.
pub fn copy(element: &Element, text: &str, done: impl FnOnce(bool) + 'static) {
    if let Some(area) = element.dyn_ref::<HtmlTextAreaElement>() {
        area.select();
    } else if let Ok(Some(selection)) = js::window().get_selection() {
        _ = selection.select_all_children(element);
    }
    let request = js::call(&js::window(), "navigator.clipboard.writeText", &[text.into()]);
    // `execCommand` is deprecated, but it works in frames that were not given the clipboard.
    let by_command = || js::call(&js::window(), "document.execCommand", &["copy".into()]);
    wasm_bindgen_futures::spawn_local(async move {
        done(js::settled(request).await.is_some() || by_command().is_some_and(|it| it.is_truthy()));
    });
}
