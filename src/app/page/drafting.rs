//! The lesson that a teacher is making: the device keeps it, and a trial of it keeps up.

use std::rc::Rc;

use super::Page;
use crate::browser::Store;
use crate::course::Activity;
use crate::lessons::{LessonDraft, NamedLesson};

impl Page {
    /// Whether the browser holds all that the draft does. It may be full, or deny its storage.
    pub fn is_draft_kept(&self) -> bool {
        self.draft.is_kept(self.browser.device())
    }

    pub(super) fn change_draft(&mut self, change: impl FnOnce(&mut LessonDraft, &dyn Store)) {
        let earlier = self.draft.clone();
        change(Rc::make_mut(&mut self.draft), self.browser.device());
        if let Some(walk) = &mut self.activity.walk
            && earlier.text != self.draft.text
        {
            // Lessons are put aside, or brought back, only as another is opened.
            walk.is_draft &= earlier.aside == self.draft.aside;
            self.follow_draft();
        }
    }

    /// A draft that is being tried keeps up with each edit, and so do its address and Share.
    pub(super) fn follow_draft(&mut self) {
        let Activity { session, walk: Some(walk) } = &mut self.activity else { return };
        if walk.homework.is_some() {
            return;
        }
        let Ok(source) = NamedLesson::own(&self.draft.text) else { return };
        if source.lesson == walk.source.lesson {
            walk.is_draft = true;
        } else if walk.is_draft {
            walk.revise(source, session);
            self.follow_change();
        }
    }
}
