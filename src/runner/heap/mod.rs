//! The objects of one run. Dropping the heap frees them all, whatever cycles they form.

mod arena;
mod collect;
mod dict;
mod history;
mod input;
mod objects;
mod set;

use std::cell::Cell;

pub use arena::Moment;
use arena::{Arena, Measured};
pub use dict::{DATACLASS, Dict, DictKind, KeyOrder};
pub use input::Input;
use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::ToPrimitive;
pub use objects::{Cache, Function, Generator, GeneratorState, Range};
pub use set::{Member, Set};

use crate::Language;
use crate::fault::{Fault, Outcome};
use crate::value::{Id, Value};

/// The most work that one instruction may do, since it cannot pause.
const MAX_STEP_WORK: u64 = 24_000_000;

/// A list or dict with more items than this may not grow by moving, which cannot pause either.
const MAX_MOVED_ITEMS: usize = 4_000_000;

/// The largest whole number, in bits. It has about 79,000 digits.
pub const MAX_BITS: u64 = 1 << 18;

/// What it takes to show results as they were returned.
#[derive(Default)]
pub struct History {
    now: Moment,
    /// The containers that have versions, and their copies.
    pub roots: Vec<Value>,
    /// Those changed since the last result, which may hold something new.
    changed: Vec<Value>,
    bytes: usize,
}

#[derive(Default)]
pub struct Heap {
    pub language: Language,
    pub strings: Arena<Box<[char]>>,
    pub bigs: Arena<BigInt>,
    pub fractions: Arena<BigRational>,
    pub ranges: Arena<Range>,
    pub variables: Arena<Value>,
    pub sequences: Arena<Vec<Value>>,
    pub dicts: Arena<Dict>,
    pub sets: Arena<Set>,
    pub functions: Arena<Function>,
    pub generators: Arena<Generator>,
    pub history: History,
    /// What was in use at the last collection, and all that was made since.
    pub bytes: usize,
    pub input: Input,
    pub output: String,
    /// The argument of the last `print`, if it had just one.
    pub last_printed: Value,
    /// Whether the present instruction printed more than white space, if only to a buffer.
    pub has_said: bool,
    /// What the program ends on, if it has said so and left.
    pub result: Option<Value>,
    /// The exception that the program itself has just raised.
    pub raised: Value,
    /// The keys of the attributes, such as `val`, whose value names an instance when it is shown.
    pub naming_attributes: Vec<Value>,
    /// Whether the program has seen a set's items in an order that may not be CPython's.
    pub used_own_set_order: Cell<bool>,
    /// For each deque, by its place among the sequences, how often it has gained or lost an item.
    deque_versions: Vec<u32>,
    /// Whether changes must go through [`Heap::change`], to be noticed or undone.
    pub is_watched: bool,
    /// Rises with each change to an object of an earlier era. While it stands still, a call can
    /// only repeat what it did before.
    pub epoch: u32,
    era: u32,
    pub is_sandboxed: bool,
    /// The work done by the present instruction.
    spent: Cell<u64>,
}

/// A type that has an arena.
pub trait Object: Measured {
    fn arena(heap: &mut Heap) -> &mut Arena<Self>;

    /// A value that names the object, whatever its type in Python.
    fn value(id: Id) -> Value;
}

macro_rules! arenas {
    ($($field:ident: $object:ty => $value:ident),+) => {
        $(impl Object for $object {
            fn arena(heap: &mut Heap) -> &mut Arena<Self> {
                &mut heap.$field
            }

            fn value(id: Id) -> Value {
                Value::$value(id)
            }
        })+
    };
}

arenas!(
    strings: Box<[char]> => Str, bigs: BigInt => Big, fractions: BigRational => Fraction,
    ranges: Range => Range, variables: Value => Variable, sequences: Vec<Value> => List,
    dicts: Dict => Dict, sets: Set => Set, functions: Function => Function,
    generators: Generator => Generator
);

/// Refuses to add to a vector that would have to move, and is too long for that.
pub fn check_growth<T>(items: &Vec<T>, added: usize) -> Outcome<()> {
    if items.len() > MAX_MOVED_ITEMS && items.len() + added > items.capacity() {
        return Err(Box::new(Fault::TooLarge));
    }
    Ok(())
}

impl Heap {
    pub fn add<T: Object>(&mut self, object: T) -> Id {
        self.bytes += Arena::<T>::OVERHEAD + object.owned_bytes();
        let era = self.era;
        T::arena(self).add(object, era)
    }

    /// An object that the program is about to change.
    pub fn change<T: Object>(&mut self, id: Id) -> &mut T {
        if self.is_watched {
            let (era, header) = (self.era, T::arena(self).header(id));
            if header.is_kept && !self.is_sandboxed {
                self.add_version::<T>(id);
            }
            if header.born != era && self.is_sandboxed {
                T::arena(self).save(id, era);
            } else if header.born != era {
                self.note_change();
            }
        }
        &mut T::arena(self)[id]
    }

    /// Notes something that a later call could see, or that would be missed if a call were skipped.
    pub fn note_change(&mut self) {
        if !self.is_sandboxed {
            self.epoch += 1;
            self.start_era();
        }
    }

    /// From now on, changing any object that exists already is noted.
    pub fn start_era(&mut self) {
        self.era = self.era.wrapping_add(1);
    }

    /// From now on, changes are undone by [`Heap::leave_sandbox`].
    pub fn enter_sandbox(&mut self) {
        self.start_era();
        (self.is_sandboxed, self.is_watched) = (true, true);
    }

    pub fn leave_sandbox(&mut self) {
        self.variables.restore();
        self.sequences.restore();
        self.dicts.restore();
        self.sets.restore();
        self.generators.restore();
        self.is_sandboxed = false;
        self.start_era();
    }

    /// Charges for work before it is done.
    #[inline]
    pub fn spend(&self, work: u64) -> Outcome<()> {
        self.spent.set(self.spent.get().saturating_add(work));
        if self.spent.get() > MAX_STEP_WORK {
            return Err(Box::new(Fault::TooLarge));
        }
        Ok(())
    }

    /// Charges for making or visiting this many items.
    pub fn spend_on(&self, items: usize) -> Outcome<()> {
        self.spend(2 * items as u64)
    }

    /// The work charged since this was last called.
    pub fn take_spent(&self) -> u64 {
        self.spent.take().min(MAX_STEP_WORK)
    }

    /// A sequence that is about to gain this many items.
    pub fn grow(&mut self, id: Id, items: usize) -> Outcome<&mut Vec<Value>> {
        check_growth(&self.sequences[id], items)?;
        self.bytes += items * size_of::<Value>();
        Ok(self.change(id))
    }

    /// A list that has been filled anew is another table to the journal.
    pub fn forget(&mut self, list: Id) {
        self.sequences.set_in_journal(list, 0);
    }

    /// Notes that a deque gains or loses an item, which a loop over it must not miss.
    pub fn note_resize(&mut self, sequence: Value) {
        if let (Value::Deque(id), false) = (sequence, self.is_sandboxed) {
            let versions = &mut self.deque_versions;
            versions.resize(versions.len().max(id as usize + 1), 0);
            versions[id as usize] = versions[id as usize].wrapping_add(1);
        }
    }

    pub fn deque_version(&self, id: Id) -> u32 {
        self.deque_versions.get(id as usize).copied().unwrap_or_default()
    }

    pub fn list(&mut self, items: Vec<Value>) -> Value {
        Value::List(self.add(items))
    }

    pub fn tuple(&mut self, items: Vec<Value>) -> Value {
        Value::Tuple(self.add(items))
    }

    pub fn string(&mut self, chars: Vec<char>) -> Value {
        match chars[..] {
            [only] => Value::Char(only),
            _ => Value::Str(self.add(chars.into_boxed_slice())),
        }
    }

    pub fn text(&mut self, text: &str) -> Value {
        self.string(text.chars().collect())
    }

    pub fn int(&mut self, int: BigInt) -> Outcome<Value> {
        if int.bits() > MAX_BITS {
            return Err(Box::new(Fault::TooLarge));
        }
        Ok(match int.to_i64() {
            Some(small) => Value::Int(small),
            None => Value::Big(self.add(int)),
        })
    }

    /// The characters of a string.
    pub fn chars<'a>(&'a self, value: &'a Value) -> Option<&'a [char]> {
        match value {
            Value::Char(only) => Some(std::slice::from_ref(only)),
            Value::Str(id) => Some(&self.strings[*id]),
            _ => None,
        }
    }
}
