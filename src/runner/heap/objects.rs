//! The objects that live on the heap, other than dicts.

use num_bigint::BigInt;
use num_rational::BigRational;

use super::arena::Measured;
use crate::code::Address;
use crate::value::{Id, Value};

#[derive(Clone, Copy, Default)]
pub struct Range {
    pub start: i64,
    pub stop: i64,
    pub step: i64,
}

impl Range {
    pub fn len(self) -> u64 {
        let distance = i128::from(self.stop) - i128::from(self.start);
        let step = i128::from(self.step);
        ((distance + step - step.signum()) / step).max(0) as u64
    }

    /// The item at a position below the length.
    pub fn at(self, position: u64) -> Value {
        Value::Int(self.start.wrapping_add(self.step.wrapping_mul(position as i64)))
    }
}

/// What `@cache` or `@lru_cache` added to a function.
#[derive(Clone, Copy)]
pub struct Cache {
    /// A dict of results. The table's function keeps its results in the table instead.
    pub results: Id,
    /// The `maxsize`, beyond which Python would forget results.
    pub capacity: Option<usize>,
    /// The heap's epoch at the first call.
    pub epoch: Option<u32>,
}

#[derive(Clone, Default)]
pub struct Function {
    pub proto: u32,
    /// The number of arguments with which a call needs nothing but a jump, if there is one.
    pub plain_arity: Option<u8>,
    pub captures: Box<[Id]>,
    pub defaults: Box<[Value]>,
    pub cache: Option<Cache>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum GeneratorState {
    #[default]
    Suspended,
    Running,
    Finished,
    /// A `map` or the like that raised an exception. Python's could go on, but ours cannot.
    Broken,
}

/// Every iterator is a generator: `zip`, `map` and the like are written in the prelude.
#[derive(Clone, Default)]
pub struct Generator {
    pub function: Id,
    pub resume_at: Address,
    pub registers: Vec<Value>,
    pub state: GeneratorState,
    /// What it yielded while it was drained for an operation that needs all its items.
    pub drained: Vec<Value>,
    /// The list or deque that it is extending, which takes each item at once in place of `drained`.
    pub target: Option<Value>,
    /// For a generator expression that has not started, the stamp that its iterable had.
    pub stamp: Option<Value>,
}

impl Measured for Value {}

impl Measured for Range {}

impl Measured for Vec<Value> {
    fn owned_bytes(&self) -> usize {
        size_of_val(self.as_slice())
    }
}

impl Measured for Box<[char]> {
    fn owned_bytes(&self) -> usize {
        size_of_val(&**self)
    }
}

impl Measured for BigInt {
    fn owned_bytes(&self) -> usize {
        self.bits() as usize / 8
    }
}

impl Measured for BigRational {
    fn owned_bytes(&self) -> usize {
        self.numer().owned_bytes() + self.denom().owned_bytes() + 32
    }
}

impl Measured for Function {
    fn owned_bytes(&self) -> usize {
        size_of_val(&*self.captures) + size_of_val(&*self.defaults)
    }
}

impl Measured for Generator {
    fn owned_bytes(&self) -> usize {
        self.registers.owned_bytes() + self.drained.owned_bytes()
    }
}
