//! Values in four bytes each, as they were when they were recorded.

use crate::heap::Heap;
use crate::recorder::Chunked;
use crate::value::Value;

/// It fits 29 bits. The lowest two say what kind it is.
pub type Packed = u32;

const INT: u32 = 0;
const CHAR: u32 = 1;
const COMMON: u32 = 2;
const SPILLED: u32 = 3;

/// An unbound value stands for one that was not kept.
const COMMON_VALUES: [Value; 5] =
    [Value::Unbound, Value::Bool(false), Value::Bool(true), Value::None, Value::Unbound];

/// Stands for a value that was not kept, and is shown as `…`.
pub const ELIDED: Packed = COMMON;

/// Of a position that its container no longer has.
pub const REMOVED: Packed = 4 << 2 | COMMON;

const SMALL: u64 = 1 << 26;

#[derive(Default)]
pub struct Values {
    spilled: Chunked<Value>,
    /// Some of the latest, by their hash, so that a modulus or an infinity is kept once.
    recent: [Packed; 32],
    /// Counts the objects that only the journal may be keeping alive.
    pub bytes: usize,
}

/// Whether it is a list, a map or a set, whose items can change.
#[inline(always)]
pub fn is_container(value: Value) -> bool {
    matches!(value, Value::List(_) | Value::Deque(_) | Value::Dict(_) | Value::Set(_))
}

/// A value that is packed without being kept anywhere.
#[inline(always)]
pub fn small(value: &Value) -> Option<Packed> {
    Some(match *value {
        Value::Int(int) if int.unsigned_abs() < SMALL => {
            (((int << 1) ^ (int >> 63)) as u32) << 2 | INT
        }
        Value::Char(letter) => u32::from(letter) << 2 | CHAR,
        Value::Bool(flag) => (1 + u32::from(flag)) << 2 | COMMON,
        Value::None => 3 << 2 | COMMON,
        _ => return None,
    })
}

impl Values {
    pub fn roots(&self) -> impl Iterator<Item = Value> {
        self.spilled.iter().copied()
    }

    /// A container is copied if it has at most `room` items in all, and is otherwise elided.
    #[inline(always)]
    pub fn pack(&mut self, value: &Value, room: usize, heap: &mut Heap) -> Packed {
        match small(value) {
            Some(packed) => packed,
            None => self.spill(value, room, heap),
        }
    }

    #[inline(never)]
    fn spill(&mut self, value: &Value, mut room: usize, heap: &mut Heap) -> Packed {
        let before = heap.bytes;
        let Some(value) = frozen(*value, &mut room, heap) else { return ELIDED };
        let (bits, owned) = match value {
            Value::Int(int) => (int as u64, 0),
            Value::Float(float) => (float.to_bits(), 0),
            Value::Str(id) => (id.into(), 64 + size_of_val(&*heap.strings[id])),
            Value::Big(id) => (id.into(), 64 + heap.bigs[id].bits() as usize / 8),
            Value::Tuple(id) => (id.into(), 64 + size_of_val(&heap.sequences[id][..])),
            _ => (0, heap.bytes - before),
        };
        let slot = (bits.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 59) as usize;
        if !self.get(self.recent[slot]).is_same(value) {
            self.recent[slot] = (self.spilled.len() as u32) << 2 | SPILLED;
            self.spilled.push(value);
            self.bytes += size_of::<Value>() + owned;
        }
        self.recent[slot]
    }

    #[inline(always)]
    pub fn get(&self, packed: Packed) -> Value {
        let rest = packed >> 2;
        match packed & 3 {
            INT => Value::Int(i64::from(rest >> 1) ^ -i64::from(rest & 1)),
            CHAR => Value::Char(char::from_u32(rest).unwrap_or_default()),
            COMMON => COMMON_VALUES[rest as usize],
            _ => self.spilled[rest as usize],
        }
    }

    #[inline(never)]
    pub fn holds(&self, packed: Packed, value: &Value) -> bool {
        self.get(packed).is_same(*value)
    }

    /// Whether a cell that was given `packed` may be the one that now holds `value`.
    #[inline(always)]
    pub fn is_still(&self, packed: Packed, value: Value, heap: &Heap) -> bool {
        match (self.get(packed), value) {
            (Value::Int(old), Value::Int(new)) => old == new,
            (Value::Unbound, _) => packed == ELIDED && is_container(value),
            (old, _) if is_container(old) => heap.length(old) == heap.length(value),
            (old, _) => old.is_same(value),
        }
    }
}

/// A value that nothing will change: this one, or a copy that takes items from `room`.
fn frozen(value: Value, room: &mut usize, heap: &mut Heap) -> Option<Value> {
    if is_container(value) {
        *room = room.checked_sub(1 + heap.length(value)? as usize)?;
    }
    Some(match value {
        Value::List(id) | Value::Deque(id) => {
            let items = heap.sequences[id].clone().into_iter();
            let items = items.map(|item| frozen(item, room, heap)).collect::<Option<_>>()?;
            heap.sequence_like(value, items)
        }
        Value::Dict(id) => Value::Dict(heap.add(heap.dicts[id].clone())),
        Value::Set(id) => Value::Set(heap.add(heap.sets[id].clone())),
        Value::Keys(_) | Value::Values(_) | Value::Items(_) | Value::Generator(_) => return None,
        _ => value,
    })
}
