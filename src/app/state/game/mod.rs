//! The game's tab: its row, its challenge, and what the reader can do to them.

pub(super) mod link;

use std::rc::Rc;

use dp::text::joined;
use dp::{Cell, Schedule};

use crate::problems::common::Problem;
use crate::problems::game::challenge::{Challenge, Opponent};
use crate::problems::game::examples::{self, DEFAULT_ROW, EXAMPLES};
use crate::problems::game::{
    End, MAX_MAGNITUDE, MAX_NUMBERS, SMALL_ROW, Solution, Triangle, explain,
};
use crate::read::{self, Choices, ListLimits};
use crate::state::setup::broken_bound;
use crate::state::{Draw, Remarks, Setup, TabState, View, Worksheet};

const LIMITS: ListLimits =
    ListLimits { may_be_empty: false, most: MAX_NUMBERS, magnitude: MAX_MAGNITUDE };

/// Beyond this, call numbers would not fit in 64 bits.
const MAX_TREE: usize = 60;

/// Beyond this, an exercise is too long to do by hand or for SCORM to hold.
const MAX_PRACTICE: usize = 12;

#[derive(Clone, Debug, PartialEq)]
pub struct GameTab {
    pub nums: Rc<[i64]>,
    pub challenge: Challenge,
    /// The challenge's turns up to the last one chosen by hand, even if it was taken back.
    pub by_hand: Vec<End>,
    /// Whether the challenge shows its table only to explain the selected cell.
    pub is_peeking: bool,
    pub place: TabState,
}

impl Default for GameTab {
    fn default() -> Self {
        Self {
            nums: DEFAULT_ROW.into(),
            challenge: Challenge::default(),
            by_hand: Vec::new(),
            is_peeking: false,
            place: TabState::at(DEFAULT_ROW.len(), None),
        }
    }
}

impl GameTab {
    pub fn is_full(&self) -> bool {
        self.place.step == Triangle(self.nums.len()).cell_count()
    }

    /// Starts on a new row at its base cases or, if it is long, at its answer.
    pub(super) fn start_row(&mut self, nums: Rc<[i64]>) {
        self.nums = nums;
        self.select(None);
        self.place.restart(self.nums.len());
        self.restart_challenge();
        if self.nums.len() > SMALL_ROW {
            self.finish();
        }
    }

    /// Starts on a row that was typed. A reader who had gone on to the answer sees the new one.
    pub(super) fn read_row(&mut self, text: &str, chosen: &Choices) -> Result<Remarks, String> {
        let reading = read::numbers(text, LIMITS, chosen)?;
        if *self.nums != *reading.value {
            // A table of one cell is full before any step is taken.
            let had_finished = self.is_full() && self.nums.len() > 1;
            self.start_row(reading.value.as_slice().into());
            if had_finished {
                self.finish();
            }
        }
        Ok(Remarks::on(&reading))
    }

    fn finish(&mut self) {
        self.place.step = Triangle(self.nums.len()).cell_count();
        self.place.moves = self.nums.len();
    }

    /// How many moves people make in a whole challenge.
    pub fn turns(&self) -> usize {
        self.challenge.turns(self.nums.len())
    }

    pub(super) fn restart_challenge(&mut self) {
        self.challenge.played.clear();
        self.by_hand.clear();
    }

    pub(crate) fn take(&mut self, end: End) {
        if self.challenge.played.len() < self.turns() {
            self.challenge.played.push(end);
            if !self.by_hand.starts_with(&self.challenge.played) {
                self.by_hand.clone_from(&self.challenge.played);
            }
        }
        self.select(None);
    }

    /// Replays the turns that were chosen by hand, and goes on with best moves.
    pub(crate) fn seek_turn(&mut self, turn: usize) {
        self.challenge.played.clone_from(&self.by_hand);
        self.challenge.seek(&Solution::of(self.nums.clone()), turn);
        self.select(None);
    }

    pub(super) fn select(&mut self, cell: Option<Cell>) {
        self.place.cell = cell;
        if cell.is_none() && self.is_peeking {
            self.is_peeking = false;
            self.challenge.shows_table = false;
        }
    }

    /// Shows the challenge's table at `cell`.
    pub(crate) fn inspect(&mut self, cell: Cell) {
        self.is_peeking |= !self.challenge.shows_table;
        self.challenge.shows_table = true;
        self.place.cell = Some(cell);
    }

    pub(crate) fn show_table(&mut self, shows_table: bool) {
        self.select(None);
        self.challenge.shows_table = shows_table;
    }

    pub(crate) fn set_opponent(&mut self, opponent: Opponent) {
        self.challenge.opponent = opponent;
        self.restart_challenge();
    }

    pub(crate) fn set_side(&mut self, side: usize) {
        self.challenge.side = side;
        self.restart_challenge();
    }
}

impl Setup for GameTab {
    fn open_example(&mut self, index: usize) {
        if let Some((_, nums)) = EXAMPLES.get(index) {
            self.start_row((*nums).into());
        }
    }

    fn draw(&mut self, draw: Draw, seed: u64) {
        match draw {
            Draw::Row => self.start_row(examples::random_row(seed)),
            Draw::GreedyTrap => self.start_row(examples::greedy_trap(seed, self.challenge.side)),
            Draw::Exercise => self.start_row(examples::exercise_row(seed)),
            Draw::Wasteful => self.start_row(examples::wasteful_row()),
            Draw::Seed => {}
        }
    }

    fn schedule(&self) -> Option<Box<dyn Schedule>> {
        Some(Box::new(Triangle(self.nums.len())))
    }

    fn move_count(&self) -> usize {
        self.nums.len()
    }

    fn unmet_need(&self, view: View) -> Option<String> {
        let (view, sizes) = match view {
            View::Recursion => ("The call tree", 1..=MAX_TREE),
            View::Challenge => ("The challenge", 2..=SMALL_ROW),
            View::Practice => ("Practice", 2..=MAX_PRACTICE),
            View::Table | View::Simulate => return None,
        };
        Some(format!("{view} needs a row of {}", broken_bound(sizes, self.nums.len(), "numbers")?))
    }

    fn exercise(&self) -> Option<Rc<dyn Problem>> {
        self.unmet_need(View::Practice)
            .is_none()
            .then(|| Rc::new(Solution::of(self.nums.clone())) as _)
    }

    fn table_name(&self) -> String {
        joined(self.nums.iter(), ",")
    }

    fn worksheet(&self, seed: Option<u64>) -> Option<Worksheet> {
        let solution = Solution::of(seed.map_or(self.nums.clone(), examples::exercise_row));
        Some(Worksheet { tasks: explain::paper_questions(&solution), problem: Rc::new(solution) })
    }
}
