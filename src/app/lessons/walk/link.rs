//! A walk as a link: the lesson, the open stop, and what was done at every stop.

use super::Walk;
use crate::browser::Store;
use crate::lessons::set::Homework;
use crate::lessons::visit::{self, Visit};
use crate::lessons::{NamedLesson, bookmarks};
use crate::link::{Query, Writer, split};
use crate::session::Session;
use crate::state::Frame;

impl Walk {
    /// Opens a lesson's link. A bad value that leaves the lesson usable becomes a fault of the
    /// session's.
    pub(crate) fn open(link: &str, device: Option<&dyn Store>) -> Result<(Self, Session), String> {
        let (_, mut query) = split(link);
        let mut walk = Self::new(NamedLesson::named_by(&query)?, 0);
        let mut frame = Frame {
            is_presenting: query.word("present"),
            is_embedded: query.word("embed"),
            theme: query.optional_word("theme"),
            ..Frame::default()
        };
        walk.read_homework(&mut query);
        walk.read_place(&mut query);
        if walk.homework.is_some() {
            // In Present the clicker would show answers, and take that back.
            frame = Frame { is_embedded: true, is_presenting: false, ..frame };
        } else if !query.has("seen") {
            walk.take_bookmark(device, query.has("stop"));
        }
        let mut session = walk.start(&frame);
        session.link_faults.extend(query.take_faults());
        Ok((walk, session))
    }

    pub fn link(&self, frame: &Frame) -> String {
        self.source.link_with(&self.keys(), frame)
    }

    /// Resumes at the `device`'s bookmark. With `keeps_stop`, it takes only the answers to tasks.
    pub(crate) fn take_bookmark(&mut self, device: Option<&dyn Store>, keeps_stop: bool) {
        let Some(bookmark) = device.and_then(|it| bookmarks::find(it, &self.source)) else {
            return;
        };
        let index = self.index;
        self.read_place(&mut split(&bookmark).1);
        if keeps_stop {
            self.index = index;
            for (visit, stop) in self.visits.iter_mut().zip(&self.source.lesson.stops) {
                let Visit { link, start, .. } = std::mem::take(visit);
                if stop.link.is_task() {
                    *visit = Visit { link, start, ..Visit::default() };
                }
            }
        }
    }

    /// Keeps the reader's place, without the lesson itself. Homework is a course's to keep.
    pub(crate) fn keep_bookmark(&self, device: &dyn Store) {
        if self.homework.is_none() {
            bookmarks::keep(device, &self.source, &format!("?{}", self.keys()));
        }
    }

    fn keys(&self) -> String {
        let mut keys = Writer::default();
        if let Some(homework) = &self.homework {
            keys.put("homework", 1);
            if homework.has_progress() {
                keys.put("done", homework.stored(self.index, &homework.tasks).link);
            }
        }
        keys.put("stop", self.index + 1);
        keys.put("seen", visit::pack(&self.visits, self.lesson()).unwrap_or_default());
        keys.into_text()
    }

    fn read_homework(&mut self, query: &mut Query) {
        if !query.word::<bool>("homework") {
            return;
        }
        self.homework = Homework::new(self.lesson());
        let Some(homework) = &mut self.homework else {
            return query.refuse("homework", "This lesson has no task to mark.");
        };
        query.get("done", |done| {
            homework.resume_packed(done).map_err(|fault| format!("It {fault}."))
        });
    }

    fn read_place(&mut self, query: &mut Query) {
        self.index = query.number("stop", 1..=self.visits.len() as u64).unwrap_or(1) as usize - 1;
        let read = |seen: &str| {
            visit::unpack(seen, self.lesson()).ok_or("It is damaged, so each stop starts afresh.")
        };
        if let Some(visits) = query.get("seen", read) {
            self.visits = visits;
        }
    }
}
