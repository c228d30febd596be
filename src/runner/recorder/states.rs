//! Gives a number to each argument that is not a small whole number, so that it can be in a key.

use std::collections::HashMap;

use dp::Datum;
use hashbrown::HashTable;

use super::KEY_LIMIT;
use crate::fault::Outcome;
use crate::heap::Heap;
use crate::runtime::joined;
use crate::value::{Id, Value};

const FIRST: i64 = KEY_LIMIT as i64;

#[derive(Default)]
pub struct States {
    /// As they were when first passed. A list is copied, since the program may change it.
    values: Vec<Value>,
    /// The digest and the place of each.
    places: HashTable<(u64, u32)>,
    /// What each object among them is called, and how many share each name.
    nodes: HashMap<Id, String>,
    namesakes: HashMap<String, usize>,
}

impl States {
    pub fn is_empty(&self) -> bool {
        self.values.is_empty()
    }

    pub fn bytes(&self) -> usize {
        48 * self.values.len() + 128 * self.nodes.len()
    }

    pub fn roots(&self) -> impl Iterator<Item = Value> {
        self.values.iter().copied()
    }

    /// A cache takes 1.0 for 1, and no list. Without one, the two may give different results.
    pub fn number(&mut self, heap: &mut Heap, state: Value, is_cached: bool) -> Outcome<i64> {
        let digest = if is_cached { heap.hash(state)? } else { digest(heap, state, 0)? };
        for &(_, place) in self.places.iter_hash(digest).filter(|it| it.0 == digest) {
            let known = self.values[place as usize];
            if heap.same_item(known, state, 0)? && (is_cached || has_types_of(heap, known, state)) {
                return Ok(FIRST + i64::from(place));
            }
        }
        let (copy, place) = (self.copy(heap, state), self.values.len() as u32);
        self.values.push(copy);
        self.places.insert_unique(digest, (digest, place), |it| it.0);
        Ok(FIRST + i64::from(place))
    }

    /// The state that a part of a key stands for, or else that part.
    pub fn value(&self, part: Value) -> Value {
        match part {
            Value::Int(number @ FIRST..) => self.values[(number - FIRST) as usize],
            _ => part,
        }
    }

    /// A copy to show, in which objects that look alike are told apart.
    pub fn datum(&self, heap: &Heap, state: Value) -> Datum {
        match state {
            Value::Instance(id) if self.nodes.contains_key(&id) => {
                Datum::Other(self.nodes[&id].clone())
            }
            Value::Set(id) | Value::Frozen(id) => {
                let items: Vec<Datum> =
                    heap.sets[id].items().map(|it| self.datum(heap, it)).collect();
                Datum::Other(format!("{{{}}}", joined(&items)))
            }
            Value::Tuple(id) => {
                Datum::Tuple(heap.sequences[id].iter().map(|&it| self.datum(heap, it)).collect())
            }
            _ => heap.datum(state),
        }
    }

    /// Its digest has shown that it is not nested too deeply.
    fn copy(&mut self, heap: &mut Heap, state: Value) -> Value {
        match state {
            Value::List(id) | Value::Tuple(id) => {
                let items = heap.sequences[id].clone().into_iter();
                let items = items.map(|item| self.copy(heap, item)).collect();
                if state == Value::List(id) { heap.list(items) } else { heap.tuple(items) }
            }
            Value::Deque(id) => Value::Deque(heap.add(heap.sequences[id].clone())),
            Value::Set(id) => Value::Set(heap.add(heap.sets[id].clone())),
            Value::Frozen(id) => {
                // Only its nodes need their names.
                for item in heap.sets[id].items().collect::<Vec<_>>() {
                    self.copy(heap, item);
                }
                state
            }
            Value::Dict(id) => Value::Dict(heap.add(heap.dicts[id].clone())),
            Value::Instance(id) if !self.nodes.contains_key(&id) => {
                let name = self.new_name(heap.datum(state));
                self.nodes.insert(id, name);
                state
            }
            _ => state,
        }
    }

    /// "node 3" for `TreeNode(3)`, and "node 3 #2" for the next.
    fn new_name(&mut self, node: Datum) -> String {
        let Datum::Other(text) = node else { return String::new() };
        let name = match (text.strip_suffix("(…)"), text.split_once("Node(")) {
            (Some(class), _) => class.into(),
            (_, Some((_, value))) => format!("node {}", value.strip_suffix(')').unwrap_or(value)),
            _ => text,
        };
        let count = self.namesakes.entry(name.clone()).or_default();
        *count += 1;
        if *count > 1 { format!("{name} #{count}") } else { name }
    }
}

/// Like [`Heap::hash`], but of what can change too.
fn digest(heap: &Heap, state: Value, depth: usize) -> Outcome<u64> {
    heap.descend(depth)?;
    let inner = |item| digest(heap, item, depth + 1);
    let add = |sum: u64, item| Ok(sum.wrapping_add(inner(item)?));
    match state {
        Value::List(id) | Value::Tuple(id) | Value::Deque(id) => {
            let mix = |digest: u64, &item| heap.hash(Value::Int((digest ^ inner(item)?) as i64));
            heap.sequences[id].iter().try_fold(1, mix)
        }
        Value::Set(id) => heap.sets[id].items().try_fold(0, add),
        Value::Dict(id) => heap.dicts[id].pairs().flat_map(<[Value; 2]>::from).try_fold(0, add),
        _ => heap.hash(state),
    }
}

/// Whether two equal values are of the same types throughout.
fn has_types_of(heap: &Heap, a: Value, b: Value) -> bool {
    match (a, b) {
        (Value::List(a), Value::List(b)) | (Value::Tuple(a), Value::Tuple(b)) => {
            let mut pairs = heap.sequences[a].iter().zip(&heap.sequences[b]);
            pairs.all(|(&a, &b)| has_types_of(heap, a, b))
        }
        _ => a.type_name() == b.type_name(),
    }
}

impl Heap {
    /// Whether a call could change this argument, or something in it.
    pub fn can_change(&self, state: Value) -> bool {
        match state {
            Value::Tuple(id) => self.sequences[id].iter().any(|&item| self.can_change(item)),
            Value::Frozen(id) => self.sets[id].items().any(|item| self.can_change(item)),
            _ => !(state.is_number() || state.is_str() || state == Value::None),
        }
    }

    /// Whether two results are equal, or are objects that were made alike.
    pub fn are_alike(&self, a: Value, b: Value, depth: usize) -> Outcome<bool> {
        self.descend(depth)?;
        let parts = |value| match value {
            Value::Instance(id) => Some(self.dicts[id].pairs().map(|it| it.1).collect()),
            Value::List(id) | Value::Tuple(id) => Some(self.sequences[id].clone()),
            _ => None,
        };
        if a.is_same(b) {
            return Ok(true);
        }
        let Some((ours, theirs)) = parts(a).zip(parts(b)) else { return self.equal(a, b, depth) };
        let mut are_alike = a.type_name() == b.type_name() && ours.len() == theirs.len();
        for (a, b) in ours.into_iter().zip(theirs) {
            are_alike = are_alike && self.are_alike(a, b, depth + 1)?;
        }
        Ok(are_alike)
    }
}
