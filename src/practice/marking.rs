//! Asks the open question, hints at it, and marks the answer.

use super::quiz::is_ready;
use super::{Kind, Mistake, Progress, Question, Quiz, Subject};
use crate::dp::{Cell, Fate, Reveal};
use crate::problems::game::End;
use crate::scene::{Board, Filled, Focus};
use crate::text::Prose;

/// Hints for each question. After the last, the student may have the answer shown.
pub const HINTS: usize = 2;

#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    /// One cell for [`Kind::Next`], two for [`Kind::Reads`].
    Cells(Vec<Cell>),
    Value(String),
    Move(End),
    GiveUp,
}

/// The reply to the last answer.
#[derive(Clone, Debug, PartialEq)]
pub enum Feedback {
    Right(String),
    Wrong(Mistake),
    Shown(String),
    /// Not an answer at all, so it is not counted.
    Unreadable(String),
}

impl Feedback {
    pub fn message(&self) -> String {
        match self {
            Self::Right(solution) => format!("Correct: {solution}"),
            Self::Wrong(mistake) => mistake.diagnosis().into(),
            Self::Shown(solution) => format!("The answer: {solution}"),
            Self::Unreadable(reason) => reason.clone(),
        }
    }
}

impl Question {
    pub fn prompt(&self, subject: &dyn Subject) -> String {
        let name = subject.name(self.cell);
        match self.kind {
            Kind::Next => "Which cell can be filled next?".into(),
            Kind::Reads => format!("Which two cells does {name} read?"),
            Kind::Move => format!("Which end is best for {name}?"),
            Kind::Value => format!("What is {name}?"),
        }
    }

    /// First the idea, then the step that applies it to this cell.
    pub fn hints(&self, subject: &dyn Subject) -> [Prose; HINTS] {
        let [reads, value] = subject.ideas();
        let Some([first, second]) = subject.derive(self.cell).showing(Reveal::Numbers).branches
        else {
            return [reads.into(), value.into()];
        };
        let sources = [&first, &second].map(|branch| subject.name(branch.source));
        match self.kind {
            Kind::Next => [
                "A cell is ready once both cells that it reads are filled.".into(),
                format!(
                    "Look for the empty cell that touches `{}` and `{}`.",
                    sources[0], sources[1]
                )
                .into(),
            ],
            Kind::Reads => [
                reads.into(),
                format!("One is `{}`, in the next row. The other is in the same row.", sources[0])
                    .into(),
            ],
            Kind::Move | Kind::Value => {
                [value.into(), format!("`{}` and `{}`.", first.working(), second.working()).into()]
            }
        }
    }

    /// The right answer in words. For a move it leaves the value unsaid, since that may be asked next.
    fn solution(&self, subject: &dyn Subject) -> String {
        let derivation = subject.derive(self.cell);
        let (name, Some([first, second])) = (&derivation.name, &derivation.branches) else {
            return derivation.spoken;
        };
        match (self.kind, first.fate) {
            (Kind::Next, _) => format!("{name} has both its sources filled."),
            (Kind::Reads, _) => {
                format!(
                    "{name} reads {} and {}.",
                    subject.name(first.source),
                    subject.name(second.source)
                )
            }
            (Kind::Move, Fate::Tied) => format!("for {name}, both ends are equally good."),
            (Kind::Move, fate) => {
                format!(
                    "for {name}, the {} end is best.",
                    End::BOTH[usize::from(fate != Fate::Chosen)].name()
                )
            }
            (Kind::Value, _) => derivation.spoken,
        }
    }
}

impl Quiz {
    /// The table as the student may see it. Arrows come with the last hint.
    pub fn board(&self, subject: &dyn Subject, progress: &Progress, picked: Option<Cell>) -> Board {
        let focus = self.question.filter(|question| question.kind != Kind::Next).map(
            |Question { kind, cell }| {
                if progress.open.hints == HINTS && kind != Kind::Reads {
                    Focus::from(&subject.derive(cell).showing(Reveal::Numbers))
                } else {
                    Focus::without_arrows(cell)
                }
            },
        );
        let is_open = self.question.is_some();
        let board = Board::new(Filled::Cells(self.filled.clone()));
        Board {
            focus,
            is_question: is_open,
            picked: picked.into_iter().collect(),
            hides_scale: is_open,
            ..board
        }
    }

    /// Marks `answer` and records it. `None` if it does not answer the open question.
    pub fn answer(
        &self,
        subject: &dyn Subject,
        progress: &mut Progress,
        answer: &Answer,
    ) -> Option<Feedback> {
        let mut question = self.question?;
        let order = subject.schedule();
        let mistake = match (question.kind, answer) {
            (_, Answer::GiveUp) => None,
            (Kind::Next, Answer::Cells(cells)) => {
                question.cell = *cells.first()?;
                if self.filled.contains(&question.cell) {
                    return Some(Feedback::Unreadable(format!(
                        "{} is filled already. Pick an empty cell.",
                        subject.name(question.cell)
                    )));
                }
                (!is_ready(order, &self.filled, question.cell)).then_some(Mistake::NotReady)
            }
            (Kind::Reads, Answer::Cells(cells)) => {
                let is_right = cells.len() == 2
                    && order.sources(question.cell)?.iter().all(|source| cells.contains(source));
                (!is_right).then_some(Mistake::WrongNeighbour)
            }
            (Kind::Move, Answer::Move(end)) => subject.mark_move(question.cell, *end),
            (Kind::Value, Answer::Value(text)) => match subject.mark_value(question.cell, text) {
                Ok(mistake) => mistake,
                Err(message) => return Some(Feedback::Unreadable(message)),
            },
            _ => return None,
        };
        if let Some(mistake) = mistake {
            progress.open.note(mistake);
            return Some(Feedback::Wrong(mistake));
        }
        progress.open.chosen = (question.kind == Kind::Next).then_some(question.cell);
        progress.open.was_shown = *answer == Answer::GiveUp;
        progress.done.push(std::mem::take(&mut progress.open));
        let solution = question.solution(subject);
        Some(if *answer == Answer::GiveUp {
            Feedback::Shown(solution)
        } else {
            Feedback::Right(solution)
        })
    }
}
