//! Runs compiled code on a stack of its own, and can pause between any two instructions.

mod call;
mod descent;
mod exception;
mod fast;
mod generator;
mod keys;
mod limits;
mod objects;
mod report;
mod sandbox;
mod scalar;
mod step;
mod tabling;
mod thread;
mod typed;
mod wrapper;

use std::rc::Rc;

use descent::Descent;
use dp::{Datum, Key, Span};
use itertools::Itertools;
pub use sandbox::Trial;
pub use scalar::{Number, Scalar, Width};
use thread::{Ending, Thread};

use crate::Limits;
use crate::code::{Address, Attribute, Code, Constant, Op, Slot};
use crate::fault::{Fault, Outcome};
use crate::heap::{Function, Heap};
use crate::journal::Journal;
use crate::recorder::{Recorder, States, Stores};
use crate::runtime::Overflows;
use crate::trace::Event;
use crate::value::{Id, Value};

/// Bytes that may be allocated before the first collection.
const FIRST_COLLECTION: usize = 4 << 20;

/// The most fuel that is burnt between two looks at the limits.
const STRETCH: u64 = 20_000;

/// The most while calls are watched, or the run is young.
const SHORT_STRETCH: u64 = 256;

/// The work of an instruction that leaves the fast loop, apart from what it charges itself.
const STEP_WORK: u64 = 12;

/// The last `print` that wrote more than white space.
#[derive(Clone, Copy, Default)]
pub struct Printing {
    pub site: Option<Span>,
    /// How many tables had been begun by then.
    pub tables: usize,
}

/// The furthest that any of a run's tables has come.
#[derive(Default)]
struct Furthest {
    cells: usize,
    /// Cells begun plus cells finished, and the work done when that last rose.
    steps: usize,
    work: u64,
}

/// Gives the value for any key, in place of the table. It must not use the run.
pub type Lookup = Box<dyn Fn(&Key) -> Datum>;

/// What has just become of a call of the table's function.
#[derive(Clone, Copy)]
pub enum Seen {
    Began(Id),
    Returned(Value),
    /// Its cache answered it.
    Recalled(Id),
}

/// A call that is running beside the program, and will be undone.
#[derive(Default)]
struct Sandbox {
    trial: Trial,
    events: Vec<Event>,
    /// Where to carry on, and at what depth, if a template's expression fails.
    guard: Option<(Address, usize)>,
    old_globals: Vec<(Slot, Value)>,
}

#[derive(Default)]
pub struct Machine {
    pub code: Rc<Code>,
    pub heap: Heap,
    /// The table that was called last.
    pub recorder: Recorder,
    pub journal: Journal,
    /// Other tables whose caches are still in use.
    parked: Vec<Recorder>,
    parked_bytes: usize,
    pub tables_begun: usize,
    /// See [`TableFunction::takes_any_state`](crate::program::TableFunction).
    pub takes_any_state: bool,
    pub wrapper_name: Option<Rc<str>>,
    states: States,
    pub stores: Stores,
    /// The calls from outside that left the fast loop, and the cells finished before the last.
    pub outer_calls: usize,
    pub finished_before_outer_call: usize,
    /// Those of the calls that begin a new table, since an earlier run found the input changed.
    pub new_inputs: Vec<usize>,
    /// Whether no call is skipped, and each is reported in `seen`.
    pub is_audited: bool,
    pub seen: Option<Seen>,
    pub overflows: Overflows,
    pub sandbox_work: u64,
    pub printing: Printing,
    /// For each frame that ends with [`Ending::Rerun`], the heap's epoch when it began.
    rerun_epochs: Vec<u32>,
    pub globals: Vec<Value>,
    thread: Thread,
    /// The thread that is not running: the program's while a sandbox is, and the other way round.
    other_thread: Thread,
    sandbox: Option<Sandbox>,
    limits: Limits,
    pub work: u64,
    furthest: Furthest,
    descent: Descent,
    /// The spellings of the table's calls other than the plain one: how many arguments were given by
    /// position, and the names of the rest.
    spellings: Vec<(usize, Vec<String>)>,
    /// Collect garbage when this many bytes are in use.
    next_collection: usize,
}

impl Machine {
    pub fn new(code: Rc<Code>, recorder: Recorder, limits: Limits) -> Self {
        let next_collection = FIRST_COLLECTION.min(limits.memory);
        let journal = Journal::new(&code.plan);
        let mut machine =
            Self { code, recorder, journal, limits, next_collection, ..Self::default() };
        machine.heap.language = machine.code.language;
        let program = machine.heap.add(Function::default());
        machine.thread.start(program, 0, &[]);
        machine.load_constants();
        machine
    }

    /// The same program on the same standard input, not yet started.
    pub fn restarted(&self) -> Self {
        let mut machine = Self::new(Rc::clone(&self.code), self.recorder.blank(), self.limits);
        machine.heap.input = self.heap.input.unread();
        Self {
            takes_any_state: self.takes_any_state,
            wrapper_name: self.wrapper_name.clone(),
            new_inputs: self.new_inputs.clone(),
            ..machine
        }
    }

    /// Fills the slots that the code has gained since this was last called.
    fn load_constants(&mut self) {
        let code = Rc::clone(&self.code);
        for constant in &code.slots[self.globals.len()..] {
            let value = self.constant(constant);
            self.globals.push(value);
        }
        let is_naming = |it: &Attribute| matches!(&*it.name, "val" | "value" | "data" | "key");
        let naming = code.attributes.iter().positions(is_naming);
        self.heap.naming_attributes = naming.map(Value::count).collect();
    }

    fn constant(&mut self, constant: &Constant) -> Value {
        match constant {
            Constant::Value(value) => *value,
            Constant::Str(text) => self.heap.text(text),
            Constant::Data(datum) => self.heap.value_of(datum),
            Constant::Big(int) => Value::Big(self.heap.add(int.clone())),
            Constant::Function { proto, defaults } => {
                self.new_function(*proto, Box::default(), defaults[..].into())
            }
            Constant::Class { name, methods } => {
                let name = self.heap.text(name);
                let class = self.heap.new_class(name);
                for (attribute, method) in methods {
                    let method = self.constant(method);
                    self.heap.insert(class, Value::Int((*attribute).into()), method).ok();
                }
                Value::Class(class)
            }
        }
    }

    fn new_function(&mut self, proto: u32, captures: Box<[Id]>, defaults: Box<[Value]>) -> Value {
        let shared = &self.code.protos[proto as usize];
        let is_plain = !shared.is_table && !shared.is_generator;
        let plain_arity = if is_plain { shared.arity().map(|count| count as u8) } else { None };
        let function = Function { proto, plain_arity, captures, defaults, cache: None };
        Value::Function(self.heap.add(function))
    }

    /// What the program returned, once it has.
    pub fn result(&self) -> Option<Value> {
        self.thread.result
    }

    /// Runs until the outermost call returns, or about `budget` units of work are spent.
    pub fn run(&mut self, budget: u64) -> Outcome<()> {
        let code = Rc::clone(&self.code);
        let end = self.work.saturating_add(budget.max(1));
        while self.thread.result.is_none() && self.work < end {
            if !self.recorder.index.is_ready() {
                self.work += self.recorder.index.catch_up();
                continue;
            }
            if let Some(op) = self.run_stretch(&code, end - self.work) {
                let outcome = self.step(&code, op);
                self.work += STEP_WORK + self.heap.take_spent();
                if let Err(fault) = outcome {
                    self.recover(fault)?;
                }
            }
            self.check_limits()?;
        }
        Ok(())
    }

    /// Runs the fast loop for a while. Returns the instruction that it could not do, if any.
    fn run_stretch(&mut self, code: &Code, budget: u64) -> Option<Op> {
        let is_watched = self.descent.is_watching() && self.sandbox.is_none();
        let stretch = if is_watched { 0 } else { self.work / 8 };
        let fuel = stretch.clamp(SHORT_STRETCH, STRETCH).min(budget) as i32;
        let (left, slow) = if is_watched {
            self.run_fast::<true>(code, fuel)
        } else {
            self.run_fast::<false>(code, fuel)
        };
        self.work += (fuel - left) as u64;
        slow
    }

    /// Deals with a fault that does not end the run.
    fn recover(&mut self, fault: Box<Fault>) -> Outcome<()> {
        let outcome = match *fault {
            Fault::Drain(generator) => self.resume(generator, Ending::Drain),
            _ => Err(fault),
        };
        let outcome = outcome.or_else(|fault| self.catch(fault));
        if outcome.is_err() && self.leave_guard() { Ok(()) } else { outcome }
    }
}
