//! The tasks of Practice, and what they have in common. Each has a draft, which is all that a link
//! holds of it.

pub mod check;
pub mod fill;
pub mod meant;
pub mod order;
pub mod write;

use dp::text::kept_at_ends;

use runner::Language;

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

words!(Task:
    Task::Fill => "fill", Task::Write => "write", Task::Order => "order", Task::Check => "check"
);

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
pub struct Grade {
    /// From 0 to 1. It never falls, unless the task is started again.
    pub score: f64,
    pub is_complete: bool,
    /// How many answers were marked.
    pub attempts: usize,
    pub hints: usize,
    /// The name of each kind that was made.
    pub mistakes: Vec<&'static str>,
}

/// The student's work on each task. It outlasts a change of view, but not of problem.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Drafts {
    pub fill: fill::QuizProgress,
    pub write: write::Draft,
    pub order: order::Draft,
    pub check: check::Draft,
}

impl Drafts {
    pub fn from_link(query: &mut Query) -> Self {
        let mut drafts = Self::default();
        drafts.fill.read_link(query);
        drafts.write.read_link(query);
        drafts.order.read_link(query);
        drafts.check.read_link(query);
        drafts
    }

    pub fn write_link(&self, link: &mut Writer) {
        // Released links have Fill's key after the others.
        for task in [Task::Write, Task::Order, Task::Check, Task::Fill] {
            self.write_keys(task, link);
        }
    }

    /// Writes the task's keys that are not at their defaults, whichever view is open.
    pub fn write_keys(&self, task: Task, link: &mut Writer) {
        match task {
            Task::Fill => self.fill.write_link(link),
            Task::Write => self.write.write_link(link),
            Task::Order => self.order.write_link(link),
            Task::Check => self.check.write_link(link),
        }
    }

    /// Whether the task's draft holds anything of the student's own.
    pub fn has_work(&self, task: Task) -> bool {
        match task {
            Task::Fill => self.fill.is_begun(),
            Task::Write => self.write.is_begun(),
            Task::Order => self.order != order::Draft::default(),
            Task::Check => self.check.is_begun(),
        }
    }

    pub fn is_begun(&self) -> bool {
        Task::ALL.into_iter().any(|task| self.has_work(task))
    }

    /// Forgets the student's work, and keeps what a teacher would set.
    pub fn clear(&mut self) {
        *self = Self { write: self.write.as_set(), ..Self::default() };
    }

    /// The same for one task.
    pub fn restart(&mut self, task: Task) {
        let mut fresh = self.clone();
        fresh.clear();
        fresh.write.language = self.write.language;
        self.take(task, &fresh);
    }

    /// Forgets what the student typed or pasted, which is too long to store, but not the grade.
    pub fn drop_text(&mut self, task: Task) {
        match task {
            Task::Write => self.write.edit(None),
            Task::Check => self.restart(task),
            Task::Fill | Task::Order => {}
        }
    }

    /// `None` for Check, which has no score, and for Fill, whose grade needs its table.
    pub fn grade(&self, task: Task) -> Option<Grade> {
        match task {
            Task::Write => Some(self.write.grade()),
            Task::Order => Some(self.order.grade()),
            Task::Fill | Task::Check => None,
        }
    }

    /// Whether there is anything to mark. A hint is not.
    pub fn has_answers(&self, task: Task) -> bool {
        let (_, answers) = self.headway(task);
        answers > 0 || (task == Task::Fill && !self.fill.open.notes.mistakes.is_empty())
    }

    /// How far the task has come: its score where that is known at once, then its answers.
    pub fn headway(&self, task: Task) -> (f64, usize) {
        match task {
            Task::Fill => (0.0, self.fill.done.len()),
            _ => self.grade(task).map_or((0.0, 0), |grade| (grade.score, grade.attempts)),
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
        let keeps_text = match task {
            Task::Write => Language::ALL.into_iter().all(|language| {
                let old = earlier.write.text(language);
                keeps_most(old, self.write.text(language))
                    || old == self.write.text(self.write.language)
            }),
            Task::Check => keeps_most(earlier.check.pasted(), self.check.pasted()),
            Task::Fill | Task::Order => true,
        };
        self.has_work(task) && keeps_text
    }
}

/// Whether so much of a text is left that the rest is easily typed again.
pub(crate) fn keeps_most(old: &str, new: &str) -> bool {
    old.chars().count() <= kept_at_ends(old, new) + FEW_CHARACTERS
}
