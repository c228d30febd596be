//! The tasks of Practice in which the student designs the DP.

use std::rc::Rc;

use dp::scene::{Board, Filled};

use super::{Content, Screen, Session, Timeline};
use crate::problems::common::Problem;
use crate::problems::program::library;
use crate::state::Tab;
use crate::tasks::write::{self, Checking, Report, Status};
use crate::tasks::{Action, Task};

impl Session {
    pub(super) fn act_on_task(&mut self, action: Action) {
        match action {
            Action::Write(action) => {
                let hints = self.writing().map_or(0, |checking| checking.brief.hints.len());
                if self.writing().is_some() && self.may_take(&action) {
                    self.state.place_mut().drafts.write.act(action, hints);
                }
            }
            Action::Order(action) => self.act_on_order(action),
            Action::Check(action) => self.state.place_mut().drafts.check.act(action),
        }
    }

    fn may_take(&self, action: &write::Action) -> bool {
        !(self.state.frame.is_locked && matches!(action, write::Action::Level(_)))
    }

    pub(super) fn task_screen(&self, task: Task, problem: Rc<dyn Problem>) -> Screen {
        let status = match task {
            Task::Write => self.writing_status(),
            Task::Order => return self.order_screen(problem),
            Task::Check => return self.check_screen(problem),
            Task::Fill => None,
        };
        let status = status.unwrap_or_else(|| format!("{}.", task.title()));
        Screen::new(problem, Board::new(Filled::Step(0)), status, Content::Task(task))
    }

    /// The steps that the player moves through in the open task.
    pub(super) fn task_timeline(&self) -> Option<Timeline> {
        match self.state.place().drafted_task()? {
            Task::Write => {
                let last = self.verdict()?.steps().checked_sub(1)?;
                let step = self.state.place().drafts.write.step?.min(last);
                Some(Timeline::of("Cell", 1, step as u64, last as u64))
            }
            Task::Order => Some(self.filling()?.timeline()),
            Task::Fill | Task::Check => None,
        }
    }

    /// Goes to a position of [`Self::task_timeline`].
    pub(super) fn seek_in_task(&mut self, position: usize) {
        let place = self.state.place_mut();
        match place.task {
            Task::Write => place.drafts.write.step = Some(position),
            Task::Order => place.drafts.order.step = Some(position),
            Task::Fill | Task::Check => {}
        }
    }

    /// Write the recurrence, while it is open.
    pub fn writing(&self) -> Option<&Checking> {
        self.checking.as_ref().filter(|_| self.state.place().drafted_task() == Some(Task::Write))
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
        let level = self.state.place().drafts.write.level;
        let is_current = |checking: &Checking| {
            let reference = &checking.reference;
            reference.level == level && reference.definition.source == self.state.source()
        };
        if !self.checking.as_ref().is_some_and(is_current) {
            let definition = match self.state.tab {
                Tab::Game => Some(library::GAME.definition()),
                Tab::Series => Some(library::SERIES.definition()),
                Tab::Program => self.state.program.to_solve().map(|it| it.definition.clone()),
            };
            self.checking = definition.and_then(|definition| Checking::new(definition, level));
        }
        let Some(checking) = &mut self.checking else { return };
        checking.follow(&mut self.state.place_mut().drafts.write);
        // The program's editor would show the answer.
        if self.state.tab == Tab::Program {
            self.state.program.is_editing = false;
        }
    }

    /// One more slice of that check.
    pub(super) fn check_writing(&mut self) {
        if self.writing().is_some()
            && let Some(checking) = &mut self.checking
        {
            checking.work(&mut self.state.place_mut().drafts.write);
        }
    }
}
