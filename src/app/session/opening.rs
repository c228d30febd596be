//! Replacing the input whole: from a link, an example or a draw.

use super::{Draw, Session};
use crate::random::{SHORT_SEEDS, next_seed};
use crate::state::link::{self, Opened};
use crate::state::{Frame, State, Tab};
use crate::tasks::fill::{Progress, Quiz};

const MISFIT: &str = "This link has a bad value for “progress”. It does not fit this exercise.";

impl Session {
    /// Reads a link, and checks its practice progress against its exercise.
    pub(super) fn read_link(&self, link: &str) -> Opened {
        let mut opened = link::read(link, &self.state);
        let has_progress = !opened.state.place().progress.is_empty();
        if has_progress && !progress_fits(&opened.state) {
            opened.state.place_mut().progress = Progress::default();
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
        let theme = opened.state.frame.theme.or(self.state.frame.theme);
        opened.state.frame = Frame { theme, ..self.state.frame.clone() };
        self.open_unless_bad(opened);
    }

    fn open_unless_bad(&mut self, opened: Opened) {
        if opened.faults.is_empty() {
            self.open(opened.state);
        }
        self.link_faults = opened.faults;
    }

    pub(super) fn open(&mut self, state: State) {
        self.state = state;
        self.waiting_seeks.clear();
        self.show_new_input();
    }

    pub(super) fn open_tab(&mut self, tab: Tab) {
        self.state.open_tab(tab);
        if self.state.setup().is_asleep() {
            self.state.setup_mut().wake();
            self.show_new_input();
        }
    }

    pub(super) fn open_example(&mut self, index: usize) {
        self.state.setup_mut().open_example(index);
        self.show_new_input();
    }

    /// A state that has a seed goes on to the next, so that its whole run of draws repeats.
    pub(super) fn draw(&mut self, draw: Draw, entropy: u64) {
        let place = self.state.place_mut();
        let seed = place.seed.map_or(entropy % SHORT_SEEDS, next_seed);
        if place.seed.is_some() || matches!(draw, Draw::Exercise | Draw::Seed) {
            place.seed = Some(seed);
        }
        self.state.setup_mut().draw(draw, seed);
        if draw != Draw::Seed {
            self.show_new_input();
        }
    }

    /// Fills the fields from the state, and forgets replies to the old input.
    pub(super) fn show_new_input(&mut self) {
        self.fields.show_tab(self.state.tab, &self.state);
        self.forget_replies();
        self.has_picked = false;
    }
}

/// Whether the state's progress could have come from its exercise.
fn progress_fits(state: &State) -> bool {
    let (Some(problem), place) = (state.setup().exercise(), state.place()) else { return false };
    Quiz::new(&*problem, &place.ask, &place.progress).is_some()
}
