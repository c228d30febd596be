//! The program that a student's function is compared with.

use std::rc::Rc;

use dp::Span;
use dp::text::joined;
use runner::python;
use runner::{Diagnostic, Edited, Language, Limits, Program, Run};
use runner::{DocField, Outline, TableChoice};

use super::Level;
use super::compare::MarkingKey;
use super::typing::{Typing, declared};
use crate::problems::program::input::items;
use crate::problems::program::{Definition, Instance};

/// What the student defines when only the problem is given.
const SOLVE: &str = "solve";

pub const NO_TYPES: &str = "This problem’s values have no plain types. Write it in Python.";

/// The name that holds the arguments of the cells to ask for.
pub const ASKED: &str = "_asked";

/// The most work that the reference may need for one input. It is done without a pause.
pub const MOST_WORK: u64 = 4_000_000;

pub struct Reference {
    pub definition: Rc<Definition>,
    pub level: Level,
    /// See [`with_slots`].
    pub program: Program,
    /// The lines that make whatever its function reads besides the inputs.
    pub(super) given: String,
    /// The student's.
    pub language: Language,
    /// `None` for Python, and for a problem whose values have no plain types.
    pub(super) typing: Option<Typing>,
}

impl Reference {
    pub fn new(definition: Rc<Definition>, level: Level) -> Result<Self, Diagnostic> {
        let outline = &definition.outline;
        let (given, language) = (python::given(outline), Language::Python);
        Ok(Self { program: with_slots(outline)?, given, definition, level, language, typing: None })
    }

    /// For a student who writes in `language`.
    pub fn in_language(self, language: Language) -> Self {
        let typing = (language != Language::Python).then(|| Typing::of(&self, language)).flatten();
        Self { language, typing, ..self }
    }

    pub(super) fn input_names(&self) -> Vec<&str> {
        self.definition.inputs.iter().map(|input| input.name.as_str()).collect()
    }

    /// The name that the student must define.
    pub(super) fn function(&self) -> &str {
        match self.level {
            Level::Cells => &self.definition.outline.name,
            Level::Answers => SOLVE,
        }
    }

    /// That name, after any by which work from before it was renamed has it.
    pub(super) fn accepted_names(&self) -> Vec<&str> {
        let former =
            self.definition.field(DocField::Formerly).filter(|_| self.level == Level::Cells);
        former.into_iter().chain([self.function()]).collect()
    }

    pub(super) fn signature(&self) -> String {
        self.signature_at(self.level)
    }

    /// The line that opens the function.
    pub(super) fn signature_at(&self, level: Level) -> String {
        let Outline { name, axes, .. } = &self.definition.outline;
        match (&self.typing, level) {
            (None, Level::Cells) => format!("def {}:", self.definition.head()),
            (None, Level::Answers) => format!("def {SOLVE}({}):", self.input_names().join(", ")),
            (Some(typing), Level::Cells) => {
                let axes = joined(axes.iter().map(|axis| format!("int {axis}")), ", ");
                format!("{} {name}({axes}) {{", typing.cell)
            }
            (Some(typing), Level::Answers) => {
                let inputs = typing.globals.iter().filter(|it| it.is_input).map(declared);
                let inputs = joined(inputs, ", ").replace("> ", ">& ");
                format!("{} {SOLVE}({inputs}) {{", typing.answer)
            }
        }
    }

    /// What the editor holds at first.
    pub fn starter(&self) -> String {
        match (self.language, &self.typing) {
            (Language::Python, _) => format!("{}\n    ", self.signature()),
            (_, Some(_)) => format!("{}\n    \n}}", self.signature()),
            (_, None) => format!("// {NO_TYPES}"),
        }
    }

    /// Whether a cell is the lead of the player to move.
    pub(super) fn is_about_a_lead(&self) -> bool {
        self.definition.field(DocField::Picture).is_some_and(|picture| picture.starts_with("turns"))
    }

    /// Whether the given lines sort some lists together, and the one that leads has a tie.
    pub fn sorts_a_tie(&self, instance: &Instance) -> bool {
        instance.inputs().any(|(input, value)| {
            let items = items(value).unwrap_or_default();
            self.given.contains(&format!("sorted(zip({},", input.name))
                && (1..items.len()).any(|index| items[..index].contains(&items[index]))
        })
    }

    /// `None` if the reference cannot take its own example.
    pub(super) fn example_key(&self) -> Option<MarkingKey> {
        key_of(&self.program, Instance::example(self.definition.clone()), MOST_WORK)
    }
}

/// The name that holds the input at `position`.
pub fn slot(position: usize) -> String {
    format!("_input_{position}")
}

/// The line that declares the names that a run fills.
pub fn declaration(inputs: usize) -> String {
    format!("global {}\n", joined((0..inputs).map(slot).chain([ASKED.into()]), ", "))
}

/// A program as its author wrote it, with a slot in place of each input's literal.
pub fn with_slots(outline: &Outline) -> Result<Program, Diagnostic> {
    python::compile(&slotted(outline, Vec::new()).text, TableChoice::Found)
}

/// The text of [`with_slots`], with some other `edits` too.
pub fn slotted(outline: &Outline, mut edits: Vec<(Span, String)>) -> Edited {
    if outline.language == Language::Python {
        edits.push((Span::default(), declaration(outline.inputs.len())));
    }
    edits.extend(outline.inputs.iter().enumerate().map(|(at, input)| (input.span, slot(at))));
    Edited::new(&outline.source, edits)
}

pub fn start(program: &Program, instance: &Instance, work: u64) -> Run {
    // Far more cells than any input of a check needs, and room for a table of a fixed size.
    let mut run = Run::new(program, Limits { cells: 100_000, memory: 96 << 20, work });
    for (position, value) in instance.values.iter().enumerate() {
        run.set_global(&slot(position), value);
    }
    run.set_input(&instance.stdin);
    run
}

/// `None` for an input that `program` cannot take within `work`.
pub fn key_of(program: &Program, instance: Instance, work: u64) -> Option<MarkingKey> {
    let mut run = start(program, &instance, work);
    run.finish().ok()?;
    MarkingKey::new(instance, run)
}
