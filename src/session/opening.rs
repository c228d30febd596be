//! Replacing the input whole: from a link, an example or a draw.

use super::{Draw, Session};
use crate::lesson::link::{self, Opened};
use crate::lesson::{Frame, Lesson, Tab};
use crate::practice::{Progress, Quiz};
use crate::random::{SHORT_SEEDS, next_seed};

const MISFIT: &str = "This link has a bad value for “progress”. It does not fit this exercise.";

impl Session {
    /// Reads a link, and checks its practice progress against its exercise.
    pub(super) fn read_link(&self, link: &str) -> Opened {
        let mut opened = link::read(link, &self.lesson);
        let has_progress = !opened.lesson.place().progress.is_empty();
        if has_progress && !progress_fits(&opened.lesson) {
            opened.lesson.place_mut().progress = Progress::default();
            opened.faults.push(MISFIT.into());
        }
        opened
    }

    /// Opens a link, unless it has a fault.
    pub(super) fn follow_link(&mut self, link: &str) {
        let opened = self.read_link(link);
        self.open_unless_bad(opened);
    }

    /// The same, but the frame stays as it is, unless the link names a theme.
    pub(super) fn load_link(&mut self, link: &str) {
        let mut opened = self.read_link(link);
        let theme = opened.lesson.frame.theme.or(self.lesson.frame.theme);
        opened.lesson.frame = Frame { theme, ..self.lesson.frame.clone() };
        self.open_unless_bad(opened);
    }

    fn open_unless_bad(&mut self, opened: Opened) {
        if opened.faults.is_empty() {
            self.open(opened.lesson);
        }
        self.link_faults = opened.faults;
    }

    pub(super) fn open(&mut self, lesson: Lesson) {
        self.lesson = lesson;
        self.waiting_seeks.clear();
        self.show_new_input();
    }

    pub(super) fn open_tab(&mut self, tab: Tab) {
        self.lesson.open_tab(tab);
        if self.lesson.setup().is_asleep() {
            self.lesson.setup_mut().wake();
            self.show_new_input();
        }
    }

    pub(super) fn open_example(&mut self, index: usize) {
        self.lesson.setup_mut().open_example(index);
        self.show_new_input();
    }

    /// A lesson that has a seed goes on to the next, so that its whole run of draws repeats.
    pub(super) fn draw(&mut self, draw: Draw, entropy: u64) {
        let place = self.lesson.place_mut();
        let seed = place.seed.map_or(entropy % SHORT_SEEDS, next_seed);
        if place.seed.is_some() || matches!(draw, Draw::Exercise | Draw::Seed) {
            place.seed = Some(seed);
        }
        self.lesson.setup_mut().draw(draw, seed);
        if draw != Draw::Seed {
            self.show_new_input();
        }
    }

    /// Fills the fields from the lesson, and forgets replies to the old input.
    pub(super) fn show_new_input(&mut self) {
        self.fields.show_tab(self.lesson.tab, &self.lesson);
        self.forget_replies();
        self.has_picked = false;
    }
}

/// Whether the lesson's progress could have come from its exercise.
fn progress_fits(lesson: &Lesson) -> bool {
    let (Some(problem), place) = (lesson.setup().exercise(), lesson.place()) else { return false };
    Quiz::new(&*problem, &place.ask, &place.progress).is_some()
}
