//! Keeps the match's solution in step with its inputs. Even the largest is solved in one go.

use std::rc::Rc;

use super::{SeriesLesson, SolvedMatch};
use crate::lesson::{Lesson, Solving};
use crate::listing::Code;
use crate::problem::Problem;

pub struct SeriesSolving {
    pub solved: Rc<SolvedMatch>,
}

impl SeriesSolving {
    pub fn new(lesson: &SeriesLesson) -> Self {
        Self { solved: Rc::new(lesson.solve()) }
    }
}

impl Solving for SeriesSolving {
    fn follow(&mut self, lesson: &mut Lesson) {
        let (new, old) = (&lesson.series, &self.solved);
        if old.solution.n() != new.setting.n || old.solution.p != new.setting.p {
            self.solved = Rc::new(new.solve());
        } else if (old.score, old.format, old.axes) != (new.setting.score, new.format, new.axes) {
            self.solved = Rc::new(new.with_solution(old.solution.clone()));
        }
    }

    fn code(&self) -> Option<Rc<dyn Code>> {
        Some(Rc::new(super::code::PROGRAMS))
    }

    fn problem(&self) -> Option<Rc<dyn Problem>> {
        Some(self.solved.clone())
    }
}
