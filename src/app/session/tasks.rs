//! The tasks of Practice besides Fill the table, and the verdicts on what was written or pasted.

use std::rc::Rc;

use dp::scene::{Board, Filled};
use dp::text::grouped;

use super::{Content, Screen, Session};
use crate::problems::common::Problem;
use crate::problems::program::library;
use crate::state::Tab;
use crate::tasks::check::Checked;
use crate::tasks::write::{self, Checking, Report, Status};
use crate::tasks::{Action, Task, check, order};

impl Session {
    pub(super) fn act_on_task(&mut self, action: Action) {
        match action {
            Action::Write(action) => {
                let Some(hints) = self.writing().map(|it| it.brief.hints.len()) else { return };
                let is_teachers = match action {
                    write::Action::Level(_) | write::Action::Fix(_) => true,
                    write::Action::Language(_) => self.state.place().drafts.write.is_fixed,
                    _ => false,
                };
                if !(self.state.frame.is_locked && is_teachers) {
                    self.state.place_mut().drafts.write.act(action, hints);
                }
            }
            Action::Order(action) => self.act_on_order(action),
            Action::Check(action) => self.state.place_mut().drafts.check.act(action),
        }
    }

    pub(super) fn task_screen(&self, task: Task, problem: Rc<dyn Problem>) -> Screen {
        let (title, cells) = (task.title(), problem.schedule().cell_count());
        let most = match task {
            Task::Order => order::MOST_CELLS,
            Task::Check => check::MOST_CELLS,
            Task::Fill | Task::Write => usize::MAX,
        };
        if cells > most {
            let (most, cells) = (grouped(most), grouped(cells));
            let need = format!("{title} takes up to {most} cells, and this table has {cells}.");
            return Screen::unfit(problem, need);
        }
        if !self.state.tasks().contains(&task) {
            let need =
                format!("{title} cannot be made from a {} program.", problem.language().title());
            return Screen::unfit(problem, need);
        }
        if problem.parameters().is_empty() {
            let need =
                format!("{title} needs a whole table, indexed by up to three whole numbers.");
            return Screen::unfit(problem, need);
        }
        let content = Content::Task(task);
        let status = match task {
            Task::Order => return self.order_screen(problem),
            Task::Check => match self.checked_table() {
                Some(Checked { outcome: Ok(verdict), shown, board, .. }) => {
                    let status = verdict.headline().into();
                    return Screen::new(shown.clone(), board.clone(), status, content);
                }
                _ => "Paste the table that your program printed.".into(),
            },
            Task::Fill | Task::Write => {
                self.writing_status().unwrap_or_else(|| format!("{title}."))
            }
        };
        Screen::new(problem, Board::new(Filled::Step(0)), status, content)
    }

    /// Write the recurrence, while it is open.
    pub fn writing(&self) -> Option<&Checking> {
        let is_open = self.state.place().drafted_task() == Some(Task::Write);
        if is_open { self.checking.as_ref() } else { None }
    }

    /// The verdict on the recurrence as it stands.
    pub fn verdict(&self) -> Option<&Report> {
        self.writing()?.current_report(&self.state.place().drafts.write)
    }

    /// Whether Check was pressed, and has not been answered yet.
    pub fn awaits_verdict(&self) -> bool {
        self.writing().is_some() && self.state.place().drafts.write.status == Status::Submitted
    }

    fn writing_status(&self) -> Option<String> {
        let report = self.verdict()?;
        let step = self.state.place().drafts.write.step.and_then(|step| report.step(step));
        Some(step.map_or_else(|| report.spoken(), |step| step.working.plain()))
    }

    /// Brings the check of a written recurrence up to date with the state, or starts to.
    pub(super) fn follow_writing(&mut self) {
        if self.state.place().drafted_task() != Some(Task::Write) {
            return;
        }
        if !self.state.tasks().contains(&Task::Write) {
            self.checking = None;
            return;
        }
        let write::Draft { level, language, .. } = self.state.place().drafts.write;
        let is_current = |checking: &Checking| {
            let reference = &checking.reference;
            (reference.level, reference.language) == (level, language)
                && reference.definition.source == self.state.source()
        };
        if !self.checking.as_ref().is_some_and(is_current) {
            let definition = match self.state.tab {
                Tab::Game => Some(library::GAME.definition()),
                Tab::Series => Some(library::SERIES.definition()),
                Tab::Program | Tab::Code => {
                    self.state.program_tab().to_solve().map(|it| it.definition.clone())
                }
            };
            self.checking =
                definition.and_then(|definition| Checking::new(definition, level, language));
        }
        let Some(checking) = &mut self.checking else { return };
        checking.follow(&mut self.state.place_mut().drafts.write);
    }

    /// One more slice of that check.
    pub(super) fn check_writing(&mut self) {
        if self.writing().is_some()
            && let Some(checking) = &mut self.checking
        {
            checking.work(&mut self.state.place_mut().drafts.write);
        }
    }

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
        let problem =
            self.problem().filter(|it| it.schedule().cell_count() <= check::MOST_CELLS)?;
        Some((problem, &place.drafts.check))
    }

    /// Brings that verdict up to date. A large check takes a moment, so it is not made for each screen.
    pub(super) fn follow_pasting(&mut self) {
        if self.checked_table().is_none()
            && let Some((problem, draft)) = self.table_to_check()
        {
            self.checked_table = Some(Checked::new(problem, draft));
        }
    }
}
