//! Native functions and methods of sets.

use super::{Native, id, native};
use crate::fault::{Outcome, exception};
use crate::heap::{Heap, Set};
use crate::value::Value;

pub(super) static NATIVES: &[Native] = &[
    native("set", 0..=1, |heap, args| match args.first() {
        Some(&iterable) => heap.set_of(iterable).map(Value::Set),
        None => Ok(Value::Set(heap.new_set())),
    }),
    native("frozenset", 0..=1, |heap, args| match args.first() {
        Some(&frozen @ Value::Frozen(_)) => Ok(frozen),
        Some(&iterable) => heap.set_of(iterable).map(Value::Frozen),
        None => Ok(Value::Frozen(heap.new_set())),
    }),
    // The same set under the other type, for the methods that the two share.
    native("_thawed", 1..=1, |_, args| Ok(args[0].thawed())),
    native("_frozen", 1..=1, |_, args| Ok(Value::Frozen(id(args)))),
    // CPython's compiler makes a set of constants, and then makes it again from its items.
    native("_constant_set", 1..=1, |heap, args| {
        let first = heap.set_of(args[0])?;
        let items = unordered(heap, &[Value::Set(first)])?;
        heap.set_of(items).map(Value::Set)
    }),
    native("_unordered", 1..=1, unordered),
    native("_update", 2..=2, |heap, args| heap.update_set(id(args), args[1]).map(|()| Value::None)),
    native("_intersection", 2..=2, |heap, args| {
        heap.intersection(id(args), args[1]).map(Value::Set)
    }),
    native("set__difference", 2..=2, |heap, args| {
        heap.difference(id(args), args[1]).map(Value::Set)
    }),
    native("_discard_all", 2..=2, |heap, args| {
        heap.discard_all(id(args), args[1]).map(|()| Value::None)
    }),
    native("set__add", 2..=2, |heap, args| {
        heap.add_member(id(args), heap.member(args[1])?).map(|()| Value::None)
    }),
    native("set__discard", 2..=2, |heap, args| discard(heap, args).map(|_| Value::None)),
    native("set__remove", 2..=2, |heap, args| {
        if discard(heap, args)? { Ok(Value::None) } else { Err(heap.key_error(args[1])) }
    }),
    native("set__pop", 1..=1, |heap, args| {
        heap.note_set_order(id(args));
        heap.pop_member(id(args))?.ok_or_else(|| exception("KeyError", "pop from an empty set"))
    }),
    native("set__copy", 1..=1, |heap, args| heap.set_of(args[0]).map(Value::Set)),
    native("set__clear", 1..=1, |heap, args| {
        heap.change::<Set>(id(args)).clear();
        Ok(Value::None)
    }),
];

fn discard(heap: &mut Heap, args: &[Value]) -> Outcome<bool> {
    heap.discard_member(id(args), heap.member(args[1])?)
}

/// A set as a list, for `sorted`, `min` and others to which its order is nothing. Anything else is
/// returned as it is.
fn unordered(heap: &mut Heap, args: &[Value]) -> Outcome<Value> {
    let Value::Set(id) = args[0].thawed() else { return Ok(args[0]) };
    Ok(heap.list(heap.set_items(id)?))
}
