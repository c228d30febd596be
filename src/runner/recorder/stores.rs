//! What the calls of a function without a cache put into lists, dicts and objects. Undoing that
//! empties a hand-written memo, whatever its shape.

use dp::Span;

use crate::heap::Heap;
use crate::value::{Id, Value};

/// A run that stores more, or has a larger heap, keeps none: undoing one copies its container.
const MOST_STORES: usize = 10_000;
const MOST_HEAP_BYTES: usize = 32 << 20;

/// One item goes from one value to another. A value that is unbound is not there.
#[derive(Clone, Copy)]
pub struct Change {
    pub of: Value,
    pub key: Value,
    pub old: Value,
    pub new: Value,
}

impl Change {
    pub fn undone(self) -> Self {
        Self { old: self.new, new: self.old, ..self }
    }

    /// Does nothing if the item has since been given some other value.
    pub fn apply(self, heap: &mut Heap) {
        if !heap.stored(self.of, self.key).is_same(self.old) {
            return;
        }
        // The item is there, or else its container is a dict.
        let _ = match (self.of, self.new) {
            (Value::Dict(id), Value::Unbound) => heap.remove(id, self.key).map(drop),
            _ => heap.set_item(self.of, self.key, self.new),
        };
    }
}

#[derive(Clone, Copy)]
pub struct Store {
    pub change: Change,
    pub site: Span,
    /// The innermost call: how many tables had been begun, and its cell.
    pub call: (usize, Id),
}

#[derive(Default)]
pub struct Stores {
    pub all: Vec<Store>,
    pub are_lost: bool,
}

impl Stores {
    pub fn push(&mut self, store: Store, heap: &Heap) {
        self.all.push(store);
        if self.all.len() > MOST_STORES || heap.bytes > MOST_HEAP_BYTES {
            *self = Self { all: Vec::new(), are_lost: true };
        }
    }

    pub fn roots(&self) -> impl Iterator<Item = Value> {
        self.all.iter().flat_map(|Store { change: it, .. }| [it.of, it.key, it.old, it.new])
    }

    /// What takes back some of them.
    pub fn undoing(&self, is_wanted: impl Fn(&Store) -> bool) -> Vec<Change> {
        self.all.iter().rev().filter(|it| is_wanted(it)).map(|it| it.change.undone()).collect()
    }
}

impl Heap {
    /// `of[key]`, or else unbound.
    pub fn stored(&self, of: Value, key: Value) -> Value {
        match of {
            Value::Dict(id) => self.lookup(id, key).ok().flatten().unwrap_or_default(),
            _ => self.item_at(of, key).unwrap_or_default(),
        }
    }
}
