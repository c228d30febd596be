//! The native functions that the libraries of Java and C++ are built on.

pub mod arrays;
pub mod format;
pub mod maps;
pub mod text;
pub mod values;

use crate::fault::Outcome;
use crate::heap::Heap;
use crate::value::{Id, Value};

const NOTHING: Outcome<Value> = Ok(Value::None);

fn list(heap: &Heap, value: Value) -> Outcome<Id> {
    match value {
        Value::List(id) | Value::Tuple(id) => Ok(id),
        _ => Err(heap.missing(value)),
    }
}

/// Java's `Arrays.asList` keeps its length, and `List.of` its items too.
fn check_change(heap: &Heap, value: Value, resizes: bool) -> Outcome<()> {
    let Value::List(id) = value else { return Ok(()) };
    let why = match heap.sequences.header(id) {
        header if header.is_frozen => "{} changes a list that cannot be changed",
        header if header.is_fixed && resizes => "{} changes the size of a list whose size is fixed",
        _ => return Ok(()),
    };
    Err(heap.trouble("UnsupportedOperationException", why))
}

fn letters(heap: &Heap, value: Value) -> Outcome<Vec<char>> {
    let letters = heap.chars(&value).ok_or_else(|| heap.missing(value))?;
    heap.spend(letters.len() as u64 / 4).map(|()| letters.into())
}

fn string(heap: &Heap, value: Value) -> Outcome<String> {
    letters(heap, value).map(String::from_iter)
}

/// From `from` up to `to`, which must lie within something of this length.
fn stretch(
    heap: &Heap,
    from: i128,
    to: i128,
    length: usize,
    class: &str,
) -> Outcome<std::ops::Range<usize>> {
    if 0 <= from && from <= to && to <= length as i128 {
        return heap.spend((to - from) as u64 / 4).map(|()| from as usize..to as usize);
    }
    Err(heap.trouble(
        class,
        &format!("from {from} up to {to} is out of range, as the length is {length}"),
    ))
}
