//! Native functions that are not about one type, and those that compiled code needs.

use super::{Native, native};
use crate::Limit;
use crate::fault::{Fault, Outcome, exception, raise, refuse};
use crate::heap::{Cache, DictKind, Function, Heap, Range};
use crate::value::Value;

/// The most that a program may print, in bytes.
const MAX_OUTPUT: usize = 16 << 20;

pub(super) static NATIVES: &[Native] = &[
    native("len", 1..=1, |heap, args| match heap.length(args[0]) {
        Some(length) => Ok(Value::Int(i64::try_from(length).or(Err(Fault::TooLarge))?)),
        None => raise!(TypeError, "object of type '{}' has no len()", args[0].type_name()),
    }),
    native("range", 1..=3, range),
    native("bool", 0..=1, |heap, args| Ok(Value::Bool(args.iter().any(|&it| heap.is_true(it))))),
    native("isinstance", 2..=2, is_instance),
    native("setrecursionlimit", 1..=1, |heap, args| heap.integer(args[0]).map(|_| Value::None)),
    native("cache", 1..=1, |heap, args| cached(heap, args[0], Value::None)),
    native("_cached", 2..=2, |heap, args| cached(heap, args[0], args[1])),
    native("_print", 3..=3, print),
    native("_type", 1..=1, |heap, args| Ok(heap.text(args[0].type_name()))),
    // Stands for an argument that was not given.
    native("_absent", 0..=0, |_, _| Ok(Value::None)),
    native("_raise", 1..=2, |heap, args| {
        let message = args.get(1).map_or(Ok(String::new()), |&message| heap.str(message))?;
        Err(exception(&heap.str(args[0])?, &message))
    }),
    native("_refuse", 1..=1, |heap, args| refuse!("{}", heap.str(args[0])?)),
    native("_class", 0..=0, |heap, _| Ok(Value::Class(heap.new_dict(DictKind::Plain)))),
    native("_slice", 4..=4, |heap, args| heap.slice(args[0], &args[1..])),
    native("_set_slice", 5..=5, |heap, args| {
        heap.set_slice(args[0], &args[1..4], args[4]).map(|()| Value::None)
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

fn is_instance(heap: &mut Heap, args: &[Value]) -> Outcome<Value> {
    const TYPES: [&str; 8] = ["int", "bool", "float", "str", "list", "tuple", "set", "Fraction"];
    let types = if let Value::Tuple(_) = args[1] { heap.items(args[1])? } else { vec![args[1]] };
    for class in types {
        let name = match class {
            Value::Native(id) => super::NATIVES[id as usize].name,
            _ => "",
        };
        if !TYPES.contains(&name) {
            refuse!("`isinstance` with this type is not supported.");
        }
        if name == args[0].type_name() || name == "int" && args[0].is_int() {
            return Ok(Value::Bool(true));
        }
    }
    Ok(Value::Bool(false))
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

/// Takes the values, the separator and the ending.
fn print(heap: &mut Heap, args: &[Value]) -> Outcome<Value> {
    let values = heap.items(args[0])?;
    if !args[1].is_str() || !args[2].is_str() {
        raise!(TypeError, "sep and end must be None or a string");
    }
    let pieces = itertools::intersperse(values.iter().copied(), args[1]).chain([args[2]]);
    let text = pieces.map(|piece| heap.str(piece)).collect::<Outcome<String>>()?;
    if heap.is_sandboxed {
        return Ok(Value::None);
    }
    if heap.output.len() + text.len() > MAX_OUTPUT {
        return Err(Box::new(Fault::Limit(Limit::Memory)));
    }
    heap.output += &text;
    heap.last_printed = if let [only] = values[..] { only } else { Value::Unbound };
    Ok(Value::None)
}
