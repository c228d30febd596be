//! The part of a state that is one reader's own: answers, moves and games played by hand.

use super::{State, Tab, link};

impl State {
    /// Whether any tab holds practice answers or hints.
    pub fn has_progress(&self) -> bool {
        Tab::ALL.into_iter().any(|tab| self.place_of(tab).drafts.is_begun())
    }

    pub fn has_work(&self) -> bool {
        self.has_progress() || !self.game.by_hand.is_empty() || !self.series.by_hand.is_empty()
    }

    pub fn without_progress(&self) -> Self {
        let mut state = self.clone();
        for tab in Tab::ALL {
            state.place_of_mut(tab).drafts.clear();
        }
        state
    }

    /// The state as others should get it: no answers, and no moves or games but those on screen.
    pub fn for_others(&self) -> Self {
        let mut state = self.without_progress();
        match self.tab {
            Tab::Game => state.game.drop_unseen_play(),
            Tab::Series => state.series.drop_unseen_play(),
            Tab::Program => {}
        }
        state
    }

    /// A link for each tab that is not open, but has been.
    pub fn other_tab_links(&self) -> Vec<String> {
        let was_opened = |tab: &Tab| *tab != Tab::Program || !self.program.is_asleep();
        let others = Tab::ALL.into_iter().filter(|tab| *tab != self.tab).filter(was_opened);
        others.map(|tab| link::write(&Self { tab, ..self.clone() })).collect()
    }
}
