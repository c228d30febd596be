//! Practice progress as a learning platform or the browser holds it: a format version and a link.

use super::Session;
use crate::lesson::link::{self, Word};
use crate::lesson::{Frame, Lesson, View};
use crate::practice::Progress;
use crate::text::joined;

#[derive(Clone, Debug, PartialEq)]
pub struct Stored {
    pub version: u32,
    pub link: String,
}

impl Stored {
    pub const VERSION: u32 = 1;

    /// The one-line form for SCORM: the version, a colon and the link.
    pub fn to_line(&self) -> String {
        format!("{}:{}", self.version, self.link)
    }

    /// Text of any other form gets version 0, which no release accepts.
    pub fn from_line(line: &str) -> Self {
        let (version, link) = line.split_once(':').unwrap_or(("", line));
        Self { version: version.parse().unwrap_or(0), link: link.into() }
    }
}

/// All that a course needs to know of what a student has done.
#[derive(Clone, Debug, PartialEq)]
pub struct Work {
    /// Equal for two pieces of work exactly when they answer the same questions.
    pub exercise: String,
    /// Changes with each answer and hint, and with nothing else.
    pub progress: String,
    /// What to resume from.
    pub state: Stored,
    /// From 0 to 1.
    pub score: f64,
    /// Whether there is anything to mark. A hint is not.
    pub has_answers: bool,
    pub is_complete: bool,
}

impl Work {
    pub fn percent(&self) -> u32 {
        (self.score * 100.0).round() as u32
    }
}

impl Session {
    /// Opens `link`, with each other tab as its own link left it.
    pub fn with_other_tabs(link: &str, other_tabs: &[String]) -> Self {
        let mut session = Self::new(link);
        let (tab, frame) = (session.lesson.tab, session.lesson.frame.clone());
        for other in other_tabs {
            let opened = session.read_link(other);
            if opened.faults.is_empty() && opened.lesson.tab != tab {
                session.open(opened.lesson);
                session.lesson.tab = tab;
                session.lesson.frame = frame.clone();
            }
        }
        session.solve();
        session
    }

    /// The open exercise. `None` outside practice.
    pub fn coursework(&self) -> Option<Work> {
        let quiz = self.quiz()?;
        let progress = &self.lesson.place().progress;
        let link = link::write(&Lesson { frame: Frame::default(), ..self.lesson.clone() });
        Some(Work {
            exercise: exercise(&self.lesson),
            progress: progress.to_string(),
            state: Stored { version: Stored::VERSION, link },
            score: quiz.score(progress),
            has_answers: has_answers(progress),
            is_complete: quiz.question.is_none(),
        })
    }

    /// Takes up stored progress, unless it is bad or would undo answers that the session holds.
    pub(super) fn resume(&mut self, stored: &Stored) {
        let opened = self.read_link(&stored.link);
        // The student may have wandered off the tab that the progress is for.
        let mut current = self.lesson.clone();
        if current.frame.has_both_tabs || !current.frame.is_locked {
            current.tab = opened.lesson.tab;
        }
        let is_same_exercise = exercise(&current) == exercise(&opened.lesson);
        let fault = if stored.version != Stored::VERSION {
            Some("is in a format that this version of DP Stepper does not know")
        } else if !opened.faults.is_empty() || opened.lesson.place().view != View::Practice {
            Some("is damaged")
        } else if self.lesson.frame.is_locked && !is_same_exercise {
            Some("belongs to another exercise")
        } else {
            None
        };
        if let Some(fault) = fault {
            self.link_faults =
                vec![format!("Your saved progress {fault}, so it was not restored.")];
            return;
        }
        let own = &current.place().progress;
        let is_further =
            is_same_exercise && opened.lesson.place().progress.done.len() > own.done.len();
        if is_further || !has_answers(own) {
            self.open(Lesson { frame: self.lesson.frame.clone(), ..opened.lesson });
        }
    }
}

fn has_answers(progress: &Progress) -> bool {
    !progress.done.is_empty() || !progress.open.mistakes.is_empty()
}

/// Names the inputs that decide the questions and their answers.
fn exercise(lesson: &Lesson) -> String {
    let inputs = lesson.setup().table_name();
    let kinds = joined(lesson.place().ask.iter().map(|kind| kind.word()), ",");
    format!("{} {inputs} {kinds}", lesson.tab.word())
}
