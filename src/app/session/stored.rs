//! What a course is told of Practice, and how stored progress is taken up again.

use dp::text::joined;

use super::Session;
use crate::link::{Stored, Word, Writer};
use crate::state::link;
use crate::state::{Frame, State, Tab, View};
use crate::tasks::{Drafts, Task};

/// How many replaced programs outlast a visit.
const MOST_LOST_PROGRAMS: usize = 10;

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
        let tab = session.state.tab;
        for other in other_tabs {
            let opened = link::open(other, &session.state);
            if opened.faults.is_empty() && opened.state.tab != tab {
                session.open_beside(opened.state);
            }
        }
        session
    }

    /// Opens a state, but stays on the tab and in the frame that are open.
    fn open_beside(&mut self, state: State) {
        let (tab, frame) = (self.state.tab, self.state.frame.clone());
        self.open(state);
        (self.state.tab, self.state.frame) = (tab, frame);
        self.solve();
    }

    /// Links to the last programs that Your code could bring back, and then to the one that it holds.
    pub fn code_links(&self) -> Vec<String> {
        let mut links = self.lost_work.programs(Tab::Code, &self.state);
        links.drain(..links.len().saturating_sub(MOST_LOST_PROGRAMS));
        let state = State { tab: Tab::Code, frame: Frame::default(), ..self.state.clone() };
        links.push(link::write(&state));
        links
    }

    /// Takes up what [`Self::code_links`] gave. The program opens if Your code is empty, or if it
    /// `is_newer`. Otherwise it is offered, like the rest.
    pub fn take_up_code(&mut self, links: &[&str], is_newer: bool) {
        let Some(last) = links.last() else { return };
        if is_newer || self.state.code.is_empty() {
            let mut code = link::open(last, &State::default()).state.code;
            code.solves = self.state.code.solves.filter(|_| !is_newer).or(code.solves);
            if !code.is_empty() {
                self.open_beside(State { tab: Tab::Code, code, ..self.state.clone() });
            }
        }
        for link in links {
            self.lost_work.offer_program(link, &self.state);
        }
    }

    /// The open exercise. `None` outside practice, and in a task that is not scored.
    pub fn coursework(&self) -> Option<Work> {
        let place = self.state.place();
        let grade = match place.drafted_task() {
            Some(_) => place.drafts.grade(place.task)?,
            None => self.quiz()?.grade(&*self.problem()?, &place.drafts.fill),
        };
        let mut keys = Writer::default();
        place.drafts.write_keys(place.task, &mut keys);
        let stored = |link| Stored { version: Stored::VERSION, link };
        let state = State { frame: Frame::default(), ..self.state.clone() };
        let whole = link::write(&state);
        let fits = whole.len() <= Stored::MOST_LINK_BYTES;
        Some(Work {
            exercise: exercise(&self.state),
            progress: keys.into_text(),
            state: stored(if fits { whole.clone() } else { shortened_link(state) }),
            whole_state: stored(whole),
            score: grade.score,
            has_answers: place.drafts.has_answers(place.task),
            is_complete: grade.is_complete,
            part: place.task.word().into(),
            hints: grade.hints,
            mistakes: grade.mistakes,
            is_being_typed: self.is_drafting,
        })
    }

    /// Tells the student why their progress was not restored.
    pub fn refuse_progress(&mut self, fault: &str) {
        self.link_faults = vec![format!("Your saved progress {fault}, so it was not restored.")];
    }

    /// Takes up stored progress, unless it is bad or would undo answers that the session holds.
    pub(super) fn resume(&mut self, stored: &Stored) {
        // An exercise stays on its tab, even if it was stored with the editor open.
        let opened = link::open(&stored.link.replace("&edit=1", ""), &self.state);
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
            Some(Stored::UNKNOWN)
        } else if !opened.faults.is_empty() || opened.state.place().view != View::Practice {
            Some(Stored::DAMAGED)
        } else if self.state.frame.is_locked && !is_same_exercise {
            Some(Stored::FOREIGN)
        } else {
            None
        };
        if let Some(fault) = fault {
            self.refuse_progress(fault);
            return;
        }
        let task = opened.state.place().task;
        let (kept, held) = (&opened.state.place().drafts, &current.place().drafts);
        let is_further = is_same_exercise && kept.headway(task) > held.headway(task);
        if is_further || !held.has_answers(task) {
            self.open(State { frame: self.state.frame.clone(), ..opened.state });
        }
    }
}

/// Other tasks' work and other languages' code go first, and then the open task's text. Its mark stays.
fn shortened_link(mut state: State) -> String {
    let place = state.place_mut();
    let (task, all) = (place.task, std::mem::take::<Drafts>(&mut place.drafts));
    place.drafts.take(task, &all);
    place.drafts.write.drop_shelved();
    let link = link::write(&state);
    if link.len() <= Stored::MOST_LINK_BYTES {
        return link;
    }
    state.place_mut().drafts.drop_text(task);
    link::write(&state)
}

/// Names all that decides the questions and their answers.
fn exercise(state: &State) -> String {
    let (place, inputs) = (state.place(), state.setup().table_name());
    let about = match place.task {
        Task::Fill => {
            format!("{inputs} {}", joined(place.ask.iter().map(|kind| kind.word()), ","))
        }
        Task::Write => {
            let draft = &place.drafts.write;
            let only = if draft.is_fixed { draft.language.word() } else { "" };
            format!("write{only} {:?} {}", draft.level, state.source())
        }
        Task::Order | Task::Check => format!("{} {inputs}", place.task.word()),
    };
    let tab = if state.tab.has_program() { Tab::Program } else { state.tab };
    format!("{} {about}", tab.word())
}
