//! Native functions and methods of lists, tuples, deques and dicts.

use super::sort::sort;
use super::{Native, id, native};
use crate::fault::{Outcome, raise};
use crate::heap::{Dict, DictKind, Heap};
use crate::value::{Id, Value};

pub(super) static NATIVES: &[Native] = &[
    native("list", 0..=1, |heap, args| sequence(heap, args).map(Value::List)),
    native("tuple", 0..=1, |heap, args| sequence(heap, args).map(Value::Tuple)),
    native("deque", 0..=1, |heap, args| sequence(heap, args).map(Value::Deque)),
    native("_dict", 0..=0, |heap, _| Ok(Value::Dict(heap.new_dict(DictKind::Plain)))),
    native("_counter", 0..=0, |heap, _| Ok(Value::Dict(heap.new_dict(DictKind::Counter)))),
    native("_ordered", 0..=0, |heap, _| Ok(Value::Dict(heap.new_dict(DictKind::Ordered)))),
    native("_kind", 1..=1, |heap, args| {
        let kind = match args[0] {
            Value::Dict(id) => heap.dicts[id].kind.name(),
            other => other.type_name(),
        };
        Ok(heap.text(kind))
    }),
    // Tells one list, dict or set from another.
    native("_identity", 1..=1, |_, args| Ok(Value::Int(id(args).into()))),
    native("_merge", 2..=2, |heap, args| heap.add_pairs(id(args), args[1]).map(|()| Value::None)),
    native("_add_keywords", 2..=2, |heap, args| {
        let before = heap.dicts[id(args)].len() as u64;
        heap.add_pairs(id(args), args[1])?;
        if heap.length(args[0]) != heap.length(args[1]).map(|added| before + added) {
            raise!(TypeError, "a keyword is given twice");
        }
        Ok(Value::None)
    }),
    native("_defaultdict", 1..=1, |heap, args| {
        Ok(Value::Dict(heap.new_dict(DictKind::Default(args[0]))))
    }),
    native("_stamp", 1..=1, |heap, args| heap.start_loop(args[0])),
    native("_check_stamp", 2..=2, |heap, args| {
        heap.check_stamp(args[0], args[1]).map(|()| Value::None)
    }),
    native("_item_before", 2..=2, item_before),
    native("_sort", 3..=3, sort),
    native("list__append", 2..=2, append),
    native("list__extend", 2..=2, extend),
    native("list__insert", 3..=3, |heap, args| insert(heap, args, args[1], args[2])),
    native("list__pop", 1..=2, pop),
    native("list__index", 2..=4, index),
    native("list__count", 2..=2, count),
    native("list__remove", 2..=2, remove),
    native("list__reverse", 1..=1, |heap, args| {
        heap.spend_on(heap.sequences[id(args)].len())?;
        heap.change::<Vec<Value>>(id(args)).reverse();
        Ok(Value::None)
    }),
    native("list__copy", 1..=1, |heap, args| sequence(heap, args).map(Value::List)),
    native("list__clear", 1..=1, clear),
    native("tuple__index", 2..=3, index),
    native("tuple__count", 2..=2, count),
    native("deque__append", 2..=2, append),
    native("deque__appendleft", 2..=2, |heap, args| insert(heap, args, Value::Int(0), args[1])),
    native("deque__extend", 2..=2, extend),
    native("deque__pop", 1..=1, pop),
    native("deque__popleft", 1..=1, |heap, args| heap.take_item(args[0], Value::Int(0))),
    native("deque__copy", 1..=1, |heap, args| sequence(heap, args).map(Value::Deque)),
    native("deque__count", 2..=2, count),
    native("deque__index", 2..=4, index),
    native("deque__remove", 2..=2, remove),
    native("deque__clear", 1..=1, clear),
    native("dict__get", 2..=3, |heap, args| {
        Ok(heap.lookup(id(args), args[1])?.or(args.get(2).copied()).unwrap_or(Value::None))
    }),
    native("dict__pop", 2..=3, |heap, args| {
        let value = heap.remove(id(args), args[1])?.or(args.get(2).copied());
        value.ok_or_else(|| heap.key_error(args[1]))
    }),
    native("dict__keys", 1..=1, |_, args| Ok(Value::Keys(id(args)))),
    native("dict__values", 1..=1, |_, args| Ok(Value::Values(id(args)))),
    native("dict__items", 1..=1, |_, args| Ok(Value::Items(id(args)))),
    native("dict__copy", 1..=1, |heap, args| {
        heap.spend(8 * heap.dicts[id(args)].len() as u64)?;
        Ok(Value::Dict(heap.add(heap.dicts[id(args)].clone())))
    }),
    native("dict__clear", 1..=1, clear),
];

fn sequence(heap: &mut Heap, args: &[Value]) -> Outcome<Id> {
    let items = args.first().map_or(Ok(Vec::new()), |&iterable| heap.items(iterable))?;
    Ok(heap.add(items))
}

/// The last item of a dict or its view before a position, and that item's position; or `None`.
fn item_before(heap: &mut Heap, args: &[Value]) -> Outcome<Value> {
    let end = usize::try_from(heap.integer(args[1])?).unwrap_or(usize::MAX);
    let Some((position, key, value)) = heap.dicts[id(args)].pair_before(end) else {
        return Ok(Value::None);
    };
    let item = heap.view_item(args[0], key, value);
    Ok(heap.tuple(vec![item, Value::count(position)]))
}

fn append(heap: &mut Heap, args: &[Value]) -> Outcome<Value> {
    heap.append(args[0], &args[1..]).map(|()| Value::None)
}

fn extend(heap: &mut Heap, args: &[Value]) -> Outcome<Value> {
    heap.extend(args[0], args[1]).map(|()| Value::None)
}

/// A position that counts from the end if it is negative, and stops at either end.
fn clamped(heap: &Heap, id: Id, index: Value) -> Outcome<usize> {
    let (index, length) = (heap.integer(index)?, heap.sequences[id].len() as i64);
    Ok(if index < 0 { index + length } else { index }.clamp(0, length) as usize)
}

fn insert(heap: &mut Heap, args: &[Value], index: Value, item: Value) -> Outcome<Value> {
    let id = id(args);
    heap.note_resize(args[0]);
    let position = clamped(heap, id, index)?;
    heap.spend((heap.sequences[id].len() - position) as u64 / 4)?;
    heap.grow(id, 1)?.insert(position, item);
    Ok(Value::None)
}

fn pop(heap: &mut Heap, args: &[Value]) -> Outcome<Value> {
    heap.take_item(args[0], args.get(1).copied().unwrap_or(Value::Int(-1)))
}

fn index(heap: &mut Heap, args: &[Value]) -> Outcome<Value> {
    let from = args.get(2).map_or(Ok(0), |&from| clamped(heap, id(args), from))?;
    let end = args.get(3).map_or(Ok(usize::MAX), |&end| clamped(heap, id(args), end))?;
    match heap.find_item(id(args), args[1], from)?.filter(|&position| position < end) {
        Some(position) => Ok(Value::count(position)),
        None => raise!(ValueError, "the item is not in the {}", args[0].type_name()),
    }
}

fn remove(heap: &mut Heap, args: &[Value]) -> Outcome<Value> {
    let position = index(heap, args)?;
    heap.take_item(args[0], position).map(|_| Value::None)
}

fn count(heap: &mut Heap, args: &[Value]) -> Outcome<Value> {
    let mut count = 0;
    for &item in &heap.sequences[id(args)] {
        count += usize::from(heap.same_item(item, args[1], 0)?);
    }
    Ok(Value::count(count))
}

fn clear(heap: &mut Heap, args: &[Value]) -> Outcome<Value> {
    let id = id(args);
    if let Value::Dict(_) = args[0] {
        heap.change::<Dict>(id).clear();
    } else if !heap.sequences[id].is_empty() {
        heap.note_resize(args[0]);
        *heap.change(id) = Vec::<Value>::new();
    }
    Ok(Value::None)
}
