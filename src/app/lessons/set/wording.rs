//! What a student is told of their homework, and what they are offered.

use dp::text::counted;

use super::{Decision, FULL_MARK, Homework, MarkedTask};
use crate::tasks::Task;

impl MarkedTask {
    /// Such as "50%", once an answer has been marked.
    pub fn mark(&self) -> Option<String> {
        Some(percent(self.standing.best?.mark, FULL_MARK))
    }
}

impl Homework {
    pub fn percent(&self) -> u32 {
        (self.grade() * 100.0).round() as u32
    }

    /// How things stand at `stop`, or what the student is being asked to confirm.
    pub fn status(&self, stop: usize) -> String {
        match (self.pending, self.task_at(stop)) {
            _ if self.is_handed_in => "Handed in. Further answers do not count.".into(),
            _ if self.is_closed() => "This attempt is closed. Further answers do not count.".into(),
            (Some(Decision::HandIn), _) => self.before_handing_in(),
            (Some(Decision::Retry), Some(task)) => self.before_retry(task),
            (_, Some(task)) => self.on_task(task),
            (_, None) if self.is_complete() => "All done. This is your final grade.".into(),
            (_, None) => {
                let tasks = counted(self.tasks.len(), "task");
                format!(
                    "{tasks}. Your best attempt at each counts. Hand in when you have finished."
                )
            }
        }
    }

    /// The button beside the status, if any. What would give something up is offered only once the
    /// student has asked for it.
    pub fn offer(&self, stop: usize) -> Option<(Decision, String)> {
        if self.pending == Some(Decision::HandIn) {
            return Some((Decision::HandIn, "Hand it in".into()));
        }
        let task = self.task_at(stop).filter(|task| self.may_retry(task))?;
        let can_improve = task.standing.is_finished && self.is_worth_retrying(task);
        let label = format!("Start attempt {}", task.standing.attempt + 1);
        (self.pending.is_some() || can_improve).then_some((Decision::Retry, label))
    }

    fn before_handing_in(&self) -> String {
        let gap = match self.unanswered() {
            0 => String::new(),
            1 => "1 task has no answer, and gets 0. ".into(),
            count => format!("{count} tasks have no answer, and get 0. "),
        };
        format!("{gap}Hand in this grade? You cannot improve it afterwards.")
    }

    fn before_retry(&self, task: &MarkedTask) -> String {
        let ceiling = self.next_ceiling(task);
        if self.may_retry(task) && ceiling < FULL_MARK {
            let most = percent(ceiling, FULL_MARK);
            format!(
                "The help that you have had still counts, so a new attempt earns at most {most}."
            )
        } else if self.may_retry(task) {
            "Starting again ends this attempt. Your best one counts, so your grade cannot fall."
                .into()
        } else if task.standing.is_begun() {
            "You have no attempts left at this task.".into()
        } else {
            "You have not begun this attempt yet.".into()
        }
    }

    fn on_task(&self, task: &MarkedTask) -> String {
        let (kind, standing) = (task.kind(), &task.standing);
        let left = match self.attempts_left(task) {
            None => String::new(),
            Some(0) => ", your last".into(),
            Some(left) => format!(", with {left} more to come"),
        };
        let mut sentences = vec![
            format!("Worth {} of the grade.", percent(task.weight, self.total_weight())),
            format!("Attempt {}{left}.", standing.attempt),
        ];
        if let Some(best) = standing.best
            && standing.attempt > 1
        {
            let mark = percent(best.mark, FULL_MARK);
            sentences.push(format!("Your best counts: attempt {}, at {mark}.", best.attempt));
        }
        let ceiling =
            self.open.as_ref().map_or(FULL_MARK, |open| open.help.ceiling(self.hint_cost));
        if standing.attempt > 1 && !standing.is_finished && ceiling < FULL_MARK {
            let most = percent(ceiling, FULL_MARK);
            sentences.push(format!("After the help so far, it earns at most {most}."));
        }
        if !standing.is_finished && kind != Task::Write {
            sentences.push("Only first tries score.".into());
        }
        if self.withholds_help(kind) && kind == Task::Write {
            sentences.push("A preview gives no hints here.".into());
        } else if self.withholds_help(kind) {
            sentences.push("A preview does not run loops.".into());
        } else if standing.is_finished && standing.keys.is_empty() {
            sentences.push("It is marked, but the course had no room for its answers.".into());
        } else if !standing.is_finished && self.hint_cost > 0 && kind != Task::Order {
            sentences.push(format!("A new hint costs {}% of its question.", self.hint_cost));
        }
        sentences.join(" ")
    }
}

fn percent(part: u32, whole: u32) -> String {
    format!("{}%", (100.0 * f64::from(part) / f64::from(whole.max(1))).round())
}
