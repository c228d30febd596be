//! Practice progress as a learning platform or the browser holds it: a format version and a link.

use dp::text::joined;

use super::Session;
use crate::link::{Word, Writer};
use crate::state::link;
use crate::state::{Frame, State, View};
use crate::tasks::fill::Progress;
use crate::tasks::{Drafts, Mark, Task};

#[derive(Clone, Debug, PartialEq)]
pub struct Stored {
    pub version: u32,
    /// In a homework set's format, the value of its link's `done`.
    pub link: String,
}

impl Stored {
    pub const VERSION: u32 = 1;

    /// What SCORM's 4,096 characters leave for the link.
    pub const MOST_LINK_BYTES: usize = 4_090;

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
    /// What to resume from, cut to fit SCORM.
    pub state: Stored,
    /// The same with nothing left out.
    pub whole_state: Stored,
    /// From 0 to 1.
    pub score: f64,
    /// Whether there is anything to mark. A hint is not.
    pub has_answers: bool,
    pub is_complete: bool,
    /// Names what the hints and mistakes belong to, in letters, digits and hyphens.
    pub part: String,
    pub hints: usize,
    /// The name of each kind of mistake that was made.
    pub mistakes: Vec<&'static str>,
    /// Whether keys are still coming, so that a course should wait for a pause.
    pub is_being_typed: bool,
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
        let (tab, frame) = (session.state.tab, session.state.frame.clone());
        for other in other_tabs {
            let opened = link::open(other, &session.state);
            if opened.faults.is_empty() && opened.state.tab != tab {
                session.open(opened.state);
                session.state.tab = tab;
                session.state.frame = frame.clone();
            }
        }
        session.solve();
        session
    }

    /// The open exercise. `None` outside practice, and in a task that is not scored.
    pub fn coursework(&self) -> Option<Work> {
        let place = self.state.place();
        let (mark, progress) = match place.drafted_task() {
            Some(task) => {
                let draft = place.drafts.of(task)?;
                let mut keys = Writer::default();
                draft.write_link(&mut keys);
                (draft.mark()?, keys.into_text())
            }
            None => (self.mark_for_filling()?, place.progress.to_string()),
        };
        let stored = |link| Stored { version: Stored::VERSION, link };
        let state = State { frame: Frame::default(), ..self.state.clone() };
        let whole = link::write(&state);
        let fits = whole.len() <= Stored::MOST_LINK_BYTES;
        Some(Work {
            exercise: exercise(&self.state),
            progress,
            state: stored(if fits { whole.clone() } else { shortened_link(state) }),
            whole_state: stored(whole),
            score: mark.score,
            has_answers: has_answers(&self.state, place.task),
            is_complete: mark.is_complete,
            part: place.task.word().into(),
            hints: mark.hints,
            mistakes: mark.mistakes,
            is_being_typed: self.is_drafting,
        })
    }

    fn mark_for_filling(&self) -> Option<Mark> {
        let (quiz, progress) = (self.quiz()?, &self.state.place().progress);
        let tally = progress.tally(&*self.problem()?);
        Some(Mark {
            score: quiz.score(progress),
            is_complete: quiz.question.is_none(),
            attempts: progress.done.len(),
            hints: progress.done.iter().chain([&progress.open]).map(|record| record.hints).sum(),
            mistakes: tally.into_iter().map(|(mistake, _)| mistake.name()).collect(),
        })
    }

    /// Tells the student why their progress was not restored.
    pub fn refuse_progress(&mut self, fault: &str) {
        self.link_faults = vec![format!("Your saved progress {fault}, so it was not restored.")];
    }

    /// Takes up stored progress, unless it is bad or would undo answers that the session holds.
    pub(super) fn resume(&mut self, stored: &Stored) {
        let opened = link::open(&stored.link, &self.state);
        // The student may have wandered off the tab that the progress is for.
        let mut current = self.state.clone();
        if current.frame.has_all_tabs || !current.frame.is_locked {
            current.tab = opened.state.tab;
        }
        if !current.frame.is_locked {
            current.place_mut().task = opened.state.place().task;
        }
        let is_same_exercise = exercise(&current) == exercise(&opened.state);
        let fault = if stored.version != Stored::VERSION {
            Some("is in a format that this version of DP Stepper does not know")
        } else if !opened.faults.is_empty() || opened.state.place().view != View::Practice {
            Some("is damaged")
        } else if self.state.frame.is_locked && !is_same_exercise {
            Some("belongs to another exercise")
        } else {
            None
        };
        if let Some(fault) = fault {
            self.refuse_progress(fault);
            return;
        }
        let task = opened.state.place().task;
        let is_further = is_same_exercise && headway(&opened.state) > headway(&current);
        if is_further || !has_answers(&current, task) {
            self.open(State { frame: self.state.frame.clone(), ..opened.state });
        }
    }
}

/// Other tasks' work goes first, and then the open task's text. Its mark stays.
fn shortened_link(mut state: State) -> String {
    let place = state.place_mut();
    let (task, all) = (place.task, std::mem::take::<Drafts>(&mut place.drafts));
    place.drafts.take(task, &all);
    if task != Task::Fill {
        place.progress = Progress::default();
    }
    let link = link::write(&state);
    if link.len() <= Stored::MOST_LINK_BYTES {
        return link;
    }
    if let Some(draft) = state.place_mut().drafts.of_mut(task) {
        draft.drop_text();
    }
    link::write(&state)
}

fn has_answers(state: &State, task: Task) -> bool {
    let place = state.place();
    match place.drafts.of(task) {
        Some(draft) => draft.mark().is_some_and(|mark| mark.attempts > 0),
        None => !place.progress.done.is_empty() || !place.progress.open.mistakes.is_empty(),
    }
}

/// How far the open task has come: its score where that is known at once, then its answers.
fn headway(state: &State) -> (f64, usize) {
    let place = state.place();
    match place.drafts.of(place.task).and_then(|draft| draft.mark()) {
        Some(mark) => (mark.score, mark.attempts),
        None => (0.0, place.progress.done.len()),
    }
}

/// Names all that decides the questions and their answers.
fn exercise(state: &State) -> String {
    let (place, inputs) = (state.place(), state.setup().table_name());
    let about = match place.task {
        Task::Fill => {
            format!("{inputs} {}", joined(place.ask.iter().map(|kind| kind.word()), ","))
        }
        Task::Write => format!("write {:?} {}", place.drafts.write.level, state.source()),
        Task::Order | Task::Check => format!("{} {inputs}", place.task.word()),
    };
    format!("{} {about}", state.tab.word())
}
