//! Reads a link. Every bad value is reported by its key, and the rest of the link still counts.

use percent_encoding::percent_decode_str;

use super::Word;
use crate::dp::{Cell, Schedule};
use crate::lesson::{
    Aside, DEFAULT_STAKE, Frame, GameLesson, Lesson, Place, SeriesLesson, Tab, View,
};
use crate::practice::{Kind, Progress};
use crate::problems::game::examples::{DEFAULT_ROW, exercise_row};
use crate::problems::game::{self, Triangle};
use crate::problems::series::examples::{DEFAULT_MATCH, Match, exercise_match};
use crate::problems::series::simulate::BATCH_SIZES;
use crate::problems::series::{self, Lattice};
use crate::scene::Zoom;
use crate::text::grouped;
use crate::text::typed::{MAX_TEXT_BYTES, TOO_MUCH_TEXT, count, pair, quoted};

/// More calls than anyone opens by hand, and few enough to draw at once.
const MAX_TOGGLED_CALLS: usize = 500;

pub struct Opened {
    /// With defaults in place of bad values.
    pub lesson: Lesson,
    pub faults: Vec<String>,
}

/// Reads the fragment of `link` over `current`, whose other tab is kept.
pub fn read(link: &str, current: &Lesson) -> Opened {
    let mut lesson = current.clone();
    if link.len() > MAX_TEXT_BYTES {
        return Opened {
            lesson,
            faults: vec![format!("This link cannot be read. {TOO_MUCH_TEXT}")],
        };
    }
    // Twice, because some hosts encode a link that is encoded already.
    let decode = |text: &str| percent_decode_str(text).decode_utf8_lossy().into_owned();
    let fragment = decode(&decode(
        &link.split_once('#').map_or(link, |(_, fragment)| fragment).replace('+', " "),
    ));
    let (route, pairs) = fragment.split_once('?').unwrap_or((&fragment, ""));
    let mut query =
        Query { pairs: pairs.split('&').filter_map(key_and_value).collect(), faults: Vec::new() };

    lesson.tab = match route.trim_matches(['/', ' ']) {
        "" => Tab::Game,
        route => word(route).unwrap_or_else(|_| {
            query.faults.push(format!(
                "This link asks for the tab {}, but the tabs are game and series.",
                quoted(route)
            ));
            Tab::Game
        }),
    };
    lesson.frame = query.frame();
    let place = query.place(lesson.tab, &lesson.frame);
    match lesson.tab {
        Tab::Game => lesson.game = query.game(place),
        Tab::Series => lesson.series = query.series(place),
    }
    Opened { lesson, faults: query.faults }
}

/// `amp;` is what is left of a link that was escaped for HTML once too often.
fn key_and_value(pair: &str) -> Option<(&str, &str)> {
    pair.trim_start_matches("amp;").split_once('=')
}

struct Query<'a> {
    pairs: Vec<(&'a str, &'a str)>,
    faults: Vec<String>,
}

impl<'a> Query<'a> {
    /// If a key is repeated the last counts, so appending one overrides it.
    fn text(&self, key: &str) -> Option<&'a str> {
        self.pairs.iter().rev().find(|(name, _)| *name == key).map(|(_, value)| value.trim())
    }

    fn refuse(&mut self, key: &str, reason: &str) {
        self.faults.push(format!("This link has a bad value for “{key}”. {reason}"));
    }

    fn get<T>(&mut self, key: &str, read: &dyn Fn(&str) -> Result<T, String>) -> Option<T> {
        read(self.text(key)?).map_err(|reason| self.refuse(key, &reason)).ok()
    }

    fn word<T: Word + Default>(&mut self, key: &str) -> T {
        self.get(key, &word).unwrap_or_default()
    }

    /// Choices with commas between them, each counted once and in their usual order.
    fn set<T: Word>(&mut self, key: &str) -> Option<Vec<T>> {
        let named: Vec<T> = self.get(key, &|text| text.split(',').map(word).collect())?;
        Some(T::CHOICES.iter().copied().filter(|choice| named.contains(choice)).collect())
    }

    /// One letter for each choice.
    fn letters<T: Word>(&mut self, key: &str) -> Vec<T> {
        self.get(key, &|text| text.split_inclusive(|_| true).map(word).collect())
            .unwrap_or_default()
    }

    /// A count from `least` to `most`, where `end` means `most`.
    fn number(&mut self, key: &str, least: u64, most: u64) -> Option<u64> {
        self.get(key, &|text| if text == "end" { Ok(most) } else { number(text, least, most) })
    }

    fn numbers(&mut self, key: &str, most: u64, longest: usize) -> Vec<u64> {
        let read = |text: &str| match text.split(',').count() {
            len if len > longest => Err(format!("The limit is {} items.", grouped(longest))),
            _ => text.split(',').map(|item| number(item, 0, most)).collect(),
        };
        self.get(key, &read).unwrap_or_default()
    }

    fn frame(&mut self) -> Frame {
        Frame {
            is_embedded: self.word("embed"),
            has_both_tabs: self.word("tabs"),
            views: self.set("views").unwrap_or_default(),
            is_locked: self.word("lock"),
            theme: self.get("theme", &word),
            is_presenting: self.word("present"),
            asks_first: self.word("pause"),
            speed: self.word("speed"),
        }
    }

    /// The keys that do not depend on the size of the table.
    fn place(&mut self, tab: Tab, frame: &Frame) -> Place {
        let read_view = |text: &str| match word(text)? {
            view if tab.views().contains(&view) => Ok(view),
            _ => Err(format!("{} has no {} view.", tab.title(), quoted(text))),
        };
        let read_aside = |text: &str| match word(text)? {
            Aside::Sum if tab == Tab::Game => Err("Only the series has a sum.".into()),
            aside => Ok(aside),
        };
        let read_zoom = |text: &str| {
            Ok(if text == "cells" { Zoom::Cells } else { Zoom::Map(number(text, 0, 60)? as u8) })
        };
        let first_offered = tab.views().into_iter().find(|view| frame.views.contains(view));
        let mut ask = self.set("ask");
        if ask.take_if(|ask| tab == Tab::Series && *ask == [Kind::Move]).is_some() {
            self.refuse("ask", "The series has no moves to ask about.");
        }
        Place {
            view: self.get("view", &read_view).or(first_offered).unwrap_or_default(),
            by: self.word("by"),
            zoom: self.get("zoom", &read_zoom),
            is_asking: self.word("asking"),
            aside: self.get("more", &read_aside),
            language: self.word("lang"),
            is_memoised: self.word("memo"),
            later_calls: self
                .number("call", 1, u64::MAX)
                .map_or(0, |calls| calls - u64::from(calls < u64::MAX)),
            toggled_calls: self.numbers("open", u64::MAX, MAX_TOGGLED_CALLS),
            seed: self
                .get("seed", &|text| text.parse().map_err(|_| out_of_range(text, 0, u64::MAX))),
            ask: ask.unwrap_or_else(|| Kind::ALL.into()),
            progress: self.get("progress", &Progress::parse).unwrap_or_default(),
            ..Place::default()
        }
    }

    fn position(&mut self, place: &mut Place, order: &dyn Schedule, default_step: usize) {
        let read_cell = |text: &str| {
            let cell =
                pair(text).map(|[i, j]| Cell::new(i, j)).filter(|cell| order.contains(*cell));
            cell.ok_or_else(|| format!("This table has no cell {}.", quoted(text)))
        };
        place.step = self
            .number("step", 0, order.cell_count() as u64)
            .map_or(default_step, |step| step as usize);
        place.cell = self.get("cell", &read_cell);
    }

    fn game(&mut self, mut place: Place) -> GameLesson {
        let nums = match (self.get("nums", &game::read::link_numbers), exercise_seed(&place)) {
            (Some(nums), _) => nums.into(),
            (None, Some(seed)) => exercise_row(seed),
            (None, None) => DEFAULT_ROW.into(),
        };
        let (n, mut game) = (nums.len(), Lesson::default().game);
        self.position(&mut place, &Triangle(n), n);
        let all_or_none = if self.text("step") == Some("end") { n } else { 0 };
        let moves = self.number("move", 0, n as u64).map_or(all_or_none, |moves| moves as usize);
        (game.nums, game.place) = (nums, place);
        game.moves = if game.is_full() { moves } else { 0 };
        game.detours =
            self.numbers("other", n as u64, n).into_iter().map(|detour| detour as usize).collect();

        let challenge = &mut game.challenge;
        challenge.opponent = self.word("against");
        challenge.side = self.number("side", 1, 2).map_or(0, |side| side as usize - 1);
        challenge.shows_table = self.word("table");
        challenge.played = self.letters("played");
        if challenge.played.len() > challenge.turns(n) {
            challenge.played.clear();
            self.refuse("played", "It has more moves than this game.");
        }
        game
    }

    fn series(&mut self, mut place: Place) -> SeriesLesson {
        let names_match = ["n", "p", "score"].iter().any(|key| self.text(key).is_some());
        let default = match exercise_seed(&place) {
            _ if names_match => Match { score: Cell::default(), ..DEFAULT_MATCH },
            Some(seed) => exercise_match(seed),
            None => DEFAULT_MATCH,
        };
        let n = self.get("n", &series::read::wins).unwrap_or(default.n);
        let p = self.get("p", &series::read::chance).unwrap_or(default.p);
        let score =
            self.get("score", &|text| series::read::score(text, n)).unwrap_or(default.score);
        let setting = Match { n, p, score };
        self.position(&mut place, &Lattice(n), Lattice(n).cell_count());
        if self.text("step").is_none() {
            place.cell.get_or_insert(score);
        }
        let mut games = self.letters("games");
        if setting.walk(&games).len() <= games.len() {
            games.clear();
            self.refuse("games", "The match is over before the last of them.");
        }
        SeriesLesson {
            setting,
            format: self.word("show"),
            axes: self.word("axes"),
            stake: self.get("stake", &series::read::stake).unwrap_or(DEFAULT_STAKE),
            games,
            runs: self
                .number("runs", BATCH_SIZES[0].into(), BATCH_SIZES[4].into())
                .map(|runs| runs as u32),
            place,
        }
    }
}

/// A practice link that names no input gets it from its seed.
fn exercise_seed(place: &Place) -> Option<u64> {
    place.seed.filter(|_| place.view == View::Practice)
}

fn word<T: Word>(text: &str) -> Result<T, String> {
    Ok(T::CHOICES[word_index(text, T::WORDS)?])
}

fn word_index(text: &str, words: &[&str]) -> Result<usize, String> {
    let index = words.iter().position(|word| word.eq_ignore_ascii_case(text.trim()));
    index.ok_or_else(|| format!("{} is not one of {}.", quoted(text), words.join(", ")))
}

fn number(text: &str, least: u64, most: u64) -> Result<u64, String> {
    count(text)
        .filter(|number| (least..=most).contains(number))
        .ok_or_else(|| out_of_range(text, least, most))
}

fn out_of_range(text: &str, least: u64, most: u64) -> String {
    format!("{} is not a whole number from {least} to {}.", quoted(text), grouped(most))
}
