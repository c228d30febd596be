//! The run of questions. Stored progress is replayed against it, so the rules here never change.

use std::collections::BTreeSet;

use dp::Cell;

use super::{Ask, Progress, Question};
use crate::judge::Mistake;
use crate::problems::common::Problem;
use crate::tasks::Mark;

/// With values or moves to ask, "which cell" and "what does it read" come only for this many cells.
const WARM_UP_CELLS: usize = 3;

/// An exercise at some point of a student's progress.
#[derive(Clone, Debug, PartialEq)]
pub struct Quiz {
    pub filled: BTreeSet<Cell>,
    /// `None` once the table is full.
    pub question: Option<Question>,
    pub total: usize,
}

impl Quiz {
    /// `None` if `progress` could not have come from this exercise. The base cases are given.
    pub fn new(problem: &dyn Problem, ask: &[Ask], progress: &Progress) -> Option<Self> {
        let cells = problem.schedule().cells();
        let mut filled: BTreeSet<Cell> =
            cells.iter().copied().filter(|cell| problem.reads(*cell).is_empty()).collect();
        let plan = QuestionPlan::new(problem, ask, &cells);
        let mut records = progress.done.iter();
        let mut open = None;
        let mut total = 0;
        for round in 0..cells.len() - filled.len() {
            let mut cell = *cells.iter().find(|cell| !filled.contains(cell))?;
            for kind in Ask::ALL {
                if !plan.asks(kind, round, cell) {
                    continue;
                }
                total += 1;
                match records.next() {
                    Some(record) if kind == Ask::Next => {
                        cell = record.chosen.filter(|cell| is_ready(problem, &filled, *cell))?;
                    }
                    None if open.is_none() => {
                        open = Some((Question { kind, cell }, filled.clone()))
                    }
                    _ => {}
                }
            }
            filled.insert(cell);
        }
        if records.next().is_some() {
            return None;
        }
        Some(match open {
            Some((question, filled)) => Self { filled, question: Some(question), total },
            None => Self { filled, question: None, total },
        })
    }

    pub fn summary(&self, progress: &Progress) -> String {
        format!("Done: {} of {} right at the first try", progress.first_tries(), self.total)
    }

    /// The share of all questions answered rightly at the first try.
    pub fn score(&self, progress: &Progress) -> f64 {
        progress.first_tries() as f64 / self.total.max(1) as f64
    }

    pub fn mark(&self, problem: &dyn Problem, progress: &Progress) -> Mark {
        Mark {
            score: self.score(progress),
            is_complete: self.question.is_none(),
            attempts: progress.done.len(),
            hints: progress.records().map(|record| record.notes.hints).sum(),
            mistakes: progress.tally(problem).iter().map(|(mistake, _)| mistake.name()).collect(),
        }
    }
}

/// Which kinds of question each cell gets.
struct QuestionPlan<'a> {
    ask: &'a [Ask],
    /// The cells whose best move is asked for.
    moves: BTreeSet<Cell>,
}

impl<'a> QuestionPlan<'a> {
    fn new(problem: &dyn Problem, ask: &'a [Ask], cells: &[Cell]) -> Self {
        let asks_move = |cell: &Cell| {
            ask.contains(&Ask::Move) && problem.asks_move(*cell, ask.contains(&Ask::Value))
        };
        Self { ask, moves: cells.iter().copied().filter(asks_move).collect() }
    }

    /// `round` counts the cells that the student has filled before `cell`.
    fn asks(&self, kind: Ask, round: usize, cell: Cell) -> bool {
        let has_more_to_ask = self.ask.contains(&Ask::Value) || !self.moves.is_empty();
        match kind {
            _ if !self.ask.contains(&kind) => false,
            Ask::Next | Ask::Reads => round < WARM_UP_CELLS || !has_more_to_ask,
            Ask::Move => self.moves.contains(&cell),
            Ask::Value => true,
        }
    }
}

/// Whether `cell` is empty and all that it reads is filled.
pub fn is_ready(problem: &dyn Problem, filled: &BTreeSet<Cell>, cell: Cell) -> bool {
    problem.schedule().contains(cell)
        && !filled.contains(&cell)
        && problem.reads(cell).iter().all(|source| filled.contains(source))
}

impl Progress {
    /// Each kind of mistake that was made, and on how many questions.
    pub fn tally(&self, problem: &dyn Problem) -> Vec<(Mistake, usize)> {
        let with_count = |(letter, mistake)| {
            let count = self.records().filter(|it| it.notes.mistakes.contains(&letter)).count();
            (count > 0).then_some((mistake, count))
        };
        problem.coaching().letters.all().filter_map(with_count).collect()
    }
}
