//! What the session asks of a tab before its problem is solved.

use std::ops::RangeInclusive;
use std::rc::Rc;

use dp::Schedule;
use dp::text::grouped;

use super::{Draw, View};
use crate::problems::common::{PaperQuestion, Problem};

/// One tab of a state: a problem with the inputs that the reader has given it.
pub trait Setup {
    /// Opens the example at `index`, if there is one.
    fn open_example(&mut self, index: usize);

    /// Replaces what `draw` names with the choice that `seed` makes.
    fn draw(&mut self, draw: Draw, seed: u64);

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

/// The bound that `size` breaks, if any: "at most 12 numbers. This one has 13."
pub(super) fn broken_bound(
    sizes: RangeInclusive<usize>,
    size: usize,
    units: &str,
) -> Option<String> {
    let bound = if size < *sizes.start() {
        format!("at least {}", sizes.start())
    } else if size > *sizes.end() {
        format!("at most {}", sizes.end())
    } else {
        return None;
    };
    Some(format!("{bound} {units}. This one has {}.", grouped(size)))
}
