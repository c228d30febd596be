//! The real [`Browser`].

use app::browser::{Browser, LmsApi, Post, Posted, Store};
use js_sys::{Date, JSON, Object, Reflect};
use wasm_bindgen::JsValue;

use super::storage::Storage;
use super::{address, js, page};

/// The key of our text within `history.state`.
const ENTRY_KEY: &str = "dpStepper";

/// Deeper than any LMS nests its frames.
const MAX_PARENTS: usize = 16;

pub struct ThisWindow;

impl Browser for ThisWindow {
    fn tab(&self) -> &dyn Store {
        &Storage::Tab
    }

    fn device(&self) -> &dyn Store {
        &Storage::Device
    }

    fn address(&self) -> String {
        address::href()
    }

    fn meta(&self, name: &str) -> String {
        let meta = page::find(&format!("meta[name={name}]"));
        meta.and_then(|meta| meta.get_attribute("content")).unwrap_or_default()
    }

    fn is_whole(&self) -> bool {
        page::find("html[data-partial]").is_none()
    }

    fn is_reload(&self) -> bool {
        let entries =
            js::call(&js::window(), "performance.getEntriesByType", &["navigation".into()]);
        entries.and_then(|list| js::text(&list, "0.type")).is_some_and(|kind| kind == "reload")
    }

    fn entry(&self) -> Option<String> {
        js::text(&js::get(&js::window(), "history.state")?, ENTRY_KEY)
    }

    /// A `srcdoc` frame refuses, and then nothing happens.
    fn replace_entry(&self, text: &str, link: Option<&str>) {
        let state = to_js(Post::Object(vec![(ENTRY_KEY, Post::Text(text.into()))]));
        let address = link.map(|link| address::base() + link);
        js::call(&js::window(), "history.replaceState", &[state, "".into(), address.into()]);
    }

    fn push_entry(&self) {
        js::call(&js::window(), "history.pushState", &[JsValue::NULL, "".into()]);
    }

    fn frame_index(&self) -> Option<usize> {
        let (parent, own) = (page::parent()?, JsValue::from(js::window()));
        let frames = (0_usize..).map_while(|index| js::get(&parent, &index.to_string()));
        Some(frames.take_while(|frame| *frame != own).count())
    }

    /// Nothing sent is private and the host's origin is unknown, so it goes to any origin.
    fn post(&self, message: Post) {
        js::call(&js::window(), "parent.postMessage", &[to_js(message), "*".into()]);
    }

    fn find_lms(&self) -> Option<LmsApi> {
        let own: JsValue = js::window().into();
        let api = api_above(own.clone()).or_else(|| api_above(js::get(&own, "top.opener")?))?;
        Some(Box::new(move |method, arguments| {
            let arguments: Vec<JsValue> = arguments.iter().copied().map(JsValue::from).collect();
            let reply = js::call(&api, method, &arguments)?;
            // The standard answers with strings, but some platforms with numbers and booleans.
            let text = reply.as_string().or_else(|| Some(reply.as_f64()?.to_string()));
            Some(text.unwrap_or_else(|| if reply == true { "true" } else { "" }.into()))
        }))
    }

    fn is_online(&self) -> bool {
        js::window().navigator().on_line()
    }

    fn now(&self) -> f64 {
        Date::now()
    }

    fn entropy(&self) -> u64 {
        page::entropy()
    }
}

/// A window of another origin throws when looked into, and is passed over.
fn api_above(window: JsValue) -> Option<JsValue> {
    std::iter::successors(Some(window), |window| js::get(window, "parent"))
        .take(MAX_PARENTS)
        .find_map(|window| js::get(&window, "API"))
}

fn to_js(post: Post) -> JsValue {
    match post {
        Post::Text(text) => text.into(),
        Post::Number(number) => number.into(),
        Post::Object(fields) => {
            let object = Object::new();
            for (name, value) in fields {
                _ = Reflect::set(&object, &name.into(), &to_js(value));
            }
            object.into()
        }
    }
}

pub struct MessageData(JsValue);

impl MessageData {
    /// `None` unless the `message` event is from the parent.
    pub fn of(event: &JsValue) -> Option<Self> {
        let data = js::get(event, "data")?;
        (js::get(event, "source")? == page::parent()?).then_some(Self(data))
    }
}

impl Posted for MessageData {
    fn from_json(text: &str) -> Option<Self> {
        JSON::parse(text).ok().map(Self)
    }

    fn field(&self, name: &str) -> Option<Self> {
        Reflect::get(&self.0, &name.into()).ok().filter(|value| !value.is_undefined()).map(Self)
    }

    fn is_null(&self) -> bool {
        self.0.is_null()
    }

    fn text(&self) -> Option<String> {
        self.0.as_string()
    }

    fn number(&self) -> Option<f64> {
        self.0.as_f64()
    }
}
