mod answers;
mod cpython;
mod drawings;
mod edits;
mod exhaustive;
mod inputs;
mod looks;
mod memos;
mod notation;
mod outcomes;
mod seeds;
mod sources;
mod stages;
mod states;
mod tables;
mod words;
mod working;

use runner::python::literal;

use super::library::{self, Entry};
use super::{Definition, Instance, Refusal, Solution};
use crate::testing::cpython::python;

impl Instance {
    pub(crate) fn solve(&self) -> Result<Solution, Refusal> {
        self.solve_within(runner::Limits::default())
    }
}

impl std::fmt::Display for Refusal {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Input(message) => message.fmt(f),
            Self::Program(diagnostic) => diagnostic.fmt(f),
        }
    }
}

/// The library, and the Python forms of the first two tabs.
fn every_entry() -> impl Iterator<Item = Entry> {
    library::ALL.into_iter().chain([library::GAME, library::SERIES])
}

/// A library problem with some of its inputs set to Python literals.
fn instance(id: &str, inputs: &[(&str, &str)]) -> Instance {
    let mut instance = Instance::example(library::find(id).unwrap().definition());
    for (name, text) in inputs {
        instance =
            instance.with(instance.definition.position(name).unwrap(), literal(text).unwrap());
    }
    instance
}

fn solved(id: &str, inputs: &[(&str, &str)]) -> Solution {
    instance(id, inputs).solve().unwrap()
}

fn pasted(source: &str) -> Instance {
    Instance::example(Definition::new(source).unwrap())
}

/// The program's own example, then inputs of that size and of an exercise's size.
fn samples(entry: Entry) -> Vec<Instance> {
    let definition = entry.definition();
    let drawn = (0..6).flat_map(|seed| {
        [Instance::random(&definition, seed), Instance::exercise(&definition, seed)]
    });
    std::iter::once(Instance::example(definition.clone())).chain(drawn).collect()
}
