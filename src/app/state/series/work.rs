//! The work that the match's tab holds: the games that were decided by hand.

use super::SeriesTab;
use crate::state::{KeepsWork, State, View};

impl KeepsWork for SeriesTab {
    fn play_name(&self) -> &'static str {
        "my games"
    }

    fn input_name(&self) -> &'static str {
        "the match"
    }

    fn has_table_of(&self, earlier: &State) -> bool {
        let old = earlier.series.setting;
        self.setting.n == old.n && self.setting.p == old.p
    }

    fn has_start_of(&self, earlier: &State) -> bool {
        let old = earlier.series.setting;
        self.setting.n == old.n && self.setting.score == old.score
    }

    fn has_play_of(&self, earlier: &State) -> bool {
        let mut games = earlier.series.by_hand.iter().enumerate();
        games.all(|(index, chosen)| chosen.is_none() || self.by_hand.get(index) == Some(chosen))
    }

    /// Any match takes only a few keys to type.
    fn has_most_input_of(&self, _: &State) -> bool {
        true
    }

    fn has_play(&self) -> bool {
        !self.by_hand.is_empty()
    }

    fn drop_unseen_play(&mut self) {
        if self.place.view != View::Simulate {
            self.games.clear();
        }
        self.keep_by_hand(self.games.len());
    }

    fn take_input(&mut self, earlier: &State) {
        self.set_match(earlier.series.setting);
    }

    fn take_play(&mut self, earlier: &State) {
        self.by_hand.clone_from(&earlier.series.by_hand);
        self.show_games(earlier.series.games.len());
    }
}
