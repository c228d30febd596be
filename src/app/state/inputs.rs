//! The inputs that a problem asks for.

use crate::read::{Choices, Notice, Reading};

/// What the reader can do to a tab's inputs.
pub trait Inputs {
    /// Every field. One may depend on those before it, and is read again when they change.
    fn fields(&self) -> Vec<Field>;

    /// The bar of inputs. A field that is left out is shown by one of the problem's views.
    fn controls(&self) -> Vec<Control>;

    /// Takes a field's value from its text. A refusal changes nothing.
    fn read_field(&mut self, field: Field, text: &str, chosen: &Choices)
    -> Result<Remarks, String>;

    fn examples(&self) -> Vec<Example>;

    /// Opens one of [`Self::examples`], if there is one at `index`.
    fn open_example(&mut self, index: usize);

    /// Replaces what `draw` names with the choice that `seed` makes.
    fn draw(&mut self, draw: Draw, seed: u64);
}

/// Names a text field. Each belongs to one tab.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Field {
    Numbers,
    Wins,
    Chance,
    Score,
    Stake,
    /// A program's text. It has an editor of its own, and is in no problem's list.
    Program,
    /// A program's input, by its place among them.
    Input(usize),
}

impl Field {
    /// The field's name as a class in the page.
    pub fn name(self) -> &'static str {
        match self {
            Self::Numbers => "numbers",
            Self::Wins => "wins",
            Self::Chance => "chance",
            Self::Score => "score",
            Self::Stake => "stake",
            Self::Program => "program",
            Self::Input(_) => "input",
        }
    }

    /// The same, made unique.
    pub fn id(self) -> String {
        match self {
            Self::Input(position) => format!("field-input-{position}"),
            _ => format!("field-{}", self.name()),
        }
    }
}

/// One item of the bar of inputs.
#[derive(Clone, Debug, PartialEq)]
pub enum Control {
    Field(Field),
    /// A few quiet words about the field before it.
    Note(String),
    /// Types a share from 0 to 1 into a field.
    Slider {
        field: Field,
        label: &'static str,
        share: f64,
    },
    /// A button for an input drawn by chance.
    Draw {
        label: &'static str,
        draw: Draw,
    },
    /// The menu of the problem's examples.
    Examples,
    /// The button that opens the library, with the open problem's title on it.
    Library {
        title: String,
    },
    /// The button that opens and closes the program's editor.
    Editor {
        is_open: bool,
    },
}

/// An item of the Examples menu.
pub struct Example {
    /// What it shows: "Greedy play loses".
    pub point: &'static str,
    /// Its input in a few words.
    pub input: String,
}

/// What to replace by chance.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Draw {
    Row,
    GreedyTrap,
    /// An input on which plain recursion is plainly wasteful. It is the same every time.
    Wasteful,
    Exercise,
    /// New luck for the simulation.
    Seed,
}

/// What there is to say about text that was accepted.
#[derive(Clone, Debug, Default)]
pub struct Remarks {
    /// How it was read, where there were two ways.
    pub notices: Vec<Notice>,
    /// A sentence on what was passed over.
    pub skipped: Option<String>,
}

impl Remarks {
    pub fn on<T>(reading: &Reading<T>) -> Self {
        Self { notices: reading.notices.clone(), skipped: reading.remark() }
    }
}
