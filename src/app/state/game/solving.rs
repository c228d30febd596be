//! Keeps the game's solution in step with its row.

use std::rc::Rc;

use dp::scene::Trail;

use super::GameTab;
use crate::listing::Code;
use crate::problems::game::{Line, Solution, Solver, code};
use crate::problems::roles::Problem;
use crate::state::{Solving, State};

/// Cells solved in one slice of work: 10 to 20 ms, and all of a table up to 4,000 numbers.
const CELLS_PER_SLICE: usize = 8_000_000;

/// A solved row with the optimal line on screen.
#[derive(Clone)]
pub struct SolvedGame {
    pub solution: Rc<Solution>,
    pub line: Rc<Line>,
    /// How many optimal lines there are, unless they are too many to count.
    pub line_count: Option<u128>,
    /// The tied moves at which `line` takes the other end.
    detours: Vec<usize>,
}

pub enum GameSolving {
    Running(Solver),
    Done(SolvedGame),
}

impl GameSolving {
    pub fn new(state: &GameTab) -> Self {
        Self::Running(Solver::new(state.nums.clone()))
    }

    pub fn solved(&self) -> Option<&SolvedGame> {
        match self {
            Self::Running(_) => None,
            Self::Done(game) => Some(game),
        }
    }

    fn nums(&self) -> &Rc<[i64]> {
        match self {
            Self::Running(solver) => solver.nums(),
            Self::Done(game) => game.solution.nums(),
        }
    }

    fn solve_a_slice(&mut self, detours: &[usize]) {
        let Self::Running(solver) = self else { return };
        let Some(solution) = solver.work(CELLS_PER_SLICE) else { return };
        *self = Self::Done(SolvedGame {
            line: Rc::new(solution.best_line(detours)),
            line_count: solution.count_best_lines(),
            solution: Rc::new(solution),
            detours: detours.to_vec(),
        });
    }
}

impl Solving for GameSolving {
    fn follow(&mut self, state: &mut State) {
        if *self.nums() != state.game.nums {
            *self = Self::new(&state.game);
        }
        let detours = &state.game.place.detours;
        match self {
            Self::Running(solver) if solver.cell_count() <= CELLS_PER_SLICE => {
                self.solve_a_slice(detours);
            }
            Self::Done(game) if game.detours != *detours => {
                game.line = Rc::new(game.solution.best_line(detours));
                game.detours.clone_from(detours);
            }
            Self::Running(_) | Self::Done(_) => {}
        }
    }

    fn work(&mut self, state: &mut State) {
        self.solve_a_slice(&state.game.place.detours);
    }

    fn progress(&self) -> Option<f64> {
        match self {
            Self::Running(solver) => Some(solver.progress()),
            Self::Done(_) => None,
        }
    }

    fn code(&self) -> Option<Rc<dyn Code>> {
        Some(Rc::new(code::PROGRAMS))
    }

    fn problem(&self) -> Option<Rc<dyn Problem>> {
        Some(self.solved()?.solution.clone())
    }

    fn trail(&self, moves: usize) -> Option<Trail> {
        Some(self.solved()?.line.trail(moves))
    }
}
