//! The lesson that a teacher is making: the device keeps it, and a trial of it keeps up.

use std::rc::Rc;

use super::Page;
use crate::course::Activity;
use crate::lessons::{Edit, LessonDraft, NamedLesson};

impl Page {
    /// Whether the browser holds all that the draft does. It may be full, or deny its storage.
    pub fn is_draft_kept(&self) -> bool {
        self.draft.is_kept(self.browser.device())
    }

    pub(super) fn edit_draft(&mut self, edit: Edit) {
        let earlier = self.draft.clone();
        Rc::make_mut(&mut self.draft).edit(edit);
        self.draft.keep(self.browser.device());
        self.follow_change_from(&earlier);
    }

    /// Another browser tab has changed the device's storage, perhaps by adding its own screen.
    pub(super) fn refresh_draft(&mut self) {
        let earlier = self.draft.clone();
        Rc::make_mut(&mut self.draft).catch_up(self.browser.device());
        self.follow_change_from(&earlier);
    }

    fn follow_change_from(&mut self, earlier: &LessonDraft) {
        if let Some(walk) = &mut self.activity.walk
            && earlier.text() != self.draft.text()
        {
            // Lessons are put aside, or brought back, only as another is opened.
            walk.is_draft &= earlier.aside() == self.draft.aside();
            self.follow_draft();
        }
    }

    /// A draft that is being tried keeps up with each edit, and so do its address and Share.
    pub(super) fn follow_draft(&mut self) {
        let Activity { session, walk: Some(walk) } = &mut self.activity else { return };
        if walk.homework.is_some() {
            return;
        }
        let Ok(source) = NamedLesson::own(self.draft.text()) else { return };
        if source.lesson == walk.source.lesson {
            walk.is_draft = true;
        } else if walk.is_draft {
            walk.revise(source, session);
            self.follow_change();
        }
    }
}
