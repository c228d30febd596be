//! The simulated match. The seed decides each game, except those that the reader decides by hand.

use dp::Side;

use super::SeriesTab;

impl SeriesTab {
    /// How the seed alone would decide each game that might be played.
    pub(super) fn games_by_chance(&self) -> Vec<Side> {
        self.setting.games_by_chance(self.place.seed_or_default())
    }

    /// Every game up to the one that ends the match.
    pub(crate) fn whole_match(&self) -> Vec<Side> {
        let mut games = self.games_by_chance();
        for (game, chosen) in games.iter_mut().zip(&self.by_hand) {
            *game = chosen.unwrap_or(*game);
        }
        games.truncate(self.setting.walk(&games).len() - 1);
        games
    }

    /// Puts the first `count` games on screen.
    pub(crate) fn show_games(&mut self, count: usize) {
        self.games = self.whole_match();
        self.games.truncate(count);
    }

    /// Decides the next game, unless the match is over.
    pub(crate) fn win(&mut self, winner: Side) {
        let index = self.games.len();
        let Some(&planned) = self.whole_match().get(index) else { return };
        if planned != winner {
            // Games that were taken back belong to a match that went another way.
            self.keep_by_hand(index);
        }
        self.choose(index, winner);
        self.games.push(winner);
    }

    /// Notes that the game at `index` was decided by hand.
    pub(super) fn choose(&mut self, index: usize, winner: Side) {
        if self.by_hand.len() <= index {
            self.by_hand.resize(index + 1, None);
        }
        self.by_hand[index] = Some(winner);
    }

    /// Forgets the choices that come after the first `count` games.
    pub(crate) fn keep_by_hand(&mut self, count: usize) {
        self.by_hand.truncate(count);
        while self.by_hand.last() == Some(&None) {
            self.by_hand.pop();
        }
    }

    pub(crate) fn restart_games(&mut self) {
        self.games.clear();
        self.by_hand.clear();
    }

    /// Whether every game that was decided by hand in `earlier` still is.
    pub(crate) fn has_games_of(&self, earlier: &Self) -> bool {
        let mut games = earlier.by_hand.iter().enumerate();
        games.all(|(index, chosen)| chosen.is_none() || self.by_hand.get(index) == Some(chosen))
    }

    /// Goes back to before the first game that chance decided, because its luck has changed.
    pub(super) fn take_back_chance(&mut self) {
        self.games.truncate(self.by_hand.iter().take_while(|game| game.is_some()).count());
    }
}
