//! A program's keys in a link.

use runner::Language;

use super::{DEFAULT_PROBLEM, ProgramTab};
use crate::link::packing::{self, UnpackFault};
use crate::link::{Query, Writer, word};
use crate::problems::program::input::{escaped, unescaped};
use crate::problems::program::library::{self, Entry};
use crate::problems::program::{Instance, write_source};
use crate::read::{MAX_TEXT_BYTES, quoted};
use crate::state::position::POSITION_KEYS;
use crate::state::{By, TabState, View};

/// The most detours, and the last move at which there may be one.
pub(super) const MAX_DETOURS: usize = 5_000;

/// More problems, which opens on a problem of its own if the link names none.
pub fn read(query: &mut Query, place: TabState) -> ProgramTab {
    let text = program_text(query).filter(|text| !text.trim().is_empty());
    let default = library::find(DEFAULT_PROBLEM).map(|entry| entry.source);
    read_with(text.as_deref().or(default).unwrap_or_default(), query, place)
}

/// Your code, which keeps its `earlier` work if the link names no program.
pub fn read_own(query: &mut Query, place: TabState, earlier: &ProgramTab) -> ProgramTab {
    let solves = query.get("solves", entry);
    match program_text(query) {
        None if !earlier.is_empty() => {
            let mut program = earlier.clone();
            program.solves = solves.or(earlier.solves);
            read_given(&mut program, query, None);
            program
        }
        text => ProgramTab { solves, ..read_with(&text.unwrap_or_default(), query, place) },
    }
}

fn program_text(query: &mut Query) -> Option<String> {
    let named = query.get("problem", entry).map(|entry| entry.source.into());
    query.get("src", packing::unpack).or(named)
}

fn read_with(text: &str, query: &mut Query, mut place: TabState) -> ProgramTab {
    let mut program = ProgramTab::default();
    // A problem of the library is in Python, whatever the language of its task.
    if query.has("src") || text.is_empty() {
        let language = query.text("lang").and_then(|text| word(text).ok());
        (program.chosen_language, program.language) = (language, language.unwrap_or_default());
        place.language = Language::default();
    }
    program.set_text(text);
    read_given(&mut program, query, place.exercise_seed());
    place.read_detours(query, MAX_DETOURS);
    ProgramTab {
        chosen_by: query.has("by").then_some(place.by),
        unread_position: Some(query.only(&POSITION_KEYS)),
        place,
        ..program
    }
}

/// Reads what the program is given, and which of its tables is wanted.
fn read_given(program: &mut ProgramTab, query: &mut Query, seed: Option<u64>) {
    match program.to_solve().map(|instance| read_inputs(query, instance.clone(), seed)) {
        Some(instance) if program.to_solve() != Some(&instance) => program.set_instance(instance),
        Some(_) => {}
        None => program.unread_inputs.extend(query.starting_with("in.")),
    }
    if let Some(stdin) = query.get("stdin", unpack_stdin) {
        program.stdin = stdin.as_str().into();
        program.renew_instance();
    }
    if let Some(name) = query.text("table") {
        program.choose_table(Some(unescaped(name).into()));
    }
}

fn unpack_stdin(packed: &str) -> Result<String, &'static str> {
    packing::unpack_within(packed, MAX_TEXT_BYTES).map_err(|fault| match fault {
        UnpackFault::Damaged => "It is damaged. The link may have been cut short.",
        UnpackFault::Newer => "It needs a newer DP Stepper.",
        UnpackFault::TooLong => "Standard input may be up to 1 MB long.",
    })
}

fn entry(id: &str) -> Result<Entry, String> {
    library::find(&id.to_lowercase())
        .ok_or_else(|| format!("The library has no problem called {}.", quoted(id)))
}

fn read_inputs(query: &mut Query, mut instance: Instance, seed: Option<u64>) -> Instance {
    let definition = instance.definition.clone();
    let names_input = definition.inputs.iter().any(|input| query.has(&input.link_key()));
    if let (Some(seed), false) = (seed, names_input) {
        return Instance::exercise(&definition, seed);
    }
    for (position, input) in definition.inputs.iter().enumerate() {
        let read = |text: &str| {
            input.read_link(text).ok_or_else(|| {
                let example = quoted(&input.to_link(&input.example));
                format!("{} is not of the same kind as {example}.", quoted(text))
            })
        };
        if let Some(value) = query.get(&input.link_key(), read) {
            instance = instance.with(position, value);
        }
    }
    instance
}

pub fn write(program: &ProgramTab, link: &mut Writer) {
    let place = &program.place;
    match program.to_solve() {
        Some(instance) => {
            instance.write_link(link);
            // A practice link with a seed and no input would get its inputs from the seed.
            if place.exercise_seed().is_some()
                && instance.inputs().all(|(input, value)| input.example == *value)
                && let Some((input, value)) = instance.inputs().next()
            {
                link.put_even_if_empty(&input.link_key(), input.to_link(value));
            }
        }
        None if program.is_empty() => link.word("lang", program.language),
        None => write_broken(program, link),
    }
    if !program.stdin.text.is_empty() {
        link.put("stdin", program.stdin.packed());
    }
    link.optional("table", program.table.as_deref().map(escaped));
    link.optional("solves", program.solves.map(|entry| entry.id));
    let table = program.current_table();
    match (place.view, table, &program.unread_position) {
        (View::Table, Some(table), _) => {
            place.write_position(link, table.first_step(), table.size.moves);
        }
        (View::Table, None, Some(position)) => {
            link.copy(position);
            place.write_detours(link);
        }
        // The cell is one of the last table that could be shown.
        (_, None, _) => link.imply("cell"),
        _ => {}
    }
}

/// The size of step that a link must name, because the table would not open with it.
pub fn unusual_by(program: &ProgramTab) -> Option<By> {
    let Some(table) = program.current_table() else { return program.chosen_by };
    Some(program.place.by).filter(|by| *by != table.steps[0])
}

/// A text that is unread or cannot be read, and the values that it does not show.
fn write_broken(program: &ProgramTab, link: &mut Writer) {
    let language = program.chosen_language.unwrap_or_else(|| Language::detect(&program.text));
    write_source(&program.text, language, link);
    if let Some(instance) = &program.instance
        && program.has_unwritten_values
    {
        instance.write_inputs(link);
    }
    for (key, value) in &program.unread_inputs {
        link.put_even_if_empty(key, value);
    }
}
