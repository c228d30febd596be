//! Copying text that is on the page.

use web_sys::Element;

use super::js;

/// Selects the text inside `element`, copies it and says whether that worked. The selection stays, for the user.
pub fn copy(element: Element, text: &str, done: impl FnOnce(bool) + 'static) {
    let window = js::window();
    if js::call(&element, "select", &[]).is_none() {
        js::call(&window, "getSelection", &[])
            .and_then(|selection| js::call(&selection, "selectAllChildren", &[element.into()]));
    }
    let request = js::call(&window, "navigator.clipboard.writeText", &[text.into()]);
    wasm_bindgen_futures::spawn_local(async move {
        // `execCommand` is deprecated, but it works in frames that were not given the clipboard.
        let copy_selection = || {
            js::call(&window, "document.execCommand", &["copy".into()])
                .is_some_and(|copied| copied.is_truthy())
        };
        done(js::settled(request).await.is_some() || copy_selection());
    });
}
