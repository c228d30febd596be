//! How each choice of a menu, switch or row of buttons changes the state.

use dp::listing::Stage;

use super::{Session, Setting};
use crate::state::{Aside, By, Tab, View};
use crate::tasks::fill::{Ask, QuizProgress};

impl Session {
    pub(super) fn set(&mut self, setting: Setting) {
        let state = &mut self.state;
        match setting {
            Setting::Speed(speed) => state.frame.speed = speed,
            Setting::Theme(theme) => state.frame.theme = theme,
            Setting::Presenting(is_presenting) => state.frame.is_presenting = is_presenting,
            Setting::AsksFirst(asks_first) => {
                state.frame.asks_first = asks_first;
                state.place_mut().is_asking = false;
            }
            Setting::LineByLine(is_on) => state.place_mut().revealed_lines = is_on.then_some(0),
            Setting::ShowsGraph(shows_graph) => state.place_mut().shows_graph = shows_graph,
            Setting::By(by) if state.tab.has_program() => {
                state.program_tab_mut().chosen_by = Some(by)
            }
            Setting::By(by) => state.place_mut().by = by,
            Setting::Zoom(zoom) => state.place_mut().zoom = Some(zoom),
            Setting::Aside(Some(aside)) if !state.tab.offer().asides.contains(&aside) => {}
            Setting::Aside(aside) if state.tab.has_program() => self.set_program_aside(aside),
            Setting::Aside(aside) => state.place_mut().aside = aside,
            Setting::Language(_) if state.tab == Tab::Code && state.frame.is_locked => {}
            Setting::Language(language) if state.tab == Tab::Code => {
                state.code.choose_language(language)
            }
            Setting::Language(language) => state.place_mut().language = language,
            Setting::Stage(stage) => self.set_stage(stage),
            Setting::Memoised(is_memoised) => self.set_memoised(is_memoised),
            Setting::Asks(kind, is_asked) => self.set_asks(kind, is_asked),
            Setting::Format(format) => state.series.format = format,
            Setting::Axes(axes) => state.series.axes = axes,
            Setting::Runs(runs) => state.series.runs = Some(runs),
            Setting::Opponent(opponent) => state.game.set_opponent(opponent),
            Setting::Side(side) => state.game.set_side(side),
            Setting::ShowsTable(shows_table) => state.game.show_table(shows_table),
            Setting::Solves(entry) => state.code.solves = entry,
            Setting::Table(index) => self.choose_table(index),
        }
    }

    /// One row may fill the table in an order of its own.
    fn set_program_aside(&mut self, aside: Option<Aside>) {
        if aside == Some(Aside::OneRow) {
            if !self.asides().contains(&Aside::OneRow) {
                return;
            }
            // The way that the row is swept shows only cell by cell.
            self.state.program_tab_mut().chosen_by = Some(By::Cell);
        }
        let old = self.problem();
        self.state.place_mut().aside = aside;
        if let (Some(old), Some(new)) = (old, self.problem())
            && old.identity() != new.identity()
        {
            self.state.place_mut().reorder(old.schedule(), new.schedule());
        }
    }

    /// Beside the call tree, the two recursive stages are the Memoise switch by another name.
    fn set_stage(&mut self, stage: Stage) {
        let place = self.state.place();
        let is_memoised = stage == Stage::Memoised;
        if place.view == View::Recursion
            && stage != Stage::Table
            && place.is_memoised != is_memoised
        {
            self.set_memoised(is_memoised);
        }
        let place = self.state.place_mut();
        place.chosen_stage = None;
        if place.stage() != stage {
            place.chosen_stage = Some(stage);
        }
    }

    /// The two trees number their calls differently, so the reader's call is found by its path.
    fn set_memoised(&mut self, is_memoised: bool) {
        let later_calls = self.state.place().later_calls;
        let is_under_way = later_calls != 0 && later_calls != u64::MAX;
        let tree = if is_under_way { self.call_tree() } else { None };
        let place = self.state.place_mut();
        place.restart_recursion();
        place.is_memoised = is_memoised;
        place.chosen_stage = None;
        if later_calls == u64::MAX {
            place.later_calls = u64::MAX;
        } else if let Some(old) = tree
            && let Some(new) = self.call_tree()
        {
            self.state.place_mut().later_calls = new.follow(&old.path(later_calls)).number;
        }
    }

    /// Starts again with other kinds of question, unless none would be left.
    fn set_asks(&mut self, kind: Ask, is_asked: bool) {
        let available = self.state.tab.offer().question_kinds;
        let place = self.state.place_mut();
        let stays = |other: &Ask| {
            if *other == kind { is_asked } else { place.ask.contains(other) }
        };
        let ask: Vec<Ask> = Ask::ALL.into_iter().filter(stays).collect();
        if ask != place.ask && ask.iter().any(|kind| available.contains(kind)) {
            place.ask = ask;
            place.drafts.fill = QuizProgress::default();
        }
    }
}
