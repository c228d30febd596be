//! The compiled form of a program: instructions for a machine with registers.

use std::collections::{HashMap, HashSet};

use dp::{Datum, Span};
use num_bigint::BigInt;

use crate::Language;
use crate::journal::plan::{Plan, Reach, Writing};
use crate::machine::{Scalar, Width};
use crate::operator::{Operator, Predicate, Test, Unary};
use crate::trace::Site;
use crate::value::Value;

/// One of a call's 256 registers. Parameters come first, then other locals, then temporaries.
pub type Reg = u8;
/// How many registers an instruction can name.
pub const WINDOW: usize = 256;
/// An index into [`Code::ops`].
pub type Address = u32;
/// An index into [`Code::slots`].
pub type Slot = u32;

/// A local plus a small number, such as `i - 1`.
#[derive(Clone, Copy, Debug, Default)]
pub struct Near {
    pub reg: Reg,
    pub offset: i8,
}

impl Near {
    /// Wrapping gives a number that is no cell's and no item's, so it is found out.
    #[inline(always)]
    pub fn int(self, regs: &[Value; WINDOW]) -> Option<i64> {
        let Value::Int(int) = regs[usize::from(self.reg)] else { return None };
        Some(int.wrapping_add(self.offset.into()))
    }
}

/// The variable that holds a function.
#[derive(Clone, Copy, Debug)]
pub enum Holder {
    Global(u16),
    Captured(u16),
}

/// An instruction. Each reads all its operands before it writes `dst`.
#[derive(Clone, Copy, Debug)]
// A plain tag, which takes no arithmetic to find.
#[repr(u8)]
pub enum Op {
    /// `dst = src`
    Move { dst: Reg, src: Reg },
    /// `dst = value`
    Int { dst: Reg, value: i32 },
    /// Loads a global, a built-in or a constant.
    Global { dst: Reg, slot: Slot },
    /// `is_shared` tells whether some function could read it.
    SetGlobal { src: Reg, is_shared: bool, slot: Slot },
    /// Makes a register unbound.
    Clear { dst: Reg },
    /// Raises an exception if a local is not yet assigned.
    Check { src: Reg },
    /// Moves a register's value into a new shared variable, which the register then names.
    Share { reg: Reg },
    /// Loads the shared variable that a register names.
    Shared { dst: Reg, variable: Reg },
    /// `is_shared` tells whether some nested function names it.
    SetShared { src: Reg, variable: Reg, is_shared: bool },
    /// Loads a variable of a function around this one.
    Captured { dst: Reg, index: u32 },
    /// Assigns such a variable.
    SetCaptured { src: Reg, index: u32 },

    /// `dst = a op b`. With `in_place`, a container in `a` is changed and not copied.
    Binary { op: Operator, dst: Reg, a: Reg, b: Reg, in_place: bool },
    /// A quicker `Binary` for `+`.
    Add { dst: Reg, a: Reg, b: Reg, in_place: bool },
    /// A quicker `Binary` for `-`.
    Sub { dst: Reg, a: Reg, b: Reg, in_place: bool },
    /// A quicker `Binary` for `*`.
    Mul { dst: Reg, a: Reg, b: Reg, in_place: bool },
    /// `dst = a + value`
    AddInt { dst: Reg, a: Reg, value: i32 },
    /// `dst = a - value`
    SubInt { dst: Reg, a: Reg, value: i32 },
    /// `dst = op a`
    Unary { op: Unary, dst: Reg, a: Reg },
    /// `dst = a op b`, which is a bool.
    Compare { op: Predicate, dst: Reg, a: Reg, b: Reg },
    /// `min(a, b)`, or `b` if `a` is unbound.
    Min { dst: Reg, a: Reg, b: Reg },
    /// `max(a, b)`, or `b` if `a` is unbound.
    Max { dst: Reg, a: Reg, b: Reg },

    /// Jumps forward.
    Jump { to: Address },
    /// Jumps back. Only loops and calls spend fuel.
    Loop { to: Address },
    /// Jumps if the truth of `src` is `when`.
    JumpIf { src: Reg, when: bool, to: Address },
    /// Jumps if `src` has been assigned.
    JumpIfBound { src: Reg, to: Address },
    /// Jumps if `a` and `b` pass the test.
    JumpCompare { a: Reg, b: Reg, test: Test, to: Address },
    /// Jumps if `a` and `value` pass the test.
    JumpCompareInt { a: Reg, value: i8, test: Test, to: Address },
    /// Checks that three registers from `at` hold a start, a stop and a step.
    StartRange { at: Reg },
    /// Jumps back with the range's next number in `dst`, unless there is none.
    NextInRange { at: Reg, dst: Reg, to: Address },
    /// Sets up the two registers after the iterable in `at`: a position and a stamp.
    StartLoop { at: Reg },
    /// Jumps back with the iterable's next item in `dst`, unless there is none.
    Next { at: Reg, dst: Reg, to: Address },

    /// `dst = of[index]`
    Item { dst: Reg, of: Reg, index: Reg },
    /// A quicker `Item` of a global.
    GlobalItem { dst: Reg, index: Near, slot: Slot },
    /// A quicker `Item` of a captured variable.
    CapturedItem { dst: Reg, index: Near, capture: u32 },
    /// `of[index] = src`
    SetItem { of: Reg, index: Reg, src: Reg },
    /// `dst = of.name`, where `name` is an index into [`Code::attributes`].
    Attribute { dst: Reg, of: Reg, name: u32 },
    /// `of.name = src`
    SetAttribute { of: Reg, src: Reg, name: u32 },
    /// Makes a list of `count` registers.
    List { dst: Reg, first: Reg, count: u8 },
    /// Makes a tuple of `count` registers.
    Tuple { dst: Reg, first: Reg, count: u8 },
    /// Adds to a list that is still being made.
    Append { list: Reg, src: Reg },
    /// Spreads `src` over `count` registers. The one numbered `star` takes a list of the rest.
    Unpack { src: Reg, first: Reg, count: u8, star: Option<u8> },

    /// `dst = a + b` in so many bits. It and the rest of this group are for Java and C++.
    Sum { dst: Reg, a: Reg, b: Reg, width: Width },
    /// `dst = a + value`
    SumInt { dst: Reg, a: Reg, value: i32, width: Width },
    /// `dst = a - b`
    Difference { dst: Reg, a: Reg, b: Reg, width: Width },
    /// `dst = a * b`
    Product { dst: Reg, a: Reg, b: Reg, width: Width },
    /// `dst = a op b`, where `/` and `%` round towards zero.
    Calculate { op: Operator, dst: Reg, a: Reg, b: Reg, scalar: Scalar },
    /// `dst = (to) src`, which also unboxes it.
    Convert { dst: Reg, src: Reg, to: Scalar, may_overflow: bool },
    /// Adds `step` to `a`, and jumps back if that and `b` pass the test.
    Count { a: Reg, step: i8, width: Width, b: Reg, test: Test, to: Address },
    /// The number of items or letters.
    Length { dst: Reg, of: Reg },
    /// `dst = of[index]`, which must be in range and set.
    At { dst: Reg, of: Reg, index: Near, is_array: bool },
    /// `of[index] = src`
    SetAt { of: Reg, index: Reg, src: Reg, is_array: bool },
    /// Turns a pointer and an index, from `at` on, into the container and the index that they mean.
    Resolve { at: Reg },
    /// `dst = of.field`
    Field { dst: Reg, of: Reg, position: u8 },
    /// `of.field = src`
    SetField { of: Reg, src: Reg, position: u8 },

    /// Makes a function, with its default arguments in the registers from `defaults`.
    Function { dst: Reg, defaults: Reg, proto: u32 },
    /// A short cut before a call such as `f(i - 1, j)`. If that would only read a finished cell,
    /// this does so and skips the call's instructions. Otherwise it does nothing.
    Recall { dst: Reg, callee: Holder, arguments: [Near; 3], skips: u8 },
    /// Calls register `at` with the `count` after it, which become the callee's first registers.
    Call { dst: Reg, at: Reg, count: u8 },
    /// Calls a method of register `at + 1` with the `count` after that.
    CallMethod { dst: Reg, at: Reg, count: u8, name: u32 },
    /// Calls register `at` with the list in `at + 1` and the dict of keywords in `at + 2`.
    CallWith { dst: Reg, at: Reg },
    /// Calls a native function.
    Apply { dst: Reg, first: Reg, count: u8, slot: Slot },
    /// Ends the present call.
    Return { src: Reg },
    /// Suspends a generator, which hands over an item.
    Yield { src: Reg },

    /// Notes [`Event::Enter`](crate::trace::Event). It and the rest occur only in code that explains.
    Enter { site: u32 },
    /// Notes that what was entered last came to `src`.
    Leave { src: Reg },
    /// Notes that a target got the value of what was left `back` ago.
    Assigned { back: u8, site: u32 },
    /// Notes the filled-in comment of what was just left. Without `src` it is as it was last time.
    Label { src: Option<Reg>, comment: u32 },
    /// Until `Unguard`, nothing is noted and a fault jumps to `to`.
    Guard { to: Address },
    /// Ends a `Guard`.
    Unguard,

    /// Has the journal record one of [`Plan::notes`]. The commonest notes are the instructions below.
    Note { note: u32 },
    /// Puts the end of the journal's tape in a register, to find what follows.
    Mark { dst: Reg },
    /// What follows on the tape was worked out under the test at this mark.
    Under { test: Reg, is_met: bool },
    /// Begins an expression on the tape.
    Open { site: u32 },
    /// Ends it, with its value.
    Close { src: Reg },
    /// Puts an expression on the tape that is not taken apart.
    Operand { src: Reg, site: u32 },
    /// A loop begins a turn.
    Pass { counter: Option<Reg>, id: u32 },
    /// A short cut, as `Recall` is, past the instructions that get a row and note that.
    QuickRow { dst: Reg, skips: u8, reach: Reach },
    /// The same for a cell that goes on the tape.
    QuickRead { dst: Reg, skips: u8, reach: Reach, site: u32 },
    /// The same for a write to a cell.
    QuickWrite { src: Reg, skips: u8, reach: Reach, writing: Writing },
}

/// Where a new function finds a variable that it captures.
#[derive(Clone, Copy)]
pub enum Capture {
    Register(Reg),
    Captured(u32),
}

/// An `except` or a `finally`.
#[derive(Clone)]
pub struct Handler {
    pub covers: std::ops::Range<Address>,
    pub classes: Vec<&'static str>,
    /// Where it starts, with the exception in the register `error`.
    pub to: Address,
    pub error: Reg,
}

/// What all functions made by one `def` or `lambda` share.
#[derive(Clone, Default)]
pub struct Proto {
    pub name: String,
    pub entry: Address,
    /// The number of instructions, which is what a call costs.
    pub length: u32,
    /// Positional parameters, then those that take only a keyword.
    pub parameters: Vec<String>,
    pub positional: usize,
    /// A `*rest` parameter, whose register follows the others.
    pub rest: Option<String>,
    /// A `**extra` parameter, whose register is the last.
    pub extra: Option<String>,
    /// How many parameters take no keyword.
    pub unnamed: usize,
    /// The parameters that have defaults.
    pub defaults: Vec<usize>,
    /// Registers below this, other than parameters, must start unbound.
    pub cleared: u8,
    pub registers: usize,
    pub captures: Vec<Capture>,
    /// Innermost first.
    pub handlers: Vec<Handler>,
    pub is_generator: bool,
    pub is_table: bool,
    pub is_static: bool,
}

impl Proto {
    /// How many arguments it takes, if each has a parameter of its own and may go by position.
    pub fn arity(&self) -> Option<usize> {
        (self.positional == self.bound()).then_some(self.positional)
    }

    /// How many registers a call fills.
    pub fn bound(&self) -> usize {
        self.parameters.len() + usize::from(self.rest.is_some()) + usize::from(self.extra.is_some())
    }
}

/// What a slot holds when a run starts.
#[derive(Clone)]
pub enum Constant {
    /// A value that needs no heap.
    Value(Value),
    Str(String),
    Big(BigInt),
    /// No program may change it.
    Data(Datum),
    /// A function of the prelude.
    Function {
        proto: u32,
        defaults: Vec<Value>,
    },
    /// A class of the prelude, with each method after its place in [`Code::attributes`].
    Class {
        name: String,
        methods: Vec<(u32, Constant)>,
    },
}

/// A name that follows a dot.
#[derive(Clone)]
pub struct Attribute {
    pub name: String,
    /// The built-in method of that name for each type that has one.
    pub methods: Vec<(&'static str, Slot)>,
}

/// Compiled code. Explaining a cell adds to it, so it keeps what the compiler knows of names.
#[derive(Clone, Default)]
pub struct Code {
    pub language: Language,
    pub ops: Vec<Op>,
    /// For each instruction, unless it comes from the prelude or a template.
    pub spans: Vec<Option<Span>>,
    /// The program itself is the first.
    pub protos: Vec<Proto>,
    /// Globals, built-ins and constants.
    pub slots: Vec<Constant>,
    pub attributes: Vec<Attribute>,
    pub sites: Vec<Site>,
    /// Empty unless the program's writes are recorded.
    pub plan: Plan,
    pub globals: HashMap<String, Slot>,
    /// What a global's name means while it is not assigned.
    pub fallbacks: HashMap<Slot, Slot>,
    /// The slots that stand for something unsupported, and what loading each one says.
    pub refusals: HashMap<Slot, String>,
    pub builtins: HashMap<String, Slot>,
    /// What each imported name stands for: `math` or `math.inf`.
    pub imports: HashMap<String, String>,
    /// Every name that the program binds, in any scope.
    pub bound_names: HashSet<String>,
    /// The variables that the table's function captures, in order.
    pub table_captures: Vec<String>,
}

impl Code {
    /// The address of the next instruction.
    pub fn end(&self) -> Address {
        self.ops.len() as Address
    }

    pub fn push(&mut self, op: Op, span: Option<Span>) -> Address {
        self.ops.push(op);
        self.spans.push(span);
        self.end() - 1
    }

    /// Makes these jumps and short cuts lead to the next instruction.
    pub fn land(&mut self, jumps: impl IntoIterator<Item = Address>) {
        let end = self.end();
        for jump in jumps {
            match &mut self.ops[jump as usize] {
                Op::Jump { to }
                | Op::JumpIf { to, .. }
                | Op::JumpIfBound { to, .. }
                | Op::JumpCompare { to, .. }
                | Op::JumpCompareInt { to, .. }
                | Op::Guard { to } => *to = end,
                Op::Recall { skips, .. }
                | Op::QuickRow { skips, .. }
                | Op::QuickRead { skips, .. }
                | Op::QuickWrite { skips, .. } => *skips = (end - jump - 1) as u8,
                _ => {}
            }
        }
    }

    pub fn slot(&mut self, constant: Constant) -> Slot {
        self.slots.push(constant);
        (self.slots.len() - 1) as Slot
    }
}
