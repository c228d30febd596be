//! Native functions that are not about one type, and those that compiled code needs.

use super::{Native, id, native};
use crate::fault::{Fault, Outcome, exception, raise, refuse};
use crate::heap::{Cache, DictKind, Function, Heap, Range};
use crate::value::Value;

pub(super) static NATIVES: &[Native] = &[
    native("len", 1..=1, |heap, args| match heap.length(args[0]) {
        Some(length) => Ok(Value::Int(i64::try_from(length).or(Err(Fault::TooLarge))?)),
        None => raise!(TypeError, "object of type '{}' has no len()", args[0].type_name()),
    }),
    native("range", 1..=3, range),
    native("bool", 0..=1, |heap, args| Ok(Value::Bool(args.iter().any(|&it| heap.is_true(it))))),
    native("setrecursionlimit", 1..=1, |heap, args| heap.integer(args[0]).map(|_| Value::None)),
    native("cache", 1..=1, |heap, args| cached(heap, args[0], Value::None)),
    native("_cached", 2..=2, |heap, args| cached(heap, args[0], args[1])),
    native("_type", 1..=1, |heap, args| Ok(heap.text(args[0].type_name()))),
    // Stands for an argument that was not given.
    native("_absent", 0..=0, |_, _| Ok(Value::None)),
    native("_raise", 1..=2, |heap, args| {
        let message = args.get(1).map_or(Ok(String::new()), |&message| heap.str(message))?;
        Err(exception(&heap.str(args[0])?, &message))
    }),
    native("_refuse", 1..=1, |heap, args| refuse!("{}", heap.str(args[0])?)),
    native("_error", 1..=2, error),
    native("_throw", 1..=1, throw),
    native("_class", 1..=1, |heap, args| Ok(Value::Class(heap.new_class(args[0])))),
    native("_class_of", 1..=1, |heap, args| {
        Ok(heap.class_of(args[0]).map_or(Value::None, Value::Class))
    }),
    native("_set_field", 3..=3, |heap, args| {
        heap.insert(id(args), args[1], args[2]).map(|()| Value::None)
    }),
    native("_has_attribute", 2..=2, has_attribute),
    native("_has_instance", 1..=1, |heap, args| {
        Ok(Value::Bool(heap.items(args[0])?.iter().any(|it| matches!(it, Value::Instance(_)))))
    }),
    native("_slice", 4..=4, |heap, args| heap.slice(args[0], &args[1..])),
    native("_set_slice", 4..=5, |heap, args| {
        heap.set_slice(args[0], &args[1..4], args.get(4).copied()).map(|()| Value::None)
    }),
    native("_delete", 2..=2, |heap, args| match args[0] {
        Value::Dict(id) if heap.dicts[id].kind == DictKind::Counter => {
            heap.remove(id, args[1]).map(|_| Value::None)
        }
        of => heap.take_item(of, args[1]),
    }),
];

fn range(heap: &mut Heap, args: &[Value]) -> Outcome<Value> {
    let int = |position: usize| heap.integer(args[position]);
    let range = match args.len() {
        1 => Range { start: 0, stop: int(0)?, step: 1 },
        2 => Range { start: int(0)?, stop: int(1)?, step: 1 },
        _ => Range { start: int(0)?, stop: int(1)?, step: int(2)? },
    };
    if range.step == 0 {
        raise!(ValueError, "range() arg 3 must not be zero");
    }
    Ok(Value::Range(heap.add(range)))
}

/// Takes the name of a class of exceptions, and its argument if it has one.
fn error(heap: &mut Heap, args: &[Value]) -> Outcome<Value> {
    let message = match args.get(1) {
        Some(&key) if heap.str(args[0])? == "KeyError" => heap.repr(key)?,
        Some(&message) => heap.str(message)?,
        None => String::new(),
    };
    let message = heap.text(&message);
    Ok(Value::Error(heap.add(vec![args[0], message])))
}

fn throw(heap: &mut Heap, args: &[Value]) -> Outcome<Value> {
    let Value::Error(id) = args[0] else { refuse!("This kind of `raise` is not supported.") };
    let (class, message) = (heap.sequences[id][0], heap.sequences[id][1]);
    // Our own wording is kept in a tuple, so that the program is never shown it.
    let message = if let Value::Tuple(id) = message { heap.sequences[id][0] } else { message };
    heap.raised = args[0];
    Err(exception(&heap.str(class)?, &heap.str(message)?))
}

fn has_attribute(heap: &mut Heap, args: &[Value]) -> Outcome<Value> {
    let (Value::Instance(id) | Value::Class(id)) = args[0] else {
        refuse!("`hasattr` of a {} is not supported.", args[0].type_name());
    };
    let class = heap.class_of(args[0]).unwrap_or(id);
    Ok(Value::Bool(heap.lookup(id, args[1])?.or(heap.lookup(class, args[1])?).is_some()))
}

/// A copy of a function that remembers its results.
fn cached(heap: &mut Heap, function: Value, capacity: Value) -> Outcome<Value> {
    let Value::Function(id) = function else {
        refuse!("Only a function that the program defines can be cached.");
    };
    let capacity = match capacity {
        Value::None => None,
        size => Some(usize::try_from(heap.integer(size)?.max(0)).unwrap_or(usize::MAX)),
    };
    heap.is_watched |= capacity.is_some();
    let cache = Some(Cache { results: heap.new_dict(DictKind::Plain), capacity, epoch: None });
    let copy = Function { cache, plain_arity: None, ..heap.functions[id].clone() };
    Ok(Value::Function(heap.add(copy)))
}
