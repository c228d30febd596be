//! The match's keys in a link.

use dp::{Cell, Schedule, Side};

use super::{DEFAULT_STAKE, SeriesTab, score_text};
use crate::link::{Query, Writer, words};
use crate::problems::series::examples::{DEFAULT_MATCH, Match, exercise_match};
use crate::problems::series::simulate::BATCH_SIZES;
use crate::problems::series::{Axes, Format, Lattice, read};
use crate::state::{TabState, View};

words!(Format:
    Format::Fraction => "fraction",
    Format::Decimal => "decimal",
    Format::Percent => "percent"
);
words!(Axes: Axes::Won => "won", Axes::Needed => "needed");
words!(Side: Side::A => "A", Side::B => "B");
words!(Option<Side>: Some(Side::A) => "A", Some(Side::B) => "B", None => "_");

pub fn read(query: &mut Query, mut place: TabState) -> SeriesTab {
    let setting = read_match(query, &place);
    let lattice = Lattice(setting.n);
    let names_place = query.has("step") || query.has("cell");
    if query.text("pause") == Some("1") && !names_place {
        // A full lattice would leave nothing to ask.
        place.step = lattice.base_count();
    } else {
        place.step = lattice.cell_count();
        if !query.has("step") {
            place.reselect(Some(setting.score));
        }
    }
    let [fewest, .., most] = BATCH_SIZES;
    let mut series = SeriesTab {
        setting,
        format: query.word("show"),
        axes: query.word("axes"),
        stake: query.get("stake", read::stake).unwrap_or(DEFAULT_STAKE),
        runs: query.number("runs", fewest.into()..=most.into()).map(|runs| runs as u32),
        place,
        ..SeriesTab::default()
    };
    read_games(query, &mut series);
    series
}

fn read_match(query: &mut Query, place: &TabState) -> Match {
    let default = if ["n", "p", "score"].iter().any(|key| query.has(key)) {
        Match { score: Cell::default(), ..DEFAULT_MATCH }
    } else {
        place.exercise_seed().map_or(DEFAULT_MATCH, exercise_match)
    };
    let n = query.get("n", read::wins).unwrap_or(default.n);
    let p = query.get("p", read::chance).unwrap_or(default.p);
    let score = query.get("score", |text| read::score(text, n)).unwrap_or(default.score);
    Match { n, p, score }
}

fn read_games(query: &mut Query, series: &mut SeriesTab) {
    let games = query.letters("games").unwrap_or_default();
    if series.setting.walk(&games).len() <= games.len() {
        query.refuse("games", "The match is over before the last of them.");
        return;
    }
    series.games = games;
    series.by_hand = query.letters("hand").unwrap_or_else(|| implied_by_hand(series));
    series.keep_by_hand(series.setting.longest());
    // Where `hand` and the seed would give other games, `games` counts.
    for (index, by_chance) in series.games_by_chance().into_iter().enumerate() {
        let planned = series.by_hand.get(index).copied().flatten().unwrap_or(by_chance);
        if let Some(&winner) = series.games.get(index)
            && winner != planned
        {
            series.choose(index, winner);
        }
    }
}

/// Without `hand`, games that the seed would not give were all decided by hand.
fn implied_by_hand(series: &SeriesTab) -> Vec<Option<Side>> {
    if series.games_by_chance().starts_with(&series.games) {
        return Vec::new();
    }
    series.games.iter().copied().map(Some).collect()
}

pub fn write(series: &SeriesTab, asks_first: bool, link: &mut Writer) {
    let view = series.place.view;
    link.put("n", series.setting.n);
    link.put("p", series.setting.p);
    link.put("score", score_text(series.setting.score));
    if view == View::Table {
        write_step(series, asks_first, link);
    }
    if view == View::Simulate || !series.by_hand.is_empty() {
        link.letters("games", &series.games);
        if series.by_hand != implied_by_hand(series) {
            link.letters("hand", &series.by_hand);
        }
    }
    if view == View::Simulate
        && let Some(runs) = series.runs
    {
        link.put("runs", runs);
    }
    link.word("show", series.format);
    link.word("axes", series.axes);
    link.unless_default("stake", series.stake, DEFAULT_STAKE);
}

fn write_step(series: &SeriesTab, asks_first: bool, link: &mut Writer) {
    if !series.is_full() {
        link.put("step", series.place.step);
    } else if series.place.cell == Some(series.setting.score) && !asks_first {
        // With no `step`, `cell` or `pause`, a link opens the full lattice on its score.
        link.imply("cell");
    } else {
        link.put("step", "end");
    }
}
