//! How each choice of a menu, switch or row of buttons changes the lesson.

use super::{Action, Session, Setting};
use crate::lesson::View;
use crate::listing::Stage;
use crate::practice::{Kind, Progress};

impl Session {
    pub(super) fn set(&mut self, setting: Setting) {
        let lesson = &mut self.lesson;
        match setting {
            Setting::Speed(speed) => lesson.frame.speed = speed,
            Setting::Theme(theme) => lesson.frame.theme = theme,
            Setting::Presenting(is_presenting) => lesson.frame.is_presenting = is_presenting,
            Setting::AsksFirst(asks_first) => {
                lesson.frame.asks_first = asks_first;
                lesson.place_mut().is_asking = false;
            }
            Setting::LineByLine(is_on) => lesson.place_mut().revealed_lines = is_on.then_some(0),
            Setting::By(by) => lesson.place_mut().by = by,
            Setting::Zoom(zoom) => lesson.place_mut().zoom = Some(zoom),
            Setting::Aside(Some(aside)) if !lesson.setup().asides().contains(&aside) => {}
            Setting::Aside(aside) => lesson.place_mut().aside = aside,
            Setting::Language(language) => lesson.place_mut().language = language,
            Setting::Stage(stage) => self.set_stage(stage),
            Setting::Memoised(is_memoised) => self.set_memoised(is_memoised),
            Setting::Asks(kind, is_asked) => self.set_asks(kind, is_asked),
            Setting::Format(_)
            | Setting::Axes(_)
            | Setting::Runs(_)
            | Setting::Opponent(_)
            | Setting::Side(_)
            | Setting::Editing(_)
            | Setting::ShowsTable(_) => {
                lesson.setup_mut().act(&Action::Set(setting));
            }
        }
    }

    /// Beside the call tree, the two recursive stages are the Memoise switch by another name.
    fn set_stage(&mut self, stage: Stage) {
        let place = self.lesson.place();
        let is_memoised = stage == Stage::Memoised;
        if place.view == View::Recursion
            && stage != Stage::Table
            && place.is_memoised != is_memoised
        {
            self.set_memoised(is_memoised);
        }
        let place = self.lesson.place_mut();
        place.chosen_stage = None;
        if place.stage() != stage {
            place.chosen_stage = Some(stage);
        }
    }

    /// The two trees number their calls differently, so the reader's call is found by its path.
    fn set_memoised(&mut self, is_memoised: bool) {
        let later_calls = self.lesson.place().later_calls;
        let is_under_way = later_calls != 0 && later_calls != u64::MAX;
        let tree = if is_under_way { self.call_tree() } else { None };
        let place = self.lesson.place_mut();
        place.restart_recursion();
        place.is_memoised = is_memoised;
        place.chosen_stage = None;
        if later_calls == u64::MAX {
            place.later_calls = u64::MAX;
        } else if let Some(old) = tree
            && let Some(new) = self.call_tree()
        {
            self.lesson.place_mut().later_calls = new.follow(&old.path(later_calls)).number;
        }
    }

    /// Starts again with other kinds of question, unless none would be left.
    fn set_asks(&mut self, kind: Kind, is_asked: bool) {
        let available = self.lesson.setup().question_kinds();
        let place = self.lesson.place_mut();
        let stays =
            |other: &Kind| if *other == kind { is_asked } else { place.ask.contains(other) };
        let ask: Vec<Kind> = Kind::ALL.into_iter().filter(stays).collect();
        if ask != place.ask && ask.iter().any(|kind| available.contains(kind)) {
            place.ask = ask;
            place.progress = Progress::default();
        }
    }
}
