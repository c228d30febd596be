//! The app's part in guided lessons: opening and leaving one, and keeping the draft.

use std::rc::Rc;

use super::App;
use crate::guide::{self, Draft, Edit, Move, Walk};
use crate::host::page;
use crate::host::storage::Storage;
use crate::session::{Action, Seek};
use crate::ui::in_view::Wanted;

const DRAFT_KEY: &str = "lesson-draft";

pub fn kept_draft() -> Rc<Draft> {
    Draft::new(Storage::Device.get(DRAFT_KEY)).into()
}

impl App {
    /// Opens the lesson that `link` names. If there is none, only the message changes.
    pub(super) fn open_walk(&mut self, link: &str) {
        let may_recall = self.may_bookmark();
        match Walk::open(link, |key| Storage::Device.get(key).filter(|_| may_recall)) {
            Ok((walk, session)) => {
                self.walk = Some(walk);
                self.session = session;
                self.overlay = None;
                if self.is_homework() {
                    self.open_record(link, false);
                }
            }
            Err(fault) => self.session.link_faults = vec![fault],
        }
        // A refused link stays in the address bar, to be mended there.
        self.address.set_stale(self.session.link_faults.is_empty());
        self.follow_up();
    }

    /// The same for a link from the page around an embed, which stays embedded as it was.
    pub(super) fn load_walk(&mut self, link: &str) {
        let mut earlier = self.session.lesson.frame.clone();
        self.open_walk(link);
        let frame = &mut self.session.lesson.frame;
        earlier.theme = frame.theme.or(earlier.theme);
        *frame = guide::framed(frame, &earlier);
    }

    pub(super) fn make_move(&mut self, step: Move) {
        let Some(walk) = &mut self.walk else { return };
        let index = walk.index;
        self.session.link_faults.clear();
        walk.make(step, &mut self.session);
        if walk.index != index {
            page::rewind(".talk");
            // On a phone the next words would be above the top of the screen.
            if self.relay.is_none() {
                page::rewind("html");
            }
        }
        self.should_focus_question |= matches!(step, Move::Decide(_));
        if matches!(step, Move::Propose(Some(_))) {
            self.to_reveal = Some(Wanted::Opened(".homework"));
        }
        self.record_work();
        self.address.set_stale(true);
        self.follow_up();
    }

    pub(super) fn is_homework(&self) -> bool {
        self.walk.as_ref().is_some_and(|walk| walk.homework.is_some())
    }

    pub(super) fn is_homework_task(&self) -> bool {
        let Some(Walk { homework: Some(homework), index, .. }) = &self.walk else { return false };
        homework.task_at(*index).is_some()
    }

    /// Steps the lesson or, if none is leading, the screen.
    pub(super) fn step(&mut self, seek: Seek) {
        let Some(walk) = &self.walk else { return self.act(Action::Seek(seek)) };
        let is_own = walk.is_exploring && self.session.can_seek(seek);
        match Move::for_seek(seek) {
            Some(step) if !is_own => self.make_move(step),
            _ => self.act(Action::Seek(seek)),
        }
    }

    /// Whether `seek` would go past an end.
    pub(super) fn is_stuck(&self, seek: Seek) -> bool {
        let session = &self.session;
        match (&self.walk, seek) {
            (Some(walk), _) if walk.is_exploring && session.can_seek(seek) => false,
            (Some(walk), Seek::Next) => !walk.has_next(session),
            (Some(walk), Seek::Previous) => !walk.has_previous(session),
            (None, Seek::Next | Seek::Previous) => !session.can_seek(seek),
            _ => false,
        }
    }

    /// Lets this device resume the open lesson on another day.
    pub(super) fn keep_bookmark(&self) {
        if let Some(walk) = &self.walk
            && walk.homework.is_none()
            && self.may_bookmark()
        {
            Storage::Device.set(&walk.source.storage_key(), &walk.bookmark());
        }
    }

    /// A frame's reader may be any student of a course, so the device must not keep their work.
    fn may_bookmark(&self) -> bool {
        self.relay.is_none() && !self.record.borrow().is_keeper()
    }

    pub(super) fn edit_draft(&mut self, edit: Edit) {
        Rc::make_mut(&mut self.draft).edit(edit);
        Storage::Device.set(DRAFT_KEY, self.draft.text());
    }

    /// Another browser tab has changed the device's storage, perhaps by adding its own screen.
    pub(super) fn refresh_draft(&mut self) {
        if let Some(text) = Storage::Device.get(DRAFT_KEY)
            && text != self.draft.text()
        {
            Rc::make_mut(&mut self.draft).edit(Edit::Load(text));
        }
    }
}
