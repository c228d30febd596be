//! Messages to and from the page that frames the app: our own API, Canvas, reveal.js and SPLICE.

use app::course::splice::{self, Holding};
use app::lessons::set::Student;
use app::link::Stored;
use app::session::{Seek, Work};
use js_sys::{JSON, Reflect};
use wasm_bindgen::JsValue;
use web_sys::MessageEvent;

use super::{js, page};

/// A message that the app understands.
pub enum Request {
    Load(String),
    Step(Seek),
    GetState,
    /// The slide that holds the frame was left.
    Stop,
    /// A SPLICE host's student, and its record of them.
    Resume {
        student: Student,
        holding: Holding,
    },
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

/// The window that frames the app.
#[derive(Clone)]
pub struct Parent {
    window: JsValue,
    /// Ties SPLICE's reply to our question.
    message_id: String,
    /// Makes each score's message id unique.
    scores_sent: u64,
}

impl Parent {
    /// `None` unless the app is in a frame.
    pub fn find() -> Option<Self> {
        let own: JsValue = js::window().into();
        let window = js::get(&own, "parent").filter(|parent| *parent != own)?;
        Some(Self { window, message_id: new_message_id(), scores_sent: 0 })
    }

    /// Stops listening for replies to earlier questions.
    pub fn renew(&mut self) -> Self {
        self.message_id = new_message_id();
        self.clone()
    }

    /// Which of the parent's frames this is, so that two equal embeds can be told apart.
    pub fn frame_index(&self) -> usize {
        let own: JsValue = js::window().into();
        let frames = (0_usize..).map_while(|index| js::get(&self.window, &index.to_string()));
        frames.take_while(|frame| *frame != own).count()
    }

    /// Nothing sent is private and the host's origin is unknown, so it goes to any origin.
    fn post(&self, message: JsValue) {
        js::call(&self.window, "postMessage", &[message, "*".into()]);
    }

    /// `None` for anything that is not from the parent, or not for us.
    pub fn read(&self, event: &MessageEvent) -> Option<Request> {
        if js::get(event, "source")? != self.window {
            return None;
        }
        let data = event.data();
        if data == "slide:stop" {
            return Some(Request::Stop);
        }
        match js::text(&data, "subject")?.as_str() {
            "dp-stepper.load" => js::text(&data, "link").map(Request::Load),
            "dp-stepper.step" => seek(&js::get(&data, "to")?).map(Request::Step),
            "dp-stepper.getState" => Some(Request::GetState),
            "SPLICE.getState.response" if js::text(&data, "message_id")? == self.message_id => {
                resumption(&data)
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
        let method = if is_forward { "next" } else { "prev" };
        self.post(format!(r#"{{"method":"{method}","args":[]}}"#).into());
    }

    /// Gives the parent the keyboard, if this frame has it.
    pub fn return_keys(&self) {
        let has_focus = js::window().document().and_then(|document| document.has_focus().ok());
        if has_focus != Some(false) {
            // A window of another origin cannot be cast to a typed one.
            js::call(&self.window, "focus", &[]);
        }
    }
}

impl splice::Host for Parent {
    fn ask_for_state(&mut self) {
        self.post(js::object(&[
            ("subject", "SPLICE.getState".into()),
            ("message_id", (&self.message_id).into()),
        ]));
    }

    fn report_score(&mut self, work: &Work) {
        self.scores_sent += 1;
        let Stored { version, link } = &work.whole_state;
        self.post(js::object(&[
            ("subject", "SPLICE.reportScoreAndState".into()),
            ("message_id", format!("{}-{}", self.message_id, self.scores_sent).into()),
            ("score", work.score.into()),
            ("state", js::object(&[("version", (*version).into()), ("link", link.into())])),
        ]));
    }
}

fn new_message_id() -> String {
    format!("dp-stepper-{}", page::entropy())
}

fn seek(to: &JsValue) -> Option<Seek> {
    match to.as_string().as_deref() {
        Some("first") => Some(Seek::First),
        Some("previous") => Some(Seek::Previous),
        Some("next") => Some(Seek::Next),
        Some("last") => Some(Seek::Last),
        _ => {
            let position = to.as_f64()?;
            (position >= 0.0 && position.fract() == 0.0).then_some(Seek::To(position as u64))
        }
    }
}

fn resumption(reply: &JsValue) -> Option<Request> {
    // Canvas keeps no state, and answers every unknown subject so.
    if js::text(reply, "error.code").is_some_and(|code| code == "unsupported_subject") {
        return None;
    }
    let id = js::get(reply, "user_id").and_then(id);
    let is_undefined = Reflect::get(reply, &"state".into()).is_ok_and(|state| state.is_undefined());
    let holding = if js::get(reply, "error").is_some() || (is_undefined && id.is_none()) {
        Holding::Unknown
    } else {
        js::get(reply, "state").and_then(stored).map_or(Holding::Nothing, Holding::Work)
    };
    let student = id.map_or_else(|| Student::with_alias(page::entropy()), |id| Student::named(&id));
    Some(Request::Resume { student, holding })
}

/// Hosts send an id as text or as a number.
fn id(value: JsValue) -> Option<String> {
    let id = value.as_string().or_else(|| Some(value.as_f64()?.to_string()))?;
    (!id.trim().is_empty()).then_some(id)
}

/// Hosts send the state as an object or as its JSON. One that holds nothing of ours counts as none.
fn stored(state: JsValue) -> Option<Stored> {
    let state = match state.as_string() {
        Some(json) => JSON::parse(&json).ok()?,
        None => state,
    };
    let version = match js::get(&state, "version")?.as_f64() {
        Some(version) if version.fract() == 0.0 => version as u32,
        _ => 0,
    };
    Some(Stored { version, link: js::text(&state, "link").unwrap_or_default() })
}
