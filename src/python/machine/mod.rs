//! Runs compiled code on a stack of its own, and can pause between any two instructions.

mod call;
mod fast;
mod generator;
mod report;
mod sandbox;
mod step;
mod tabling;
mod thread;

use std::rc::Rc;

use sandbox::Sandbox;
pub use sandbox::StandIn;
use thread::{Ending, Frame, Thread};

use crate::code::{Code, Constant};
use crate::fault::{Fault, Outcome};
use crate::heap::{Function, Heap};
use crate::table::Table;
use crate::value::{Id, Value};
use crate::{Datum, Limit, Limits};

/// How many registers an instruction can name.
const WINDOW: usize = 256;

/// The most fuel that is burnt between two looks at the limits.
const STRETCH: u64 = 20_000;

/// The work of an instruction that leaves the fast loop, apart from what it charges itself.
const STEP_WORK: u64 = 12;

/// Bytes that may be allocated before the first collection.
const FIRST_COLLECTION: usize = 4 << 20;

pub struct Machine {
    pub code: Rc<Code>,
    pub heap: Heap,
    /// The table that was called last.
    pub table: Table,
    /// Other tables whose caches are still in use.
    parked: Vec<Table>,
    parked_bytes: usize,
    /// For each frame that ends with [`Ending::Rerun`], the heap's epoch when it began.
    rerun_epochs: Vec<u32>,
    globals: Vec<Value>,
    thread: Thread,
    /// The thread that is not running: the program's while a sandbox is, and the other way round.
    other_thread: Thread,
    sandbox: Option<Sandbox>,
    /// What a sandboxed call reads instead of the table.
    pub stand_in: Option<StandIn>,
    limits: Limits,
    pub work: u64,
    /// Collect garbage when this many bytes are in use.
    next_collection: usize,
}

impl Machine {
    pub fn new(code: Rc<Code>, table: Table, limits: Limits) -> Self {
        let mut machine = Self {
            code,
            heap: Heap::default(),
            table,
            parked: Vec::new(),
            parked_bytes: 0,
            rerun_epochs: Vec::new(),
            globals: Vec::new(),
            thread: Thread::default(),
            other_thread: Thread::default(),
            sandbox: None,
            stand_in: None,
            limits,
            work: 0,
            next_collection: FIRST_COLLECTION.min(limits.memory),
        };
        let program = machine.heap.add(Function::default());
        machine.thread.start(program, 0, &[]);
        machine.load_constants();
        machine
    }

    /// Fills the slots that the code has gained since this was last called.
    fn load_constants(&mut self) {
        let code = Rc::clone(&self.code);
        for constant in &code.slots[self.globals.len()..] {
            let value = match constant {
                Constant::Value(value) => *value,
                Constant::Str(text) => self.heap.text(text),
                Constant::Big(int) => Value::Big(self.heap.add(int.clone())),
                Constant::Function { proto, defaults } => {
                    self.new_function(*proto, Box::default(), defaults[..].into())
                }
            };
            self.globals.push(value);
        }
    }

    fn new_function(&mut self, proto: u32, captures: Box<[Id]>, defaults: Box<[Value]>) -> Value {
        let shared = &self.code.protos[proto as usize];
        let is_plain = !(shared.is_table || shared.is_generator)
            && shared.rest.is_none()
            && shared.positional == shared.parameters.len();
        let plain_arity = is_plain.then_some(shared.positional as u8);
        Value::Function(self.heap.add(Function {
            proto,
            plain_arity,
            captures,
            defaults,
            cache: None,
        }))
    }

    pub fn set_named(&mut self, name: &str, datum: &Datum) {
        if let Some(&slot) = self.code.globals.get(name) {
            self.globals[slot as usize] = self.heap.value_of(datum);
        }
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
            if !self.table.index.is_ready() {
                self.work += self.table.index.catch_up();
                continue;
            }
            let fuel = (end - self.work).min(STRETCH) as i32;
            let (left, slow) = self.run_fast(&code, fuel);
            self.work += (fuel - left) as u64;
            if let Some(op) = slow {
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

    /// Deals with a fault that does not end the run.
    fn recover(&mut self, fault: Box<Fault>) -> Outcome<()> {
        let fault = match *fault {
            Fault::Drain(generator) => match self.resume(generator, 0, Ending::Drain) {
                Ok(()) => return Ok(()),
                Err(fault) => fault,
            },
            _ => fault,
        };
        if self.leave_guard() { Ok(()) } else { Err(fault) }
    }

    fn bytes(&self) -> usize {
        let tables = self.table.bytes() + self.parked_bytes + size_of_val(&self.rerun_epochs[..]);
        self.heap.bytes + self.heap.output.len() + self.thread.bytes() + tables
    }

    fn check_limits(&mut self) -> Outcome<()> {
        if self.sandbox.is_some() {
            return Ok(());
        }
        let exceeded = if self.work > self.limits.work {
            Limit::Work
        } else if self.thread.depth() > self.limits.cells.saturating_mul(4).saturating_add(100)
            || self.collect_if_due() > self.most_live_bytes()
        {
            Limit::Memory
        } else {
            return Ok(());
        };
        Err(Box::new(Fault::Limit(exceeded)))
    }

    /// The most that may be in use before a collection. The rest of the limit is for the holes
    /// that freed memory leaves.
    fn most_bytes(&self) -> usize {
        self.limits.memory / 8 * 7
    }

    /// The most that may survive one. With less room than this leaves, it would collect all the time.
    fn most_live_bytes(&self) -> usize {
        self.most_bytes() - self.limits.memory / 16
    }

    /// Returns the bytes in use if there was a collection, or else 0.
    fn collect_if_due(&mut self) -> usize {
        let before = self.bytes();
        if before <= self.next_collection {
            return 0;
        }
        // Only the heap can shrink, so leave it alone while it is a small part of the whole.
        if self.heap.bytes + self.parked_bytes > before / 16 {
            self.collect();
            self.work += before as u64 / 16;
        }
        let live = self.bytes();
        let room = self.most_bytes().saturating_sub(live).max(self.limits.memory / 16);
        self.next_collection = live.saturating_add(live.max(FIRST_COLLECTION).min(room));
        live
    }

    fn collect(&mut self) {
        let Self { heap, thread, .. } = self;
        for values in thread.roots().chain([&self.globals[..]]) {
            heap.mark(values.iter().copied());
        }
        heap.mark(self.table.roots().chain([heap.last_printed]));
        // A parked table lives as long as its function, which another table may lead to.
        let mut unreached = std::mem::take(&mut self.parked);
        loop {
            let is_reached =
                |table: &mut Table| table.owner.is_some_and(|id| heap.functions.is_marked(id));
            let reached: Vec<Table> = unreached.extract_if(.., is_reached).collect();
            if reached.is_empty() {
                break;
            }
            heap.mark(reached.iter().flat_map(Table::roots));
            self.parked.extend(reached);
        }
        self.parked_bytes = self.parked.iter().map(Table::bytes).sum();
        heap.sweep();
    }
}
