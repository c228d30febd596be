//! Tells the outside what changed: the parent frame, a learning platform, and the tab's storage.

use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, MessageEvent};

use crate::export::package::{PLATFORM_META, SCORM};
use crate::host::parent::{Parent, Report, Request};
use crate::host::scorm::Scorm;
use crate::host::storage::Storage;
use crate::host::{js, page};
use crate::lesson::link::{self, Word};
use crate::session::{Session, Stored};

const NOT_SAVED: &str = "The course did not take your score. Your answers are safe on this page.";

pub struct Relay {
    parent: Option<Parent>,
    scorm: Option<Scorm>,
    /// Where this frame keeps its progress, since a reload of its host puts it back on its first link.
    storage_key: Option<String>,
    has_asked_for_progress: bool,
    answers_reported: u64,
    last_report: Option<Report>,
    /// The layout that the height was measured for, and the height.
    last_height: (String, i32),
    /// Shown while the LMS is failing.
    pub warning: Option<&'static str>,
}

impl Relay {
    /// Also gives any progress that was kept for this student.
    pub fn start(opening_link: &str) -> (Self, Option<Stored>) {
        let (parent, is_scorm) = (Parent::find(), page::meta(PLATFORM_META) == SCORM);
        let scorm = is_scorm.then(Scorm::start).flatten();
        let storage_key = parent
            .as_ref()
            .filter(|_| !is_scorm)
            .map(|parent| format!("{}:{opening_link}", parent.frame_index()));
        let kept = storage_key
            .as_ref()
            .and_then(|key| Storage::Tab.get(key))
            .map(|line| Stored::from_line(&line));
        let stored = scorm.as_ref().and_then(Scorm::stored).or(kept);
        let warning = (is_scorm && scorm.is_none())
            .then_some("No course was reached, so your score is not being recorded.");
        let relay = Self {
            parent,
            scorm,
            storage_key,
            has_asked_for_progress: false,
            answers_reported: 0,
            last_report: None,
            last_height: Default::default(),
            warning,
        };
        (relay, stored)
    }

    pub fn read(&self, event: &MessageEvent) -> Option<Request> {
        self.parent.as_ref()?.read(event)
    }

    pub fn parent(&self) -> Option<&Parent> {
        self.parent.as_ref()
    }

    /// Sends practice progress after an answer, and never merely on load.
    pub fn send_progress(&mut self, session: &Session) {
        let Some((stored, score)) = session.stored() else { return };
        if let Some(key) = &self.storage_key {
            Storage::Tab.set(key, &stored.to_line());
        }
        let splice = self.parent.as_ref().filter(|_| self.scorm.is_none());
        if !std::mem::replace(&mut self.has_asked_for_progress, true) {
            splice.inspect(|parent| parent.ask_for_progress());
        }
        if std::mem::replace(&mut self.answers_reported, session.answers_given)
            != session.answers_given
        {
            splice.inspect(|parent| parent.report_progress(&stored, score, session.answers_given));
            if let Some(scorm) = &self.scorm {
                let is_complete = session.quiz().is_some_and(|quiz| quiz.question.is_none());
                self.warning = (!scorm.save(&stored, score, is_complete)).then_some(NOT_SAVED);
            }
        }
    }

    /// Tells the parent of the screen, if it changed or `is_asked`.
    pub fn send_state(&mut self, session: &Session, is_asked: bool) {
        let Some((parent, screen)) =
            self.parent.as_ref().and_then(|parent| Some((parent, session.screen()?)))
        else {
            return;
        };
        let (lesson, timeline) = (&session.lesson, session.timeline().unwrap_or_default());
        let report = Report {
            link: link::write(lesson),
            tab: lesson.tab.word(),
            view: lesson.place().view.word(),
            step: screen.board.filled.count(),
            position: timeline.position,
            length: timeline.length,
            status: screen.status,
        };
        if is_asked || self.last_report.as_ref() != Some(&report) {
            parent.report(if self.last_report.is_none() { "ready" } else { "changed" }, &report);
            self.last_report = Some(report);
        }
    }

    /// Asks for the height that would show everything. It depends on the width and the content but never on the
    /// frame's own height, so it cannot loop; and it only grows within one view, so the host does not jump.
    pub fn send_height(&mut self, session: &Session) -> Option<()> {
        const PICTURE_BESIDE: i32 = 420;
        const PICTURE_ABOVE: i32 = 330;
        const MOST: i32 = 1_400;
        let (parent, lesson) = (self.parent.as_ref()?, &session.lesson);
        let element = |selector| page::find(selector).map(JsCast::unchecked_into::<HtmlElement>);
        let (app, stage) = (element(".embedded:not(.presenting)")?, element(".stage")?);
        let (panel, content) = (element(".panel")?, element(".panel > div")?.offset_height() + 2);
        let is_stacked = panel.offset_width() == stage.offset_width();
        let wanted = if is_stacked { PICTURE_ABOVE + content } else { PICTURE_BESIDE.max(content) };
        let height = (app.offset_height() - stage.offset_height() + wanted).min(MOST);
        let layout =
            format!("{} {} {}", frame_width()?, lesson.tab.word(), lesson.place().view.word());
        // A pixel or two is rounding, not content.
        if layout != self.last_height.0 || height > self.last_height.1 + 2 {
            parent.report_height(height);
            self.last_height = (layout, height);
        }
        Some(())
    }

    /// The page is going away.
    pub fn finish(&self) {
        if let Some(scorm) = &self.scorm {
            scorm.finish();
        }
    }
}

/// The frame's width, scroll bar included.
fn frame_width() -> Option<u32> {
    Some(js::get(&js::window(), "innerWidth")?.as_f64()? as u32)
}
