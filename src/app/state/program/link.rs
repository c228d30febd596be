//! A program's keys in a link.

use super::{DEFAULT_PROBLEM, ProgramTab};
use crate::link::{Query, Writer, packing};
use crate::problems::program::Instance;
use crate::problems::program::library::{self, Entry};
use crate::read::quoted;
use crate::state::position::POSITION_KEYS;
use crate::state::{TabState, View};

/// The most detours, and the last move at which there may be one.
pub(super) const MAX_DETOURS: usize = 5_000;

pub fn read(query: &mut Query, mut place: TabState) -> ProgramTab {
    let named = query.get("problem", entry).or(library::find(DEFAULT_PROBLEM));
    let source = query.get("src", packing::unpack);
    let mut program = ProgramTab::default();
    program.set_text(source.as_deref().or(named.map(|entry| entry.source)).unwrap_or_default());
    if let Some(instance) = program.instance.take() {
        program.set_instance(read_inputs(query, instance, place.exercise_seed()));
    } else {
        program.unread_inputs = query.starting_with("in.");
    }
    place.read_detours(query, MAX_DETOURS);
    ProgramTab {
        is_editing: query.word("edit"),
        unread_position: Some(query.only(&POSITION_KEYS)),
        place,
        ..program
    }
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
        None => write_broken(program, link),
    }
    match (place.view, program.current_size(), &program.unread_position) {
        (View::Table, Some(size), _) => {
            let first_step = (!size.is_large()).then_some(size.first_cells);
            place.write_position(link, first_step, size.moves);
        }
        (View::Table, None, Some(position)) => {
            link.copy(position);
            place.write_detours(link);
        }
        // The cell is one of the last table that could be shown.
        (_, None, _) => link.imply("cell"),
        _ => {}
    }
    link.word("edit", program.is_editing);
}

/// A text that cannot be read, and the values that it does not show.
fn write_broken(program: &ProgramTab, link: &mut Writer) {
    link.put("src", packing::pack(&program.text));
    if let Some(instance) = &program.instance
        && program.has_unwritten_values
    {
        instance.write_inputs(link);
    }
    for (key, value) in &program.unread_inputs {
        link.put_even_if_empty(key, value);
    }
}
