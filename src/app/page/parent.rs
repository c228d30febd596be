//! Messages to and from the page that frames the app: our own API, Canvas and reveal.js.

use super::{Effect, HostRequest, Page};
use crate::browser::Post::{Number, Text};
use crate::course::Course;
use crate::lessons;
use crate::link::Word;
use crate::session::Action;

/// A difference of this many pixels is rounding, not content.
pub const ROUNDING: i32 = 2;

impl Page {
    pub(super) fn obey(&mut self, request: HostRequest) {
        match request {
            HostRequest::Load(link) => self.load(link),
            HostRequest::Step(seek) => self.step(seek),
            HostRequest::GetState => self.report(true),
            HostRequest::Stop => {
                self.effects.push(Effect::ReturnKeys);
                self.act(Action::Play(false));
            }
            HostRequest::Resume(reply) => {
                if let Course::Splice(exchange) = &mut self.course
                    && exchange.awaits(&reply)
                {
                    exchange.hear(reply, &mut self.activity);
                    self.follow_change();
                }
            }
        }
    }

    fn load(&mut self, link: String) {
        if lessons::is_link(&link) {
            self.load_lesson(&link);
        } else {
            self.act(Action::Load(link));
        }
        let faults = &self.activity.session.link_faults;
        if !faults.is_empty() {
            self.browser.tell("dp-stepper.error", &[("message", Text(faults.join(" ")))]);
        }
    }

    /// Tells the parent of the screen, once it is solved, but not the same again unless `is_asked`.
    pub fn report(&mut self, is_asked: bool) {
        let session = &self.activity.session;
        let Some(screen) = self.is_frame.then(|| session.screen()).flatten() else { return };
        let timeline = session.timeline().unwrap_or_default();
        let report = [
            ("link", Text(self.activity.link())),
            ("tab", Text(session.state.tab.word().into())),
            ("view", Text(session.state.place().view.word().into())),
            ("step", Number(screen.board.filled.count() as f64)),
            ("position", Number(timeline.position as f64)),
            ("length", Number(timeline.length as f64)),
            ("status", Text(screen.status)),
        ];
        match self.last_report.replace(report.clone()) {
            None => self.browser.tell("dp-stepper.ready", &report),
            Some(last) if !is_asked && last == report => {}
            Some(_) => self.browser.tell("dp-stepper.changed", &report),
        }
    }

    /// Asks the parent for room. `measure` gives the frame's width, and the height that it needs.
    ///
    /// Within one width and view the frame only grows, so that the host's page does not jump at each
    /// step. The message is the one that Canvas acts on, which any other host can use as well.
    pub fn fit_frame(&mut self, measure: impl FnOnce() -> Option<(f64, i32)>) {
        let Some((width, height)) = self.is_frame.then(measure).flatten() else { return };
        let state = &self.activity.session.state;
        let layout = (width, state.tab, state.place().view);
        let is_outgrown =
            |(last_height, last_layout)| last_layout != layout || height > last_height + ROUNDING;
        if self.last_height.is_none_or(is_outgrown) {
            self.last_height = Some((height, layout));
            self.browser.tell("lti.frameResize", &[("height", Number(height.into()))]);
        }
    }

    /// Moves a reveal.js deck on or back.
    pub(super) fn move_deck(&self, is_forward: bool) {
        let method = if is_forward { "next" } else { "prev" };
        self.browser.post(Text(format!(r#"{{"method":"{method}","args":[]}}"#)));
    }
}
