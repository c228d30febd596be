//! The program that a student's function is compared with.

use std::rc::Rc;

use runner::python::DocField;
use runner::{Diagnostic, python};

use super::Level;
use super::compare::Key;
use super::harness::Model;
use crate::problems::program::input::items;
use crate::problems::program::{Definition, Instance};

/// What the student defines when only the problem is given.
const SOLVE: &str = "solve";

/// The most work that the reference may need for one input. It is done without a pause.
pub const MOST_WORK: u64 = 4_000_000;

pub struct Reference {
    pub definition: Rc<Definition>,
    pub(super) model: Model,
    /// The lines that make whatever its function reads besides the inputs.
    pub(super) given: String,
}

impl Reference {
    pub fn new(definition: Rc<Definition>) -> Result<Self, Diagnostic> {
        let outline = &definition.outline;
        Ok(Self { model: Model::new(outline)?, given: python::given(outline), definition })
    }

    pub(super) fn input_names(&self) -> Vec<&str> {
        self.definition.inputs.iter().map(|input| input.name.as_str()).collect()
    }

    /// The name that the student must define.
    pub(super) fn function(&self, level: Level) -> &str {
        match level {
            Level::Cells => &self.definition.outline.name,
            Level::Answers => SOLVE,
        }
    }

    pub(super) fn signature(&self, level: Level) -> String {
        match level {
            Level::Cells => format!("def {}:", self.definition.head()),
            Level::Answers => format!("def {SOLVE}({}):", self.input_names().join(", ")),
        }
    }

    /// What the editor holds at first.
    pub fn starter(&self, level: Level) -> String {
        format!("{}\n    ", self.signature(level))
    }

    /// Whether a cell is the lead of the player to move.
    pub(super) fn is_about_a_lead(&self) -> bool {
        self.definition.field(DocField::Picture).is_some_and(|picture| picture.starts_with("turns"))
    }

    /// Whether the given lines sort some lists together, and the one that leads has a tie.
    pub(super) fn sorts_a_tie(&self, instance: &Instance) -> bool {
        instance.inputs().any(|(input, value)| {
            let items = items(value).unwrap_or_default();
            self.given.contains(&format!("sorted(zip({},", input.name))
                && (1..items.len()).any(|index| items[..index].contains(&items[index]))
        })
    }

    /// `None` for an input that the reference itself cannot take.
    pub(super) fn key(&self, instance: &Instance) -> Option<Key> {
        self.model.key(instance, MOST_WORK)
    }

    pub(super) fn example(&self) -> Instance {
        Instance::example(self.definition.clone())
    }
}
