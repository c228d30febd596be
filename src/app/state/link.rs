//! A state as the link of `docs/links.md`. The keys that every tab has are read and written here,
//! and each problem adds its own. A bad value is reported by its key, and the rest still counts.

use dp::listing::Stage;
use dp::scene::{Theme, Zoom};
use dp::text::joined;

use super::{Aside, By, Frame, Speed, State, Tab, TabState, View, game, program, series};
use crate::link::{Query, Word, Writer, number, out_of_range, split, word, words};
use crate::listing::Language;
use crate::read::{MAX_TEXT_BYTES, TOO_MUCH_TEXT, quoted};
use crate::tasks::Drafts;
use crate::tasks::fill::{Ask, Quiz, QuizProgress};
use crate::tasks::order::TrialFill;

// Released words never change.
words!(Tab: Tab::Game => "game", Tab::Series => "series", Tab::Program => "dp", Tab::Code => "code");
words!(View: View::Table => "table", View::Recursion => "recursion", View::Challenge => "challenge",
    View::Simulate => "simulate", View::Practice => "practice");
words!(By: By::Stage => "diagonal", By::Cell => "cell", By::Write => "write", By::Stage => "pass");
words!(Aside: Aside::OneRow => "row", Aside::Code => "code", Aside::Sum => "sum");
words!(Language: Language::Python => "python", Language::Java => "java", Language::Cpp => "cpp");
words!(Stage: Stage::Plain => "plain", Stage::Memoised => "memo", Stage::Table => "table");
words!(Theme: Theme::Light => "light", Theme::Dark => "dark");
words!(Speed: Speed::Slow => "slow", Speed::Normal => "normal", Speed::Fast => "fast");

const MAX_ZOOM: u64 = 60;
const MAX_LINES: u64 = 100_000;

const MISFIT: &str = "This link has a bad value for “progress”. It does not fit this exercise.";

pub struct Opened {
    /// With defaults in place of bad values.
    pub state: State,
    pub faults: Vec<String>,
}

/// The same as [`read`], but it also solves the exercise, to check any answers against it.
pub fn open(link: &str, current: &State) -> Opened {
    let Opened { mut state, mut faults } = read(link, current);
    if state.place().drafts.fill.is_begun() && !progress_fits(&state) {
        state.place_mut().drafts.fill = QuizProgress::default();
        faults.push(MISFIT.into());
    }
    Opened { state, faults }
}

/// Whether the state's progress could have come from its exercise.
fn progress_fits(state: &State) -> bool {
    let (Some(problem), place) = (state.setup().exercise(), state.place()) else { return false };
    Quiz::new(&*problem, &place.ask, &place.drafts.fill).is_some()
}

/// Reads the fragment of `link` over `current`, whose other tabs are kept.
pub fn read(link: &str, current: &State) -> Opened {
    let mut state = current.clone();
    // Standard input may grow by a third as it is packed.
    let most_bytes = if link.contains("stdin=") { 2 * MAX_TEXT_BYTES } else { MAX_TEXT_BYTES };
    if link.len() > most_bytes {
        let faults = vec![format!("This link cannot be read. {TOO_MUCH_TEXT}")];
        return Opened { state, faults };
    }
    let (route, mut query) = split(link);
    let mut faults = Vec::new();

    state.tab = tab(&route).unwrap_or_else(|fault| {
        faults.push(fault);
        Tab::default()
    });
    state.frame = frame(&mut query);
    let is_for_editing = state.tab == Tab::Program && query.word("edit") && !state.frame.is_locked;
    if is_for_editing {
        state.tab = Tab::Code;
    }
    let place = place(&mut query, &state);
    match state.tab {
        Tab::Game => state.game = game::link::read(&mut query, place),
        Tab::Series => state.series = series::link::read(&mut query, place),
        Tab::Program => state.program = program::link::read(&mut query, place),
        Tab::Code if is_for_editing => state.code = program::link::read(&mut query, place),
        Tab::Code => state.code = program::link::read_own(&mut query, place, &current.code),
    }
    faults.extend(query.take_faults());

    if let Some(order) = state.setup().schedule() {
        let move_count = state.setup().move_count();
        faults.extend(state.place_mut().read_position(query, &*order, move_count));
    }
    Opened { state, faults }
}

fn tab(name: &str) -> Result<Tab, String> {
    if name.is_empty() {
        return Ok(Tab::default());
    }
    word(name).map_err(|_| {
        let tabs = Tab::WORDS.join(", ");
        format!("This link asks for the tab {}, but the tabs are {tabs}.", quoted(name))
    })
}

fn frame(query: &mut Query) -> Frame {
    Frame {
        is_embedded: query.word("embed"),
        has_all_tabs: query.word("tabs"),
        views: query.set("views").unwrap_or_default(),
        is_locked: query.word("lock"),
        theme: query.optional_word("theme"),
        is_presenting: query.word("present"),
        asks_first: query.word("pause"),
        speed: query.word("speed"),
        hides_code: false,
    }
}

/// The keys that do not depend on the size of the table.
fn place(query: &mut Query, state: &State) -> TabState {
    TabState {
        view: view(query, state),
        by: by(query, state),
        zoom: query.get("zoom", zoom),
        shows_graph: query.word("graph"),
        is_asking: query.word("asking"),
        revealed_lines: query.number("lines", 0..=MAX_LINES).map(|lines| lines as usize),
        aside: aside(query, state),
        language: query.word("lang"),
        chosen_stage: query.optional_word("stage"),
        is_memoised: query.word("memo"),
        later_calls: match query.number("call", 1..=u64::MAX) {
            Some(u64::MAX) => u64::MAX,
            Some(calls) => calls - 1,
            None => 0,
        },
        toggled_calls: query.numbers("open", u64::MAX, TabState::MAX_TOGGLED_CALLS),
        seed: query.get("seed", |text| text.parse().map_err(|_| out_of_range(text, 0..=u64::MAX))),
        ask: question_kinds(query, state),
        task: query.word("task"),
        drafts: Drafts::from_link(query),
        trial: TrialFill::from_link(query),
        ..TabState::default()
    }
}

fn view(query: &mut Query, state: &State) -> View {
    let tab = state.tab;
    let named = query.get("view", |text| match word(text)? {
        view if tab.offer().views.contains(&view) => Ok(view),
        _ => Err(format!("{} has no {} view.", tab.title(), quoted(text))),
    });
    named.or(state.frame.first_view(tab)).unwrap_or_default()
}

fn by(query: &mut Query, state: &State) -> By {
    match query.word("by") {
        By::Write if !state.tab.has_program() => By::Cell,
        by => by,
    }
}

fn aside(query: &mut Query, state: &State) -> Option<Aside> {
    query.get("more", |text| match word(text)? {
        aside if state.tab.offer().asides.contains(&aside) => Ok(aside),
        _ => Err(format!("{} has no {} under Go deeper.", state.tab.title(), quoted(text))),
    })
}

fn zoom(text: &str) -> Result<Zoom, String> {
    if text == "cells" {
        return Ok(Zoom::Cells);
    }
    Ok(Zoom::Map(number(text, 0..=MAX_ZOOM)? as u8))
}

fn question_kinds(query: &mut Query, state: &State) -> Vec<Ask> {
    let Some(kinds) = query.set("ask") else { return Ask::ALL.into() };
    if kinds.iter().any(|kind| state.tab.offer().question_kinds.contains(kind)) {
        return kinds;
    }
    query.refuse("ask", format!("{} has no questions of that kind.", state.tab.title()));
    Ask::ALL.into()
}

/// The open tab and view, the work done in that tab, and no key that is at its default.
/// It is a fragment with its `#`, and holds no `%`, bracket, quote or space.
pub fn write(state: &State) -> String {
    let mut link = Writer::default();
    match state.tab {
        Tab::Game => game::link::write(&state.game, &mut link),
        Tab::Series => series::link::write(&state.series, state.frame.asks_first, &mut link),
        Tab::Program | Tab::Code => program::link::write(state.program_tab(), &mut link),
    }
    write_view(&mut link, state);
    write_every_view(&mut link, state.place());
    write_frame(&mut link, &state.frame);
    format!("#/{}?{}", state.tab.word(), link.into_text())
}

fn write_view(link: &mut Writer, state: &State) {
    let place = state.place();
    link.word("view", place.view);
    if let (View::Table | View::Challenge, Some(cell)) = (place.view, place.cell) {
        link.put("cell", cell);
    }
    match place.view {
        View::Table => {
            if state.tab.has_program() {
                link.set("by", program::link::unusual_by(state.program_tab()).as_slice());
            } else {
                link.word("by", place.by);
            }
            link.word("graph", place.shows_graph);
            link.word("asking", place.is_asking);
            link.optional("lines", place.revealed_lines);
            link.set("more", place.aside.as_slice());
            write_code(link, place);
            if let Some(trial) = &place.trial {
                trial.write_link(link);
            }
        }
        View::Recursion => {
            link.word("memo", place.is_memoised);
            match place.later_calls.checked_add(1) {
                Some(calls) => link.unless_default("call", calls, 1),
                None => link.put("call", "end"),
            }
            link.put("open", joined(&place.toggled_calls, ","));
            if place.aside == Some(Aside::Code) {
                link.set("more", &[Aside::Code]);
                write_code(link, place);
            }
        }
        View::Challenge | View::Simulate | View::Practice => {}
    }
}

fn write_code(link: &mut Writer, place: &TabState) {
    link.word("lang", place.language);
    link.set("stage", place.chosen_stage.as_slice());
}

fn write_every_view(link: &mut Writer, place: &TabState) {
    link.word("task", place.task);
    place.drafts.write_link(link);
    if place.ask.len() < Ask::ALL.len() {
        link.set("ask", &place.ask);
    }
    match place.zoom {
        Some(Zoom::Cells) => link.put("zoom", "cells"),
        Some(Zoom::Map(level)) => link.put("zoom", level),
        None => {}
    }
    link.optional("seed", place.seed);
}

fn write_frame(link: &mut Writer, frame: &Frame) {
    link.word("speed", frame.speed);
    link.word("pause", frame.asks_first);
    link.word("present", frame.is_presenting);
    link.word("embed", frame.is_embedded);
    link.word("tabs", frame.has_all_tabs);
    link.set("views", &frame.views);
    link.word("lock", frame.is_locked);
    link.set("theme", frame.theme.as_slice());
}
