//! How much of the recurrence card is on show.

use dp::text::listed;

use super::{Seek, Session};
use crate::state::View;
use crate::tasks::fill::{Ask, HINTS};
use crate::tasks::{Task, order};

/// The parts that the card keeps back, because an exercise asks for them.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Withheld {
    /// The task says what a cell means itself, unless the student is to choose that too.
    pub whole_card: bool,
    pub recurrence: bool,
    pub base_cases: bool,
    /// The fill order, and the costs that give it away.
    pub order: bool,
    /// Where in the table the answer is.
    pub answer: bool,
}

impl Session {
    pub fn withheld(&self) -> Withheld {
        let (place, secrets) = (self.state.place(), self.secrets);
        let is_ordering = place.drafted_task() == Some(Task::Order)
            || (place.view == View::Table && place.trial.is_some());
        Withheld {
            whole_card: place.drafted_task() == Some(Task::Write),
            recurrence: secrets.recurrence.is_some() || self.question_needs_recurrence(),
            base_cases: secrets.recurrence.is_some(),
            order: is_ordering || secrets.order.is_some() || secrets.is_asking,
            answer: secrets.is_asking,
        }
    }

    fn question_needs_recurrence(&self) -> bool {
        let place = self.state.place();
        let Some(question) = self.quiz().and_then(|quiz| quiz.question) else { return false };
        // A cell's earlier questions must not give away its later ones.
        let is_asked = place.ask.iter().any(|kind| matches!(kind, Ask::Reads | Ask::Value));
        let is_hinted = place.drafts.fill.open.notes.hints >= HINTS
            && matches!(question.kind, Ask::Move | Ask::Value);
        is_asked && !is_hinted
    }

    /// What loops must respect, for a student who chooses them without seeing the recurrence.
    pub fn sample_reads(&self) -> Option<String> {
        /// Enough to show the pattern, and few enough to take in.
        const TELLING_COUNT: usize = 4;
        let is_ordering = self.state.place().drafted_task() == Some(Task::Order);
        let problem = self.problem()?;
        if !is_ordering || !self.withheld().recurrence || !order::fits(&*problem) {
            return None;
        }
        let cells = problem.schedule().cells().into_iter().rev();
        let readers = cells.filter(|cell| !problem.is_base(*cell));
        let cell =
            readers.min_by_key(|cell| problem.sources(*cell).len().abs_diff(TELLING_COUNT))?;
        let sources: Vec<_> = problem.sources(cell).iter().map(|it| problem.name(*it)).collect();
        Some(format!("For example, {} reads {}.", problem.name(cell), listed(&sources)))
    }

    /// How many of the card's lines are on show, while it is revealed line by line.
    pub fn revealed_lines(&self) -> Option<usize> {
        let place = self.state.place();
        if place.is_plain_table() { place.revealed_lines } else { None }
    }

    /// How many of the card's lines `seek` would leave on show, if it is the card that it moves.
    pub fn lines_after(&self, seek: Seek) -> Option<usize> {
        let place = self.state.place();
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
