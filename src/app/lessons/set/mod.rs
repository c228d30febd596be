//! A lesson's tasks as homework: one student's instances, attempts and weighted grade.
//!
//! A task is known only as a link, and by the [`Work`] that its session reports.

pub mod deal;
mod fitness;
mod help;
mod standing;
mod stored;
mod student;
#[cfg(test)]
mod tests;

use help::Help;
pub use standing::{Best, Standing};
pub use student::{Sitting, Student};

use super::Lesson;
use crate::link::Stored;
use crate::session::{Action, Session, Work};
use crate::tasks::{self, Action as TaskAction, order, write};
use dp::text::joined;

/// A task's mark is a whole number out of this, so that it is stored exactly.
pub const FULL_MARK: u32 = 10_000;

/// A stop that is marked.
#[derive(Clone, Debug, PartialEq)]
pub struct Task {
    /// Its place among the lesson's stops, from 0.
    pub stop: usize,
    /// Its place among the tasks, from 1.
    pub number: usize,
    pub weight: u32,
    /// The teacher's link, from its `#`.
    pub link: String,
    pub kind: tasks::Task,
    /// Whether every attempt asks the same questions.
    pub is_repeated: bool,
    pub standing: Standing,
}

/// What a student may do with their homework, apart from answering.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Decision {
    /// Start the open task's next attempt.
    Retry,
    HandIn,
}

pub struct Homework {
    pub tasks: Vec<Task>,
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
    pub fn tasks(&self) -> Vec<Task> {
        let marked = self.stops.iter().enumerate().filter(|(_, stop)| deal::is_marked(&stop.link));
        (marked.zip(1..))
            .map(|((index, stop), number)| Task {
                stop: index,
                number,
                weight: stop.weight.unwrap_or(1),
                link: stop.fragment().into(),
                kind: deal::kind(&stop.link),
                is_repeated: deal::is_repeated(&stop.link),
                standing: Standing::default(),
            })
            .collect()
    }
}

impl Homework {
    /// `None` if the lesson has no task.
    pub fn new(lesson: &Lesson) -> Option<Self> {
        let tasks = lesson.tasks();
        (!tasks.is_empty()).then(|| Self {
            tasks,
            hint_cost: lesson.hint_cost.unwrap_or(0),
            attempts: lesson.attempts,
            is_handed_in: false,
            pending: None,
            has_changed: false,
            student: Student::default(),
            open: None,
        })
    }

    pub fn task_at(&self, stop: usize) -> Option<&Task> {
        self.tasks.iter().find(|task| task.stop == stop)
    }

    /// The student's instance of the task at `stop`, locked, with their work on it.
    pub fn link(&self, stop: usize) -> Option<String> {
        let task = self.task_at(stop)?;
        let instance = deal::open_instance(task, &self.student);
        Some(format!("{instance}&views=practice&lock=1&{}", task.standing.keys))
    }

    /// Takes note of what `session` holds, and says whether `stop` is a task.
    pub fn note(&mut self, stop: usize, session: &Session) -> bool {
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
    pub fn is_closed(&self) -> bool {
        self.is_handed_in || self.student.sitting == Sitting::Review
    }

    /// Whether a preview refuses `action`. What it would show is the same on every instance, and
    /// has a price in the marked sitting.
    pub fn withholds(&self, action: &Action) -> bool {
        let has_price = match action {
            Action::Task(TaskAction::Write(write::Action::Hint)) => self.hint_cost > 0,
            Action::Task(TaskAction::Order(order::Action::Run)) => self.attempts.is_some(),
            _ => false,
        };
        has_price && self.student.sitting == Sitting::Preview
    }

    /// The most that the open attempt can earn, after all the help on its questions.
    pub fn open_ceiling(&self) -> u32 {
        self.open.as_ref().map_or(FULL_MARK, |open| standing::ceiling(&open.help, self.hint_cost))
    }

    /// The same for the next attempt at `task`.
    pub fn next_ceiling(&self, task: &Task) -> u32 {
        match task.standing.helps.latest() {
            Some(help) if task.is_repeated => standing::ceiling(help, self.hint_cost),
            _ => FULL_MARK,
        }
    }

    /// Whether another attempt could raise the task's mark.
    pub fn is_worth_retrying(&self, task: &Task) -> bool {
        self.attempts_left(task) != Some(0) && task.standing.best_mark() < self.next_ceiling(task)
    }

    /// Beyond the one that is open. `None` is no limit.
    pub fn attempts_left(&self, task: &Task) -> Option<u32> {
        if self.is_closed() {
            return Some(0);
        }
        self.attempts.map(|attempts| attempts.saturating_sub(task.standing.attempt))
    }

    /// An attempt that is still blank cannot be swapped for an easier one.
    pub fn may_retry(&self, task: &Task) -> bool {
        task.standing.is_begun() && self.attempts_left(task) != Some(0)
    }

    /// However little is done, since some courses take no grade before.
    pub fn may_hand_in(&self) -> bool {
        !self.is_complete() && self.student.sitting == Sitting::Marked
    }

    /// How many tasks have no marked answer.
    pub fn unanswered(&self) -> usize {
        self.tasks.iter().filter(|task| task.standing.best.is_none()).count()
    }

    /// Does what the student decided at `stop`, if they may.
    pub fn decide(&mut self, decision: Decision, stop: usize) {
        self.pending = None;
        match decision {
            Decision::HandIn => self.is_handed_in |= self.may_hand_in(),
            Decision::Retry => {
                let may_retry = |task: &Task| task.stop == stop && self.may_retry(task);
                if let Some(index) = self.tasks.iter().position(may_retry) {
                    self.tasks[index].standing.start_next();
                }
            }
        }
    }

    pub fn total_weight(&self) -> u32 {
        self.tasks.iter().map(|task| task.weight).sum()
    }

    /// The weighted mean of each task's best attempt, from 0 to 1.
    pub fn grade(&self) -> f64 {
        let earned = |task: &Task| f64::from(task.weight) * f64::from(task.standing.best_mark());
        let possible = f64::from(self.total_weight().max(1)) * f64::from(FULL_MARK);
        self.tasks.iter().map(earned).sum::<f64>() / possible
    }

    /// Whether the task's mark can no longer rise.
    pub fn is_settled(&self, task: &Task) -> bool {
        self.is_handed_in
            || task.standing.best_mark() == FULL_MARK
            || (task.standing.is_finished && !self.is_worth_retrying(task))
    }

    /// An LMS may close what is complete, so that waits until the grade can no longer rise.
    pub fn is_complete(&self) -> bool {
        self.tasks.iter().all(|task| self.is_settled(task))
    }

    pub fn has_progress(&self) -> bool {
        self.is_handed_in || self.tasks.iter().any(|task| task.standing != Standing::default())
    }

    /// The whole set as one piece of work, to be resumed at `stop`. Its mistakes are those of the
    /// open task.
    pub fn coursework(&self, stop: usize) -> Work {
        let open = self.open.as_ref().map(|open| (&self.tasks[open.number - 1], &open.work));
        let part =
            open.map(|(task, _)| format!("task{}-attempt{}", task.number, task.standing.attempt));
        let whole_state = stored::whole(self, stop);
        Work {
            exercise: joined(self.tasks.iter().map(stored::fingerprint), " "),
            progress: stored::progress(self),
            state: stored::fitted(self, stop, &whole_state),
            whole_state,
            score: self.grade(),
            has_answers: self.is_handed_in || self.unanswered() < self.tasks.len(),
            is_complete: self.is_complete(),
            part: part.unwrap_or_default(),
            hints: open.map_or(0, |(_, work)| work.hints),
            mistakes: open.map(|(_, work)| work.mistakes.clone()).unwrap_or_default(),
            is_being_typed: open.is_some_and(|(_, work)| work.is_being_typed),
        }
    }

    /// The value of a link's `done`, which leaves nothing out.
    pub fn packed(&self, stop: usize) -> String {
        stored::whole(self, stop).link
    }

    /// Tasks that have not been begun become this student's. One alias is as good as another.
    pub fn name_student(&mut self, student: &Student) {
        if !(student.is_alias && self.student.is_alias) {
            self.student = student.clone();
        }
    }

    /// Takes up stored progress, and gives the stop at which it was stored. Work that is here
    /// already stays on tasks for which none was stored. `Err` finishes "Your saved progress…".
    pub fn resume(&mut self, state: &Stored) -> Result<usize, &'static str> {
        let held = stored::read(state, &self.tasks)?;
        self.is_handed_in |= held.is_handed_in;
        match held.alias {
            Some(alias) => self.student = Student::with_alias(alias),
            // Work that was begun under no name goes on so, or no grader would see the same tasks.
            None if self.student.is_alias => self.student = Student::default(),
            None => {}
        }
        for (task, standing) in self.tasks.iter_mut().zip(held.standings) {
            if let Some(standing) = standing
                && !task.standing.goes_on_from(&standing)
            {
                task.standing = standing;
            }
        }
        Ok(held.stop)
    }

    /// The same from the value of [`Self::packed`].
    pub fn resume_packed(&mut self, packed: &str) -> Result<usize, &'static str> {
        self.resume(&Stored { version: stored::VERSION, link: packed.into() })
    }
}
