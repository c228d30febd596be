//! Whether a lesson's tasks can be set as homework.

use super::Homework;
use crate::session::{Content, Session};
use crate::state::View;

impl Homework {
    /// Why there could be no true grade, as a sentence for the teacher.
    pub fn fault(&self) -> Option<String> {
        if self.total_weight() == 0 {
            return Some("Every task has a weight of 0, so there would be no grade.".into());
        }
        self.tasks.iter().find_map(|task| {
            let obstacle = obstacle(&Session::new(&self.link(task.stop)?))?;
            Some(format!("Stop {} cannot be marked. {obstacle}", task.stop + 1))
        })
    }
}

/// What a student would be told in place of the task. Only a session has run the task's program.
fn obstacle(session: &Session) -> Option<String> {
    if let Some(fault) = session.failure() {
        return Some(fault);
    }
    match session.screen().map(|screen| screen.content) {
        Some(Content::Unfit(need)) => Some(need),
        _ => session.state.unmet_need(View::Practice),
    }
}
