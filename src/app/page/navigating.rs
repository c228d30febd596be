//! What is opened as links arrive, and as lessons are taken and left.

use super::{Destination, Page};
use crate::browser::Store;
use crate::course::{Activity, Course};
use crate::lessons::{self, NamedLesson, Walk};
use crate::session::{Action, Session};
use crate::state::{Frame, Tab};

impl Page {
    /// Whether the browser may remember the screen: not if a course does, or its link was refused.
    /// A frame's has been stored already.
    pub(super) fn may_keep(&self) -> bool {
        self.activity.session.link_faults.is_empty() && !self.course.is_keeper() && !self.is_frame
    }

    /// Keeps what the entry that is being left lacks.
    fn depart(&mut self) {
        self.keep_code();
        self.keep_bookmark();
        if self.may_keep() && self.is_stale {
            self.store_on_leaving();
        }
    }

    pub(super) fn go(&mut self, destination: Destination) {
        self.overlay = None;
        self.depart();
        let Some(activity) = self.activity_at(destination) else { return };
        // A SPLICE host is dropped first, and asked again only for a plain screen.
        let had_host = self.course.hang_up();
        // A package has only its own link.
        if self.course.is_keeper() {
            return;
        }
        self.activity = activity;
        self.take_up_code(false);
        if !self.browser.address().ends_with(&self.activity.link()) {
            self.push_entry();
        }
        self.write_activity();
        if had_host && self.activity.walk.is_none() {
            self.open_course(&self.activity.link(), false);
        }
        self.note_unearned();
        self.follow_draft();
        self.follow_change();
    }

    fn activity_at(&self, destination: Destination) -> Option<Activity> {
        let state = &self.activity.session.state;
        let (source, stop) = match destination {
            Destination::Lesson(source) => (source, None),
            Destination::Draft(stop) => (NamedLesson::own(&self.draft.text).ok()?, Some(stop)),
            Destination::OutOfLesson => {
                return Some(Activity { session: Session::showing(state.alone()), walk: None });
            }
        };
        let mut walk = Walk::new(source, stop.unwrap_or(0));
        walk.take_bookmark(self.bookmarks(), stop.is_some());
        Some(Activity { session: walk.start(&state.frame), walk: Some(walk) })
    }

    pub(super) fn navigate(&mut self, address: &str) {
        // A course's frame heard of this link as `Relinked`, and a package has only its own.
        if self.course.is_keeper() {
            return;
        }
        self.depart();
        let link = self.arrive(address);
        let was_in_lesson = self.activity.walk.is_some();
        if lessons::is_link(&link) {
            self.open_lesson(&link);
        } else {
            self.act(Action::Open(link.clone()));
        }
        if was_in_lesson && self.activity.walk.is_none() {
            // A stop's session knows nothing of the tabs that were left for the lesson.
            self.activity.session = Session::with_other_tabs(&link, &self.entry.other_tabs);
            // A frame's host was dropped when the lesson was taken.
            if matches!(self.course, Course::None) {
                self.open_course(&link, false);
            }
        }
        self.take_up_code(was_in_lesson && self.activity.session.state.tab != Tab::Code);
        self.follow_up();
        self.write_entry(None, self.activity.other_tab_links());
    }

    /// A SPLICE host that sets the link again may be showing another student, so all starts anew.
    pub(super) fn relink(&mut self) {
        if !self.course.hang_up() {
            return;
        }
        let link = self.arrive(&self.browser.address());
        self.activity = Activity { session: Session::new(&link), walk: None };
        if lessons::is_link(&link) {
            self.open_lesson(&link);
        } else {
            self.open_course(&link, false);
        }
        self.write_entry(None, self.activity.other_tab_links());
        self.follow_up();
    }

    /// Opens the lesson that `link` names. If there is none, only the message changes.
    pub(super) fn open_lesson(&mut self, link: &str) {
        match Walk::open(link, self.bookmarks()) {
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
        self.is_stale = self.activity.session.link_faults.is_empty();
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
        if let (Some(walk), Some(device)) = (&self.activity.walk, self.bookmarks()) {
            walk.keep_bookmark(device);
        }
    }

    /// A frame's reader may be any student of a course, so the device must not keep their work.
    fn bookmarks(&self) -> Option<&dyn Store> {
        (!self.is_frame && !self.course.is_keeper()).then(|| self.browser.device())
    }
}
