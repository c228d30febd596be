//! A walk as a link: the lesson, the open stop, and what was done at every stop.

use super::Walk;
use crate::browser::Store;
use crate::lessons::set::Homework;
use crate::lessons::source::{self, NamedLesson};
use crate::lessons::visit::{self, Visit};
use crate::lessons::{Stop, bookmarks};
use crate::link::{Query, Writer, split};
use crate::session::Session;
use crate::state::Frame;

impl Walk {
    /// Opens a lesson's link. A bad value that leaves the lesson usable becomes a fault of the
    /// session's.
    ///
    /// A link without a stop resumes at the bookmark on the `device`, and one with a stop takes up
    /// just the answers to its tasks.
    pub(crate) fn open(link: &str, device: Option<&dyn Store>) -> Result<(Self, Session), String> {
        let (_, mut query) = split(link);
        let mut walk = Self::new(NamedLesson::named_by(&query)?, 0);
        let mut frame = source::read_frame(&mut query);
        walk.read_homework(&mut query);
        walk.read_place(&mut query);
        if walk.homework.is_some() {
            // In Present the clicker would show answers, and take that back.
            frame = Frame { is_embedded: true, is_presenting: false, ..frame };
        } else if !query.has("seen")
            && let Some(bookmark) = device.and_then(|device| bookmarks::find(device, &walk.source))
        {
            let named_stop = walk.index;
            walk.read_place(&mut split(&bookmark).1);
            if query.has("stop") {
                walk.index = named_stop;
                walk.visits.iter_mut().zip(&walk.source.lesson.stops).for_each(keep_only_answers);
            }
        }
        let mut session = walk.start(&frame);
        walk.follow(&mut session);
        session.link_faults.extend(query.take_faults());
        Ok((walk, session))
    }

    pub fn link(&self, frame: &Frame) -> String {
        self.source.link_with(&self.keys().into_text(), frame)
    }

    /// Keeps the reader's place, without the lesson itself. Homework is a course's to keep.
    pub(crate) fn keep_bookmark(&self, device: &dyn Store) {
        if self.homework.is_none() {
            bookmarks::keep(device, &self.source, &format!("?{}", self.keys().into_text()));
        }
    }

    fn keys(&self) -> Writer {
        let mut keys = Writer::default();
        if let Some(homework) = &self.homework {
            keys.put("homework", 1);
            if homework.has_progress() {
                keys.put("done", homework.stored(self.index).link);
            }
        }
        keys.put("stop", self.index + 1);
        keys.put("seen", visit::pack(&self.visits, self.lesson()).unwrap_or_default());
        keys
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

fn keep_only_answers((visit, stop): (&mut Visit, &Stop)) {
    let Visit { link, start, .. } = std::mem::take(visit);
    if stop.link.is_task() {
        *visit = Visit { link, start, ..Visit::default() };
    }
}
