//! A lesson's tasks as homework: one student's instances, attempts and weighted grade.

pub mod deal;
mod fitness;
mod help;
mod secrets;
mod standing;
mod stored;
#[cfg(test)]
mod tests;
mod wording;

pub use deal::MarkedTask;
use help::{FULL_MARK, Help};
use standing::Standing;
pub use standing::{Sitting, Student};

use super::{Lesson, Stop};
use crate::session::{Action, Session, Work};
use crate::tasks::{self, Task, order, write};

/// What a student may do with their homework, apart from answering.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Decision {
    /// Start the open task's next attempt.
    Retry,
    HandIn,
}

#[derive(Default)]
pub struct Homework {
    pub tasks: Vec<MarkedTask>,
    /// What one hint takes off its question's mark, in percent.
    pub hint_cost: u32,
    /// For each task. `None` is no limit.
    pub attempts: Option<u32>,
    pub is_handed_in: bool,
    /// What the student is being asked to confirm.
    pub pending: Option<Decision>,
    /// Whether the student has done anything since the page opened.
    pub has_changed: bool,
    pub student: Student,
    open: Option<OpenTask>,
}

/// The task that is on screen.
struct OpenTask {
    number: usize,
    /// Its session's last report.
    work: Work,
    /// On its exercise, in any attempt.
    help: Help,
}

impl Lesson {
    /// The stops that would be marked, with nothing done at them.
    pub fn tasks(&self) -> Vec<MarkedTask> {
        let marked = self.stops.iter().enumerate().filter(|(_, stop)| stop.link.is_marked());
        let task = |((index, stop), number): ((usize, &Stop), usize)| {
            let (weight, link) = (stop.weight.unwrap_or(1), stop.link.clone());
            MarkedTask { stop: index, number, weight, link, standing: Standing::default() }
        };
        marked.zip(1..).map(task).collect()
    }
}

impl Homework {
    /// `None` if the lesson has no task.
    pub fn new(lesson: &Lesson) -> Option<Self> {
        let (hint_cost, attempts) = (lesson.hint_cost.unwrap_or(0), lesson.attempts);
        let homework = Self { tasks: lesson.tasks(), hint_cost, attempts, ..Self::default() };
        (!homework.tasks.is_empty()).then_some(homework)
    }

    pub fn task_at(&self, stop: usize) -> Option<&MarkedTask> {
        self.tasks.iter().find(|task| task.stop == stop)
    }

    /// The student's instance of the task at `stop`, locked, with their work on it.
    pub(crate) fn link(&self, stop: usize) -> Option<String> {
        let task = self.task_at(stop)?;
        let instance = deal::open_instance(task, &self.student);
        Some(format!("{instance}&views=practice&lock=1&{}", task.standing.keys))
    }

    /// Takes note of what `session` holds, and says whether `stop` is a task.
    pub(crate) fn note(&mut self, stop: usize, session: &Session) -> bool {
        self.open = None;
        let is_closed = self.is_closed();
        let Some(task) = self.tasks.iter_mut().find(|task| task.stop == stop) else { return false };
        let Some(work) = session.coursework() else { return true };
        if !is_closed && task.standing.take(session, &work, self.hint_cost) {
            self.has_changed = true;
            self.pending = None;
        }
        let help = task.standing.helps.clone().add(Help::on_screen(session, &work));
        self.open = Some(OpenTask { number: task.number, work, help });
        true
    }

    /// Whether nothing counts any more.
    fn is_closed(&self) -> bool {
        self.is_handed_in || self.student.sitting == Sitting::Review
    }

    /// Whether `action` is help that [`Self::withholds_help`] refuses.
    pub(crate) fn withholds(&self, action: &Action) -> bool {
        self.withholds_help(match action {
            Action::Task(tasks::Action::Write(write::Action::Hint)) => Task::Write,
            Action::Task(tasks::Action::Order(order::Action::Run)) => Task::Order,
            _ => return false,
        })
    }

    /// A preview refuses help that is the same on every instance, and has a price in the marked
    /// sitting: hints on a recurrence, and running loops.
    fn withholds_help(&self, kind: Task) -> bool {
        let has_price = match kind {
            Task::Write => self.hint_cost > 0,
            Task::Order => self.attempts.is_some(),
            Task::Fill | Task::Check => false,
        };
        has_price && self.student.sitting == Sitting::Preview
    }

    /// The most that the next attempt at `task` can earn, after all the help on its questions.
    fn next_ceiling(&self, task: &MarkedTask) -> u32 {
        let is_repeated = || task.kind() == Task::Write || task.link.names_inputs();
        match task.standing.helps.latest() {
            Some(help) if is_repeated() => help.ceiling(self.hint_cost),
            _ => FULL_MARK,
        }
    }

    /// Whether another attempt could raise the task's mark.
    fn is_worth_retrying(&self, task: &MarkedTask) -> bool {
        self.attempts_left(task) != Some(0) && task.standing.best_mark() < self.next_ceiling(task)
    }

    /// Beyond the one that is open. `None` is no limit.
    fn attempts_left(&self, task: &MarkedTask) -> Option<u32> {
        if self.is_closed() {
            return Some(0);
        }
        self.attempts.map(|attempts| attempts.saturating_sub(task.standing.attempt))
    }

    /// An attempt that is still blank cannot be swapped for an easier one.
    fn may_retry(&self, task: &MarkedTask) -> bool {
        task.standing.is_begun() && self.attempts_left(task) != Some(0)
    }

    /// However little is done, since some courses take no grade before.
    pub fn may_hand_in(&self) -> bool {
        !self.is_complete() && self.student.sitting == Sitting::Marked
    }

    /// How many tasks have no marked answer.
    fn unanswered(&self) -> usize {
        self.tasks.iter().filter(|task| task.standing.best.is_none()).count()
    }

    /// Does what the student decided at `stop`, if they may.
    pub(crate) fn decide(&mut self, decision: Decision, stop: usize) {
        self.pending = None;
        match decision {
            Decision::HandIn => self.is_handed_in |= self.may_hand_in(),
            Decision::Retry => {
                let may_retry = |task: &MarkedTask| task.stop == stop && self.may_retry(task);
                if let Some(index) = self.tasks.iter().position(may_retry) {
                    self.tasks[index].standing.start_next();
                }
            }
        }
    }

    fn total_weight(&self) -> u32 {
        self.tasks.iter().map(|task| task.weight).sum()
    }

    /// The weighted mean of each task's best attempt, from 0 to 1.
    fn grade(&self) -> f64 {
        let earned =
            |task: &MarkedTask| f64::from(task.weight) * f64::from(task.standing.best_mark());
        let possible = f64::from(self.total_weight().max(1)) * f64::from(FULL_MARK);
        self.tasks.iter().map(earned).sum::<f64>() / possible
    }

    /// Whether the task's mark can no longer rise.
    fn is_settled(&self, task: &MarkedTask) -> bool {
        self.is_handed_in
            || task.standing.best_mark() == FULL_MARK
            || (task.standing.is_finished && !self.is_worth_retrying(task))
    }

    /// An LMS may close what is complete, so that waits until the grade can no longer rise.
    fn is_complete(&self) -> bool {
        self.tasks.iter().all(|task| self.is_settled(task))
    }

    pub(crate) fn has_progress(&self) -> bool {
        self.is_handed_in || self.tasks.iter().any(|task| task.standing != Standing::default())
    }

    /// Tasks that have not been begun become this student's. One alias is as good as another.
    pub(crate) fn name_student(&mut self, student: &Student) {
        if !(student.is_alias && self.student.is_alias) {
            self.student = student.clone();
        }
    }
}
