//! The work that the match's tab holds: the games that were decided by hand.

use super::SeriesTab;
use crate::state::{KeepsInput, State, View};

impl KeepsInput for SeriesTab {
    fn input_name(&self) -> &'static str {
        "the match"
    }

    fn has_table_of(&self, earlier: &State) -> bool {
        let old = earlier.series.setting;
        self.setting.n == old.n && self.setting.p == old.p
    }

    /// Any match takes only a few keys to type.
    fn has_most_input_of(&self, _: &State) -> bool {
        true
    }

    fn take_input(&mut self, earlier: &State) {
        self.set_match(earlier.series.setting);
    }
}

impl SeriesTab {
    /// Whether play starts from the same position, so that it carries over.
    pub(crate) fn has_start_of(&self, earlier: &Self) -> bool {
        let old = earlier.setting;
        self.setting.n == old.n && self.setting.score == old.score
    }

    /// Whether all that was played by hand is still here.
    pub(crate) fn has_play_of(&self, earlier: &Self) -> bool {
        let mut games = earlier.by_hand.iter().enumerate();
        games.all(|(index, chosen)| chosen.is_none() || self.by_hand.get(index) == Some(chosen))
    }

    /// Forgets the play that is not on screen: all of it, unless its view is open.
    pub(crate) fn drop_unseen_play(&mut self) {
        if self.place.view != View::Simulate {
            self.games.clear();
        }
        self.keep_by_hand(self.games.len());
    }

    pub(crate) fn take_play(&mut self, earlier: &Self) {
        self.by_hand.clone_from(&earlier.by_hand);
        self.show_games(earlier.games.len());
    }
}
