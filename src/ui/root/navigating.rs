//! Keeps the app and its address in step, as links arrive and as the page is left.

use app::lessons;
use app::session::{Action, Session};

use super::App;
use super::address::Shown;
use super::record::Record;
use crate::host;

impl App {
    /// A long row makes a long address, which waits for the solver and then gets a task of its own.
    pub(super) fn write_address(&mut self, was_solving: bool) {
        if !self.address.is_due() || self.session.solving().is_some() {
            return;
        }
        if was_solving {
            self.address.rest_for(0);
        } else if self.record.get_mut().is_keeper() {
            let state = &self.session.state.without_progress();
            match &self.walk {
                Some(walk) if self.is_homework() => {
                    self.address.write_link(&walk.source.homework_link(&state.frame));
                }
                _ => self.address.write(Shown { state, walk: None }),
            }
        } else {
            self.address.write(Shown { state: &self.session.state, walk: self.walk.as_ref() });
            self.keep_bookmark();
        }
    }

    pub(super) fn shown(&self) -> Shown<'_> {
        Shown { state: &self.session.state, walk: self.walk.as_ref() }
    }

    /// Whether the browser may remember the screen: not if a course does, or its link was refused.
    pub(super) fn may_keep(&self) -> bool {
        self.session.link_faults.is_empty() && !self.record.borrow().is_keeper()
    }

    pub(super) fn navigate(&mut self, link: String) {
        // A course's frame heard of this link as `Relinked`, and a package has only its own.
        if self.record.get_mut().is_keeper() {
            return;
        }
        self.keep_bookmark();
        let shown = Shown { state: &self.session.state, walk: self.walk.as_ref() };
        let link = self.address.arrive(link, self.may_keep().then_some(shown));
        let was_guided = self.walk.is_some();
        if lessons::is_link(&link) {
            self.open_walk(&link);
        } else {
            self.act(Action::Open(link.clone()));
        }
        if was_guided && self.walk.is_none() {
            // A stop's session knows nothing of the tabs that were left for the lesson.
            self.session = Session::with_other_tabs(&link, self.address.other_tabs());
            self.follow_up();
        }
        self.address.settle(Shown { state: &self.session.state, walk: self.walk.as_ref() });
    }

    /// A SPLICE host that sets the link again may be showing another student, so all starts anew.
    pub(super) fn relink(&mut self) {
        let record = self.record.get_mut();
        if !matches!(record, Record::Splice(exchange) if exchange.has_heard()) {
            return;
        }
        let link = self.address.arrive(host::address::link(), None);
        self.session = Session::new(&link);
        self.walk = None;
        *record = Record::Nowhere;
        if lessons::is_link(&link) {
            self.open_walk(&link);
        } else {
            self.open_record(&link, false);
        }
        self.address.settle(Shown { state: &self.session.state, walk: self.walk.as_ref() });
        self.follow_up();
    }

    pub(super) fn leave(&self) {
        self.record_typing();
        if let Ok(mut record) = self.record.try_borrow_mut() {
            record.finish();
        }
        if self.may_keep() {
            self.address.leave(self.shown());
            self.address.keep_lost_programs(&self.session);
            self.keep_bookmark();
        }
    }
}
