//! The run of questions. Stored progress is replayed against it, so the rules here never change.

use std::collections::BTreeSet;

use dp::Cell;

use super::{Ask, Question, QuizProgress};
use crate::problems::common::Problem;
use crate::tasks::Grade;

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
    pub fn new(problem: &dyn Problem, ask: &[Ask], progress: &QuizProgress) -> Option<Self> {
        let cells = problem.schedule().cells();
        let mut filled: BTreeSet<Cell> =
            cells.iter().copied().filter(|cell| problem.reads(*cell).is_empty()).collect();
        let asks_value = ask.contains(&Ask::Value);
        let asks_move = |cell| ask.contains(&Ask::Move) && problem.asks_move(cell, asks_value);
        let has_more_to_ask = asks_value || cells.iter().any(|cell| asks_move(*cell));
        let mut records = progress.done.iter();
        let mut open = None;
        let mut total = 0;
        for round in 0..cells.len() - filled.len() {
            let mut cell = *cells.iter().find(|cell| !filled.contains(cell))?;
            for kind in Ask::ALL.into_iter().filter(|kind| ask.contains(kind)) {
                let is_asked = match kind {
                    Ask::Next | Ask::Reads => round < WARM_UP_CELLS || !has_more_to_ask,
                    Ask::Move => asks_move(cell),
                    Ask::Value => true,
                };
                if !is_asked {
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

    pub fn summary(&self, progress: &QuizProgress) -> String {
        format!("Done: {} of {} right at the first try", progress.first_tries(), self.total)
    }

    /// Its score is the share of all questions answered rightly at the first try.
    pub fn grade(&self, problem: &dyn Problem, progress: &QuizProgress) -> Grade {
        Grade {
            score: progress.first_tries() as f64 / self.total.max(1) as f64,
            is_complete: self.question.is_none(),
            attempts: progress.done.len(),
            hints: progress.records().map(|record| record.notes.hints).sum(),
            mistakes: progress.tally(problem).iter().map(|(mistake, _)| mistake.name()).collect(),
        }
    }
}

/// Whether `cell` is empty and all that it reads is filled.
pub fn is_ready(problem: &dyn Problem, filled: &BTreeSet<Cell>, cell: Cell) -> bool {
    problem.schedule().contains(cell)
        && !filled.contains(&cell)
        && problem.reads(cell).iter().all(|source| filled.contains(source))
}
