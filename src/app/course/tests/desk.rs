//! A student at a homework set, who can do any task right.

use super::answer;
use crate::lessons::{LessonMove, NamedLesson};
use crate::problems::program::Definition;
use crate::session::{Action, Work};
use crate::state::Frame;
use crate::tasks::fill::{Ask, Response};
use crate::tasks::order::{self, Fill, Order, Reply};
use crate::tasks::{Action as TaskAction, Task, write};
use crate::testing::visitor::Visitor;

pub fn typing(code: &str) -> Action {
    Action::Task(TaskAction::Write(write::Action::Type(code.into())))
}

pub const CHECK: Action = Action::Task(TaskAction::Write(write::Action::Check));
pub const WRITE_HINT: Action = Action::Task(TaskAction::Write(write::Action::Hint));

/// The link that opens a lesson's Markdown as homework.
pub fn homework(text: &str) -> String {
    NamedLesson::own(text).unwrap().homework_link(&Frame::default())
}

impl Visitor {
    pub(super) fn answer(&mut self, values: &[i64]) {
        for value in values {
            self.act(answer(*value));
        }
    }

    pub(super) fn table_at(&mut self, stop: usize) -> String {
        self.make(LessonMove::Go(stop));
        self.session.state.setup().table_name()
    }

    pub(super) fn code(&self) -> Option<&str> {
        self.session.state.place().drafts.write.code.as_deref()
    }

    /// Answers what is left of the open task.
    pub(super) fn do_right(&mut self) -> Work {
        match self.session.state.place().task {
            Task::Fill => while self.answer_right() {},
            Task::Order => self.choose_order(),
            Task::Write => {
                let definition = Definition::new(self.session.state.source()).unwrap();
                let outline = &definition.outline;
                self.act(typing(outline.definition.text(&outline.source)));
                self.act(CHECK);
            }
            Task::Check => unreachable!("it has no score"),
        }
        self.work()
    }

    /// Says whether there was a question.
    pub(super) fn answer_right(&mut self) -> bool {
        let Some(question) = self.session.quiz().unwrap().question else { return false };
        let (problem, cell) = (self.session.problem().unwrap(), question.cell);
        let answer = match question.kind {
            Ask::Next => Response::Cells(vec![cell]),
            Ask::Reads => Response::Cells(problem.sources(cell)),
            Ask::Move => Response::Move(problem.derive(cell).best_terms()[0]),
            Ask::Value => Response::Value(problem.value(cell).machine()),
        };
        self.act(Action::Answer(answer));
        let next = self.session.quiz().unwrap().question;
        assert_ne!(next, Some(question), "{:?}", self.session.feedback);
        true
    }

    fn choose_order(&mut self) {
        let problem = self.session.problem().unwrap();
        let mut orders = Order::all(problem.parameters().len());
        orders.push(Order::RECURSION);
        let works = |order: &Order| Reply::new(&*problem, &Fill::new(&*problem, order)).is_right;
        let mut actions = vec![order::Action::Choose(orders.into_iter().find(works).unwrap())];
        actions.push(order::Action::Run);
        actions.extend(order::questions(&*problem).map(|it| order::Action::Answer(it.right)));
        for action in actions {
            self.act(Action::Task(TaskAction::Order(action)));
        }
    }
}
