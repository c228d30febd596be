//! How each choice of a menu, switch or row of buttons changes the lesson.

use super::{Session, Setting};
use crate::lesson::{Lesson, Tab};
use crate::practice::{Kind, Progress};

impl Session {
    pub(super) fn set(&mut self, setting: Setting) {
        let Lesson { tab, game, series, frame } = &mut self.lesson;
        let place = if *tab == Tab::Game { &mut game.place } else { &mut series.place };
        match setting {
            Setting::By(by) => place.by = by,
            Setting::Speed(speed) => frame.speed = speed,
            Setting::Theme(theme) => frame.theme = theme,
            Setting::Presenting(is_presenting) => frame.is_presenting = is_presenting,
            Setting::AsksFirst(asks_first) => {
                (frame.asks_first, place.is_asking) = (asks_first, false)
            }
            Setting::Zoom(zoom) => place.zoom = Some(zoom),
            Setting::Aside(aside) => {
                place.aside = aside;
                self.keep_one_row_in_step();
            }
            Setting::Language(language) => place.language = language,
            Setting::Memoised(is_memoised) => {
                // The two trees number their calls differently, so only "at the end" carries over.
                let was_at_end = place.later_calls == u64::MAX;
                place.restart_recursion();
                (place.is_memoised, place.later_calls) =
                    (is_memoised, if was_at_end { u64::MAX } else { 0 });
            }
            Setting::Format(format) => series.format = format,
            Setting::Axes(axes) => series.axes = axes,
            Setting::Runs(runs) => series.runs = Some(runs),
            Setting::Opponent(opponent) => {
                (game.challenge.opponent, game.challenge.played) = (opponent, Vec::new())
            }
            Setting::Side(side) => {
                (game.challenge.side, game.challenge.played) = (side, Vec::new())
            }
            Setting::ShowsTable(shows_table) => {
                (game.challenge.shows_table, place.cell) = (shows_table, None)
            }
            Setting::Asks(kind, is_asked) => {
                let stays = |other: &Kind| {
                    if *other == kind { is_asked } else { place.ask.contains(other) }
                };
                let ask: Vec<Kind> = Kind::ALL.into_iter().filter(stays).collect();
                if ask.iter().any(|kind| *kind != Kind::Move || *tab == Tab::Game) {
                    (place.ask, place.progress) = (ask, Progress::default());
                }
            }
        }
    }
}
