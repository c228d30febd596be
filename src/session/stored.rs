//! Practice progress as a learning platform or the browser holds it: a format version and a link.

use std::rc::Rc;

use super::Session;
use crate::lesson::{Frame, Lesson, Tab, View, link};
use crate::practice::{Quiz, Subject};
use crate::problems::game;

#[derive(Clone, Debug, PartialEq)]
pub struct Stored {
    pub version: u32,
    pub link: String,
}

impl Stored {
    pub const VERSION: u32 = 1;

    /// The one-line form for SCORM and session storage: the version, a colon and the link.
    pub fn to_line(&self) -> String {
        format!("{}:{}", self.version, self.link)
    }

    /// Text of any other form gets version 0, which no release accepts.
    pub fn from_line(line: &str) -> Self {
        let (version, link) = line.split_once(':').unwrap_or(("", line));
        Self { version: version.parse().unwrap_or(0), link: link.into() }
    }
}

impl Session {
    /// What to keep of the open exercise, and its score from 0 to 1. `None` outside practice.
    pub fn stored(&self) -> Option<(Stored, f64)> {
        let score = self.quiz()?.score(&self.lesson.place().progress);
        let link = link::write(&Lesson { frame: Frame::default(), ..self.lesson.clone() });
        Some((Stored { version: Stored::VERSION, link }, score))
    }

    /// Takes up stored progress, unless it is bad or would undo answers given since the page opened.
    pub(super) fn resume(&mut self, stored: &Stored) {
        let opened = self.read_link(&stored.link);
        let (old, new) = (&self.lesson, &opened.lesson);
        let is_same_exercise = old.tab == new.tab
            && (&old.game.nums, old.series.setting) == (&new.game.nums, new.series.setting)
            && old.place().ask == new.place().ask;
        let fault = if stored.version != Stored::VERSION {
            "is in a format that this version of DP Stepper does not know"
        } else if !opened.faults.is_empty() || new.place().view != View::Practice {
            "is damaged"
        } else if old.frame.is_locked && !is_same_exercise {
            "belongs to another exercise"
        } else {
            let is_further = is_same_exercise
                && new.place().progress.done.len() > old.place().progress.done.len();
            if (self.answers_given == 0 && old.place().progress.is_empty()) || is_further {
                self.open(Lesson { frame: old.frame.clone(), ..opened.lesson });
                // A late host was told of the answers given meanwhile, so it must hear the restored score again.
                self.answers_given += u64::from(self.answers_given > 0);
            }
            return;
        };
        self.link_faults = vec![format!("Your saved progress {fault}, so it was not restored.")];
    }
}

/// Whether the lesson's progress could have come from its exercise.
pub(super) fn progress_fits(lesson: &Lesson) -> bool {
    super::screen::unmet_need(lesson, View::Practice).is_none() && {
        let subject: Rc<dyn Subject> = match lesson.tab {
            Tab::Game => Rc::new(game::Solution::of(lesson.game.nums.clone())),
            Tab::Series => Rc::new(lesson.series.solve()),
        };
        Quiz::new(&*subject, &lesson.place().ask, &lesson.place().progress).is_some()
    }
}
