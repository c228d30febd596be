//! The app's one state and its one pure reducer: a lesson, its solutions, and what a link does not hold.
//!
//! Time and fresh seeds arrive in actions. [`Session::screen`] is a pure function of the state.

mod action;
mod fields;
mod fresh;
mod reduce;
mod screen;
mod settings;
mod stored;
#[cfg(test)]
mod tests;
mod timeline;

use std::rc::Rc;

pub use action::{Action, Draw, Setting};
pub use fields::{Field, Fields};
pub use screen::{Content, Screen, unmet_need};
pub use stored::{Stored, Work};
pub use timeline::{Seek, Timeline};

use crate::dp::Cell;
use crate::lesson::{Lesson, Tab};
use crate::practice::{Feedback, Subject};
use crate::problems::game::{self, Line, Solver};
use crate::problems::series::SolvedMatch;

/// Cells solved in one slice of work: 10 to 20 ms, and all of a table up to 4,000 numbers.
const CELLS_PER_SLICE: usize = 8_000_000;

const EDITING_BYTES_PER_NUMBER: usize = 700;

/// A solved row with the optimal line on screen.
#[derive(Clone)]
pub struct SolvedGame {
    pub solution: Rc<game::Solution>,
    pub line: Rc<Line>,
    pub line_count: Option<u128>,
    detours: Vec<usize>,
}

enum Game {
    Solving(Solver),
    Solved(SolvedGame),
}

pub struct Session {
    pub lesson: Lesson,
    pub fields: Fields,
    /// Why the last link was refused. They stand until the reader does something else.
    pub link_faults: Vec<String>,
    pub is_playing: bool,
    /// The reply to the last practice answer.
    pub feedback: Option<Feedback>,
    /// The first of two cells that a practice answer needs.
    pub picked: Option<Cell>,
    /// Whether the challenge shows a hint for the move at hand.
    pub shows_hint: bool,
    /// Counts changes to what the student has answered, which are all that a learning platform is told.
    pub answers_given: u64,
    /// The lesson that [`Action::Undo`] would bring back.
    pub undo: Option<Lesson>,
    game: Game,
    series: Rc<SolvedMatch>,
    /// The longest row that the heap has been grown for.
    longest_row: usize,
}

impl Session {
    /// Opens `link`, showing as much of a bad one as can be read.
    pub fn new(link: &str) -> Self {
        let lesson = Lesson::default();
        let mut session = Self {
            fields: Fields::showing(&lesson),
            link_faults: Vec::new(),
            is_playing: false,
            feedback: None,
            picked: None,
            shows_hint: false,
            answers_given: 0,
            undo: None,
            longest_row: 0,
            game: Game::Solving(Solver::new(lesson.game.nums.clone())),
            series: Rc::new(lesson.series.solve()),
            lesson,
        };
        let opened = session.read_link(link);
        session.open(opened.lesson);
        session.link_faults = opened.faults;
        session.solve();
        session
    }

    /// `None` while the row is being solved.
    pub fn game(&self) -> Option<&SolvedGame> {
        match &self.game {
            Game::Solved(game) => Some(game),
            Game::Solving(_) => None,
        }
    }

    pub fn series(&self) -> &Rc<SolvedMatch> {
        &self.series
    }

    /// The open tab's problem, once it is solved.
    pub fn problem(&self) -> Option<Rc<dyn Subject>> {
        Some(match self.lesson.tab {
            Tab::Game => self.game()?.solution.clone(),
            Tab::Series => self.series.clone(),
        })
    }

    /// How far the solver is, from 0 to 1, while it needs more [`Action::Work`].
    pub fn solving(&self) -> Option<f64> {
        match &self.game {
            Game::Solving(solver) => Some(solver.progress()),
            Game::Solved(_) => None,
        }
    }

    /// Brings the solutions up to date with the lesson. Work on an older row is dropped.
    fn solve(&mut self) {
        let lesson = &self.lesson.game;
        let nums = match &self.game {
            Game::Solving(solver) => solver.nums(),
            Game::Solved(game) => game.solution.nums(),
        };
        if !Rc::ptr_eq(nums, &lesson.nums) {
            self.game = Game::Solving(Solver::new(lesson.nums.clone()));
        }
        match &mut self.game {
            Game::Solving(solver) if solver.cell_count() <= CELLS_PER_SLICE => self.work(),
            Game::Solved(game) if game.detours != lesson.detours => {
                game.detours.clone_from(&lesson.detours);
                game.line = Rc::new(game.solution.best_line(&game.detours));
            }
            _ => {}
        }
        let (series, old) = (&self.lesson.series, &self.series);
        if (old.solution.n(), old.solution.p) != (series.setting.n, series.setting.p) {
            self.series = Rc::new(series.solve());
        } else if (old.score, old.format, old.axes)
            != (series.setting.score, series.format, series.axes)
        {
            self.series = Rc::new(series.with_solution(old.solution.clone()));
        }
    }

    fn work(&mut self) {
        let Game::Solving(solver) = &mut self.game else { return };
        if let Some(solution) = solver.work(CELLS_PER_SLICE) {
            // WebAssembly memory never shrinks. Taking the room to read the next edit now, beside this solution,
            // makes the heap grow once instead of creeping up over later edits.
            if solution.nums().len() > self.longest_row.next_multiple_of(1_000) {
                self.longest_row = solution.nums().len();
                drop(std::hint::black_box(Vec::<u8>::with_capacity(
                    self.longest_row * EDITING_BYTES_PER_NUMBER,
                )));
            }
            let detours = self.lesson.game.detours.clone();
            let (line, line_count) =
                (Rc::new(solution.best_line(&detours)), solution.count_best_lines());
            self.game =
                Game::Solved(SolvedGame { solution: Rc::new(solution), line, line_count, detours });
        }
    }
}
