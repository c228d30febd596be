//! The work that the game's tab holds: a long row, and the moves of a challenge.

use super::GameTab;
use crate::state::{KeepsInput, State, View};

/// Up to this many numbers are easily typed again.
const FEW_NUMBERS: usize = 20;

impl KeepsInput for GameTab {
    fn input_name(&self) -> &'static str {
        "the long row"
    }

    fn has_table_of(&self, earlier: &State) -> bool {
        self.nums == earlier.game.nums
    }

    /// An edit in one spot keeps both ends of the row.
    fn has_most_input_of(&self, earlier: &State) -> bool {
        let (old, new) = (earlier.game.nums.iter(), self.nums.iter());
        let head = old.clone().zip(new.clone()).take_while(|(old, new)| old == new).count();
        let tail = old.rev().zip(new.rev()).take_while(|(old, new)| old == new).count();
        earlier.game.nums.len() <= (head + tail).min(self.nums.len()) + FEW_NUMBERS
    }

    fn take_input(&mut self, earlier: &State) {
        if !self.has_table_of(earlier) {
            self.start_row(earlier.game.nums.clone());
        }
    }
}

impl GameTab {
    /// Whether play starts from the same position, so that it carries over.
    pub(crate) fn has_start_of(&self, earlier: &Self) -> bool {
        let old = &earlier.challenge;
        self.nums == earlier.nums
            && self.challenge.opponent == old.opponent
            && self.challenge.side == old.side
    }

    /// Whether all that was played by hand is still here.
    pub(crate) fn has_play_of(&self, earlier: &Self) -> bool {
        self.by_hand.starts_with(&earlier.by_hand)
    }

    /// Forgets the play that is not on screen: all of it, unless its view is open.
    pub(crate) fn drop_unseen_play(&mut self) {
        if self.place.view != View::Challenge {
            self.challenge.played.clear();
        }
        self.by_hand.truncate(self.challenge.played.len());
    }

    pub(crate) fn take_play(&mut self, earlier: &Self) {
        let shows_table = self.challenge.shows_table;
        self.challenge.clone_from(&earlier.challenge);
        self.challenge.shows_table = shows_table;
        self.by_hand.clone_from(&earlier.by_hand);
    }
}
