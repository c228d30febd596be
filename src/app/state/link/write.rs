//! Writes the screen as a link: the open tab and view, the work done in that tab, and no key
//! that is at its default.

use std::fmt::Display;

use dp::scene::Zoom;
use dp::text::joined;

use super::{Query, Word};
use crate::state::{Aside, Frame, State, TabState, View};
use crate::tasks::fill::Kind;

/// The keys and values of a link, in the order they are put.
#[derive(Default)]
pub struct Writer {
    pairs: Vec<String>,
    implied: Vec<&'static str>,
    /// Whether the link will have `pause=1`, which changes where a table opens.
    pub asks_first: bool,
}

impl Writer {
    /// An empty value is left out. A value must hold no `%`, `&`, bracket, quote or space.
    pub fn put(&mut self, key: &str, value: impl Display) {
        let value = value.to_string();
        if !value.is_empty() && !self.implied.contains(&key) {
            self.put_even_if_empty(key, value);
        }
    }

    pub fn put_even_if_empty(&mut self, key: &str, value: impl Display) {
        self.pairs.push(format!("{key}={value}"));
    }

    pub fn unless_default<T: Display + PartialEq>(&mut self, key: &str, value: T, default: T) {
        if value != default {
            self.put(key, value);
        }
    }

    pub fn word<T: Word + Default>(&mut self, key: &str, choice: T) {
        self.unless_default(key, choice.word(), T::default().word());
    }

    /// Choices with commas between them.
    pub fn set<T: Word>(&mut self, key: &str, choices: &[T]) {
        self.put(key, joined(choices.iter().map(|choice| choice.word()), ","));
    }

    /// One letter for each choice.
    pub fn letters<T: Word>(&mut self, key: &str, choices: &[T]) {
        self.put(key, joined(choices.iter().map(|choice| choice.word()), ""));
    }

    /// Leaves out a shared key, because the problem's own keys say as much.
    pub fn imply(&mut self, key: &'static str) {
        self.implied.push(key);
    }

    /// The step and the moves of a table that has `move_count` moves, and opens at `first_step`
    /// or else on its last move.
    pub fn position(&mut self, place: &TabState, first_step: Option<usize>, move_count: usize) {
        if move_count > 0 && place.moves == move_count {
            self.put("step", "end");
        } else {
            if Some(place.step) != first_step {
                self.put("step", place.step);
            }
            self.unless_default("move", place.moves, 0);
        }
        self.detours(&place.detours);
    }

    pub fn detours(&mut self, detours: &[usize]) {
        self.put("other", joined(detours, ","));
    }

    /// Passes on keys that have not been checked yet, unless a link may not hold their values.
    pub fn copy(&mut self, query: &Query) {
        for (key, value) in &query.pairs {
            if value.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == ',') {
                self.put(key, value);
            }
        }
    }

    /// The keys and values, as they stand in a link.
    pub fn into_text(self) -> String {
        self.pairs.join("&")
    }

    /// The characters written so far.
    pub fn length(&self) -> usize {
        self.pairs.iter().map(|pair| pair.len() + 1).sum()
    }
}

/// The fragment, with its `#`. It holds no `%`, bracket, quote or space.
pub fn write(state: &State) -> String {
    let mut link = Writer { asks_first: state.frame.asks_first, ..Writer::default() };
    state.setup().write_link(&mut link);
    view(&mut link, state.place());
    every_view(&mut link, state.place());
    frame(&mut link, &state.frame);
    format!("#/{}?{}", state.tab.word(), link.into_text())
}

fn view(link: &mut Writer, place: &TabState) {
    link.word("view", place.view);
    if let (View::Table | View::Challenge, Some(cell)) = (place.view, place.cell) {
        link.put("cell", cell);
    }
    match place.view {
        View::Table => {
            link.word("by", place.by);
            link.word("asking", place.is_asking);
            if let Some(lines) = place.revealed_lines {
                link.put("lines", lines);
            }
            link.set("more", place.aside.as_slice());
            code(link, place);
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
                code(link, place);
            }
        }
        View::Challenge | View::Simulate | View::Practice => {}
    }
}

fn code(link: &mut Writer, place: &TabState) {
    link.word("lang", place.language);
    link.set("stage", place.chosen_stage.as_slice());
}

fn every_view(link: &mut Writer, place: &TabState) {
    link.word("task", place.task);
    place.drafts.write_link(link);
    if !place.progress.is_empty() {
        link.put("progress", &place.progress);
    }
    if place.ask.len() < Kind::ALL.len() {
        link.set("ask", &place.ask);
    }
    match place.zoom {
        Some(Zoom::Cells) => link.put("zoom", "cells"),
        Some(Zoom::Map(level)) => link.put("zoom", level),
        None => {}
    }
    if let Some(seed) = place.seed {
        link.put("seed", seed);
    }
}

fn frame(link: &mut Writer, frame: &Frame) {
    link.word("speed", frame.speed);
    link.word("pause", frame.asks_first);
    link.word("present", frame.is_presenting);
    link.word("embed", frame.is_embedded);
    link.word("tabs", frame.has_all_tabs);
    link.set("views", &frame.views);
    link.word("lock", frame.is_locked);
    link.set("theme", frame.theme.as_slice());
}
