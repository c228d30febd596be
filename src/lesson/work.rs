//! The part of a lesson that is one reader's own: answers, moves and games played by hand.

use super::{Lesson, Tab, View, link};
use crate::practice::Progress;

impl Lesson {
    /// Whether any tab holds practice answers or hints.
    pub fn has_progress(&self) -> bool {
        !self.game.place.progress.is_empty() || !self.series.place.progress.is_empty()
    }

    pub fn has_work(&self) -> bool {
        self.has_progress()
            || !self.game.challenge.played.is_empty()
            || !self.series.games.is_empty()
    }

    pub fn without_progress(&self) -> Self {
        let mut lesson = self.clone();
        lesson.game.place.progress = Progress::default();
        lesson.series.place.progress = Progress::default();
        lesson
    }

    /// The lesson as others should get it: no answers, and no moves or games but those on screen.
    pub fn for_others(&self) -> Self {
        let mut lesson = self.without_progress();
        if self.place().view != View::Challenge {
            lesson.game.challenge.played.clear();
        }
        if self.place().view != View::Simulate {
            lesson.series.games.clear();
        }
        lesson
    }

    /// A link for each tab that is not open.
    pub fn other_tab_links(&self) -> Vec<String> {
        let others = Tab::ALL.into_iter().filter(|tab| *tab != self.tab);
        others.map(|tab| link::write(&Self { tab, ..self.clone() })).collect()
    }
}
