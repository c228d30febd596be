//! Saving files, and getting hold of the app's own single file.

use gloo::timers::callback::Timeout;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::JsCast;
use web_sys::{Blob, BlobPropertyBag, Element, Event, HtmlElement, Url};

use super::{js, page};

/// Offers `bytes` as a download. `Some` does not prove that it was saved: a sandbox drops
/// downloads silently.
pub fn download(name: &str, bytes: &[u8]) -> Option<()> {
    let options = BlobPropertyBag::new();
    options.set_type("application/octet-stream");
    let parts = Array::of1(&Uint8Array::from(bytes));
    let blob = Blob::new_with_u8_array_sequence_and_options(&parts, &options).ok()?;
    let address = Url::create_object_url_with_blob(&blob).ok()?;
    let outcome = download_address(name, &address);
    Timeout::new(60_000, move || _ = Url::revoke_object_url(&address)).forget();
    outcome
}

pub fn download_address(name: &str, address: &str) -> Option<()> {
    let anchor = page::create("a")?;
    anchor.set_attribute("href", address).ok()?;
    anchor.set_attribute("download", name).ok()?;
    anchor.dyn_ref::<HtmlElement>()?.click();
    Some(())
}

/// The text of the file that was just chosen in a field, unless it is larger than `most_bytes`.
pub async fn chosen_text(event: &Event, most_bytes: usize) -> Option<String> {
    let field = event.target()?;
    let file = js::get(&field, "files.0")?;
    // So that the same file can be chosen again, once it is mended.
    _ = js_sys::Reflect::set(&field, &"value".into(), &"".into());
    if js::get(&file, "size")?.as_f64()? > most_bytes as f64 {
        return None;
    }
    js::settled(js::call(&file, "text", &[])).await?.as_string()
}

/// The whole app as one HTML file: this page if it is one, and otherwise the one beside it.
pub async fn single_file() -> Option<String> {
    if page::find("#wasm").is_none() {
        let response =
            js::settled(js::call(&js::window(), "fetch", &["dp-stepper.html".into()])).await?;
        return js::settled(js::call(&response, "text", &[])).await?.as_string();
    }
    let copy: Element = page::find("html")?.clone_node_with_deep(true).ok()?.unchecked_into();
    copy.query_selector("#app").ok()??.set_text_content(None);
    // Hosts and extensions add scripts of their own, which must not travel with the lesson.
    while let Some(foreign) =
        copy.query_selector(":is(script, link, style, iframe, base):not([data-own])").ok()?
    {
        foreign.remove();
    }
    Some(format!("<!doctype html>\n{}", copy.outer_html()))
}
