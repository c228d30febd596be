//! Keeps the page and its address in step, as links arrive and lessons are opened and left.

use super::{Destination, Effect, Page, Timer};
use crate::course::{Activity, Course};
use crate::lessons::{self, NamedLesson, Walk};
use crate::session::{Action, Session};
use crate::state::{Frame, link};

/// Safari throws after 100 history writes in 30 seconds.
const WRITE_INTERVAL_MS: u32 = 400;

impl Page {
    /// A long row makes a long address, which waits for the solver and then gets a task of its own.
    pub(super) fn write_address(&mut self, was_solving: bool) {
        let Activity { session, walk } = &self.activity;
        if !self.address.is_stale || self.address.is_resting || session.solving().is_some() {
            return;
        }
        self.address.is_resting = true;
        let rest = if was_solving { 0 } else { WRITE_INTERVAL_MS };
        self.effects.push(Effect::Time(Timer::Address, Some(rest)));
        match walk {
            _ if was_solving => {}
            _ if !self.course.is_keeper() => {
                self.address.write(&self.activity.link(), self.activity.other_tab_links());
                self.keep_bookmark();
            }
            Some(walk) if walk.homework.is_some() => {
                self.address.write(&walk.source.homework_link(&session.state.frame), Vec::new());
            }
            _ => {
                let state = session.state.without_progress();
                self.address.write(&link::write(&state), state.other_tab_links());
            }
        }
    }

    /// Whether the browser may remember the screen: not if a course does, or its link was refused.
    pub(super) fn may_keep(&self) -> bool {
        self.activity.session.link_faults.is_empty() && !self.course.is_keeper()
    }

    /// The history entry holds the link, and the page opens it when the browser gets there.
    pub(super) fn go(&mut self, destination: Destination) {
        let state = &self.activity.session.state;
        let link = match &destination {
            Destination::Lesson(source) => {
                Some(source.link(&Frame { theme: state.frame.theme, ..Frame::default() }))
            }
            Destination::Draft(stop) => {
                NamedLesson::own(self.draft.text()).ok().map(|it| it.link_to(*stop, &state.frame))
            }
            Destination::DraftScreen(stop) => {
                let stop = self.draft.lesson().ok().and_then(|lesson| lesson.stops.get(*stop));
                stop.map(|stop| stop.link.fragment().into())
            }
            Destination::OutOfLesson => Some(link::write(state)),
        };
        self.effects.extend(link.map(Effect::Go));
        if self.overlay.is_some() {
            self.show(None);
        }
    }

    pub(super) fn navigate(&mut self, address: &str) {
        // A course's frame heard of this link as `Relinked`, and a package has only its own.
        if self.course.is_keeper() {
            return;
        }
        self.keep_bookmark();
        if self.may_keep() && self.address.is_stale {
            self.address.leave(&self.activity);
        }
        let link = self.address.arrive(address);
        let was_in_lesson = self.activity.walk.is_some();
        if lessons::is_link(&link) {
            self.open_lesson(&link);
        } else {
            self.act(Action::Open(link.clone()));
        }
        if was_in_lesson && self.activity.walk.is_none() {
            // A stop's session knows nothing of the tabs that were left for the lesson.
            self.activity.session = Session::with_other_tabs(&link, self.address.other_tabs());
            self.follow_up();
        }
        self.address.settle(&self.activity);
    }

    /// A SPLICE host that sets the link again may be showing another student, so all starts anew.
    pub(super) fn relink(&mut self) {
        if !matches!(&self.course, Course::Splice(exchange) if exchange.has_heard()) {
            return;
        }
        let link = self.address.arrive(&self.browser.address());
        self.activity = Activity { session: Session::new(&link), walk: None };
        self.course = Course::None;
        if lessons::is_link(&link) {
            self.open_lesson(&link);
        } else {
            self.open_course(&link, false);
        }
        self.address.settle(&self.activity);
        self.follow_up();
    }

    /// Opens the lesson that `link` names. If there is none, only the message changes.
    pub(super) fn open_lesson(&mut self, link: &str) {
        match Walk::open(link, self.may_bookmark().then(|| self.browser.device())) {
            Ok((walk, session)) => {
                self.activity = Activity { session, walk: Some(walk) };
                self.overlay = None;
                self.follow_draft();
                if self.activity.homework().is_some() {
                    self.open_course(link, false);
                }
            }
            Err(fault) => self.activity.session.link_faults = vec![fault],
        }
        // A refused link stays in the address bar, to be mended there.
        self.address.is_stale = self.activity.session.link_faults.is_empty();
        self.follow_up();
    }

    /// The same for a link from the page around an embed, which stays embedded as it was.
    pub(super) fn load_lesson(&mut self, link: &str) {
        let mut earlier = self.activity.session.state.frame.clone();
        self.open_lesson(link);
        let Session { state, secrets, .. } = &mut self.activity.session;
        earlier.theme = state.frame.theme.or(earlier.theme);
        // Homework has no header, with its ways out, and no Present.
        if secrets.is_homework {
            earlier = Frame { is_embedded: true, is_presenting: false, ..earlier };
        }
        state.frame = lessons::framed(&state.frame, &earlier);
    }

    /// Lets this device resume the open lesson on another day.
    pub(super) fn keep_bookmark(&self) {
        if let Some(walk) = &self.activity.walk
            && self.may_bookmark()
        {
            walk.keep_bookmark(self.browser.device());
        }
    }

    /// A frame's reader may be any student of a course, so the device must not keep their work.
    fn may_bookmark(&self) -> bool {
        self.parent.is_none() && !self.course.is_keeper()
    }
}
