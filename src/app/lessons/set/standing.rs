//! A student, and how they stand on one task.

use itertools::Itertools;

use super::help::{Help, Helps};
use crate::session::{Session, Work};
use crate::state::{State, link};
use crate::tasks::fill::Record;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Student {
    /// What their instances are dealt from. Empty where there is no course.
    pub id: String,
    /// Whether the course gave no id, so that this one was drawn and is stored with their work.
    pub is_alias: bool,
    pub sitting: Sitting,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Sitting {
    #[default]
    Marked,
    /// Nothing is recorded, and the marked sitting may be still to come.
    Preview,
    /// The course has closed the attempt.
    Review,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    /// The open attempt, from 1.
    pub attempt: u32,
    /// The seed of its instance, from when it is begun.
    pub seed: Option<u64>,
    /// The student's work on it, as keys to add to the instance's link.
    pub keys: String,
    /// Whether its last question has been marked.
    pub is_finished: bool,
    /// The attempt that counts. `None` until an answer has been marked.
    pub best: Option<Best>,
    pub helps: Helps,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Best {
    pub attempt: u32,
    /// Out of [`super::help::FULL_MARK`].
    pub mark: u32,
}

impl Default for Standing {
    fn default() -> Self {
        Self {
            attempt: 1,
            seed: None,
            keys: String::new(),
            is_finished: false,
            best: None,
            helps: Helps::default(),
        }
    }
}

impl Standing {
    pub fn is_begun(&self) -> bool {
        self.seed.is_some()
    }

    pub fn best_mark(&self) -> u32 {
        self.best.map_or(0, |best| best.mark)
    }

    /// Takes the open attempt's work, and says whether it is new.
    pub fn take(&mut self, session: &Session, work: &Work, hint_cost: u32) -> bool {
        let keys = own_keys(&session.state);
        let is_new = keys != self.keys;
        if is_new && self.is_finished {
            return false;
        }
        // Work from an earlier release comes with no note of its help.
        let help = self.helps.add(Help::on_screen(session, work));
        if !is_new {
            return false;
        }
        self.keys = keys;
        self.seed = session.state.place().seed;
        self.is_finished = work.is_complete;
        let mark = mark(&session.state, work, &help, hint_cost);
        if work.has_answers && self.best.is_none_or(|best| mark > best.mark) {
            self.best = Some(Best { attempt: self.attempt, mark });
        }
        true
    }

    pub fn start_next(&mut self) {
        let (attempt, helps) = (self.attempt.saturating_add(1), std::mem::take(&mut self.helps));
        *self = Self { attempt, best: self.best, helps, ..Self::default() };
    }

    /// Whether this is `earlier`'s own attempt, taken further.
    pub fn goes_on_from(&self, earlier: &Self) -> bool {
        (self.attempt, self.seed) == (earlier.attempt, earlier.seed)
            && self.best_mark() > earlier.best_mark()
    }
}

/// The keys that the state's link has only because of the student's work.
fn own_keys(state: &State) -> String {
    let (worked, blank) = (link::write(state), link::write(&state.without_progress()));
    let given: Vec<&str> = blank.split(['?', '&']).collect();
    worked.split(['?', '&']).filter(|pair| !given.contains(pair)).join("&")
}

/// A hint costs a share of the question that it is about. Any task but Fill is one question.
fn mark(state: &State, work: &Work, help: &Help, hint_cost: u32) -> u32 {
    let place = state.place();
    if place.drafted_task().is_some() {
        return help.mark(|_| true, work.score, hint_cost);
    }
    let is_right =
        |index: usize| place.drafts.fill.done.get(index).is_some_and(Record::is_first_try);
    help.mark(is_right, 1.0, hint_cost)
}
