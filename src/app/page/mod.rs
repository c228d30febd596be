//! The whole page as one value: what is open, and whether the address, the browser's storage or a
//! course keeps the work on it.
//!
//! It takes events and gives back effects. What must have an answer at once, it asks of a [`Browser`].

mod acting;
mod address;
mod coursework;
mod drafting;
mod entry;
mod event;
mod loading;
mod navigating;
mod own_code;
mod parent;
#[cfg(test)]
mod tests;

use std::mem::take;
use std::rc::Rc;

use entry::HistoryEntry;
pub use event::{Destination, Effect, HostRequest, Overlay, PageEvent, Timer, Wanted};
use own_code::OwnCode;
pub use parent::ROUNDING;

use crate::browser::{Browser, Post};
use crate::course::{Activity, Course};
use crate::export::package::{LESSON_META, PLATFORM_META, SCORM};
use crate::lessons::{self, LessonDraft};
use crate::session::{Action, Session};
use crate::state::{Tab, View};

/// After this long without a key, a field's text is taken as finished.
const PAUSE_MS: u32 = 1_000;

pub struct Page {
    pub activity: Activity,
    pub draft: Rc<LessonDraft>,
    pub overlay: Option<Overlay>,
    browser: Rc<dyn Browser>,
    is_frame: bool,
    /// Whether the app came as a SCORM package.
    is_package: bool,
    entry: HistoryEntry,
    own_code: OwnCode,
    /// It is handled once the rest of the app has loaded.
    awaited: Option<PageEvent>,
    /// Whether the address is behind the screen.
    is_stale: bool,
    /// Whether the next write of the address is being held back.
    is_resting: bool,
    /// What the parent was last told of the screen.
    last_report: Option<[(&'static str, Post); 7]>,
    /// The height that it was last asked for, with the width, the tab and the view that this was for.
    last_height: Option<(i32, (f64, Tab, View))>,
    course: Course,
    /// Whether [`Timer::Course`] is running.
    is_course_timed: bool,
    /// Those of the event at hand.
    effects: Vec<Effect>,
}

impl Page {
    pub fn open(browser: Rc<dyn Browser>) -> (Self, Vec<Effect>) {
        let mut page = Self {
            activity: Activity::default(),
            draft: LessonDraft::kept(browser.device()).into(),
            overlay: None,
            is_frame: browser.frame_index().is_some(),
            is_package: browser.meta(PLATFORM_META) == SCORM,
            browser,
            entry: HistoryEntry::default(),
            own_code: OwnCode::default(),
            awaited: None,
            is_stale: false,
            is_resting: false,
            last_report: None,
            last_height: None,
            course: Course::None,
            is_course_timed: false,
            effects: Vec::new(),
        };
        let mut link = page.restore();
        // A package has one link. Whatever the browser remembers may be another student's.
        if page.is_package {
            link = page.browser.meta(LESSON_META);
            page.activity.session = Session::new(&link);
        }
        if lessons::is_link(&link) {
            page.open_lesson(&link);
        } else {
            // So far the address is stale only if storage had something newer.
            page.open_course(&page.entry.first_link.clone(), page.is_stale);
        }
        page.take_up_code(false);
        page.follow_up();
        page.write_address(false);
        let effects = take(&mut page.effects);
        (page, effects)
    }

    pub fn handle(&mut self, event: PageEvent) -> Vec<Effect> {
        let Some(event) = self.unless_awaited(event) else { return take(&mut self.effects) };
        let was_solving = self.activity.session.solving().is_some();
        if !matches!(
            event,
            PageEvent::Due(Timer::Address) | PageEvent::Posted(HostRequest::GetState)
        ) {
            self.effects.push(Effect::Redraw);
        }
        match event {
            PageEvent::Act(action) => self.act(action),
            PageEvent::Move(step) => self.make_move(step),
            PageEvent::Edit(edit) => self.change_draft(|draft, device| {
                draft.edit(edit);
                draft.keep(device);
            }),
            PageEvent::Key { seek, is_from_clicker } => self.press(seek, is_from_clicker),
            PageEvent::ListKeys => self.overlay = Some(Overlay::Keys),
            PageEvent::Show(overlay) => self.show(overlay),
            PageEvent::Go(destination) => self.go(destination),
            PageEvent::Confirm => self.confirm(),
            PageEvent::Posted(request) => self.obey(request),
            PageEvent::Navigated(address) => self.navigate(&address),
            PageEvent::Relinked => self.relink(),
            // The page cache kept the page whole, so what was stored on leaving will go out of date.
            PageEvent::Shown if !self.is_frame => self.forget(),
            PageEvent::Shown | PageEvent::Restyled | PageEvent::Whole => {}
            PageEvent::Stored => self.change_draft(LessonDraft::catch_up),
            PageEvent::Due(Timer::Tick) => self.act(Action::Tick),
            PageEvent::Due(Timer::Work) => self.act(Action::Work),
            PageEvent::Due(Timer::Draw) => {}
            PageEvent::Due(Timer::Pause) => self.act(Action::Settle),
            PageEvent::Due(Timer::Address) => self.is_resting = false,
            PageEvent::Due(Timer::Course) => self.wake_course(),
        }
        self.write_address(was_solving);
        take(&mut self.effects)
    }

    /// The page is going away, so no effect could be carried out.
    pub fn leave(&mut self) {
        self.prepare_to_leave();
        self.keep_code();
        if let Course::Scorm(attempt) = &mut self.course {
            attempt.finish();
        }
        if self.may_keep() {
            self.store_on_leaving();
            self.store_lost_programs();
            self.keep_bookmark();
        }
    }

    /// The same as [`Self::follow_up`], for a change that the address must show.
    fn follow_change(&mut self) {
        self.is_stale = true;
        self.follow_up();
    }

    /// Does what any change to the session calls for.
    fn follow_up(&mut self) {
        self.own_code.is_stale |=
            self.activity.session.state.tab == Tab::Code && self.has_own_code();
        let session = &self.activity.session;
        let is_typing = session.unfinished_field().is_some() || session.is_drafting;
        self.effects.extend([
            Effect::Time(Timer::Tick, session.is_playing.then(|| session.step_milliseconds())),
            Effect::Time(Timer::Work, session.solving().is_some().then_some(0)),
            Effect::Time(Timer::Pause, is_typing.then_some(PAUSE_MS)),
        ]);
        // A frame may be torn down without warning, so its work is stored at each change.
        let has_work = self.activity.walk.is_some() || session.state.has_work();
        if self.course.is_keeper() || (self.is_frame && !has_work) {
            self.forget();
        } else if self.is_frame {
            self.store();
        }
        self.time_course();
    }
}
