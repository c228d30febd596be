//! Tells the page around an embed what is on screen, and how much room it needs.

use app::lessons::Walk;
use app::link::Word;
use app::session::Session;
use app::state::{Tab, View};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::address::Shown;
use crate::host::parent::{Parent, Report};
use crate::host::{js, page};

/// Heights in pixels: the picture's beside and above the panel, and the most for the whole frame.
const PICTURE_BESIDE: i32 = 420;
const PICTURE_ABOVE: i32 = 330;
const MAX_HEIGHT: i32 = 1_400;

/// A difference of this many pixels is rounding, not content.
const SLACK: i32 = 2;

/// Within one of these the frame only grows, so that the host's page does not jump at each step.
#[derive(PartialEq)]
struct Layout {
    width: Option<f64>,
    tab: Tab,
    view: View,
}

pub struct Relay {
    pub parent: Parent,
    last_report: Option<Report>,
    last_height: Option<(Layout, i32)>,
}

impl Relay {
    pub fn new(parent: Parent) -> Self {
        Self { parent, last_report: None, last_height: None }
    }

    pub fn send_changes(&mut self, session: &Session, walk: Option<&Walk>) {
        if let Some(report) = report(session, walk)
            && self.last_report.as_ref() != Some(&report)
        {
            self.send(report);
        }
        self.send_height(session);
    }

    pub fn send_state(&mut self, session: &Session, walk: Option<&Walk>) {
        if let Some(report) = report(session, walk) {
            self.send(report);
        }
    }

    pub fn send_height(&mut self, session: &Session) {
        let Some(height) = wanted_height() else { return };
        let layout = Layout {
            width: js::window().inner_width().ok().and_then(|width| width.as_f64()),
            tab: session.state.tab,
            view: session.state.place().view,
        };
        if let Some((last_layout, last_height)) = &self.last_height
            && *last_layout == layout
            && height <= last_height + SLACK
        {
            return;
        }
        self.parent.report_height(height);
        self.last_height = Some((layout, height));
    }

    fn send(&mut self, report: Report) {
        let event = if self.last_report.is_none() { "ready" } else { "changed" };
        self.parent.report(event, &report);
        self.last_report = Some(report);
    }
}

/// `None` while the table is being solved.
fn report(session: &Session, walk: Option<&Walk>) -> Option<Report> {
    let screen = session.screen()?;
    let timeline = session.timeline().unwrap_or_default();
    Some(Report {
        link: Shown { state: &session.state, walk }.link(),
        tab: session.state.tab.word(),
        view: session.state.place().view.word(),
        step: screen.board.filled.count(),
        position: timeline.position,
        length: timeline.length,
        status: screen.status,
    })
}

/// The height that would show all of an embed. It depends on the width and the content but never
/// on the frame's own height, so it cannot loop.
fn wanted_height() -> Option<i32> {
    let element = |selector| page::find(selector)?.dyn_into::<HtmlElement>().ok();
    let app = element(".embedded:not(.presenting)")?;
    let stage = element(".stage")?;
    let (panel, last_block) = (element(".panel")?, element(".panel > :last-child")?);
    let text = last_block.offset_top() + last_block.offset_height() + SLACK;
    let is_stacked = panel.offset_width() == stage.offset_width();
    let wanted = if is_stacked { PICTURE_ABOVE + text } else { PICTURE_BESIDE.max(text) };
    Some((app.offset_height() - stage.offset_height() + wanted).min(MAX_HEIGHT))
}
