//! Inputs that the app supplies: its examples, and those drawn by chance.

use super::{Draw, Session};
use crate::dp::Schedule;
use crate::lesson::Tab;
use crate::problems::series::examples::Match;
use crate::problems::{game, series};
use crate::random::{SHORT_SEEDS, next_seed};

impl Session {
    pub(super) fn open_example(&mut self, index: usize) {
        match (
            self.lesson.tab,
            game::examples::EXAMPLES.get(index),
            series::examples::EXAMPLES.get(index),
        ) {
            (Tab::Game, Some((_, nums)), _) => self.lesson.game.set_row((*nums).into(), false),
            (Tab::Series, _, Some((_, setting))) => self.open_match(*setting),
            _ => return,
        }
        self.fields.show_tab(self.lesson.tab, &self.lesson);
    }

    fn open_match(&mut self, setting: Match) {
        let series = &mut self.lesson.series;
        series.set_match(setting);
        series.place.restart(series::Lattice(setting.n).cell_count());
        series.place.cell = Some(setting.score);
    }

    pub(super) fn draw(&mut self, draw: Draw, entropy: u64) {
        let (tab, place) = (self.lesson.tab, self.lesson.place_mut());
        let seed = place.seed.map_or(entropy % SHORT_SEEDS, next_seed);
        if place.seed.is_some() || matches!(draw, Draw::Exercise | Draw::Seed) {
            place.seed = Some(seed);
        }
        let game = &mut self.lesson.game;
        match (draw, tab) {
            (Draw::Seed, _) => return self.lesson.series.games.clear(),
            (Draw::Row, _) => game.set_row(game::examples::random_row(seed), false),
            (Draw::GreedyTrap, _) => {
                game.set_row(game::examples::greedy_trap(seed, game.challenge.side), false)
            }
            (Draw::Exercise, Tab::Game) => game.set_row(game::examples::exercise_row(seed), false),
            (Draw::Exercise, Tab::Series) => {
                self.open_match(series::examples::exercise_match(seed))
            }
        }
        self.feedback = None;
        self.fields.show_tab(self.lesson.tab, &self.lesson);
    }
}
