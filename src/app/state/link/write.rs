//! Writes the screen as a link: the open tab and view, the work done in that tab, and no key
//! that is at its default.

use dp::scene::Zoom;
use dp::text::joined;

use crate::link::{Word, Writer};
use crate::state::{Aside, Frame, State, Tab, TabState, View, game, program, series};
use crate::tasks::fill::Ask;

/// The fragment, with its `#`. It holds no `%`, bracket, quote or space.
pub fn write(state: &State) -> String {
    let mut link = Writer::default();
    match state.tab {
        Tab::Game => game::link::write(&state.game, &mut link),
        Tab::Series => series::link::write(&state.series, state.frame.asks_first, &mut link),
        Tab::Program => program::link::write(&state.program, &mut link),
    }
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
            link.optional("lines", place.revealed_lines);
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
