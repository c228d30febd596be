//! The whole page as one value: what is open, and whether the address, the browser's storage or a
//! course keeps the work on it.
//!
//! It takes events and gives back effects. What must have an answer at once, it asks of a [`Browser`].

mod acting;
mod address;
mod drafting;
mod event;
mod navigating;
mod parent;
#[cfg(test)]
mod tests;

use std::mem::take;
use std::rc::Rc;

use address::AddressBar;
pub use event::{Destination, Effect, Overlay, PageEvent, Timer, Wanted};
use parent::Parent;
pub use parent::{HostRequest, ROUNDING};

use crate::browser::Browser;
use crate::course::scorm::Attempt;
use crate::course::{Activity, Course, CourseNotice, Exchange};
use crate::export::package::{LESSON_META, PLATFORM_META, SCORM};
use crate::lessons::{self, LessonDraft};
use crate::session::{Action, Session};

/// After this long without a key, a field's text is taken as finished.
const PAUSE_MS: u32 = 1_000;

pub struct Page {
    pub activity: Activity,
    pub draft: Rc<LessonDraft>,
    pub overlay: Option<Overlay>,
    browser: Rc<dyn Browser>,
    address: AddressBar,
    /// Present in a frame.
    parent: Option<Parent>,
    course: Course,
    /// Whether [`Timer::Course`] is running.
    is_course_timed: bool,
    /// Those of the event at hand.
    effects: Vec<Effect>,
}

impl Page {
    pub fn open(browser: Rc<dyn Browser>) -> (Self, Vec<Effect>) {
        let (address, mut link, mut session) = AddressBar::open(browser.clone());
        // A package has one link. Whatever the browser remembers may be another student's.
        if is_package(&*browser) {
            link = browser.meta(LESSON_META);
            session = Session::new(&link);
        }
        let mut page = Self {
            activity: Activity { session, walk: None },
            draft: LessonDraft::kept(browser.device()).into(),
            overlay: None,
            address,
            parent: browser.frame_index().is_some().then(|| Parent::new(browser.clone())),
            browser,
            course: Course::None,
            is_course_timed: false,
            effects: Vec::new(),
        };
        if lessons::is_link(&link) {
            page.open_lesson(&link);
        } else {
            // So far the address is stale only if storage had something newer.
            page.open_course(&page.address.first_link(), page.address.is_stale);
        }
        page.follow_up();
        page.write_address(false);
        let effects = take(&mut page.effects);
        (page, effects)
    }

    pub fn handle(&mut self, event: PageEvent) -> Vec<Effect> {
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
            PageEvent::Edit(edit) => self.edit_draft(edit),
            PageEvent::Key { seek, is_from_clicker } => self.press(seek, is_from_clicker),
            PageEvent::ListKeys => self.overlay = Some(Overlay::Keys),
            PageEvent::Show(overlay) => self.show(overlay),
            PageEvent::Go(destination) => self.go(destination),
            PageEvent::Confirm => self.confirm(),
            PageEvent::Posted(request) => self.obey(request),
            PageEvent::Navigated(address) => self.navigate(&address),
            PageEvent::Relinked => self.relink(),
            PageEvent::Shown => self.address.come_back(),
            PageEvent::Stored => self.refresh_draft(),
            PageEvent::Due(Timer::Tick) => self.act(Action::Tick),
            PageEvent::Due(Timer::Work) => self.act(Action::Work),
            PageEvent::Due(Timer::Pause) => self.act(Action::Settle),
            PageEvent::Due(Timer::Address) => self.address.is_resting = false,
            PageEvent::Due(Timer::Course) => {
                self.is_course_timed = false;
                self.course.wake(&self.activity);
                self.time_course();
            }
        }
        self.write_address(was_solving);
        take(&mut self.effects)
    }

    /// Tells the parent of any change, once it has been drawn.
    pub fn report(&mut self) {
        if let Some(parent) = &mut self.parent {
            parent.report(&self.activity, false);
        }
    }

    /// Asks the parent for room. `measure` gives the frame's width, and the height that it needs.
    pub fn fit_frame(&mut self, measure: impl FnOnce() -> Option<(f64, i32)>) {
        if let Some(parent) = &mut self.parent
            && let Some((width, height)) = measure()
        {
            parent.ask_for_height(&self.activity.session.state, width, height);
        }
    }

    /// Whether there is a course around the app, or could come to be one.
    pub fn may_have_course(&self) -> bool {
        self.parent.is_some() || is_package(&*self.browser)
    }

    /// By `pagehide` a host hears no more messages, so typing is recorded at each earlier sign.
    pub fn prepare_to_leave(&mut self) {
        self.course.follow_typing(&self.activity);
    }

    /// The page is going away, so no effect could be carried out.
    pub fn leave(&mut self) {
        self.prepare_to_leave();
        if let Course::Scorm(attempt) = &mut self.course {
            attempt.finish();
        }
        if self.may_keep() {
            self.address.leave(&self.activity);
            self.address.keep_lost_programs(&self.activity.session);
            self.keep_bookmark();
        }
    }

    /// What the student must know about their record.
    pub fn notice(&self) -> Option<CourseNotice> {
        self.course.notice(&self.activity)
    }

    /// Whether a SCORM launch is under way, which Save and exit would end.
    pub fn can_exit(&self) -> bool {
        matches!(&self.course, Course::Scorm(attempt) if attempt.is_open())
    }

    /// Starts the record of what is open, which the course's own work may replace. `is_kept` says
    /// that it came from storage.
    fn open_course(&mut self, first_link: &str, is_kept: bool) {
        let (browser, activity) = (&self.browser, &mut self.activity);
        self.course = match self.course {
            // A package is launched once.
            Course::Scorm(_) | Course::Unreached => return,
            _ if is_package(&**browser) => match Attempt::launch(browser, activity) {
                Some(attempt) => Course::Scorm(attempt.into()),
                None => Course::Unreached,
            },
            _ if self.parent.is_some() => {
                Course::Splice(Exchange::open(browser, activity, first_link, is_kept).into())
            }
            _ => Course::None,
        };
    }

    fn confirm(&mut self) {
        self.prepare_to_leave();
        match &mut self.course {
            Course::Scorm(attempt) => attempt.exit(CourseNotice::Exited),
            Course::Splice(exchange) => exchange.begin(self.activity.coursework()),
            Course::None | Course::Unreached => {}
        }
        self.follow_change();
    }

    /// The same as [`Self::follow_up`], for a change that the address must show.
    fn follow_change(&mut self) {
        self.address.is_stale = true;
        self.follow_up();
    }

    /// Does what any change to the session calls for.
    fn follow_up(&mut self) {
        let session = &self.activity.session;
        let is_typing = session.unfinished_field().is_some() || session.is_drafting;
        self.effects.extend([
            Effect::Time(Timer::Tick, session.is_playing.then(|| session.step_milliseconds())),
            Effect::Time(Timer::Work, session.solving().is_some().then_some(0)),
            Effect::Time(Timer::Pause, is_typing.then_some(PAUSE_MS)),
        ]);
        self.time_course();
        if self.course.is_keeper() {
            self.address.forget();
        } else {
            self.address.keep_frame(&self.activity);
        }
    }

    /// A wait that has begun goes on, whatever the student does meanwhile.
    fn time_course(&mut self) {
        let delay = self.course.delay_ms();
        if delay.is_some() != self.is_course_timed {
            self.is_course_timed = delay.is_some();
            self.effects.push(Effect::Time(Timer::Course, delay));
        }
    }
}

fn is_package(browser: &dyn Browser) -> bool {
    browser.meta(PLATFORM_META) == SCORM
}
