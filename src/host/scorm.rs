//! The `API` object that a SCORM 1.2 platform puts in a window above the app.

use app::course::scorm::Lms;
use js_sys::Date;
use wasm_bindgen::JsValue;

use super::js;
use super::storage::Storage;

/// Deeper than any LMS nests its frames.
const MAX_PARENTS: usize = 16;

/// No error, and the two by which an LMS says that it lacks an optional value.
const HARMLESS_ERRORS: [&str; 3] = ["0", "201", "401"];

pub struct Api {
    object: JsValue,
    /// When it was found, in milliseconds.
    started: f64,
}

impl Api {
    pub fn find() -> Option<Self> {
        let own: JsValue = js::window().into();
        let object = api_above(own.clone()).or_else(|| api_above(js::get(&own, "top.opener")?))?;
        Some(Self { object, started: Date::now() })
    }

    fn call(&self, method: &str, arguments: &[&str]) -> Option<JsValue> {
        let arguments: Vec<JsValue> = arguments.iter().copied().map(JsValue::from).collect();
        js::call(&self.object, method, &arguments)
    }

    /// The standard answers with strings, but some platforms answer with numbers.
    fn text(&self, method: &str, arguments: &[&str]) -> Option<String> {
        let reply = self.call(method, arguments)?;
        let number = reply.as_f64().map(|number| number.to_string());
        Some(reply.as_string().or(number).unwrap_or_default())
    }

    /// The standard answers with the string "true", but some platforms answer with the boolean.
    fn succeeds(&self, method: &str, arguments: &[&str]) -> bool {
        self.call(method, arguments).is_some_and(|reply| reply == "true" || reply == true)
    }
}

impl Lms for Api {
    fn initialize(&mut self) -> bool {
        self.succeeds("LMSInitialize", &[""])
    }

    fn get(&mut self, name: &str) -> Option<String> {
        let value = self.text("LMSGetValue", &[name])?;
        if !value.is_empty() {
            return Some(value);
        }
        match self.text("LMSGetLastError", &[]) {
            Some(error) if !error.is_empty() && !HARMLESS_ERRORS.contains(&error.as_str()) => None,
            _ => Some(value),
        }
    }

    fn set(&mut self, name: &str, value: &str) -> bool {
        self.succeeds("LMSSetValue", &[name, value])
    }

    fn commit(&mut self) -> bool {
        self.succeeds("LMSCommit", &[""])
    }

    fn finish(&mut self) -> bool {
        self.succeeds("LMSFinish", &[""])
    }

    fn seconds(&self) -> u32 {
        ((Date::now() - self.started) / 1000.0) as u32
    }

    fn is_online(&self) -> bool {
        js::window().navigator().on_line()
    }

    fn kept(&self, key: &str) -> Option<String> {
        Storage::Device.get(key)
    }

    fn keep(&mut self, key: &str, text: Option<&str>) {
        match text {
            Some(text) => Storage::Device.set(key, text),
            None => Storage::Device.remove(key),
        }
    }
}

/// A window of another origin throws when looked into, and is passed over.
fn api_above(window: JsValue) -> Option<JsValue> {
    std::iter::successors(Some(window), |window| js::get(window, "parent"))
        .take(MAX_PARENTS)
        .find_map(|window| js::get(&window, "API"))
}
