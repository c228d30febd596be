//! Turns a checked program into [`Code`].

mod changes;
mod expressions;
mod items;
mod journal;
mod places;
mod routines;
mod statements;
mod tracing;
mod variables;

use std::collections::HashMap;
use std::rc::Rc;

use dp::Span;
use journal::Journaling;

use super::syntax::{Complaint, Tried};
use crate::builtins;
use crate::code::{Address, Code, Constant, Handler, Op, Proto, Reg, Slot};
use crate::typed::checked::{Checked, Label, Node, RoutineId, VariableId};
use crate::value::Value;

/// A program that needs more instructions than this is refused.
const MOST_OPS: usize = 2_000_000;

/// The routine that is being emitted.
#[derive(Default)]
struct Frame {
    routine: RoutineId,
    /// The body, for what must look ahead.
    body: Option<Rc<Node>>,
    registers: HashMap<VariableId, Reg>,
    captures: Vec<VariableId>,
    /// The first register that is not in use, and the most that have been.
    free: usize,
    most: usize,
    /// The jumps that wait for each label.
    jumps: HashMap<Label, Vec<Address>>,
    handlers: Vec<Handler>,
    /// That of the update whose value is being worked out.
    target: Option<places::Place>,
}

/// What notes how values are worked out.
#[derive(Clone, Copy, PartialEq)]
enum Tracer {
    Nothing,
    /// The events of the table's copy.
    Events,
    /// The journal's tape.
    Tape,
}

pub struct Emitter<'a> {
    code: &'a mut Code,
    checked: &'a Checked,
    source: &'a str,
    table: Option<RoutineId>,
    frame: Frame,
    /// What the next instructions will be blamed on.
    span: Span,
    /// Prototypes that have been named and have no instructions yet.
    wanted: Vec<(u32, RoutineId)>,
    tracer: Tracer,
    /// In the table's copy: the tests of a memo that is ignored, and how each then comes out.
    memo_tests: Vec<(Span, bool)>,
    journaling: Option<Journaling>,
    /// The first. Emitting carries on after it, and the code is thrown away.
    complaint: Option<Box<Complaint>>,
}

impl<'a> Emitter<'a> {
    pub fn new(
        code: &'a mut Code,
        checked: &'a Checked,
        source: &'a str,
        table: Option<RoutineId>,
    ) -> Self {
        Self {
            code,
            checked,
            source,
            table,
            frame: Frame::default(),
            span: Span::default(),
            wanted: Vec::new(),
            tracer: Tracer::Nothing,
            memo_tests: Vec::new(),
            journaling: None,
            complaint: None,
        }
    }

    pub fn program(mut self, notes_writes: bool) -> Tried<()> {
        self.journaling = notes_writes.then(|| Journaling::new(self.checked, self.source));
        self.want(0);
        self.finish()
    }

    /// Adds a function that has the table's parameters and captures, and returns its prototype.
    /// It has another body, or else is a copy that records what it does.
    pub fn beside_table(
        mut self,
        body: Option<Node>,
        memo_tests: Vec<(Span, bool)>,
    ) -> Option<u32> {
        let (table, proto) = (self.table?, self.code.protos.len() as u32);
        self.code.protos.push(Proto::default());
        (self.memo_tests, self.table) = (memo_tests, None);
        self.tracer = if body.is_some() { Tracer::Nothing } else { Tracer::Events };
        self.routine(proto, table, body.map(Rc::new));
        (self.tracer, self.memo_tests) = (Tracer::Nothing, Vec::new());
        self.finish().ok().map(|()| proto)
    }

    fn finish(mut self) -> Tried<()> {
        while let Some((proto, routine)) = self.wanted.pop().filter(|_| self.complaint.is_none()) {
            self.routine(proto, routine, None);
            if self.code.ops.len() > MOST_OPS {
                self.refuse("So much code");
            }
        }
        self.complaint.map_or(Ok(()), Err)
    }

    fn refuse(&mut self, what: &str) {
        self.complaint = self.complaint.take().or(Complaint::refusal::<()>(self.span, what).err());
    }

    fn is_java(&self) -> bool {
        self.code.language == crate::Language::Java
    }

    fn text(&self, span: Span) -> &'a str {
        span.text(self.source)
    }

    /// Emits something whose instructions are blamed on `node`, and frees its temporaries.
    fn at<T>(&mut self, node: &Node, emit: impl FnOnce(&mut Self) -> T) -> T {
        let (span, free) = (std::mem::replace(&mut self.span, node.span), self.frame.free);
        let result = emit(self);
        (self.span, self.frame.free) = (span, free);
        result
    }

    fn emit(&mut self, op: Op) -> Address {
        let is_library = self.checked.routines[self.frame.routine].is_library;
        self.code.push(op, (!is_library).then_some(self.span))
    }

    fn jump(&mut self) -> Address {
        self.emit(Op::Jump { to: 0 })
    }

    fn temporary(&mut self) -> Reg {
        if self.frame.free >= usize::from(Reg::MAX) {
            self.refuse("Having so many variables or arguments at once");
            return 0;
        }
        self.frame.free += 1;
        self.frame.most = self.frame.most.max(self.frame.free);
        (self.frame.free - 1) as Reg
    }

    /// The register that the next temporary gets.
    fn top(&self) -> Reg {
        self.frame.free as Reg
    }

    fn copy_of(&mut self, src: Reg) -> Reg {
        let dst = self.temporary();
        self.emit(Op::Move { dst, src });
        dst
    }

    /// The slot that goes by this name. It outlasts this emitter, so that a probe finds it.
    fn slot(&mut self, name: String, constant: impl FnOnce(&mut Self) -> Constant) -> Slot {
        if let Some(&slot) = self.code.builtins.get(&name) {
            return slot;
        }
        let constant = constant(self);
        let slot = self.code.slot(constant);
        self.code.builtins.insert(name, slot);
        slot
    }

    fn load(&mut self, constant: Constant, dst: Reg) {
        let op = match constant {
            Constant::Value(Value::Unbound) => Op::Clear { dst },
            Constant::Value(Value::Int(int)) if let Ok(value) = int.try_into() => {
                Op::Int { dst, value }
            }
            // Java has one object for each literal.
            Constant::Str(text) => {
                Op::Global { dst, slot: self.slot(format!("\"{text}"), |_| Constant::Str(text)) }
            }
            _ => Op::Global { dst, slot: self.code.slot(constant) },
        };
        self.emit(op);
    }

    /// Calls a native function with the registers from `first` that are in use.
    fn apply(&mut self, name: &str, dst: Reg, first: Reg) {
        let native = builtins::named(name).expect("the checker names only natives that exist");
        let slot = self.slot(name.into(), |_| Constant::Value(native));
        self.emit(Op::Apply { dst, first, count: self.top().wrapping_sub(first), slot });
    }

    fn apply_to(&mut self, name: &str, dst: Reg, arguments: &[Reg]) {
        let (first, free) = (self.top(), self.frame.free);
        arguments.iter().for_each(|it| _ = self.copy_of(*it));
        self.apply(name, dst, first);
        self.frame.free = free;
    }
}
