//! The match's tab: its inputs, and what the reader can do to them.

mod games;
pub(super) mod link;

use std::rc::Rc;

use dp::{Cell, Schedule, Side};

use crate::problems::common::Problem;
use crate::problems::series::examples::{
    DEFAULT_MATCH, EXAMPLES, Match, WASTEFUL_MATCH, exercise_match,
};
use crate::problems::series::{Axes, Chances, Format, Lattice, SMALL_MATCH, Solution, explain};
use crate::state::setup::broken_bound;
use crate::state::{Draw, Setup, TabState, View, Worksheet};
use crate::tasks::fill::QuizProgress;

/// Pascal's stake, in pistoles.
const DEFAULT_STAKE: u64 = 64;

/// Beyond this, an exercise is too long to do by hand or for SCORM to hold.
const MAX_PRACTICE: usize = 6;

#[derive(Clone, Debug, PartialEq)]
pub struct SeriesTab {
    pub setting: Match,
    pub format: Format,
    pub axes: Axes,
    pub stake: u64,
    /// The games of the simulated match that are on screen.
    pub games: Vec<Side>,
    /// Game by game, the winner if the reader chose one, even if it was taken back.
    pub by_hand: Vec<Option<Side>>,
    /// How many matches to run by chance, once asked.
    pub runs: Option<u32>,
    pub place: TabState,
}

impl Default for SeriesTab {
    fn default() -> Self {
        Self {
            setting: DEFAULT_MATCH,
            format: Format::default(),
            axes: Axes::default(),
            stake: DEFAULT_STAKE,
            games: Vec::new(),
            by_hand: Vec::new(),
            runs: None,
            place: TabState::at(Lattice(DEFAULT_MATCH.n).cell_count(), Some(DEFAULT_MATCH.score)),
        }
    }
}

/// What the bare tab shows.
impl Default for Solution {
    fn default() -> Self {
        SeriesTab::default().solve()
    }
}

impl SeriesTab {
    fn solve(&self) -> Solution {
        self.with_chances(Rc::new(Chances::new(self.setting.n, self.setting.p)))
    }

    /// Solves again only if the chances have changed.
    pub(crate) fn bring_up_to_date(&self, solved: &mut Rc<Solution>) {
        let Match { n, p, score } = self.setting;
        if (solved.chances.n(), solved.chances.p) != (n, p) {
            *solved = Rc::new(self.solve());
        } else if (solved.score, solved.format, solved.axes) != (score, self.format, self.axes) {
            *solved = Rc::new(self.with_chances(solved.chances.clone()));
        }
    }

    fn with_chances(&self, chances: Rc<Chances>) -> Solution {
        Solution { chances, score: self.setting.score, format: self.format, axes: self.axes }
    }

    /// Goes back to the base cases, for a class that is asked before each reveal.
    pub fn hide_answer_if_untouched(&mut self) {
        if *self == Self::default() {
            self.place.restart(Lattice(self.setting.n).base_count());
        }
    }

    fn is_full(&self) -> bool {
        self.place.step == Lattice(self.setting.n).cell_count()
    }

    /// The score stays if the match can still reach it.
    pub(super) fn set_wins(&mut self, n: usize) {
        let Match { p, score, .. } = self.setting;
        let score = if Lattice(n).contains(score) { score } else { Cell::default() };
        self.set_match(Match { n, p, score });
    }

    /// Changes the match, keeping as much of the place as still makes sense.
    pub(super) fn set_match(&mut self, new: Match) {
        let (old, lattice) = (self.setting, Lattice(new.n));
        if new.n != old.n {
            let step = if self.is_full() { lattice.cell_count() } else { lattice.base_count() };
            self.place.restart(step);
        }
        if new.p != old.p {
            self.place.drafts.fill = QuizProgress::default();
            self.take_back_chance();
        }
        if new.n != old.n || new.score != old.score {
            let is_reached = lattice.is_filled(new.score, self.place.step);
            self.place.reselect(is_reached.then_some(new.score));
            self.place.restart_recursion();
            self.restart_games();
        }
        self.setting = new;
    }

    /// Starts on a match with its lattice full and its score selected.
    fn start_match(&mut self, setting: Match) {
        self.set_match(setting);
        self.place.restart(Lattice(setting.n).cell_count());
        self.place.reselect(Some(setting.score));
    }
}

/// A score as it is typed and linked.
pub(crate) fn score_text(score: Cell) -> String {
    format!("{}-{}", score.i, score.j)
}

impl Setup for SeriesTab {
    fn open_example(&mut self, index: usize) {
        if let Some((_, setting)) = EXAMPLES.get(index) {
            self.start_match(*setting);
        }
    }

    fn draw(&mut self, draw: Draw, seed: u64) {
        match draw {
            Draw::Exercise => self.start_match(exercise_match(seed)),
            Draw::Wasteful => self.start_match(WASTEFUL_MATCH),
            Draw::Row | Draw::GreedyTrap | Draw::Seed => {}
        }
        self.take_back_chance();
    }

    fn schedule(&self) -> Option<Box<dyn Schedule>> {
        Some(Box::new(Lattice(self.setting.n)))
    }

    fn unmet_need(&self, view: View) -> Option<String> {
        let (view, sizes) = match view {
            View::Recursion => ("The call tree", 1..=SMALL_MATCH),
            View::Practice => ("Practice", 1..=MAX_PRACTICE),
            View::Table | View::Simulate | View::Challenge => return None,
        };
        Some(format!("{view} needs a match to {}", broken_bound(sizes, self.setting.n, "wins")?))
    }

    fn exercise(&self) -> Option<Rc<dyn Problem>> {
        self.unmet_need(View::Practice).is_none().then(|| Rc::new(self.solve()) as _)
    }

    fn table_name(&self) -> String {
        format!("{},{}", self.setting.n, self.setting.p)
    }

    fn worksheet(&self, seed: Option<u64>) -> Option<Worksheet> {
        let drawn = seed.map(|seed| Self {
            setting: exercise_match(seed),
            stake: 100 * (1 + seed % 9),
            ..Self::default()
        });
        let state = drawn.as_ref().unwrap_or(self);
        let solved = state.solve();
        Some(Worksheet {
            tasks: explain::paper_questions(&solved, state.stake),
            problem: Rc::new(solved),
        })
    }
}
