//! The program that a student's function is compared with.

use std::rc::Rc;

use dp_python::outline::Field;
use dp_python::{Diagnostic, Run};

use super::harness::{Harness, SOLVE};
use super::{Level, source};
use crate::problems::program::{Definition, Instance};

/// The most work that the reference may need for one input. It is done without a pause.
pub const MOST_WORK: u64 = 4_000_000;

pub struct Reference {
    pub definition: Rc<Definition>,
    pub(super) harness: Harness,
}

impl Reference {
    pub fn new(definition: Rc<Definition>) -> Result<Self, Diagnostic> {
        Ok(Self { harness: Harness::of(&definition.outline)?, definition })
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

    /// The text of the table's function.
    pub(super) fn own_code(&self) -> &str {
        self.definition.outline.definition.text(&self.definition.outline.source)
    }

    pub(super) fn signature(&self, level: Level) -> String {
        match level {
            Level::Cells => source::signature(self.own_code()).unwrap_or_default(),
            Level::Answers => format!("def {SOLVE}({}):", self.input_names().join(", ")),
        }
    }

    /// What the editor holds at first.
    pub fn starter(&self, level: Level) -> String {
        format!("{}\n    ", self.signature(level))
    }

    /// Whether a cell is the lead of the player to move.
    pub(super) fn is_about_a_lead(&self) -> bool {
        self.definition.field(Field::Picture).is_some_and(|picture| picture.starts_with("turns"))
    }

    /// `None` for an input that the reference itself cannot take.
    pub(super) fn run(&self, instance: &Instance) -> Option<Run> {
        self.harness.run(&instance.values, MOST_WORK).filter(|run| run.cell_count() > 0)
    }

    pub(super) fn example(&self) -> Instance {
        Instance::example(self.definition.clone())
    }
}
