//! Check my table. A large check takes a moment, so it is made once and not for each screen.

use std::rc::Rc;

use dp::scene::{Board, Filled};

use super::{Content, Screen, Session};
use crate::problems::common::Problem;
use crate::tasks::Task;
use crate::tasks::check::{self, Checked};

impl Session {
    /// The pasted table's verdict, while the task is open and its text is as it was checked.
    pub fn checked_table(&self) -> Option<&Checked> {
        let (problem, draft) = self.table_to_check()?;
        self.checked_table.as_ref().filter(|checked| checked.is_of(&problem, draft))
    }

    fn table_to_check(&self) -> Option<(Rc<dyn Problem>, &check::Draft)> {
        let place = self.state.place();
        if place.drafted_task() != Some(Task::Check) || !place.drafts.check.is_checked() {
            return None;
        }
        let problem = self.problem().filter(|problem| fits(&**problem))?;
        Some((problem, &place.drafts.check))
    }

    /// Brings the verdict up to date with the text and the input.
    pub(super) fn follow_pasting(&mut self) {
        if self.checked_table().is_none()
            && let Some((problem, draft)) = self.table_to_check()
        {
            self.checked_table = Some(Checked::new(problem, draft));
        }
    }

    pub(super) fn check_screen(&self, problem: Rc<dyn Problem>) -> Screen {
        if !fits(&*problem) {
            return Screen::too_large(problem, Task::Check, check::MOST_CELLS);
        }
        let content = Content::Task(Task::Check);
        if let Some(Checked { outcome: Ok(verdict), shown, board, .. }) = self.checked_table() {
            return Screen::new(shown.clone(), board.clone(), verdict.headline().into(), content);
        }
        let status = "Paste the table that your program printed.".into();
        Screen::new(problem, Board::new(Filled::Step(0)), status, content)
    }
}

fn fits(problem: &dyn Problem) -> bool {
    problem.schedule().cell_count() <= check::MOST_CELLS
}
