//! Messages to and from the page that frames the app: our own API, Canvas, reveal.js and SPLICE.

use js_sys::JSON;
use wasm_bindgen::JsValue;
use web_sys::MessageEvent;

use super::js;
use crate::session::{Seek, Stored};

/// A message that the app understands.
pub enum Request {
    Load(String),
    Step(Seek),
    GetState,
    /// The slide that holds the frame was left.
    Stop,
    Resume(Stored),
}

/// What a host is told of the screen.
#[derive(Clone, PartialEq)]
pub struct Report {
    pub link: String,
    pub tab: &'static str,
    pub view: &'static str,
    pub step: usize,
    pub position: u64,
    pub length: u64,
    pub status: String,
}

pub struct Parent {
    window: JsValue,
    /// Ties SPLICE's reply to our question.
    message_id: String,
}

impl Parent {
    /// `None` unless the app is in a frame.
    pub fn find() -> Option<Self> {
        let own: JsValue = js::window().into();
        let window = js::get(&own, "parent").filter(|parent| *parent != own)?;
        Some(Self { window, message_id: format!("dp-stepper-{}", super::page::entropy()) })
    }

    /// Which of the parent's frames this is, so that two equal embeds can be told apart.
    pub fn frame_index(&self) -> usize {
        let own: JsValue = js::window().into();
        (0..)
            .map_while(|index| js::get(&self.window, &usize::to_string(&index)))
            .take_while(|frame| *frame != own)
            .count()
    }

    /// Nothing sent is private and the host's origin is unknown, so it goes to any origin.
    fn post(&self, message: JsValue) {
        js::call(&self.window, "postMessage", &[message, "*".into()]);
    }

    /// `None` for anything that is not from the parent, or not for us.
    pub fn read(&self, event: &MessageEvent) -> Option<Request> {
        js::get(event, "source").filter(|source| *source == self.window)?;
        let data = event.data();
        if data == "slide:stop" {
            return Some(Request::Stop);
        }
        match js::text(&data, "subject")?.as_str() {
            "dp-stepper.load" => js::text(&data, "link").map(Request::Load),
            "dp-stepper.step" => seek(&js::get(&data, "to")?).map(Request::Step),
            "dp-stepper.getState" => Some(Request::GetState),
            "SPLICE.getState.response" if js::text(&data, "message_id")? == self.message_id => {
                js::get(&data, "error")
                    .is_none()
                    .then(|| stored(js::get(&data, "state")?))?
                    .map(Request::Resume)
            }
            _ => None,
        }
    }

    /// `event` is "ready" or "changed".
    pub fn report(&self, event: &str, report: &Report) {
        self.post(js::object(&[
            ("subject", format!("dp-stepper.{event}").into()),
            ("link", (&report.link).into()),
            ("tab", report.tab.into()),
            ("view", report.view.into()),
            ("step", (report.step as f64).into()),
            ("position", (report.position as f64).into()),
            ("length", (report.length as f64).into()),
            ("status", (&report.status).into()),
        ]));
    }

    pub fn report_error(&self, message: &str) {
        self.post(js::object(&[
            ("subject", "dp-stepper.error".into()),
            ("message", message.into()),
        ]));
    }

    /// In the form that Canvas acts on, which any other host can use as well.
    pub fn report_height(&self, pixels: i32) {
        self.post(js::object(&[("subject", "lti.frameResize".into()), ("height", pixels.into())]));
    }

    /// Moves a reveal.js deck on or back.
    pub fn move_deck(&self, is_forward: bool) {
        self.post(
            format!(r#"{{"method":"{}","args":[]}}"#, if is_forward { "next" } else { "prev" })
                .into(),
        );
    }

    /// Gives the parent the keyboard, if this frame has it.
    pub fn return_keys(&self) {
        if js::call(&js::window(), "document.hasFocus", &[])
            .is_none_or(|has_focus| has_focus.is_truthy())
        {
            js::call(&self.window, "focus", &[]);
        }
    }

    pub fn ask_for_progress(&self) {
        self.post(js::object(&[
            ("subject", "SPLICE.getState".into()),
            ("message_id", (&self.message_id).into()),
        ]));
    }

    /// `number` makes the message's id unique.
    pub fn report_progress(&self, stored: &Stored, score: f64, number: u64) {
        self.post(js::object(&[
            ("subject", "SPLICE.reportScoreAndState".into()),
            ("message_id", format!("{}-{number}", self.message_id).into()),
            ("score", score.into()),
            (
                "state",
                js::object(&[("version", stored.version.into()), ("link", (&stored.link).into())]),
            ),
        ]));
    }
}

fn seek(to: &JsValue) -> Option<Seek> {
    match to.as_string().as_deref() {
        Some("first") => Some(Seek::First),
        Some("previous") => Some(Seek::Previous),
        Some("next") => Some(Seek::Next),
        Some("last") => Some(Seek::Last),
        _ => to
            .as_f64()
            .filter(|position| *position >= 0.0 && position.fract() == 0.0)
            .map(|position| Seek::To(position as u64)),
    }
}

/// Hosts send the state as an object or as its JSON. One that holds nothing of ours counts as none.
fn stored(state: JsValue) -> Option<Stored> {
    let state = state.as_string().map_or(Some(state), |json| JSON::parse(&json).ok())?;
    let version = js::get(&state, "version")?
        .as_f64()
        .filter(|version| version.fract() == 0.0)
        .unwrap_or(0.0);
    Some(Stored { version: version as u32, link: js::text(&state, "link").unwrap_or_default() })
}
