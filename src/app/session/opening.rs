//! Replacing the input whole: from a link, an example, a draw or Undo.

use super::{Draw, Session};
use crate::random::{SHORT_SEEDS, next_seed};
use crate::state::link::{self, Opened};
use crate::state::{Frame, State, Tab};

impl Session {
    /// Opens a link in the frame as it is, unless the link names a theme.
    pub(super) fn load_link(&mut self, link: &str) {
        let mut opened = link::open(link, &self.state);
        let theme = opened.state.frame.theme.or(self.state.frame.theme);
        opened.state.frame = Frame { theme, ..self.state.frame.clone() };
        self.open_unless_bad(opened);
    }

    pub(super) fn open_unless_bad(&mut self, opened: Opened) {
        if opened.faults.is_empty() {
            self.open(opened.state);
        }
        self.link_faults = opened.faults;
    }

    pub(super) fn open(&mut self, state: State) {
        self.state = state;
        self.waiting_seeks.clear();
        self.show_new_input();
        self.scroll_to = self.recurrence_span();
    }

    pub(super) fn open_tab(&mut self, tab: Tab) {
        self.state.open_tab(tab);
        if tab == Tab::Program && self.state.program.is_empty() {
            self.state.program.wake();
            self.show_new_input();
        }
    }

    pub(super) fn open_example(&mut self, index: usize) {
        match self.state.tab {
            Tab::Code if self.state.frame.is_locked => {}
            Tab::Code => self.state.code.start_example(index),
            _ => self.state.setup_mut().open_example(index),
        }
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

    /// What [`super::Action::Undo`] would do, in the words for its button.
    pub fn undo_offer(&self) -> Option<String> {
        self.lost_work.offer(&self.state)
    }

    pub(super) fn undo(&mut self) {
        if let Some(index) = self.lost_work.on_offer(&self.state) {
            self.bring_back(index);
        }
    }

    pub(super) fn bring_back(&mut self, index: usize) {
        let source = self.state.code.source().to_owned();
        let progress = self.state.place().drafts.fill.clone();
        if self.lost_work.bring_back(index, &mut self.state) {
            // The place that comes back is no place in the table on screen.
            if self.state.code.source() != source {
                self.code_solving = Default::default();
            }
            self.show_new_input();
            self.answers_given += u64::from(self.state.place().drafts.fill != progress);
        }
    }

    /// Fills the fields from the state, and forgets replies to the old input.
    pub(super) fn show_new_input(&mut self) {
        self.fields.show(&self.state);
        self.forget_replies();
        self.has_picked = false;
    }
}
