//! Marks an answer to the open question, and shows the table as the student may see it.

use dp::scene::{Board, Filled, Focus};
use dp::{Cell, Reveal};

use super::quiz::is_ready;
use super::{Ask, HINTS, Question, Quiz, QuizProgress};
use crate::judge::{Mistake, Slip};
use crate::problems::common::Problem;

/// What a student gives in reply to a question.
#[derive(Clone, Debug, PartialEq)]
pub enum Response {
    /// As many cells as [`Question::picks`] says.
    Cells(Vec<Cell>),
    Value(String),
    /// One of the cell's terms, by its place.
    Move(usize),
    GiveUp,
}

/// The reply to the last answer.
#[derive(Clone, Debug, PartialEq)]
pub enum Feedback {
    Right(String),
    Wrong(Slip),
    Shown(String),
    /// Not an answer at all, so it is not counted.
    Unreadable(String),
}

impl Feedback {
    pub fn message(&self) -> String {
        match self {
            Self::Right(solution) => format!("Correct: {solution}"),
            Self::Wrong(slip) => slip.diagnosis.to_string(),
            Self::Shown(solution) => format!("The answer: {solution}"),
            Self::Unreadable(reason) => reason.clone(),
        }
    }
}

impl Quiz {
    /// The table as the student may see it. Arrows come with the last hint.
    pub fn board(&self, problem: &dyn Problem, progress: &QuizProgress, picked: &[Cell]) -> Board {
        let mut board = Board::new(Filled::Cells(self.filled.clone()));
        let Some(Question { kind, cell }) = self.question else { return board };
        board.is_question = true;
        board.hides_scale = true;
        board.picked = picked.into();
        board.focus = match kind {
            Ask::Next => None,
            Ask::Move | Ask::Value if progress.open.notes.hints == HINTS => {
                Some(Focus::of(&problem.derive(cell).showing(Reveal::Numbers), None))
            }
            _ => Some(Focus::without_arrows(cell)),
        };
        board
    }

    /// Marks `answer` and records it. `None` if it does not answer the open question.
    pub fn answer(
        &self,
        problem: &dyn Problem,
        progress: &mut QuizProgress,
        answer: &Response,
    ) -> Option<Feedback> {
        let mut question = self.question?;
        let marked = match (question.kind, answer) {
            (_, Response::GiveUp) => Ok(None),
            (Ask::Next, Response::Cells(cells)) => {
                question.cell = *cells.first()?;
                self.mark_next(problem, question.cell)
            }
            (Ask::Reads, Response::Cells(cells)) => Ok(mark_reads(problem, question.cell, cells)),
            (Ask::Move, Response::Move(term)) => Ok(problem.mark_move(question.cell, *term)),
            (Ask::Value, Response::Value(text)) => problem.mark_value(question.cell, text),
            _ => return None,
        };
        match marked {
            Err(reason) => return Some(Feedback::Unreadable(reason)),
            Ok(Some(slip)) => {
                progress.open.notes.note(problem.coaching().letters.letter(slip.mistake));
                return Some(Feedback::Wrong(slip));
            }
            Ok(None) => {}
        }
        let was_shown = *answer == Response::GiveUp;
        progress.open.chosen = (question.kind == Ask::Next).then_some(question.cell);
        // An answer that was shown and then taken back has still been seen.
        progress.open.notes.has_ending |= was_shown;
        progress.done.push(std::mem::take(&mut progress.open));
        let solution = question.solution(problem);
        Some(if was_shown { Feedback::Shown(solution) } else { Feedback::Right(solution) })
    }

    fn mark_next(&self, problem: &dyn Problem, cell: Cell) -> Result<Option<Slip>, String> {
        if self.filled.contains(&cell) {
            return Err(format!("{} is filled already. Pick an empty cell.", problem.name(cell)));
        }
        if is_ready(problem, &self.filled, cell) {
            return Ok(None);
        }
        let has_two_sources = problem.schedule().contains(cell) && problem.sources(cell).len() == 2;
        let diagnosis = if has_two_sources {
            "That cell reads one that is still empty. Both of its sources must be filled first."
        } else {
            "That cell reads one that is still empty, and must wait for it."
        };
        Ok(Some(Slip::new(Mistake::NOT_READY, diagnosis)))
    }
}

fn mark_reads(problem: &dyn Problem, cell: Cell, picked: &[Cell]) -> Option<Slip> {
    let sources = problem.sources(cell);
    let is_right = picked.len() == sources.len() && sources.iter().all(|it| picked.contains(it));
    (!is_right).then(|| problem.coaching().misread)
}
