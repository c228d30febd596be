//! Arrays, vectors and pointers into them.
//!
//! A shape says which parts of a value are its own, and so are copied with it: none, each item of a
//! list by the one shape in a list, or each field by those in a tuple.

use std::cmp::Ordering;
use std::ops::Range;

use super::super::{Native, native};
use super::{NOTHING, check_change, list, stretch};
use crate::fault::{Fault, Outcome, UNDEFINED, exception, refuse};
use crate::heap::{Dict, Heap};
use crate::machine::{Number, Scalar, Width};
use crate::value::{Id, Value};

/// The rows of an array with more cells than this are made only when they are reached.
const MOST_EAGER: usize = 1 << 16;
const MOST_ITEMS: i128 = 1 << 24;

pub static NATIVES: &[Native] = &[
    native("_array", 3..=3, |heap, args| {
        repeated(heap, args[0], args[1], args[2]).map(|it| heap.list(it))
    }),
    native("_starting_with", 2..=2, |heap, args| {
        let (array, items) = (list(heap, args[0])?, heap.items(args[1])?);
        if items.len() > heap.sequences[array].len() {
            refuse!("There are more values here than the array has room for.");
        }
        heap.sequences[array][..items.len()].copy_from_slice(&items);
        Ok(args[0])
    }),
    // Takes a list, and whether its items are fixed as well as its length.
    native("_fixed", 2..=2, |heap, args| {
        let id = list(heap, args[0])?;
        heap.sequences.fix(id, args[1] == Value::Bool(true));
        Ok(args[0])
    }),
    native("_check_set", 1..=1, |heap, args| check_change(heap, args[0], false).and(NOTHING)),
    native("_copy", 2..=2, |heap, args| copy(heap, args[0], args[1])),
    native("_exchange", 2..=2, exchange),
    // The list, the new length, the new items' value and its shape.
    native("_resize", 4..=4, |heap, args| {
        let (id, length) = (list(heap, args[0])?, count(heap, args[1])?);
        let lacking = Value::count(length.saturating_sub(heap.sequences[id].len()));
        let items = repeated(heap, lacking, args[2], args[3])?;
        let sequence = heap.grow(id, items.len())?;
        sequence.truncate(length);
        sequence.extend(items);
        Ok(args[0])
    }),
    // A pointer, a count, the value and its shape.
    native("_fill", 4..=4, |heap, args| {
        let items = repeated(heap, args[1], args[2], args[3])?;
        let (id, range) = reach(heap, args[0], items.len() as i128)?;
        heap.change::<Vec<Value>>(id)[range].copy_from_slice(&items);
        heap.forget(id);
        NOTHING
    }),
    native("_memset", 6..=6, memset),
    // An array of arrays, the first row, the row and the further cells at the end, and the value.
    native("_fill_across", 5..=5, |heap, args| {
        let (id, first) = (list(heap, args[0])?, heap.integer(args[1])?);
        let row = heap.sequences[id].first().map_or(0, |it| cells(heap, *it, usize::MAX));
        let rows = i128::from(heap.integer(args[2])?) - i128::from(first);
        let count = rows.saturating_mul(row as i128).saturating_add(heap.whole(args[3])?);
        if first < 0 || count < 0 || fill_cells(heap, id, first as usize, count, args[4])? > 0 {
            return Err(exception(UNDEFINED, "{} goes out of range of the array"));
        }
        NOTHING
    }),
    // Takes two lists of truths, and the result for none, one and both of a pair.
    native("_bitwise", 3..=3, |heap, args| {
        let (pairs, results) =
            (heap.items(args[0])?.into_iter().zip(heap.items(args[1])?), heap.items(args[2])?);
        let one = |it| usize::from(it == Value::Bool(true));
        Ok(heap.list(pairs.map(|(a, b)| results[one(a) + one(b)]).collect()))
    }),
    // An array, how many levels it has, and the size of a cell.
    native("_size_of", 3..=3, |heap, args| {
        Ok(Value::Int(
            cells(heap, args[0], heap.whole(args[1])? as usize) as i64 * heap.integer(args[2])?,
        ))
    }),
    // The items from a pointer on, as a new list.
    native("_items", 2..=2, |heap, args| {
        if let (map @ (Value::Keys(id) | Value::Items(id) | Value::Dict(id)), key, step) =
            heap.pointed(args[0], Value::Int(0))
            && args[1] != Value::Int(1)
        {
            let keys = super::maps::keys(heap, id)?;
            let first = super::maps::position(heap, &keys, key, step);
            let key = |at| keys.get((first + at as i64 * step) as usize).copied();
            let items = (0..count(heap, args[1])?)
                .map(|at| heap.peek(map, key(at).unwrap_or_default(), false));
            return items.collect::<Outcome<_>>().map(|it| heap.list(it));
        }
        let position = |heap: &mut Heap, at| heap.peek(args[0], Value::count(at), true);
        let items =
            (0..count(heap, args[1])?).map(|at| position(heap, at)).collect::<Outcome<Vec<_>>>()?;
        heap.spend_on(items.len()).map(|()| heap.list(items))
    }),
    // Puts the items of a list from a pointer on.
    native("_put", 2..=2, |heap, args| {
        for (at, item) in heap.items(args[1])?.into_iter().enumerate() {
            heap.set_at(args[0], Value::count(at), item, true)?;
        }
        NOTHING
    }),
    // Replaces a stretch of a list by the items of another, or by none.
    native("_splice", 3..=4, |heap, args| {
        let (id, items) =
            (list(heap, args[0])?, args.get(3).map_or(Ok(Vec::new()), |it| heap.items(*it))?);
        check_change(heap, args[0], true)?;
        let length = heap.sequences[id].len();
        let range = stretch(
            heap,
            heap.whole(args[1])?,
            heap.whole(args[2])?,
            length,
            "IndexOutOfBoundsException",
        )?;
        heap.spend((length - range.end) as u64 / 8)?;
        heap.grow(id, items.len())?.splice(range, items);
        NOTHING
    }),
    native("_take", 2..=2, |heap, args| {
        check_change(heap, args[0], true)?;
        let item = heap.peek(args[0], args[1], false)?;
        heap.take_item(args[0], args[1]).map(|_| item)
    }),
    // The index, unless it is out of range. Then it throws this exception. With none, it is an end's.
    native("_within", 2..=3, |heap, args| {
        match (heap.length(args[0]).ok_or_else(|| heap.missing(args[0]))?, args.len()) {
            (0, 2) => return Err(exception(UNDEFINED, "{} finds nothing, as it is empty")),
            (_, 2) => return Ok(args[1]),
            _ => {}
        }
        heap.position_in(args[0], args[1], false).map(|_| args[1]).map_err(|fault| {
            match (*fault, heap.str(args[2])) {
                (Fault::Exception { message, .. }, Ok(class)) => exception(&class, &message),
                (fault, _) => fault.into(),
            }
        })
    }),
    native("_sorted", 1..=1, |heap, args| {
        let items = heap.items(args[0])?;
        sorted(heap, items).map(|it| heap.list(it))
    }),
    native("_in_reverse", 1..=1, |heap, args| {
        heap.items(args[0]).map(|it| heap.list(it.into_iter().rev().collect()))
    }),
    native("_pointer", 2..=2, |heap, args| match args[0] {
        Value::List(_) if args[1] == Value::Int(0) => Ok(args[0]),
        Value::None => Err(heap.missing(args[0])),
        _ => Ok(heap.pointer(args[0], args[1], 1)),
    }),
    native("_field_pointer", 2..=2, |heap, args| {
        heap.object(args[0]).map(|id| heap.pointer(Value::Dict(id), args[1], 1))
    }),
    native("_part_pointer", 2..=2, |heap, args| {
        let (of, key, _) = heap.pointed(args[0], Value::Int(0));
        let whole = heap.pointer(of, key, 1);
        Ok(heap.pointer(whole, args[1], 1))
    }),
    // With a third argument, it may go from the end of a map round to its start.
    native("_advance", 2..=3, |heap, args| match heap.pointed(args[0], Value::Int(0)) {
        (map @ (Value::Keys(id) | Value::Items(id) | Value::Dict(id)), key, step) => {
            let count = heap.integer(args[1])?;
            let next = super::maps::stepped(heap, id, key, count.saturating_mul(step))?;
            if args.len() == 2 && (count > 0 && key.is_unbound() || count < 0 && next.is_unbound())
            {
                return Err(exception(UNDEFINED, "{} goes past an end of the map or set"));
            }
            Ok(heap.pointer(map, next, step))
        }
        (Value::None, ..) => Err(heap.missing(Value::None)),
        _ => {
            let (of, key, step) = heap.pointed(args[0], args[1]);
            Ok(heap.pointer(of, key, step))
        }
    }),
    // The pointer that goes the other way, to the item before.
    native("_reversed", 1..=1, |heap, args| {
        let (of, key, step) = heap.pointed(args[0], Value::Int(0));
        let key = key
            .small()
            .filter(|_| matches!(of, Value::List(_) | Value::Pointer(_)))
            .map_or(key, |at| Value::Int(at - step));
        Ok(heap.pointer(of, key, -step))
    }),
    // Whether a pointer and a count are all of a list.
    native("_is_whole", 2..=2, |heap, args| {
        Ok(Value::Bool(
            matches!(args[0], Value::List(id) if Value::count(heap.sequences[id].len()) == args[1]),
        ))
    }),
    native("_distance", 2..=2, distance),
    // Where a pointer is in a list, or else what is no index.
    native("_position", 2..=2, |heap, args| match heap.pointed(args[1], Value::Int(0)) {
        (of, at, 1) if of == args[0] => Ok(at),
        _ => Ok(Value::Float(0.0)),
    }),
    native("_is_same_place", 2..=2, |heap, args| {
        let is_object = |it: &Value| matches!(it, Value::Instance(_));
        Ok(Value::Bool(match args.iter().any(is_object) {
            true => heap.object(args[0]).ok() == heap.object(args[1]).ok(),
            false => is_same_place(heap, args[0], args[1]),
        }))
    }),
];

fn count(heap: &Heap, value: Value) -> Outcome<usize> {
    match heap.whole(value)? {
        count @ 0..=MOST_ITEMS => Ok(count as usize),
        // A negative `size_t` is huge.
        count if Width::LONG.wrapped(count) < 0 => {
            let count = dp::text::signed(Width::LONG.wrapped(count));
            Err(heap.trouble("NegativeArraySizeException", &format!("the length is {count}")))
        }
        _ => Err(Box::new(Fault::TooLarge)),
    }
}

/// A list and some of its positions, from a pointer on.
fn reach(heap: &Heap, pointer: Value, count: i128) -> Outcome<(Id, Range<usize>)> {
    let (of @ (Value::List(_) | Value::None), first, 1) = heap.pointed(pointer, Value::Int(0))
    else {
        refuse!("Filling from this pointer is not supported.");
    };
    let (id, first) = (list(heap, of)?, heap.whole(first)?);
    Ok((
        id,
        stretch(
            heap,
            first,
            first + count,
            heap.sequences[id].len(),
            "ArrayIndexOutOfBoundsException",
        )?,
    ))
}

/// How many levels of lists a shape is, if it is nothing else.
fn levels(heap: &Heap, shape: Value) -> Option<usize> {
    match shape {
        Value::List(id) => Some(1 + levels(heap, heap.sequences[id][0])?),
        _ => (shape == Value::None).then_some(0),
    }
}

fn cells(heap: &Heap, value: Value, levels: usize) -> usize {
    match value {
        Value::List(id) | Value::Unmade(id) if levels > 0 => {
            let items = &heap.sequences[id];
            items
                .len()
                .saturating_mul(items.first().map_or(0, |first| cells(heap, *first, levels - 1)))
        }
        _ => 1,
    }
}

fn repeated(heap: &mut Heap, length: Value, item: Value, shape: Value) -> Outcome<Vec<Value>> {
    let length = count(heap, length)?;
    heap.spend(length as u64 / 4)?;
    match (levels(heap, shape), item) {
        (Some(0), _) => Ok(vec![item; length]),
        (Some(levels), Value::List(_))
            if length.saturating_mul(cells(heap, item, levels)) > MOST_EAGER =>
        {
            let model = copy(heap, item, shape)?;
            Ok(vec![put_off(heap, model, levels); length])
        }
        _ => (0..length).map(|_| copy(heap, item, shape)).collect(),
    }
}

/// Makes a model of a row that nothing else holds.
fn put_off(heap: &mut Heap, row: Value, levels: usize) -> Value {
    let (Value::List(id), 1..) = (row, levels) else { return row };
    for position in (0..heap.sequences[id].len()).take_while(|_| levels > 1) {
        heap.sequences[id][position] = put_off(heap, heap.sequences[id][position], levels - 1);
    }
    Value::Unmade(id)
}

fn copy(heap: &mut Heap, value: Value, shape: Value) -> Outcome<Value> {
    let (Value::List(shapes) | Value::Tuple(shapes)) = shape else { return Ok(value) };
    let shape_at = |heap: &Heap, at: usize| {
        heap.sequences[shapes].get(if shape == Value::List(shapes) { 0 } else { at }).copied()
    };
    let is_flat = heap.sequences[shapes].iter().all(|it| *it == Value::None);
    heap.spend(8 + heap.length(value).unwrap_or_default() / 4)?;
    match value {
        Value::List(id) | Value::Tuple(id) => {
            let mut items = heap.sequences[id].clone();
            for (at, item) in items.iter_mut().enumerate().take_while(|_| !is_flat) {
                *item = copy(heap, *item, shape_at(heap, at).unwrap_or(Value::None))?;
            }
            Ok(if shape == Value::List(shapes) { heap.list(items) } else { heap.tuple(items) })
        }
        Value::Dict(id) | Value::Instance(id) => {
            let made = heap.add(heap.dicts[id].clone());
            for (at, (key, item)) in heap.dicts[id]
                .pairs()
                .take_while(|_| !is_flat)
                .collect::<Vec<_>>()
                .into_iter()
                .enumerate()
            {
                let item = copy(heap, item, shape_at(heap, at).unwrap_or(Value::None))?;
                heap.insert(made, key, item)?;
            }
            Ok(if value == Value::Dict(id) { Value::Dict(made) } else { Value::Instance(made) })
        }
        Value::None => Err(heap.missing(value)),
        _ => Ok(value),
    }
}

/// Two containers or objects take each other's contents.
fn exchange(heap: &mut Heap, args: &[Value]) -> Outcome<Value> {
    fn swap<T: crate::heap::Object>(heap: &mut Heap, a: Id, b: Id) {
        let first = std::mem::take(heap.change::<T>(a));
        let second = std::mem::replace(heap.change::<T>(b), first);
        *heap.change::<T>(a) = second;
    }
    match (args[0], args[1]) {
        (a, b) if a == b => {}
        (Value::List(a), Value::List(b)) => swap::<Vec<Value>>(heap, a, b),
        (Value::Dict(a), Value::Dict(b)) | (Value::Instance(a), Value::Instance(b)) => {
            swap::<Dict>(heap, a, b)
        }
        _ => refuse!("Changing a key of a map or a set is not supported."),
    }
    NOTHING
}

/// Takes a pointer, the byte, their count, and of a cell: its zero, its size and whether it has a sign.
fn memset(heap: &mut Heap, args: &[Value]) -> Outcome<Value> {
    let (byte, bytes, size) =
        (heap.whole(args[1])? as u8, heap.whole(args[2])?, heap.whole(args[4])?);
    let width = Width { bits: 8 * size as u8, is_signed: args[5] == Value::Bool(true) };
    let whole = Number::Whole(width.wrapped(i128::from_le_bytes([byte; 16])));
    let value = match args[3] {
        zero if byte == 0 => zero,
        Value::Int(_) => heap.held_as(Scalar::Whole(width), whole),
        Value::Char(_) => heap.held_as(Scalar::Char(width), whole),
        Value::Float(_) if size == 4 => Value::Float(f32::from_le_bytes([byte; 4]).into()),
        Value::Float(_) => Value::Float(f64::from_le_bytes([byte; 8])),
        Value::Bool(_) if byte == 1 => Value::Bool(true),
        _ => {
            return Err(exception(
                UNDEFINED,
                &format!("no `bool` or pointer is made of the byte {byte}"),
            ));
        }
    };
    if bytes % size != 0 {
        refuse!(
            "A `memset` that ends within a number is not supported. Its count is of bytes, so use `sizeof`."
        );
    }
    let (id, range) = reach(heap, args[0], 0)?;
    if fill_cells(heap, id, range.start, bytes / size, value)? > 0 {
        refuse!("A `memset` that goes past the end of its array or its row is not supported.");
    }
    NOTHING
}

/// Returns how many of the cells there was no room for.
fn fill_cells(
    heap: &mut Heap,
    id: Id,
    first: usize,
    mut count: i128,
    value: Value,
) -> Outcome<i128> {
    heap.forget(id);
    heap.spend(heap.sequences[id].len() as u64 / 8)?;
    let mut items = heap.sequences[id].clone();
    // Rows that share a model get one new model.
    let mut models: Option<(Id, Id)> = None;
    for (position, item) in items.iter_mut().enumerate().skip(first) {
        let size = cells(heap, *item, usize::MAX) as i128;
        match *item {
            _ if count <= 0 => break,
            Value::Unmade(old) if count >= size => {
                if models.is_none_or(|it| it.0 != old) {
                    let new = heap.add(heap.sequences[old].clone());
                    fill_cells(heap, new, 0, size, value)?;
                    models = Some((old, new));
                }
                (*item, count) = (Value::Unmade(models.map_or(old, |it| it.1)), count - size);
            }
            Value::List(_) | Value::Unmade(_) => {
                *item = heap.made_item(id, position);
                count = fill_cells(heap, list(heap, *item)?, 0, count, value)?;
            }
            _ => (*item, count) = (value, count - 1),
        }
    }
    *heap.change::<Vec<Value>>(id) = items;
    Ok(count)
}

/// In their natural order. Equal ones keep theirs.
pub fn sorted(heap: &Heap, mut items: Vec<Value>) -> Outcome<Vec<Value>> {
    if let Some(missing) = items.iter().find(|it| matches!(it, Value::Unbound | Value::None)) {
        return Err(heap.missing(*missing));
    } else if items.iter().any(|it| matches!(it, Value::Float(float) if float.is_nan())) {
        refuse!("Sorting a NaN is not supported.");
    }
    heap.spend_on(items.len())?;
    // A merge of our own, as the standard sort may panic if a comparison runs out of time.
    if items.len() < 2 {
        return Ok(items);
    }
    let right = items.split_off(items.len() / 2);
    let (left, right) = (sorted(heap, items)?, sorted(heap, right)?);
    let mut fault = None;
    let mut is_first = |a: &Value, b: &Value| {
        heap.order(*a, *b, 0).map_err(|it| fault = Some(it)) != Ok(Some(Ordering::Greater))
    };
    let merged = itertools::Itertools::merge_by(left.into_iter(), right, &mut is_first).collect();
    fault.map_or(Ok(merged), Err)
}

fn is_same_place(heap: &Heap, a: Value, b: Value) -> bool {
    match [a, b].map(|it| heap.pointed(it, Value::Int(0))) {
        [(first, a, _), (second, b, _)] => {
            is_same_container(heap, first, second)
                && (a == b
                    || !a.is_unbound() && !b.is_unbound() && heap.equal(a, b, 0).unwrap_or(false))
        }
    }
}

fn is_same_container(heap: &Heap, a: Value, b: Value) -> bool {
    a == b || matches!((a, b), (Value::Pointer(_), Value::Pointer(_))) && is_same_place(heap, a, b)
}

/// From the first pointer to the second.
fn distance(heap: &mut Heap, args: &[Value]) -> Outcome<Value> {
    let [(of, from, step), (other, to, _)] =
        [args[0], args[1]].map(|it| heap.pointed(it, Value::Int(0)));
    if !is_same_container(heap, of, other) {
        refuse!("A range that goes from one array or row to another is not supported.");
    }
    let (from, to) = match of {
        Value::Keys(id) | Value::Items(id) | Value::Dict(id) => {
            let keys = super::maps::keys(heap, id)?;
            let position = |key| super::maps::position(heap, &keys, key, step);
            (position(from), position(to))
        }
        _ => (heap.integer(from)?, heap.integer(to)?),
    };
    Ok(Value::Int(to.saturating_sub(from).saturating_mul(step)))
}
