//! How much of the recurrence card is on show.

use super::{Seek, Session};
use crate::design::Task;
use crate::lesson::View;
use crate::practice::{HINTS, Kind};

/// What the card keeps back, because an exercise asks for it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Withheld {
    Nothing,
    Recurrence,
    /// The fill order, and the costs that give it away.
    Order,
    /// The task says what a cell means itself, unless the student is to choose that too.
    Everything,
}

impl Session {
    pub fn withheld(&self) -> Withheld {
        let place = self.lesson.place();
        match place.design_task() {
            Some(Task::Write) => Withheld::Everything,
            Some(Task::Order) => Withheld::Order,
            None if place.view == View::Table && place.trial.is_some() => Withheld::Order,
            Some(Task::Check | Task::Fill) | None => self.withheld_by_question(),
        }
    }

    fn withheld_by_question(&self) -> Withheld {
        let place = self.lesson.place();
        let Some(question) = self.quiz().and_then(|quiz| quiz.question) else {
            return Withheld::Nothing;
        };
        // A cell's earlier questions must not give away its later ones.
        let is_asked = place.ask.iter().any(|kind| matches!(kind, Kind::Reads | Kind::Value));
        let is_hinted =
            place.progress.open.hints >= HINTS && matches!(question.kind, Kind::Move | Kind::Value);
        if is_asked && !is_hinted { Withheld::Recurrence } else { Withheld::Nothing }
    }

    /// How many of the card's lines are on show, while it is revealed line by line.
    pub fn revealed_lines(&self) -> Option<usize> {
        let place = self.lesson.place();
        place.revealed_lines.filter(|_| place.view == View::Table && place.trial.is_none())
    }

    /// How many of the card's lines `seek` would leave on show, if it is the card that it moves.
    pub fn lines_after(&self, seek: Seek) -> Option<usize> {
        let place = self.lesson.place();
        let shown = self.revealed_lines()?;
        let problem = self.problem()?;
        let all = problem.plan().line_count();
        match seek {
            Seek::Next if shown < all => Some(shown + 1),
            Seek::Previous if shown < all || place.is_opening(problem.schedule()) => {
                shown.min(all).checked_sub(1)
            }
            _ => None,
        }
    }
}
