//! Messages to and from the page that frames the app: our own API, Canvas and reveal.js.

use std::rc::Rc;

use crate::browser::Post::{Number, Object, Text};
use crate::browser::{Browser, Posted};
use crate::course::{Activity, HostReply};
use crate::link::Word;
use crate::session::Seek;
use crate::state::{State, Tab, View};

/// A difference of this many pixels is rounding, not content.
pub const ROUNDING: i32 = 2;

/// A message that the app understands.
pub enum HostRequest {
    Load(String),
    Step(Seek),
    GetState,
    /// The slide that holds the frame was left.
    Stop,
    Resume(HostReply),
}

impl HostRequest {
    /// `None` for anything that is not for us.
    pub fn read(message: &impl Posted) -> Option<Self> {
        if message.text().as_deref() == Some("slide:stop") {
            return Some(Self::Stop);
        }
        match message.text_of("subject")?.as_str() {
            "dp-stepper.load" => message.text_of("link").map(Self::Load),
            "dp-stepper.step" => seek(&message.field("to")?).map(Self::Step),
            "dp-stepper.getState" => Some(Self::GetState),
            "SPLICE.getState.response" => HostReply::read(message).map(Self::Resume),
            _ => None,
        }
    }
}

fn seek(to: &impl Posted) -> Option<Seek> {
    match to.text().as_deref() {
        Some("first") => Some(Seek::First),
        Some("previous") => Some(Seek::Previous),
        Some("next") => Some(Seek::Next),
        Some("last") => Some(Seek::Last),
        _ => {
            let position = to.number()?;
            (position >= 0.0 && position.fract() == 0.0).then_some(Seek::To(position as u64))
        }
    }
}

/// What a host is told of the screen.
#[derive(PartialEq)]
struct ScreenReport {
    link: String,
    tab: Tab,
    view: View,
    step: usize,
    position: u64,
    length: u64,
    status: String,
}

pub struct Parent {
    browser: Rc<dyn Browser>,
    last_report: Option<ScreenReport>,
    /// With the width, the tab and the view that it was for.
    last_height: Option<(i32, (f64, Tab, View))>,
}

impl Parent {
    pub fn new(browser: Rc<dyn Browser>) -> Self {
        Self { browser, last_report: None, last_height: None }
    }

    /// Says nothing while the table is being solved, nor the same again unless it `is_asked`.
    pub fn report(&mut self, activity: &Activity, is_asked: bool) {
        let session = &activity.session;
        let Some(screen) = session.screen() else { return };
        let timeline = session.timeline().unwrap_or_default();
        let report = ScreenReport {
            link: activity.link(),
            tab: session.state.tab,
            view: session.state.place().view,
            step: screen.board.filled.count(),
            position: timeline.position,
            length: timeline.length,
            status: screen.status,
        };
        let subject = match &self.last_report {
            None => "dp-stepper.ready",
            Some(last) if is_asked || *last != report => "dp-stepper.changed",
            Some(_) => return,
        };
        self.browser.post(Object(&[
            ("subject", Text(subject)),
            ("link", Text(&report.link)),
            ("tab", Text(report.tab.word())),
            ("view", Text(report.view.word())),
            ("step", Number(report.step as f64)),
            ("position", Number(report.position as f64)),
            ("length", Number(report.length as f64)),
            ("status", Text(&report.status)),
        ]));
        self.last_report = Some(report);
    }

    /// Says why its link was refused, if it was.
    pub fn report_faults(&self, faults: &[String]) {
        if !faults.is_empty() {
            let message = Text(&faults.join(" "));
            self.browser
                .post(Object(&[("subject", Text("dp-stepper.error")), ("message", message)]));
        }
    }

    /// Within one width and view the frame only grows, so that the host's page does not jump at each
    /// step. The message is the one that Canvas acts on, which any other host can use as well.
    pub fn ask_for_height(&mut self, state: &State, width: f64, height: i32) {
        let layout = (width, state.tab, state.place().view);
        if self.last_height.is_some_and(|last| last.1 == layout && height <= last.0 + ROUNDING) {
            return;
        }
        self.last_height = Some((height, layout));
        let height = Number(height.into());
        self.browser.post(Object(&[("subject", Text("lti.frameResize")), ("height", height)]));
    }

    /// Moves a reveal.js deck on or back.
    pub fn move_deck(&self, is_forward: bool) {
        let method = if is_forward { "next" } else { "prev" };
        self.browser.post(Text(&format!(r#"{{"method":"{method}","args":[]}}"#)));
    }
}
