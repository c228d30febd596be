//! Keeps every tab's solution up to date, and does what had to wait for one.

use super::Session;
use crate::lesson::{Lesson, Solving, Tab, link};
use crate::problems::game::GameSolving;
use crate::problems::series::SeriesSolving;

pub struct Solutions {
    pub game: GameSolving,
    pub series: SeriesSolving,
}

impl Solutions {
    pub fn new(lesson: &Lesson) -> Self {
        Self { game: GameSolving::new(&lesson.game), series: SeriesSolving::new(&lesson.series) }
    }

    pub fn of(&self, tab: Tab) -> &dyn Solving {
        match tab {
            Tab::Game => &self.game,
            Tab::Series => &self.series,
        }
    }

    fn of_mut(&mut self, tab: Tab) -> &mut dyn Solving {
        match tab {
            Tab::Game => &mut self.game,
            Tab::Series => &mut self.series,
        }
    }
}

impl Session {
    /// Whether the open tab's solution is behind its input.
    pub(super) fn is_waiting(&self) -> bool {
        self.solutions.of(self.lesson.tab).progress().is_some()
    }

    /// Brings the solutions up to date with the lesson, or starts to.
    pub(super) fn solve(&mut self) {
        for tab in Tab::ALL {
            self.solutions.of_mut(tab).follow(&self.lesson);
        }
    }

    /// One more slice of solving.
    pub(super) fn work(&mut self) {
        for tab in Tab::ALL {
            self.solutions.of_mut(tab).work(&mut self.lesson);
        }
        if self.is_waiting() {
            return;
        }
        if self.lesson.setup().is_size_known()
            && let Some(query) = self.unread_position.take()
        {
            self.link_faults.extend(link::read_position(query, self.lesson.setup_mut()));
        }
        for seek in std::mem::take(&mut self.waiting_seeks) {
            self.seek(seek);
        }
    }
}
