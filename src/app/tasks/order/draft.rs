//! What a link holds of an order: the student's work, or the loops that a lecturer shows.

use dp::text::joined;
use dp::{Counter, Order};

use super::cost::QUESTIONS;
use super::{Fill, Reply, questions};
use crate::judge::Mistake;
use crate::link::{Query, Writer};
use crate::problems::common::Problem;
use crate::read::quoted;
use crate::tasks::Grade;

/// The order, and then the questions about its cost.
const PARTS: usize = 1 + QUESTIONS;

/// The mistake that a wrong answer to each part is.
const MISTAKES: [Mistake; PARTS] = [
    Mistake::WRONG_ORDER,
    Mistake::MISCOUNTED_CELLS,
    Mistake::MISCOUNTED_READS,
    Mistake::WRONG_TIME,
];

const MOST_TRIES: u64 = 999;

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Choose(Order),
    Run,
    /// One of the open question's choices.
    Answer(usize),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Draft {
    pub order: Option<Order>,
    /// How far the fill is shown, once this order has been run. Any number past the end is the end.
    pub step: Option<usize>,
    /// How many parts have been answered rightly.
    passed: usize,
    /// The wrong tries at each part.
    misses: [usize; PARTS],
    /// The last answer to the open question, which was wrong.
    pub wrong_choice: Option<usize>,
}

impl Draft {
    /// The chosen order, unless it was for a table with another number of parameters.
    pub fn order_for(&self, problem: &dyn Problem) -> Option<&Order> {
        self.order.as_ref().filter(|order| order.suits(problem.parameters().len()))
    }

    /// How many questions about the cost are answered. `None` until an order has worked.
    pub fn answered(&self) -> Option<usize> {
        self.passed.checked_sub(1)
    }

    /// "3 of 4 right at the first try."
    pub fn summary(&self) -> String {
        format!("{} of {PARTS} right at the first try.", self.first_tries())
    }

    fn first_tries(&self) -> usize {
        self.misses[..self.passed].iter().filter(|misses| **misses == 0).count()
    }

    pub fn act(&mut self, action: Action, problem: &dyn Problem) {
        match action {
            Action::Choose(order) => (self.order, self.step) = (Some(order), None),
            Action::Run => self.run(problem),
            Action::Answer(choice) => self.answer(choice, problem),
        }
    }

    /// The mark is given at once, so that stopping the fill half way hides nothing.
    fn run(&mut self, problem: &dyn Problem) {
        let Some(order) = self.order_for(problem) else { return };
        let is_right = Reply::new(problem, &Fill::new(problem, order)).is_right;
        let is_replay = self.step.replace(0).is_some();
        if self.passed == 0 && (is_right || !is_replay) {
            self.record(is_right);
        }
    }

    fn answer(&mut self, choice: usize, problem: &dyn Problem) {
        let questions = questions(problem);
        let Some(question) = self.answered().and_then(|index| questions.get(index)) else { return };
        if self.wrong_choice != Some(choice) {
            self.wrong_choice = (choice != question.right).then_some(choice);
            self.record(choice == question.right);
        }
    }

    fn record(&mut self, is_right: bool) {
        if is_right {
            self.passed += 1;
        } else {
            self.misses[self.passed] = (self.misses[self.passed] + 1).min(MOST_TRIES as usize);
        }
    }

    pub(crate) fn read_link(&mut self, query: &mut Query) {
        self.order = query.get("loops", read_order);
        self.step = query.word::<bool>("ran").then_some(usize::MAX);
        self.passed = query.number("passed", 0..=PARTS as u64).unwrap_or(0) as usize;
        let missed = query.numbers("missed", MOST_TRIES, PARTS);
        self.misses = std::array::from_fn(|part| missed.get(part).map_or(0, |it| *it as usize));
        self.wrong_choice = query.number("chose", 0..=9).map(|choice| choice as usize);
    }

    pub(crate) fn write_link(&self, link: &mut Writer) {
        link.optional("loops", self.order.as_ref());
        link.word("ran", self.step.is_some());
        link.unless_default("passed", self.passed, 0);
        if self.misses != [0; PARTS] {
            link.put("missed", joined(self.misses, ","));
        }
        link.optional("chose", self.wrong_choice);
    }

    pub fn grade(&self) -> Grade {
        let made = MISTAKES.into_iter().zip(self.misses).filter(|(_, misses)| *misses > 0);
        Grade {
            score: self.first_tries() as f64 / PARTS as f64,
            is_complete: self.passed == PARTS,
            attempts: self.passed + self.misses.iter().sum::<usize>(),
            hints: 0,
            mistakes: made.map(|(mistake, _)| mistake.name()).collect(),
        }
    }
}

fn read_order(text: &str) -> Result<Order, String> {
    Order::parse(text).ok_or_else(|| {
        let letters = joined(Counter::ALL.map(Counter::letter), ", ");
        format!("{} is not a nest of loops such as -i,j, made of {letters}.", quoted(text))
    })
}

/// Loops that fill the table view in place of its own order.
#[derive(Clone, Debug, PartialEq)]
pub struct TrialFill {
    pub order: Order,
    /// How far the fill is shown. Any number past the end is the end.
    pub step: usize,
}

impl TrialFill {
    pub fn from_link(query: &mut Query) -> Option<Self> {
        let order = query.get("order", read_order).filter(|order| !order.is_recursion())?;
        let step = query.number("filled", 0..=super::MOST_CELLS as u64).unwrap_or(0);
        Some(Self { order, step: step as usize })
    }

    pub fn write_link(&self, link: &mut Writer) {
        link.put("order", &self.order);
        link.unless_default("filled", self.step, 0);
    }
}
