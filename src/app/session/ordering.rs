//! A fill in loops of the reader's choice: Choose the order, or a trial in the table view.

use std::rc::Rc;

use super::{Content, Screen, Session};
use crate::problems::common::Problem;
use crate::state::View;
use crate::tasks::Task;
use crate::tasks::order::{self, Fill, Order, Reply};

/// About how long the task takes to play a fill, in milliseconds.
const FILL_MS: usize = 3_000;

/// A fill, and how far it is shown.
pub struct Filling {
    pub fill: Fill,
    pub step: usize,
}

impl Filling {
    /// `None` until the end is reached.
    pub fn verdict(&self, problem: &dyn Problem) -> Option<Reply> {
        (self.step == self.fill.steps()).then(|| Reply::new(problem, &self.fill))
    }

    pub(super) fn screen(&self, problem: Rc<dyn Problem>, content: Content) -> Screen {
        let board = self.fill.board(&*problem, self.step);
        let status = match self.verdict(&*problem) {
            Some(verdict) => verdict.message,
            None => self.fill.status(&*problem, self.step),
        };
        Screen::new(problem, board, status, content)
    }
}

impl Session {
    /// The fill that is on screen, if the reader has chosen its order.
    pub fn filling(&self) -> Option<Filling> {
        let place = self.state.place();
        let (order, step) = match (place.view, place.task) {
            (View::Table, _) => place.trial.as_ref().map(|trial| (&trial.order, trial.step))?,
            (View::Practice, Task::Order) => {
                place.drafts.order.order.as_ref().zip(place.drafts.order.step)?
            }
            _ => return None,
        };
        let problem = self.problem()?;
        if !order::fits(&*problem) || !order.suits(problem.parameters().len()) {
            return None;
        }
        let fill = Fill::new(&*problem, order);
        Some(Filling { step: step.min(fill.steps()), fill })
    }

    /// How long a step lasts while playing. The task's fill is there to be watched, not read.
    pub fn step_milliseconds(&self) -> u32 {
        match (self.state.place().drafted_task(), self.filling()) {
            (Some(_), Some(filling)) => {
                (FILL_MS / filling.fill.steps().max(1)).clamp(16, 400) as u32
            }
            _ => self.state.frame.speed.milliseconds(),
        }
    }

    pub(super) fn act_on_order(&mut self, action: order::Action) {
        let Some(problem) = self.problem().filter(|problem| order::fits(&**problem)) else {
            return;
        };
        let is_run = action == order::Action::Run;
        self.state.place_mut().drafts.order.act(action, &*problem);
        self.is_playing = is_run && self.filling().is_some_and(|it| it.step < it.fill.steps());
    }

    pub(super) fn order_screen(&self, problem: Rc<dyn Problem>) -> Screen {
        let content = Content::Task(Task::Order);
        if let Some(filling) = self.filling() {
            return filling.screen(problem, content);
        }
        let board = Fill::new(&*problem, &Order::RECURSION).board(&*problem, 0);
        Screen::new(problem, board, "Choose the loops, then run them.".into(), content)
    }
}
