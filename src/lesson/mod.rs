//! Everything that a link holds. A lesson stores no solved value.

mod frame;
pub mod link;
mod place;
#[cfg(test)]
mod tests;
mod work;

use std::rc::Rc;

pub use frame::{Frame, Speed};
pub use place::{Aside, By, Place, View};

use crate::dp::Schedule;
use crate::problems::game::challenge::Challenge;
use crate::problems::game::examples::DEFAULT_ROW;
use crate::problems::game::{SMALL_ROW, Triangle};
use crate::problems::series::examples::{DEFAULT_MATCH, Match};
use crate::problems::series::simulate::Winner;
use crate::problems::series::{Axes, Format, Lattice, Solution, SolvedMatch};

/// Pascal's stake, in pistoles.
pub const DEFAULT_STAKE: u64 = 64;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Tab {
    #[default]
    Game,
    Series,
}

impl Tab {
    pub const ALL: [Self; 2] = [Self::Game, Self::Series];

    pub fn title(self) -> &'static str {
        ["Predict the Winner", "First to n wins"][self as usize]
    }

    pub fn views(self) -> [View; 4] {
        [
            View::Table,
            View::Recursion,
            [View::Challenge, View::Simulate][self as usize],
            View::Practice,
        ]
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct GameLesson {
    pub nums: Rc<[i64]>,
    /// How many optimal moves are shown. 0 until the table is full.
    pub moves: usize,
    /// Tied moves, counted from 1, at which the line shown takes the other end.
    pub detours: Vec<usize>,
    pub challenge: Challenge,
    pub place: Place,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SeriesLesson {
    pub setting: Match,
    pub format: Format,
    pub axes: Axes,
    pub stake: u64,
    /// The games of the simulated match.
    pub games: Vec<Winner>,
    /// How many matches to run by chance, once asked.
    pub runs: Option<u32>,
    pub place: Place,
}

/// Both tabs keep their state. A link carries only the open one.
#[derive(Clone, Debug, PartialEq)]
pub struct Lesson {
    pub tab: Tab,
    pub game: GameLesson,
    pub series: SeriesLesson,
    pub frame: Frame,
}

impl Default for Lesson {
    fn default() -> Self {
        let game = GameLesson {
            nums: DEFAULT_ROW.into(),
            moves: 0,
            detours: Vec::new(),
            challenge: Challenge::default(),
            place: Place::at(DEFAULT_ROW.len(), None),
        };
        let series = SeriesLesson {
            setting: DEFAULT_MATCH,
            format: Format::default(),
            axes: Axes::default(),
            stake: DEFAULT_STAKE,
            games: Vec::new(),
            runs: None,
            place: Place::at(Lattice(DEFAULT_MATCH.n).cell_count(), Some(DEFAULT_MATCH.score)),
        };
        Self { tab: Tab::default(), game, series, frame: Frame::default() }
    }
}

impl Lesson {
    pub fn place(&self) -> &Place {
        match self.tab {
            Tab::Game => &self.game.place,
            Tab::Series => &self.series.place,
        }
    }

    pub fn place_mut(&mut self) -> &mut Place {
        match self.tab {
            Tab::Game => &mut self.game.place,
            Tab::Series => &mut self.series.place,
        }
    }

    pub fn schedule(&self) -> Box<dyn Schedule> {
        match self.tab {
            Tab::Game => Box::new(Triangle(self.game.nums.len())),
            Tab::Series => Box::new(Lattice(self.series.setting.n)),
        }
    }

    /// The views on offer. The open one always is, whatever the frame says.
    pub fn views(&self) -> Vec<View> {
        let is_offered =
            |view: &View| self.frame.views.is_empty() || self.frame.views.contains(view);
        self.tab
            .views()
            .into_iter()
            .filter(|view| is_offered(view) || *view == self.place().view)
            .collect()
    }

    /// Opens a tab, on a view that the frame offers.
    pub fn open_tab(&mut self, tab: Tab) {
        self.tab = tab;
        let offered = tab.views().into_iter().find(|view| self.frame.views.contains(view));
        if let Some(view) = offered.filter(|_| !self.frame.views.contains(&self.place().view)) {
            self.place_mut().view = view;
        }
    }
}

impl GameLesson {
    pub fn is_full(&self) -> bool {
        self.place.step == Triangle(self.nums.len()).cell_count()
    }

    /// Starts on a new row, at its base cases or, for `finished` and long rows, at its answer.
    pub fn set_row(&mut self, nums: Rc<[i64]>, finished: bool) {
        let n = nums.len();
        let finished = finished || n > SMALL_ROW;
        self.place.restart(if finished { Triangle(n).cell_count() } else { n });
        self.moves = if finished { n } else { 0 };
        self.detours.clear();
        self.challenge.played.clear();
        self.nums = nums;
    }
}

impl SeriesLesson {
    /// Solves the match.
    pub fn solve(&self) -> SolvedMatch {
        self.with_solution(Rc::new(Solution::new(self.setting.n, self.setting.p)))
    }

    /// The same, with a solution that is at hand.
    pub fn with_solution(&self, solution: Rc<Solution>) -> SolvedMatch {
        SolvedMatch { solution, score: self.setting.score, format: self.format, axes: self.axes }
    }

    /// Changes the match, keeping as much of the place as still makes sense.
    pub fn set_match(&mut self, setting: Match) {
        let (old, lattice) = (self.setting, Lattice(setting.n));
        if setting.n != old.n {
            let was_full = self.place.step == Lattice(old.n).cell_count();
            self.place.restart(if was_full { lattice.cell_count() } else { lattice.base_count() });
        } else if setting.p != old.p {
            self.place.progress = Default::default();
        }
        if (setting.n, setting.score) != (old.n, old.score) {
            self.place.restart_recursion();
            self.place.cell =
                Some(setting.score).filter(|score| lattice.is_filled(*score, self.place.step));
            self.games.clear();
        }
        self.setting = setting;
    }
}
