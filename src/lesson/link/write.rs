//! Writes the screen as a link: the open tab and view, and no key that is at its default.

use super::Word;
use crate::lesson::{DEFAULT_STAKE, Frame, GameLesson, Lesson, Place, SeriesLesson, Tab, View};
use crate::practice::Kind;
use crate::scene::Zoom;
use crate::text::joined;

#[derive(Default)]
struct Query(Vec<String>);

impl Query {
    /// An empty value is left out.
    fn put(&mut self, key: &str, value: &str) {
        if !value.is_empty() {
            self.0.push(format!("{key}={value}"));
        }
    }

    fn number(&mut self, key: &str, number: u64, default: u64) {
        if number != default {
            self.put(key, &number.to_string());
        }
    }

    fn word<T: Word + Default>(&mut self, key: &str, choice: T) {
        self.put(key, if choice == T::default() { "" } else { choice.word() });
    }

    fn words<T: Word>(&mut self, key: &str, choices: &[T], separator: &str) {
        self.put(key, &joined(choices.iter().map(|choice| choice.word()), separator));
    }
}

/// The fragment, with its `#`. It holds no `%`, bracket, quote or space.
pub fn write(lesson: &Lesson) -> String {
    let mut query = Query::default();
    let (place, cell_count) = (lesson.place(), lesson.schedule().cell_count());
    let mut cell = place.cell;
    match lesson.tab {
        Tab::Game => game(&mut query, &lesson.game),
        Tab::Series => {
            // With neither `step` nor `cell`, a link opens the full lattice on its score.
            let is_on_score = place.step == cell_count && cell == Some(lesson.series.setting.score);
            let is_implied = is_on_score && place.view == View::Table;
            cell.take_if(|_| is_implied);
            series(&mut query, &lesson.series, (!is_implied).then_some(cell_count));
        }
    }
    query.word("view", place.view);
    if let Some(cell) = cell.filter(|_| matches!(place.view, View::Table | View::Challenge)) {
        query.put("cell", &cell.to_string());
    }
    shared(&mut query, place);
    frame(&mut query, &lesson.frame);
    format!("#/{}?{}", lesson.tab.word(), query.0.join("&"))
}

fn game(query: &mut Query, game: &GameLesson) {
    let n = game.nums.len();
    query.put("nums", &joined(game.nums.iter(), ","));
    match game.place.view {
        View::Table => {
            if game.moves == n {
                query.put("step", "end");
            } else {
                query.number("step", game.place.step as u64, n as u64);
                query.number("move", game.moves as u64, 0);
            }
            query.put("other", &joined(&game.detours, ","));
        }
        View::Challenge => {
            query.word("against", game.challenge.opponent);
            query.number("side", game.challenge.side as u64 + 1, 1);
            query.words("played", &game.challenge.played, "");
            query.word("table", game.challenge.shows_table);
        }
        _ => {}
    }
}

/// `last_step` is `None` when the step goes without saying.
fn series(query: &mut Query, series: &SeriesLesson, last_step: Option<usize>) {
    let setting = series.setting;
    query.put("n", &setting.n.to_string());
    query.put("p", &setting.p.to_string());
    query.put("score", &format!("{}-{}", setting.score.i, setting.score.j));
    match (series.place.view, last_step) {
        (View::Table, Some(last)) if series.place.step == last => query.put("step", "end"),
        (View::Table, Some(_)) => query.put("step", &series.place.step.to_string()),
        (View::Simulate, _) => {
            query.words("games", &series.games, "");
            query.number("runs", series.runs.unwrap_or(0).into(), 0);
        }
        _ => {}
    }
    query.word("show", series.format);
    query.word("axes", series.axes);
    query.number("stake", series.stake, DEFAULT_STAKE);
}

fn shared(query: &mut Query, place: &Place) {
    match place.view {
        View::Table => {
            query.word("by", place.by);
            query.word("asking", place.is_asking);
            query.words("more", place.aside.as_slice(), "");
            query.word("lang", place.language);
        }
        View::Recursion => {
            query.word("memo", place.is_memoised);
            match place.later_calls.checked_add(1) {
                Some(calls) => query.number("call", calls, 1),
                None => query.put("call", "end"),
            }
            query.put("open", &joined(&place.toggled_calls, ","));
        }
        View::Practice if !place.progress.is_empty() => {
            query.put("progress", &place.progress.to_string())
        }
        _ => {}
    }
    if place.ask.len() < Kind::ALL.len() {
        query.words("ask", &place.ask, ",");
    }
    match place.zoom {
        Some(Zoom::Cells) => query.put("zoom", "cells"),
        Some(Zoom::Map(level)) => query.put("zoom", &level.to_string()),
        None => {}
    }
    query.put("seed", &joined(place.seed, ""));
}

fn frame(query: &mut Query, frame: &Frame) {
    query.word("speed", frame.speed);
    query.word("pause", frame.asks_first);
    query.word("present", frame.is_presenting);
    query.word("embed", frame.is_embedded);
    query.word("tabs", frame.has_both_tabs);
    query.words("views", &frame.views, ",");
    query.word("lock", frame.is_locked);
    query.words("theme", frame.theme.as_slice(), "");
}
