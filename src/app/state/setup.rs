//! What the session asks of a problem before it is solved, and while it is being solved.

use std::ops::RangeInclusive;
use std::rc::Rc;

use dp::scene::Trail;
use dp::text::grouped;
use dp::{Cell, Schedule};

use super::{Aside, Control, Draw, Field, KeepsWork, Remarks, State, TabState, View};
use crate::link::{Query, Writer};
use crate::listing::Code;
use crate::problems::roles::{Problem, Task};
use crate::read::{Choices, Diagnostic};
use crate::tasks::fill::Kind;

/// One tab of a state: a problem's inputs, and all that the reader can do to them.
pub trait Setup: KeepsWork {
    fn place(&self) -> &TabState;

    fn place_mut(&mut self) -> &mut TabState;

    /// Whether the tab has put off making its first input until it is opened.
    fn is_asleep(&self) -> bool {
        false
    }

    /// Makes that input.
    fn wake(&mut self) {}

    /// The order in which the table fills. A problem that learns it only by solving gives `None`,
    /// and reads a link's position itself, later, with [`super::link::read_position`].
    fn schedule(&self) -> Option<Box<dyn Schedule>>;

    /// How many optimal moves follow the fill.
    fn move_count(&self) -> usize {
        0
    }

    /// Goes another way at a tied move, counted from 1.
    fn take_detour(&mut self, number: usize) {
        self.place_mut().toggle_detour(number);
    }

    /// Starts afresh from a link's own keys. `place` holds the shared ones, and the problem
    /// gives it the step and the cell for a link that names none.
    fn read_link(&mut self, query: &mut Query, place: TabState);

    /// Writes the problem's own keys, and its position if the table view is open.
    fn write_link(&self, link: &mut Writer);

    /// Every field. One may depend on those before it, and is read again when they change.
    fn fields(&self) -> Vec<Field>;

    fn label(&self, field: Field) -> String;

    /// Whether line breaks mean something in a field, as they do in a judge's input.
    fn has_lines(&self, _field: Field) -> bool {
        false
    }

    /// The bar of inputs. A field that is left out is shown by one of the problem's views.
    fn controls(&self) -> Vec<Control>;

    /// The one of [`Self::controls`] that is a slider for `field`.
    fn slider(&self, field: Field) -> Option<Control> {
        let mut controls = self.controls().into_iter();
        controls.find(|control| matches!(control, Control::Slider { field: f, .. } if *f == field))
    }

    /// What a field counts, where the screen could suggest something else.
    fn unit(&self, _field: Field) -> Option<&'static str> {
        None
    }

    /// The text that would give the field its present value.
    fn field_text(&self, field: Field) -> String;

    /// The same value in a few words, for a sentence.
    fn field_summary(&self, field: Field) -> String;

    /// Takes a field's value from its text. A refusal changes nothing.
    fn read_field(
        &mut self,
        field: Field,
        text: &str,
        chosen: &Choices,
    ) -> Result<Remarks, Diagnostic>;

    fn examples(&self) -> Vec<Example>;

    /// Opens one of [`Self::examples`], if there is one at `index`.
    fn open_example(&mut self, index: usize);

    /// Replaces what `draw` names with the choice that `seed` makes.
    fn draw(&mut self, draw: Draw, seed: u64);

    /// What `view` needs that the input does not meet.
    fn unmet_need(&self, view: View) -> Option<String>;

    /// The problem solved at once, to check stored answers against. `None` if it is unfit for Practice.
    fn exercise(&self) -> Option<Rc<dyn Problem>>;

    /// Equal for two inputs exactly when they give the same table.
    fn table_name(&self) -> String;

    /// The input at hand, which must be small, or else the exercise that `seed` gives.
    fn worksheet(&self, seed: Option<u64>) -> Option<Worksheet>;

    /// What "Go deeper" offers.
    fn asides(&self) -> &'static [Aside];

    /// For [`Aside::OneRow`], the line of code that overwrites a slot.
    fn one_row_update(&self) -> Option<&'static str> {
        None
    }

    /// The library's problems that vary this one. A problem that has some can be edited too.
    fn variants(&self) -> &'static [&'static str] {
        &[]
    }

    /// The kinds of practice question that the problem has.
    fn question_kinds(&self) -> &'static [Kind];

    /// The field that a click on a cell fills in the open view, and its text.
    fn field_for_cell(&self, _cell: Cell) -> Option<(Field, String)> {
        None
    }

    /// Selects a cell of the table, or none.
    fn select(&mut self, cell: Option<Cell>) {
        self.place_mut().cell = cell;
    }

    /// The cell to select on a jump to the last step, and when playing ends.
    fn last_cell(&self) -> Option<Cell> {
        None
    }
}

/// Keeps one tab's solution up to date, in slices if it takes long.
pub trait Solving {
    /// Starts on the state's input if it is new, and drops work on an older one.
    /// If the size of the table was not known, it also fits the state's place to it.
    fn follow(&mut self, state: &mut State);

    /// Does one more slice.
    fn work(&mut self, _state: &mut State) {}

    /// How far it is, from 0 to 1, while it needs more slices.
    fn progress(&self) -> Option<f64> {
        None
    }

    /// What to show. While a solve runs, or after one fails, it may be the last good solution.
    fn problem(&self) -> Option<Rc<dyn Problem>>;

    /// For [`Aside::Code`], the programs of [`Self::problem`].
    fn code(&self) -> Option<Rc<dyn Code>>;

    /// The traceback, if the problem has one, followed for so many moves.
    fn trail(&self, _moves: usize) -> Option<Trail> {
        None
    }

    /// Why the input at hand has no solution.
    fn failure(&self, _state: &State) -> Option<String> {
        None
    }

    /// The faults in a link that only solving could find. Each is given once.
    fn take_link_faults(&mut self) -> Vec<String> {
        Vec::new()
    }
}

/// A table to fill on paper, and the questions under it.
pub struct Worksheet {
    pub problem: Rc<dyn Problem>,
    pub tasks: Vec<Task>,
}

/// An item of the Examples menu.
pub struct Example {
    /// What it shows: "Greedy play loses".
    pub point: &'static str,
    /// Its input in a few words.
    pub input: String,
}

/// The sizes of input that a view can show, with the words to say so.
pub struct SizeLimit {
    /// "The call tree".
    pub view: &'static str,
    /// "a row of".
    pub input: &'static str,
    pub sizes: RangeInclusive<usize>,
    /// "numbers".
    pub units: &'static str,
}

impl SizeLimit {
    /// Says what is needed, unless `size` will do.
    pub fn unmet_by(&self, size: usize) -> Option<String> {
        let Self { view, input, sizes, units } = self;
        let bound = if size < *sizes.start() {
            format!("at least {}", sizes.start())
        } else if size > *sizes.end() {
            format!("at most {}", sizes.end())
        } else {
            return None;
        };
        Some(format!("{view} needs {input} {bound} {units}. This one has {}.", grouped(size)))
    }
}
