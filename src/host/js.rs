//! Calls into JavaScript that give `None` where the API is missing or throws.

use std::rc::Rc;

use js_sys::{Array, Function, Promise, Reflect};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use yew::Callback;

pub fn window() -> web_sys::Window {
    js_sys::global().unchecked_into()
}

/// The value at a dotted `path` below `target`, unless it is null or undefined.
pub fn get(target: &JsValue, path: &str) -> Option<JsValue> {
    path.split('.').try_fold(target.clone(), |value, key| {
        Reflect::get(&value, &key.into())
            .ok()
            .filter(|value| !value.is_undefined() && !value.is_null())
    })
}

pub fn text(target: &JsValue, path: &str) -> Option<String> {
    get(target, path)?.as_string()
}

/// Calls the method at a dotted `path` below `target`.
pub fn call(target: &JsValue, path: &str, arguments: &[JsValue]) -> Option<JsValue> {
    let (owner, name) = match path.rsplit_once('.') {
        Some((owner, name)) => (get(target, owner)?, name),
        None => (target.clone(), path),
    };
    // A method of another frame is no `instanceof Function` here, so the call itself is the check.
    Reflect::apply(
        get(&owner, name)?.unchecked_ref::<Function>(),
        &owner,
        &arguments.iter().collect::<Array>(),
    )
    .ok()
}

/// A callback that starts `task`, and does not wait for it.
pub fn in_background<T: 'static>(task: impl AsyncFn(T) + 'static) -> Callback<T> {
    let task = Rc::new(task);
    Callback::from(move |value| {
        let task = task.clone();
        spawn_local(async move { task(value).await });
    })
}

/// The value of a promise, once it is kept.
pub async fn settled(promise: Option<JsValue>) -> Option<JsValue> {
    JsFuture::from(Promise::resolve(&promise?)).await.ok()
}
