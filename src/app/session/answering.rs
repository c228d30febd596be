//! Practice: answers, hints, and the clicker that leads a class through them.

use dp::Cell;

use super::{Seek, Session};
use crate::state::View;
use crate::tasks::fill::{HINTS, Question, QuizProgress, Response};

impl Session {
    pub(super) fn forget_replies(&mut self) {
        self.feedback = None;
        self.picked.clear();
        self.shows_hint = false;
    }

    fn open_question(&self) -> Option<Question> {
        self.quiz()?.question
    }

    pub(super) fn answer(&mut self, answer: &Response) {
        let (Some(quiz), Some(problem)) = (self.quiz(), self.problem()) else { return };
        let progress = &mut self.state.place_mut().drafts.fill;
        let before = progress.clone();
        self.feedback = quiz.answer(&*problem, progress, answer);
        if *progress != before {
            self.answers_given += 1;
        }
        self.picked.clear();
    }

    /// Takes a click on a cell as an answer, or as part of one. A second click takes it back.
    pub(super) fn answer_with_cell(&mut self, cell: Cell) {
        let (Some(question), Some(problem)) = (self.open_question(), self.problem()) else {
            return;
        };
        let needed = question.picks(&*problem);
        if self.picked.contains(&cell) {
            self.picked.retain(|other| *other != cell);
        } else if needed > 0 {
            self.picked.push(cell);
            self.feedback = None;
            if self.picked.len() == needed {
                self.answer(&Response::Cells(self.picked.clone()));
            }
        }
    }

    pub(super) fn hint(&mut self) {
        if self.state.place().view != View::Practice {
            self.shows_hint = true;
        } else if self.open_question().is_some() {
            let hints = &mut self.state.place_mut().drafts.fill.open.notes.hints;
            *hints = HINTS.min(*hints + 1);
            self.feedback = None;
        }
    }

    pub(super) fn retry(&mut self) {
        let place = self.state.place_mut();
        place.drafts.restart(place.task);
        self.forget_replies();
    }

    /// Whether stepping leads a class through the questions.
    pub(super) fn is_leading_class(&self) -> bool {
        let place = self.state.place();
        self.state.frame.is_presenting
            && place.view == View::Practice
            && place.drafted_task().is_none()
    }

    pub(super) fn can_lead_class(&self, seek: Seek) -> bool {
        let progress = &self.state.place().drafts.fill;
        match seek {
            Seek::Next => self.open_question().is_some(),
            Seek::Previous => progress.open.notes.hints > 0 || ends_with_reveal(progress),
            Seek::First | Seek::FirstMove | Seek::Last | Seek::To(_) => false,
        }
    }

    /// Next gives a question's hints and then its answer. Previous takes them back.
    pub(super) fn lead_class(&mut self, seek: Seek) {
        if !self.can_lead_class(seek) {
            return;
        }
        if seek == Seek::Previous {
            take_back(&mut self.state.place_mut().drafts.fill);
            self.forget_replies();
        } else if self.state.place().drafts.fill.open.notes.hints < HINTS {
            self.hint();
        } else {
            self.answer(&Response::GiveUp);
        }
    }
}

/// Whether the last thing that happened was that an answer was shown.
fn ends_with_reveal(progress: &QuizProgress) -> bool {
    progress.open.notes.mistakes.is_empty()
        && progress.done.last().is_some_and(|last| last.was_shown())
}

fn take_back(progress: &mut QuizProgress) {
    if progress.open.notes.hints > 0 {
        progress.open.notes.hints -= 1;
    } else if let Some(shown) = progress.done.pop() {
        progress.open = shown;
        progress.open.chosen = None;
    }
}
