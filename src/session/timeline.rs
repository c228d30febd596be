//! The one player. Each view lays its steps out as positions from 0 to a length.

use super::Session;
use super::screen::unmet_need;
use crate::dp::Schedule;
use crate::lesson::{By, Tab, View};
use crate::problems::series::Lattice;
use crate::text::grouped;

/// More marks than this would run together.
const MAX_MARKS: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Seek {
    First,
    Previous,
    Next,
    Last,
    To(u64),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Timeline {
    pub position: u64,
    pub length: u64,
    /// Positions at which to mark the scrubber.
    pub marks: Vec<u64>,
    /// "Diagonal 4 of 7".
    pub label: String,
}

impl Timeline {
    /// Steps that are all alike. The first is on screen from the start if `first` is 1.
    pub fn of(noun: &str, first: u64, position: u64, length: u64) -> Self {
        let marks = if length <= MAX_MARKS as u64 { (1..length).collect() } else { Vec::new() };
        Self {
            position,
            length,
            marks,
            label: format!("{noun} {} of {}", grouped(position + first), grouped(length + first)),
        }
    }
}

impl Session {
    /// `None` where there is nothing to step: in practice, while solving, and past a view's size.
    pub fn timeline(&self) -> Option<Timeline> {
        let (lesson, place) = (&self.lesson, self.lesson.place());
        if unmet_need(lesson, place.view).is_some() {
            return None;
        }
        let problem = self.problem()?;
        Some(match place.view {
            View::Table => self.table_timeline(problem.schedule()),
            View::Recursion => {
                let last = self.call_tree()?.root().size - 1;
                Timeline::of("Call", 1, place.later_calls.min(last), last)
            }
            View::Challenge => {
                let challenge = &lesson.game.challenge;
                Timeline::of(
                    "Turn",
                    0,
                    challenge.played.len() as u64,
                    challenge.turns(lesson.game.nums.len()) as u64,
                )
            }
            View::Simulate => {
                let (setting, games) = (lesson.series.setting, &lesson.series.games);
                let is_over = setting
                    .walk(games)
                    .last()
                    .is_some_and(|score| Lattice(setting.n).is_over(*score));
                let (played, length) =
                    (games.len() as u64, if is_over { games.len() } else { setting.longest() });
                let label = format!("Game {}", grouped(played));
                Timeline { label, ..Timeline::of("Game", 0, played, length as u64) }
            }
            View::Practice => return None,
        })
    }

    /// The fill, by diagonal or by cell, and then the game's moves.
    fn table_timeline(&self, order: &dyn Schedule) -> Timeline {
        let place = self.lesson.place();
        let (moves, all_moves) = self.moves();
        let (filled, fill_length, noun) = match place.by {
            By::Stage => (order.full_stages(place.step), order.stages(), "Diagonal"),
            By::Cell => (place.step, order.cell_count(), "Cell"),
        };
        let every = order.stages().div_ceil(MAX_MARKS);
        let mark =
            |diagonal: usize| if place.by == By::Cell { order.stage_start(diagonal) } else { diagonal } as u64;
        let marks =
            (every..order.stages()).step_by(every).chain([order.stages()]).map(mark).collect();
        let begun = order
            .filled_last(place.step)
            .and_then(|cell| order.place(cell))
            .map_or(0, |(diagonal, _)| diagonal + 1);
        let label = match (moves, place.by) {
            (0, By::Stage) => format!("{noun} {} of {}", grouped(begun), grouped(fill_length)),
            (0, By::Cell) => format!("{noun} {} of {}", grouped(filled), grouped(fill_length)),
            _ => format!("Move {} of {}", grouped(moves), grouped(all_moves)),
        };
        Timeline {
            position: (filled + moves) as u64,
            length: (fill_length + all_moves) as u64,
            marks,
            label,
        }
    }

    /// The optimal moves shown, and how many there are.
    fn moves(&self) -> (usize, usize) {
        let game = &self.lesson.game;
        if self.lesson.tab == Tab::Game { (game.moves, game.nums.len()) } else { (0, 0) }
    }

    /// Whether the player can go any further that way.
    pub fn can_seek(&self, seek: Seek) -> bool {
        let place = self.lesson.place();
        self.timeline().is_some_and(|timeline| match seek {
            Seek::First | Seek::Previous => {
                timeline.position > 0 || (place.view == View::Table && place.step > 0)
            }
            Seek::Next | Seek::Last => timeline.position < timeline.length,
            Seek::To(_) => true,
        })
    }

    pub(super) fn seek(&mut self, seek: Seek) {
        let Some(Timeline { position, length, .. }) = self.timeline() else { return };
        let (order, place) = (self.lesson.schedule(), self.lesson.place());
        let is_table = place.view == View::Table;
        let is_between_stops =
            place.by == By::Stage && order.stage_start(order.full_stages(place.step)) < place.step;
        let is_worth_asking =
            is_table && self.lesson.frame.asks_first && place.step >= order.base_count();
        let target = match seek {
            Seek::First => 0,
            Seek::Previous if is_table && (place.is_asking || is_between_stops) => position,
            Seek::Previous => position.saturating_sub(1),
            Seek::Next if position == length => return,
            Seek::Next if is_worth_asking && !place.is_asking => {
                let place = self.lesson.place_mut();
                return (place.is_asking, place.cell) = (true, None);
            }
            Seek::Next => position + 1,
            Seek::Last => length,
            Seek::To(target) => target.min(length),
        };
        self.go_to(target, length, &*order);
        if seek == Seek::Last && is_table && self.lesson.tab == Tab::Series {
            self.lesson.series.place.cell = Some(self.lesson.series.setting.score);
        }
    }

    fn go_to(&mut self, position: u64, length: u64, order: &dyn Schedule) {
        let (game, tab) = (self.game().cloned(), self.lesson.tab);
        let place = self.lesson.place_mut();
        (place.cell, place.is_asking) = (None, false);
        let (seed, index) = (place.seed_or_default(), position as usize);
        match (place.view, game) {
            (View::Table, _) => {
                let fill_length =
                    if place.by == By::Cell { order.cell_count() } else { order.stages() };
                let filled = index.min(fill_length);
                place.step = if place.by == By::Cell { filled } else { order.stage_start(filled) };
                if tab == Tab::Game {
                    self.lesson.game.moves = index - filled;
                }
            }
            (View::Recursion, _) => {
                place.later_calls = if position == length { u64::MAX } else { position }
            }
            (View::Challenge, Some(game)) => self.lesson.game.challenge.seek(&game.solution, index),
            (View::Simulate, _) => {
                self.lesson.series.setting.seek(&mut self.lesson.series.games, index, seed)
            }
            _ => {}
        }
    }
}
