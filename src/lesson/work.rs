//! The part of a lesson that is one reader's own: answers, moves and games played by hand.

use super::{Lesson, Tab, link};
use crate::practice::Progress;

impl Lesson {
    /// Whether any tab holds practice answers or hints.
    pub fn has_progress(&self) -> bool {
        Tab::ALL.into_iter().any(|tab| self.setup_of(tab).place().has_progress())
    }

    pub fn has_work(&self) -> bool {
        self.has_progress() || Tab::ALL.into_iter().any(|tab| self.setup_of(tab).has_play())
    }

    pub fn without_progress(&self) -> Self {
        let mut lesson = self.clone();
        for tab in Tab::ALL {
            let place = lesson.setup_of_mut(tab).place_mut();
            place.progress = Progress::default();
            place.drafts.clear();
        }
        lesson
    }

    /// The lesson as others should get it: no answers, and no moves or games but those on screen.
    pub fn for_others(&self) -> Self {
        let mut lesson = self.without_progress();
        lesson.setup_mut().drop_unseen_play();
        lesson
    }

    /// A link for each tab that is not open, but has been.
    pub fn other_tab_links(&self) -> Vec<String> {
        let others =
            Tab::ALL.into_iter().filter(|tab| *tab != self.tab && !self.setup_of(*tab).is_asleep());
        others.map(|tab| link::write(&Self { tab, ..self.clone() })).collect()
    }
}
