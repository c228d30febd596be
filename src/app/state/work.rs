//! The part of a state that is one reader's own: answers, moves and games played by hand.

use super::{State, Tab, link};

impl State {
    /// Whether any tab holds practice answers or hints.
    pub fn has_progress(&self) -> bool {
        Tab::ALL.into_iter().any(|tab| self.setup_of(tab).place().drafts.is_begun())
    }

    pub fn has_work(&self) -> bool {
        self.has_progress() || Tab::ALL.into_iter().any(|tab| self.setup_of(tab).has_play())
    }

    pub fn without_progress(&self) -> Self {
        let mut state = self.clone();
        for tab in Tab::ALL {
            state.setup_of_mut(tab).place_mut().drafts.clear();
        }
        state
    }

    /// The state as others should get it: no answers, and no moves or games but those on screen.
    pub fn for_others(&self) -> Self {
        let mut state = self.without_progress();
        state.setup_mut().drop_unseen_play();
        state
    }

    /// A link for each tab that is not open, but has been.
    pub fn other_tab_links(&self) -> Vec<String> {
        let others =
            Tab::ALL.into_iter().filter(|tab| *tab != self.tab && !self.setup_of(*tab).is_asleep());
        others.map(|tab| link::write(&Self { tab, ..self.clone() })).collect()
    }
}
