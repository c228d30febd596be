//! One run of a program, which can pause.

use std::cell::{Ref, RefCell, RefMut};
use std::rc::Rc;

use dp::{Datum, EntryId, Span};

use crate::inspect::Inspector;
use crate::machine::{Limits, Machine};
use crate::recorder::Recorder;
use crate::value::{Id, Value};
use crate::{Diagnostic, Program};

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

/// A program's run. What it did is read through [`dp::Recording`], and [`crate::Rerun`] runs more
/// code beside it.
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

    /// The recorder's own number for an entry.
    pub(crate) fn id(&self, entry: EntryId) -> Id {
        self.machine().recorder.finished[entry]
    }

    fn datum(&self, value: Value) -> Datum {
        self.inspector.borrow().datum(value)
    }

    fn printed(&self, datum: &Datum) -> String {
        (self.program.front_end.dialect().printed)(datum)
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

    /// A bare expression at the end, unless it is `None`, or else the last line printed.
    pub fn answer_text(&self) -> Option<String> {
        match self.bare_value() {
            Some(value) => Some(self.printed(&self.datum(value))),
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
        (Some(self.printed(&datum)) == self.answer_text()).then_some(datum)
    }

    /// The last 250,000 or so cells called from outside the function, in order and with repeats,
    /// each with the place of its call in the text.
    pub fn outside_calls(&self) -> Vec<(EntryId, Option<Span>)> {
        let Machine { recorder, code, .. } = &*self.machine();
        let cell = |id: Id| recorder.cells[id as usize].rank as usize;
        recorder
            .outside
            .iter()
            .map(|it| (cell(it.cell), code.spans[it.from as usize - 1]))
            .collect()
    }
}
