//! Keeps the game's solution in step with its row.

use std::rc::Rc;

use dp::Schedule;

use crate::problems::game::{Line, Solution, Solver, Triangle};
use crate::state::GameTab;

/// Cells solved in one slice of work: 10 to 20 ms, and all of a table up to 4,000 numbers.
const CELLS_PER_SLICE: usize = 8_000_000;

/// A solved row with the optimal line on screen.
#[derive(Clone)]
pub struct TracedGame {
    pub solution: Rc<Solution>,
    pub line: Rc<Line>,
    /// How many optimal lines there are, unless they are too many to count.
    pub line_count: Option<u128>,
    /// The tied moves at which `line` takes the other end.
    detours: Vec<usize>,
}

/// It holds a solver, and then its result.
#[derive(Default)]
pub struct GameSolving {
    pub solver: Option<Solver>,
    pub solved: Option<TracedGame>,
}

impl GameSolving {
    /// Starts on the tab's row if it is new, and drops work on an older one.
    pub fn follow(&mut self, tab: &GameTab) {
        let solved_row = self.solved.as_ref().map(|game| &game.solution.nums);
        if self.solver.as_ref().map(Solver::nums).or(solved_row) != Some(&tab.nums) {
            *self = Self { solver: Some(Solver::new(tab.nums.clone())), solved: None };
            if Triangle(tab.nums.len()).cell_count() <= CELLS_PER_SLICE {
                self.work(tab);
            }
        }
        if let Some(game) = &mut self.solved
            && game.detours != tab.place.detours
        {
            game.line = Rc::new(game.solution.best_line(&tab.place.detours));
            game.detours.clone_from(&tab.place.detours);
        }
    }

    pub fn work(&mut self, tab: &GameTab) {
        let Some(done) = self.solver.take_if(|solver| solver.work(CELLS_PER_SLICE)) else { return };
        let solution = done.finish();
        self.solved = Some(TracedGame {
            line: Rc::new(solution.best_line(&tab.place.detours)),
            line_count: solution.count_best_lines(),
            solution: Rc::new(solution),
            detours: tab.place.detours.clone(),
        });
    }
}
