//! One run of a program, which can pause.

use std::cell::{OnceCell, Ref, RefCell};
use std::collections::HashMap;
use std::rc::Rc;

use dp::writes::FailedAccess;
use dp::{Datum, EntryId, Span, WriteRecording};

use crate::fault::{Fault, UNDEFINED};
use crate::heap::Input;
use crate::journal::{self, Outcome};
use crate::labels::Labels;
use crate::machine::Machine;
use crate::program::Probe;
use crate::recorder::Recorder;
use crate::value::Value;
use crate::{Diagnostic, DiagnosticKind, Limits, Program};

/// How far a run has come.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Progress {
    /// So many cells are finished.
    Working {
        cells: usize,
    },
    Done,
    Failed(Diagnostic),
}

/// A program's run. What it did is read through [`dp::Recording`].
pub struct Run {
    pub program: Program,
    /// Explaining a cell uses the machine, but leaves it as it was.
    pub(crate) machine: RefCell<Machine>,
    /// The prototype of each probe that has been wanted, unless it does not compile.
    pub(crate) probes: RefCell<HashMap<Probe, Option<u32>>>,
    pub(crate) labels: OnceCell<[Option<Labels>; 3]>,
    pub failure: Option<Diagnostic>,
    /// What [`Self::set_global`] was given.
    globals: Vec<(String, Datum)>,
}

impl Run {
    pub fn new(program: &Program, limits: Limits) -> Self {
        let recorder = Recorder::new(program.table.parameters, &program.table.axis_positions);
        let mut machine = Machine::new(Rc::clone(&program.code), recorder, limits);
        machine.wrapper_name.clone_from(&program.table.wrapper);
        machine.takes_any_state = program.table.takes_any_state;
        Self::on(machine, program)
    }

    fn on(machine: Machine, program: &Program) -> Self {
        let (program, (probes, labels, failure, globals)) = (program.clone(), Default::default());
        Self { program, machine: machine.into(), probes, labels, failure, globals }
    }

    /// The same program on the same inputs, not yet started.
    pub(crate) fn restarted(&self) -> Self {
        let mut run = Self::on(self.machine.borrow().restarted(), &self.program);
        self.globals.iter().for_each(|(name, value)| run.set_global(name, value));
        run
    }

    /// Gives a value to a name that the program declares `global`, before the run starts. So one
    /// compiled program can run on many inputs.
    pub fn set_global(&mut self, name: &str, value: &Datum) {
        let machine = self.machine.get_mut();
        if let Some(&slot) = machine.code.globals.get(name) {
            machine.globals[slot as usize] = machine.heap.value_of(value);
            self.globals.push((name.into(), value.clone()));
        }
    }

    /// Gives the program its standard input, before the run starts.
    pub fn set_input(&mut self, text: &str) {
        self.machine.get_mut().heap.input = Input::new(text);
    }

    pub(crate) fn recorder(&self) -> Ref<'_, Recorder> {
        Ref::map(self.machine.borrow(), |machine| &machine.recorder)
    }

    /// A copy to show, whose work is not charged to the program.
    pub(crate) fn datum(&self, value: Value) -> Datum {
        let heap = &self.machine.borrow().heap;
        let datum = heap.datum(value);
        heap.take_spent();
        datum
    }

    fn printed(&self, datum: &Datum) -> String {
        (self.program.front_end.dialect().printed)(datum)
    }

    /// The value of a bare expression at the end, unless it is `None`.
    pub(crate) fn bare_value(&self) -> Option<Datum> {
        let value = self.machine.borrow().result()?;
        (value != Value::None).then(|| self.datum(value))
    }

    /// Runs for about `budget` units of work. Once the run has ended, it repeats how.
    pub fn work(&mut self, budget: u64) -> Progress {
        let machine = self.machine.get_mut();
        let (new_inputs, end) = (machine.new_inputs.len(), machine.work.saturating_add(budget));
        self.labels.take();
        if self.failure.is_none()
            && let Err(fault) = machine.run(budget)
        {
            if machine.new_inputs.len() > new_inputs {
                let work = machine.work;
                *machine = machine.restarted();
                machine.work = work;
                return self.work(end.saturating_sub(work));
            }
            let lacks_input =
                machine.heap.input.has_run_out && matches!(*fault, Fault::Exception { .. });
            let mut failure = machine.report(&self.program, *fault);
            let hint = "The program read to the end of its input. Is Standard input filled in?";
            failure.hints.extend(lacks_input.then(|| hint.into()));
            self.failure = Some(failure);
        }
        match &self.failure {
            Some(diagnostic) => Progress::Failed(diagnostic.clone()),
            None if machine.result().is_some() => Progress::Done,
            None => Progress::Working {
                cells: machine.recorder.finished.len() + machine.journal.writes,
            },
        }
    }

    /// Runs to the end without a pause.
    pub fn finish(&mut self) -> Result<(), Diagnostic> {
        match self.work(u64::MAX) {
            Progress::Failed(diagnostic) => Err(diagnostic),
            _ => Ok(()),
        }
    }

    /// What a program that was compiled to record its writes has written, even if it failed.
    pub fn into_writes(self) -> Option<Rc<dyn WriteRecording>> {
        self.try_into_writes().ok()
    }

    /// Any other run is given back.
    pub(crate) fn try_into_writes(self) -> Result<Rc<dyn WriteRecording>, Box<Self>> {
        if self.program.code.plan.notes.is_empty() {
            return Err(self.into());
        }
        let has_ended = self.machine.borrow().result().is_some();
        let (answer_text, answer_value) =
            if has_ended { (self.answer_text(), self.answer_value()) } else { (None, None) };
        let is_bare = self.bare_value().is_some();
        let failed_access = self.failed_access();
        let machine = self.machine.into_inner();
        let outcome = Outcome {
            answer_text,
            answer_value,
            printed_at: if is_bare { None } else { machine.printing.site },
            failed_access,
        };
        Ok(journal::recording(self.program, machine.journal, machine.heap, outcome))
    }

    /// The subscript that ended the run, because its index or key was not there.
    pub fn failed_access(&self) -> Option<FailedAccess> {
        let DiagnosticKind::Exception { class, .. } = &self.failure.as_ref()?.kind else {
            return None;
        };
        let machine = self.machine.borrow();
        let is_checked = class == "std::out_of_range";
        let (span, (of, index)) = match is_checked {
            true => (machine.place()?, machine.refused_access()?),
            false => (machine.subscript()?, machine.journal.last_access),
        };
        let is_outside = machine.heap.length(of).is_some()
            && machine.heap.position_in(of, index, false).is_err();
        let is_of_cpp = (class == UNDEFINED || is_checked) && is_outside;
        if !class.contains("Index") && class != "KeyError" && !is_of_cpp {
            return None;
        }
        let length = machine.heap.length(of).filter(|_| !matches!(of, Value::Dict(_)));
        Some(FailedAccess { span, index: self.datum(index), length: length.map(|it| it as usize) })
    }

    /// Whether the run failed, or left by `exit()` while calls of the table were open.
    pub fn is_cut_short(&self) -> bool {
        self.failure.is_some() || !self.recorder().active.is_empty()
    }

    /// The units of work spent so far.
    pub fn work_done(&self) -> u64 {
        self.machine.borrow().work
    }

    /// A bare expression at the end, unless it is `None`, or else the last line printed.
    pub fn answer_text(&self) -> Option<String> {
        if let Some(value) = self.bare_value() {
            return Some(self.printed(&value));
        }
        let output = &self.machine.borrow().heap.output;
        output.lines().rfind(|line| !line.trim().is_empty()).map(String::from)
    }

    /// The answer as a value, if it is a bare expression or was printed on its own.
    pub fn answer_value(&self) -> Option<Datum> {
        if let Some(value) = self.bare_value() {
            return Some(value);
        }
        let printed = self.machine.borrow().heap.last_printed;
        let datum = (!printed.is_unbound()).then(|| self.datum(printed))?;
        (Some(self.printed(&datum)) == self.answer_text()).then_some(datum)
    }

    /// The last 250,000 or so cells called from outside the function, in order and with repeats,
    /// each with the place of its call in the text.
    pub fn outside_calls(&self) -> Vec<(EntryId, Option<Span>)> {
        let Machine { recorder, code, .. } = &*self.machine.borrow();
        let rank = |cell| recorder.cells[cell as usize].rank as usize;
        let calls = recorder.outside.iter();
        calls.map(|call| (rank(call.cell), code.spans[call.from as usize - 1])).collect()
    }
}
