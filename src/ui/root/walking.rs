//! The app's part in guided lessons: opening and leaving one, and keeping the draft.

use std::rc::Rc;

use app::lessons::{self, Draft, Edit, Move, Source, Walk};
use app::session::{Action, Seek};
use app::state::Frame;

use super::App;
use crate::host::page;
use crate::host::storage::Storage;
use crate::ui::in_view::Wanted;

const DRAFT_KEY: &str = "lesson-draft";
const ASIDE_KEY: &str = "lesson-drafts-aside";

pub fn kept_draft() -> Rc<Draft> {
    Draft::new(Storage::Device.get(DRAFT_KEY), Storage::Device.get(ASIDE_KEY)).into()
}

/// Whether the browser holds all that `draft` does. It may be full, or deny its storage.
pub fn is_kept(draft: &Draft) -> bool {
    let has_text = draft.is_blank() || holds(DRAFT_KEY, draft.text());
    has_text && holds(ASIDE_KEY, &draft.aside_text())
}

fn holds(key: &str, text: &str) -> bool {
    Storage::Device.get(key).unwrap_or_default() == text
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
                self.follow_draft();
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
        let mut earlier = self.session.state.frame.clone();
        self.open_walk(link);
        let frame = &mut self.session.state.frame;
        earlier.theme = frame.theme.or(earlier.theme);
        // Homework has no header, with its ways out, and no Present.
        if self.session.secrets.is_homework {
            earlier = Frame { is_embedded: true, is_presenting: false, ..earlier };
        }
        *frame = lessons::framed(frame, &earlier);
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
            let key = walk.source.storage_key();
            let kept = Storage::Device.get(&key).unwrap_or_default();
            Storage::Device.set(&key, &walk.source.with_bookmark(&kept, &walk.bookmark()));
        }
    }

    /// A frame's reader may be any student of a course, so the device must not keep their work.
    fn may_bookmark(&self) -> bool {
        self.relay.is_none() && !self.record.borrow().is_keeper()
    }

    pub(super) fn edit_draft(&mut self, edit: Edit) {
        let earlier = self.draft.clone();
        let draft = Rc::make_mut(&mut self.draft);
        draft.edit(edit);
        // The open lesson is written over only once its copy has been put aside.
        let aside = draft.aside_text();
        if !holds(ASIDE_KEY, &aside) {
            Storage::Device.set(ASIDE_KEY, &aside);
        }
        if holds(ASIDE_KEY, &aside) {
            Storage::Device.set(DRAFT_KEY, draft.text());
        }
        self.follow_change_from(&earlier);
    }

    /// Another browser tab has changed the device's storage, perhaps by adding its own screen.
    pub(super) fn refresh_draft(&mut self) {
        if Storage::Device.get(DRAFT_KEY).is_some() {
            let earlier = self.draft.clone();
            Rc::make_mut(&mut self.draft).catch_up(Rc::unwrap_or_clone(kept_draft()));
            self.follow_change_from(&earlier);
        }
    }

    fn follow_change_from(&mut self, earlier: &Draft) {
        if let Some(walk) = &mut self.walk
            && earlier.text() != self.draft.text()
        {
            // Lessons are put aside, or brought back, only as another is opened.
            walk.is_draft &= earlier.aside() == self.draft.aside();
            self.follow_draft();
        }
    }

    /// A draft that is being tried keeps up with each edit, and so do its address and Share.
    fn follow_draft(&mut self) {
        let Some(walk) = self.walk.as_mut().filter(|walk| walk.homework.is_none()) else { return };
        let Ok(source) = Source::own(self.draft.text()) else { return };
        if source.lesson == walk.source.lesson {
            walk.is_draft = true;
        } else if walk.is_draft {
            walk.revise(source, &mut self.session);
            self.address.set_stale(true);
            self.follow_up();
        }
    }
}
