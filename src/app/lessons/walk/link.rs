//! A walk as a link: the lesson, the open stop, and what was done at every stop.

use super::{Walk, homework};
use crate::browser::Store;
use crate::lessons::source::{self, Source};
use crate::lessons::visit::{self, Visit};
use crate::lessons::{Lesson, Stop, bookmarks};
use crate::link::{Query, split};
use crate::session::Session;
use crate::state::Frame;

impl Walk {
    /// Opens a lesson's link. A bad value that leaves the lesson usable becomes a fault of the
    /// session's.
    ///
    /// A link without a stop resumes at the bookmark on the `device`, and one with a stop takes up
    /// just the answers to its tasks.
    pub fn open(link: &str, device: Option<&dyn Store>) -> Result<(Self, Session), String> {
        let (_, mut query) = split(link);
        let source = Source::named_by(&query)?;
        let lesson = &source.lesson;
        let mut frame = source::read_frame(&mut query);
        let homework = homework::read(&mut query, lesson);
        if homework.is_some() {
            // In Present the clicker would show answers, and take that back.
            frame = Frame { is_embedded: true, is_presenting: false, ..frame };
        }
        let (mut index, mut visits) = place(&mut query, lesson);

        if !query.has("seen")
            && homework.is_none()
            && let Some(bookmark) = device.and_then(|device| bookmarks::find(device, &source))
        {
            let (kept_index, kept_visits) = place(&mut split(&bookmark).1, lesson);
            if query.has("stop") {
                visits = kept_visits.into_iter().zip(&lesson.stops).map(answers_only).collect();
            } else {
                (index, visits) = (kept_index, kept_visits);
            }
        }
        let (walk, mut session) = Self::with_homework(source, index, visits, homework, &frame);
        session.link_faults.extend(query.take_faults());
        Ok((walk, session))
    }

    pub fn link(&self, frame: &Frame) -> String {
        self.source.link_with(self.pairs(), frame)
    }

    /// Keeps the reader's place, without the lesson itself. Homework is a course's to keep.
    pub(crate) fn keep_bookmark(&self, device: &dyn Store) {
        if self.homework.is_none() {
            bookmarks::keep(device, &self.source, &format!("?{}", self.pairs().join("&")));
        }
    }

    fn pairs(&self) -> Vec<String> {
        let mut pairs = self.homework_pairs();
        pairs.push(format!("stop={}", self.index + 1));
        pairs.extend(visit::pack(&self.visits, self.lesson()).map(|seen| format!("seen={seen}")));
        pairs
    }
}

/// The open stop from 0, and a visit for each stop.
fn place(query: &mut Query, lesson: &Lesson) -> (usize, Vec<Visit>) {
    let count = lesson.stops.len();
    let stop = query.number("stop", 1..=count as u64).unwrap_or(1);
    let visits = query.get("seen", |seen| {
        visit::unpack(seen, lesson).ok_or("It is damaged, so each stop starts afresh.")
    });
    (stop as usize - 1, visits.unwrap_or_else(|| vec![Visit::default(); count]))
}

fn answers_only((visit, stop): (Visit, &Stop)) -> Visit {
    if !stop.is_task() {
        return Visit::default();
    }
    Visit { link: visit.link, start: visit.start, ..Visit::default() }
}
