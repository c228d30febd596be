//! One run of a program, and the table that it fills.

use std::cell::{Ref, RefCell, RefMut};
use std::rc::Rc;

use dp::Detail;

use crate::inspect::Inspector;
use crate::machine::{Limits, Machine};
use crate::recorder::Recorder;
use crate::value::{Id, Value};
use crate::{Call, Datum, Diagnostic, Explanation, Program, Span};

/// How far a run has come.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Progress {
    /// `cells` are finished, and `work` units are spent.
    Working {
        cells: usize,
        work: u64,
    },
    Done,
    Failed(Diagnostic),
}

/// A program's run. Cells are numbered from 0 in the order in which they were finished, so a cell
/// reads only cells before it. They can be read at any time, even after a failure. A method that
/// takes a cell's index panics unless it is below [`Run::cell_count`].
///
/// If the program makes several tables, by defining the function again, clearing its cache or
/// changing an argument that is not an axis, this is the last one that it called.
pub struct Run {
    program: Program,
    /// Explaining a cell uses the machine, but leaves it as it was.
    inspector: RefCell<Inspector>,
    failure: Option<Diagnostic>,
}

impl Run {
    pub fn new(program: &Program, limits: Limits) -> Self {
        let recorder = Recorder::new(program.table.parameters, &program.table.axis_positions);
        let machine = Machine::new(Rc::clone(&program.code), recorder, limits);
        let inspector = RefCell::new(Inspector::new(program, machine));
        Self { program: program.clone(), inspector, failure: None }
    }

    /// Gives a value to a name that the program declares `global`, before the run starts. So one
    /// compiled program can run on many inputs.
    pub fn set_global(&mut self, name: &str, value: &Datum) {
        self.inspector.get_mut().machine.set_named(name, value);
    }

    pub(crate) fn inspector(&self) -> RefMut<'_, Inspector> {
        self.inspector.borrow_mut()
    }

    pub(crate) fn machine(&self) -> Ref<'_, Machine> {
        Ref::map(self.inspector.borrow(), |inspector| &inspector.machine)
    }

    /// The table's own number for a cell.
    pub(crate) fn id(&self, index: usize) -> Id {
        self.machine().recorder.finished[index]
    }

    fn datum(&self, value: Value) -> Datum {
        self.inspector.borrow().datum(value)
    }

    /// The value of a bare expression at the end, unless it is `None`.
    pub(crate) fn bare_value(&self) -> Option<Value> {
        self.machine().result().filter(|&value| value != Value::None)
    }

    pub fn program(&self) -> &Program {
        &self.program
    }

    /// Runs for about `budget` units of work. Once the run has ended, it repeats how.
    pub fn work(&mut self, budget: u64) -> Progress {
        let machine = &mut self.inspector.get_mut().machine;
        if self.failure.is_none()
            && let Err(fault) = machine.run(budget)
        {
            self.failure = Some(machine.report(self.program.source(), *fault));
        }
        match &self.failure {
            Some(diagnostic) => Progress::Failed(diagnostic.clone()),
            None if machine.result().is_some() => Progress::Done,
            None => {
                Progress::Working { cells: machine.recorder.finished.len(), work: machine.work }
            }
        }
    }

    /// Runs to the end without a pause.
    pub fn finish(&mut self) -> Result<(), Diagnostic> {
        loop {
            match self.work(u64::MAX) {
                Progress::Working { .. } => {}
                Progress::Done => return Ok(()),
                Progress::Failed(diagnostic) => return Err(diagnostic),
            }
        }
    }

    /// The units of work spent so far.
    pub fn work_done(&self) -> u64 {
        self.machine().work
    }

    /// Whether the program went through a set, such as one of strings, in an order that is fixed
    /// here but may be another in CPython.
    pub fn used_own_set_order(&self) -> bool {
        self.machine().heap.used_own_set_order.get()
    }

    /// All that the program printed.
    pub fn output(&self) -> String {
        self.machine().heap.output.clone()
    }

    /// A bare expression at the end, unless it is `None`, or else the last line printed.
    pub fn answer(&self) -> Option<String> {
        self.answer_text()
    }

    pub fn answer_text(&self) -> Option<String> {
        match self.bare_value() {
            Some(value) => Some(self.datum(value).str()),
            None => self
                .machine()
                .heap
                .output
                .lines()
                .rfind(|line| !line.trim().is_empty())
                .map(String::from),
        }
    }

    /// The answer as a value, if it is a bare expression or was printed on its own.
    pub fn answer_value(&self) -> Option<Datum> {
        if let Some(value) = self.bare_value() {
            return Some(self.datum(value));
        }
        let printed = self.machine().heap.last_printed;
        let datum = (!printed.is_unbound()).then(|| self.datum(printed))?;
        (Some(datum.str()) == self.answer_text()).then_some(datum)
    }

    /// The last 250,000 or so cells called from outside the function, in order and with repeats,
    /// each with the place of its call in the text.
    pub fn outside_calls(&self) -> Vec<(usize, Option<Span>)> {
        let Machine { recorder, code, .. } = &*self.machine();
        let cell = |id: Id| recorder.cells[id as usize].rank as usize;
        recorder
            .outside
            .iter()
            .map(|it| (cell(it.cell), code.spans[it.from as usize - 1]))
            .collect()
    }

    /// How many cells are finished. It is 0 if the function was never called.
    pub fn cell_count(&self) -> usize {
        self.machine().recorder.finished.len()
    }

    /// A cell's argument for each axis, then zeros. `True` is 1.
    pub fn args(&self, index: usize) -> [i64; 3] {
        self.machine().recorder.key(self.id(index)).leading()
    }

    /// Which axes were given a bool, and never a number other than 0 or 1.
    pub fn bool_axes(&self) -> [bool; 3] {
        self.machine().recorder.bool_axes()
    }

    /// A cell as a call, such as `edits(3, 4)`.
    pub fn call(&self, index: usize) -> Call {
        self.machine().describe(self.id(index))
    }

    /// A cell's value as it was returned, even if the program changed it afterwards.
    pub fn value(&self, index: usize) -> Datum {
        let id = self.id(index);
        self.inspector.borrow_mut().value(id)
    }

    pub fn index_of(&self, args: [i64; 3]) -> Option<usize> {
        self.inspector().machine.recorder.rank_of(&dp::Key::whole(&args))
    }

    /// The distinct arguments along an axis, rising. It takes a pass over the cells.
    pub fn axis_values(&self, axis: usize) -> Vec<i64> {
        self.machine().recorder.axis_values(axis)
    }

    /// 0 for a cell that reads none, or else one more than the deepest that it reads.
    pub fn depth(&self, index: usize) -> usize {
        self.machine().recorder.cells[self.id(index) as usize].depth as usize
    }

    /// How many times a cell read a cell.
    pub fn total_reads(&self) -> u64 {
        self.machine().recorder.total_reads
    }

    /// The cells that a cell reads, in order, with repeats. It runs that one call again.
    pub fn reads(&self, index: usize) -> Vec<usize> {
        let id = self.id(index);
        self.inspector.borrow_mut().reads(id).unwrap_or_default()
    }

    /// False if the call cannot be repeated. [`Self::reads`] is then empty, whatever the call read.
    pub fn knows_reads(&self, index: usize) -> bool {
        let id = self.id(index);
        self.inspector.borrow_mut().reads(id).is_some()
    }

    /// How a cell got its value. It runs that one call again, and changes nothing.
    pub fn explain(&self, index: usize) -> Explanation {
        let id = self.id(index);
        self.inspector.borrow_mut().explain(id, Detail::Full)
    }
}
