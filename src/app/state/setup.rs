//! What the session asks of a tab before its problem is solved.

use std::ops::RangeInclusive;
use std::rc::Rc;

use dp::Schedule;
use dp::text::grouped;

use super::{Inputs, KeepsInput, View};
use crate::problems::common::{PaperQuestion, Problem};

/// One tab of a state: a problem with the inputs that the reader has given it.
pub trait Setup: Inputs + KeepsInput {
    /// The order in which the table fills. A problem that learns it only by solving gives `None`,
    /// and reads a link's position later.
    fn schedule(&self) -> Option<Box<dyn Schedule>>;

    /// How many optimal moves follow the fill.
    fn move_count(&self) -> usize {
        0
    }

    /// What `view` needs that the input does not meet.
    fn unmet_need(&self, view: View) -> Option<String>;

    /// The problem solved at once, to check stored answers against. `None` if it is unfit for Practice.
    fn exercise(&self) -> Option<Rc<dyn Problem>>;

    /// Equal for two inputs exactly when they give the same table.
    fn table_name(&self) -> String;

    /// The input at hand, which must be small, or else the exercise that `seed` gives.
    fn worksheet(&self, seed: Option<u64>) -> Option<Worksheet>;
}

/// A table to fill on paper, and the questions under it.
pub struct Worksheet {
    pub problem: Rc<dyn Problem>,
    pub tasks: Vec<PaperQuestion>,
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
