//! The tasks of Practice, and what they have in common. Each has a [`Draft`], which is all that a
//! link holds of it.

pub mod check;
pub mod fill;
pub mod order;
pub mod write;

use dp::text::kept_at_ends;

use crate::link::{Query, Writer, words};

/// Up to this many characters are easily typed again.
const FEW_CHARACTERS: usize = 80;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Task {
    #[default]
    Fill,
    Write,
    Order,
    Check,
}

words!(Task: Task::Fill => "fill", Task::Write => "write", Task::Order => "order", Task::Check => "check");

impl Task {
    pub const ALL: [Self; 4] = [Self::Fill, Self::Write, Self::Order, Self::Check];

    pub fn title(self) -> &'static str {
        match self {
            Self::Fill => "Fill the table",
            Self::Write => "Write the recurrence",
            Self::Order => "Choose the order",
            Self::Check => "Check my table",
        }
    }

    /// The words after "Bring back".
    pub fn work_name(self) -> &'static str {
        match self {
            Self::Fill => "my answers",
            Self::Write => "my recurrence",
            Self::Order => "my order",
            Self::Check => "my table",
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Write(write::Action),
    Order(order::Action),
    Check(check::Action),
}

impl Action {
    /// Whether more keys may follow, so that a course should wait for a pause.
    pub fn is_typing(&self) -> bool {
        matches!(self, Self::Write(write::Action::Type(_)) | Self::Check(check::Action::Type(_)))
    }
}

/// How a student has done on a task.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Mark {
    /// From 0 to 1. It never falls, unless the task is started again.
    pub score: f64,
    pub is_complete: bool,
    /// How many answers were marked.
    pub attempts: usize,
    pub hints: usize,
    /// The name of each kind that was made.
    pub mistakes: Vec<&'static str>,
}

/// The student's work on one task. It outlasts a change of view, but not of problem.
pub trait Draft {
    /// Reads the task's own keys into a default draft.
    fn read_link(&mut self, query: &mut Query);

    /// Writes the keys that are not at their defaults, whichever view is open.
    fn write_link(&self, link: &mut Writer);

    /// Whether it holds anything of the student's own.
    fn is_begun(&self) -> bool;

    /// Forgets the student's work, and keeps what a teacher would set.
    fn clear(&mut self);

    /// What the student typed or pasted.
    fn text(&self) -> &str {
        ""
    }

    /// Forgets that text, which is too long to store, but not the mark.
    fn drop_text(&mut self) {}

    /// `None` if the task is not scored, or not without its table.
    fn mark(&self) -> Option<Mark> {
        None
    }

    /// Whether there is anything to mark. A hint is not.
    fn has_answers(&self) -> bool {
        self.mark().is_some_and(|mark| mark.attempts > 0)
    }

    /// How far the task has come: its score where that is known at once, then its answers.
    fn headway(&self) -> (f64, usize) {
        self.mark().map_or((0.0, 0), |mark| (mark.score, mark.attempts))
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Drafts {
    pub fill: fill::Progress,
    pub write: write::Draft,
    pub order: order::Draft,
    pub check: check::Draft,
}

impl Drafts {
    pub fn from_link(query: &mut Query) -> Self {
        let mut drafts = Self::default();
        for task in Task::ALL {
            drafts.of_mut(task).read_link(query);
        }
        drafts
    }

    pub fn write_link(&self, link: &mut Writer) {
        // Released links have Fill's key after the others.
        for task in Task::ALL.into_iter().filter(|task| *task != Task::Fill) {
            self.of(task).write_link(link);
        }
        self.fill.write_link(link);
    }

    pub fn of(&self, task: Task) -> &dyn Draft {
        match task {
            Task::Fill => &self.fill,
            Task::Write => &self.write,
            Task::Order => &self.order,
            Task::Check => &self.check,
        }
    }

    pub fn of_mut(&mut self, task: Task) -> &mut dyn Draft {
        match task {
            Task::Fill => &mut self.fill,
            Task::Write => &mut self.write,
            Task::Order => &mut self.order,
            Task::Check => &mut self.check,
        }
    }

    pub fn is_begun(&self) -> bool {
        Task::ALL.into_iter().any(|task| self.of(task).is_begun())
    }

    pub fn clear(&mut self) {
        for task in Task::ALL {
            self.of_mut(task).clear();
        }
    }

    /// Copies one task's draft from `other`.
    pub fn take(&mut self, task: Task, other: &Self) {
        match task {
            Task::Fill => self.fill.clone_from(&other.fill),
            Task::Write => self.write.clone_from(&other.write),
            Task::Order => self.order.clone_from(&other.order),
            Task::Check => self.check.clone_from(&other.check),
        }
    }

    /// Whether so much of an earlier draft is still here that the rest is easily done again.
    pub fn holds(&self, task: Task, earlier: &Self) -> bool {
        let (new, old) = (self.of(task), earlier.of(task));
        new.is_begun() && keeps_most(old.text(), new.text())
    }
}

/// Whether so much of a text is left that the rest is easily typed again.
pub(crate) fn keeps_most(old: &str, new: &str) -> bool {
    old.chars().count() <= kept_at_ends(old, new) + FEW_CHARACTERS
}
