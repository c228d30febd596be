//! The calls in progress. Their stack grows by segments, so deep recursion never has to move it.

use std::mem::swap;

use crate::code::{Address, Reg, WINDOW};
use crate::value::{Id, Value};

/// The registers in a full segment.
const SEGMENT: usize = 1 << 16;

/// A call whose registers would start here or later gets a new segment.
const SEGMENT_END: usize = SEGMENT - 4 * WINDOW;

/// What must happen when a call ends.
#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    Plain,
    /// Finish a cell of a cached table.
    Cell,
    /// Finish or check a cell that may be worked out more than once.
    Rerun,
    /// Store the result in the cache of a function that is not the table.
    Remember,
    /// A loop asked this generator for one item.
    Next,
    /// An instruction needs all of this generator's items, and will then be tried again.
    Drain,
}

/// A call that is about to be made.
#[derive(Clone, Copy)]
pub struct NewCall<'a> {
    /// Where its arguments start on the stack, and how many go by position.
    pub base: usize,
    pub count: usize,
    pub keywords: &'a [(String, Value)],
    pub dst: Reg,
}

impl NewCall<'_> {
    /// A call of what is at this place on the stack, with the `count` values after it.
    pub fn at(callee: usize, count: usize, dst: Reg) -> Self {
        Self { base: callee + 1, count, keywords: &[], dst }
    }
}

/// A caller that is waiting.
#[derive(Clone, Copy)]
pub struct Caller {
    pub pc: Address,
    /// Where its registers start in its segment.
    pub base: u32,
    pub function: Id,
    pub dst: Reg,
    pub ending: Ending,
}

/// A stretch of the stack that is set aside, and the callers whose registers it holds.
struct Segment {
    stack: Vec<Value>,
    frames: Vec<Caller>,
}

impl Segment {
    fn bytes(&self) -> usize {
        self.stack.capacity() * size_of::<Value>() + self.frames.capacity() * size_of::<Caller>()
    }
}

#[derive(Default)]
pub struct Thread {
    /// The registers of the innermost calls. Just below a call's own is the function or generator
    /// called.
    pub stack: Vec<Value>,
    pub frames: Vec<Caller>,
    /// The segments of the calls further out, outermost first, and what they add up to.
    outer: Vec<Segment>,
    outer_frames: usize,
    outer_bytes: usize,
    /// The segment that was left last, kept since a loop may cross the same border again and again.
    spare: Option<Segment>,
    /// The next instruction.
    pub pc: Address,
    /// Where the present call's registers start.
    pub base: usize,
    pub function: Id,
    /// A key for each frame that ends with [`Ending::Remember`].
    pub cache_keys: Vec<Value>,
    /// What the outermost call returned.
    pub result: Option<Value>,
}

impl Thread {
    /// Starts afresh, in a call of a function.
    pub fn start(&mut self, function: Id, entry: Address, arguments: &[Value]) {
        self.frames.clear();
        self.outer.clear();
        (self.outer_frames, self.outer_bytes) = (0, 0);
        self.cache_keys.clear();
        self.reserve(1);
        self.stack[..=WINDOW].fill(Value::Unbound);
        self.stack[0] = Value::Function(function);
        self.stack[1..=arguments.len()].copy_from_slice(arguments);
        (self.pc, self.base, self.function, self.result) = (entry, 1, function, None);
    }

    /// Makes room for a call whose registers start here.
    pub fn reserve(&mut self, base: usize) {
        let needed = base + WINDOW + 2;
        if self.stack.len() < needed {
            self.stack.resize(needed.next_power_of_two().min(SEGMENT).max(needed), Value::Unbound);
        }
    }

    /// A call whose registers start before this needs neither more room nor a new segment.
    pub fn room(&self) -> usize {
        SEGMENT_END.min(self.stack.len() - WINDOW)
    }

    pub fn arguments(&self, call: NewCall) -> &[Value] {
        &self.stack[call.base..][..call.count]
    }

    /// Starts a function whose registers are in place.
    pub fn enter(&mut self, function: Id, entry: Address, call: NewCall, ending: Ending) {
        let (pc, base) = (self.pc, self.base as u32);
        self.frames.push(Caller { pc, base, function: self.function, dst: call.dst, ending });
        (self.pc, self.base, self.function) = (entry, call.base, function);
        if self.base >= SEGMENT_END {
            self.move_to_new_segment();
        }
    }

    fn move_to_new_segment(&mut self) {
        let empty = || Segment { stack: vec![Value::Unbound; SEGMENT], frames: Vec::new() };
        let mut next = self.spare.take().unwrap_or_else(empty);
        next.stack[..=WINDOW].copy_from_slice(&self.stack[self.base - 1..][..=WINDOW]);
        self.base = 1;
        let full = self.switch_to(next);
        self.outer_frames += full.frames.len();
        self.outer_bytes += full.bytes();
        self.outer.push(full);
    }

    /// Returns the segment that was in use.
    fn switch_to(&mut self, mut segment: Segment) -> Segment {
        swap(&mut self.stack, &mut segment.stack);
        swap(&mut self.frames, &mut segment.frames);
        segment
    }

    /// Goes back to the caller, unless this is the outermost call.
    pub fn leave(&mut self) -> Option<Caller> {
        if self.frames.is_empty() {
            let outer = self.outer.pop()?;
            self.outer_frames -= outer.frames.len();
            self.outer_bytes -= outer.bytes();
            self.spare = Some(self.switch_to(outer));
        }
        let caller = self.frames.pop()?;
        (self.pc, self.base, self.function) = (caller.pc, caller.base as usize, caller.function);
        Some(caller)
    }

    /// How many callers are waiting.
    pub fn depth(&self) -> usize {
        self.outer_frames + self.frames.len()
    }

    /// Those callers, innermost first.
    pub fn callers(&self) -> impl Iterator<Item = &Caller> {
        self.outer.iter().flat_map(|segment| &segment.frames).chain(&self.frames).rev()
    }

    /// Every value that the calls may still use.
    pub fn roots(&self) -> impl Iterator<Item = &[Value]> {
        let outer = self.outer.iter().map(|segment| &segment.stack[..]);
        outer.chain([&self.stack[..self.base + WINDOW], &self.cache_keys, self.result.as_slice()])
    }

    pub fn bytes(&self) -> usize {
        self.outer_bytes + self.base * size_of::<Value>() + size_of_val(&self.frames[..])
    }
}
