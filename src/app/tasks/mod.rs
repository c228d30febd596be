//! The tasks of Practice in which the student designs the DP, and what they have in common.
//!
//! Each task has a [`Draft`], which is all that a link holds of it, and actions of its own.

pub mod check;
pub mod fill;
pub mod order;
pub mod write;

use crate::link::{Query, Writer};
use crate::read::typed::kept_at_ends;

/// Up to this many characters are easily typed again.
const FEW_CHARACTERS: usize = 80;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Task {
    /// The questions of [`crate::tasks::fill`]. It has no draft.
    #[default]
    Fill,
    Write,
    Order,
    Check,
}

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

/// One task's state in a state. It outlasts a change of view or of input, but not of problem.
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

    /// `None` if the task is not scored.
    fn mark(&self) -> Option<Mark> {
        None
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Drafts {
    pub write: write::Draft,
    pub order: order::Draft,
    pub check: check::Draft,
}

impl Drafts {
    pub fn from_link(query: &mut Query) -> Self {
        let mut drafts = Self::default();
        for draft in drafts.all_mut() {
            draft.read_link(query);
        }
        drafts
    }

    pub fn write_link(&self, link: &mut Writer) {
        for draft in self.all() {
            draft.write_link(link);
        }
    }

    pub fn of(&self, task: Task) -> Option<&dyn Draft> {
        match task {
            Task::Fill => None,
            Task::Write => Some(&self.write),
            Task::Order => Some(&self.order),
            Task::Check => Some(&self.check),
        }
    }

    pub fn of_mut(&mut self, task: Task) -> Option<&mut dyn Draft> {
        match task {
            Task::Fill => None,
            Task::Write => Some(&mut self.write),
            Task::Order => Some(&mut self.order),
            Task::Check => Some(&mut self.check),
        }
    }

    fn all(&self) -> [&dyn Draft; 3] {
        [&self.write, &self.order, &self.check]
    }

    fn all_mut(&mut self) -> [&mut dyn Draft; 3] {
        [&mut self.write, &mut self.order, &mut self.check]
    }

    pub fn is_begun(&self) -> bool {
        self.all().into_iter().any(Draft::is_begun)
    }

    pub fn clear(&mut self) {
        self.all_mut().into_iter().for_each(Draft::clear);
    }

    /// Copies one task's draft from `other`.
    pub fn take(&mut self, task: Task, other: &Self) {
        match task {
            Task::Fill => {}
            Task::Write => self.write.clone_from(&other.write),
            Task::Order => self.order.clone_from(&other.order),
            Task::Check => self.check.clone_from(&other.check),
        }
    }

    /// Whether so much of an earlier draft is still here that the rest is easily done again.
    pub fn holds(&self, task: Task, earlier: &Self) -> bool {
        let (Some(new), Some(old)) = (self.of(task), earlier.of(task)) else { return true };
        let kept = kept_at_ends(old.text(), new.text());
        new.is_begun() && old.text().chars().count() <= kept + FEW_CHARACTERS
    }
}
