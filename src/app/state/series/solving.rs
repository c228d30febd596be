//! Keeps the match's solution in step with its inputs. Even the largest is solved in one go.

use std::rc::Rc;

use super::SeriesTab;
use crate::listing::Code;
use crate::problems::roles::Problem;
use crate::problems::series::{SolvedMatch, code};
use crate::state::{Solving, State};

pub struct SeriesSolving {
    pub solved: Rc<SolvedMatch>,
}

impl SeriesSolving {
    pub fn new(state: &SeriesTab) -> Self {
        Self { solved: Rc::new(state.solve()) }
    }
}

impl Solving for SeriesSolving {
    fn follow(&mut self, state: &mut State) {
        let (new, old) = (&state.series, &self.solved);
        if old.solution.n() != new.setting.n || old.solution.p != new.setting.p {
            self.solved = Rc::new(new.solve());
        } else if (old.score, old.format, old.axes) != (new.setting.score, new.format, new.axes) {
            self.solved = Rc::new(new.with_solution(old.solution.clone()));
        }
    }

    fn code(&self) -> Option<Rc<dyn Code>> {
        Some(Rc::new(code::PROGRAMS))
    }

    fn problem(&self) -> Option<Rc<dyn Problem>> {
        Some(self.solved.clone())
    }
}
