//! A table that a program's loops wrote. A cell's value may change, so each step is a problem.

mod axes;
mod graph;
mod items;
mod look;
#[cfg(test)]
mod tests;
mod values;
mod wording;

use std::cell::{OnceCell, RefCell};
use std::ops::Range;
use std::rc::{Rc, Weak};

use dp::scene::TableStyle;
use dp::written::{Snapshot, WrittenTable};
use dp::{Cell, Derivation, Schedule, Table, Trace, Value};

use self::axes::Axes;
use self::values::Values;
use super::common::subproblems::Subproblems;
use super::program::Instance;

/// A longer traceback would take too long to follow between two frames.
const MOST_STEPS: usize = 5_000;

pub struct LoopSolution {
    pub instance: Instance,
    pub table: Rc<WrittenTable>,
    // These look at samples of the table, so they wait until it is drawn.
    values: OnceCell<Values>,
    axes: OnceCell<Axes>,
    style: OnceCell<TableStyle>,
    subproblems: OnceCell<Result<Subproblems, &'static str>>,
    /// Views compare problems by address, so a step keeps its own while one is on screen.
    latest: RefCell<Weak<LoopStep>>,
}

/// The table after so many writes.
pub struct LoopStep {
    solution: Rc<LoopSolution>,
    pub snapshot: Snapshot,
}

impl LoopSolution {
    pub fn new(instance: Instance, table: WrittenTable) -> Rc<Self> {
        Rc::new(Self {
            instance,
            table: table.into(),
            values: OnceCell::new(),
            axes: OnceCell::new(),
            style: OnceCell::new(),
            subproblems: OnceCell::new(),
            latest: RefCell::default(),
        })
    }

    /// The table after the writes with these ranks, as a [`Problem`](super::common::Problem).
    pub fn over(self: &Rc<Self>, ranks: Range<usize>) -> Rc<LoopStep> {
        let kept = self.latest.borrow().upgrade();
        kept.filter(|it| (it.snapshot.from..it.snapshot.step) == ranks).unwrap_or_else(|| {
            let snapshot = self.table.over(ranks);
            let made = Rc::new(LoopStep { solution: self.clone(), snapshot });
            self.latest.replace(Rc::downgrade(&made));
            made
        })
    }

    /// The choices behind the answer, with ties switched as [`Trace::follow`] does.
    pub fn trace(&self, detours: &[usize]) -> Option<Trace> {
        self.table.traceback(detours, MOST_STEPS)
    }

    fn values(&self) -> &Values {
        self.values.get_or_init(|| Values::of(&self.table, self.instance.dialect()))
    }

    fn axes(&self) -> &Axes {
        self.axes.get_or_init(|| Axes::of(&self.table, &self.instance))
    }
}

impl Table for LoopStep {
    fn schedule(&self) -> &dyn Schedule {
        self.snapshot.schedule()
    }

    fn goal(&self) -> Cell {
        self.snapshot.goal()
    }

    fn name(&self, cell: Cell) -> String {
        self.snapshot.name(cell)
    }

    fn value(&self, cell: Cell) -> Value {
        self.snapshot.value(cell)
    }

    fn reads(&self, cell: Cell) -> Vec<Cell> {
        self.snapshot.reads(cell)
    }

    fn derive(&self, cell: Cell) -> Derivation {
        self.snapshot.derive(cell)
    }
}
