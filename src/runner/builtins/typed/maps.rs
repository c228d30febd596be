//! Maps and sets. Each is a dict, whose keys are put in order only when they are listed. In a set,
//! each key is its own value.

use std::cmp::Ordering;

use itertools::Itertools;

use super::super::{Native, native};
use super::arrays::sorted;
use super::{NOTHING, check_change};
use crate::fault::{Outcome, UNDEFINED, exception};
use crate::heap::{Dict, DictKind, Heap, KeyOrder};
use crate::value::{Id, Value};

pub static NATIVES: &[Native] = &[
    // Takes the first letter of the keys' order, and whether it is a set.
    native("_new_map", 2..=2, |heap, args| {
        let order = match args[0] {
            Value::Char('s') => KeyOrder::Sorted,
            Value::Char('r') => KeyOrder::Reversed,
            Value::Char('a') => KeyOrder::Added,
            Value::Char('h') => KeyOrder::Hashed,
            _ => KeyOrder::Unspecified,
        };
        Ok(Value::Dict(
            heap.new_dict(DictKind::Typed { order, is_set: args[1] == Value::Bool(true) }),
        ))
    }),
    native("_keys", 1..=1, |heap, args| keys(heap, map(heap, args[0])?).map(|it| heap.list(it))),
    native("_holds", 2..=2, |heap, args| {
        Ok(Value::Bool(heap.lookup(map(heap, args[0])?, args[1])?.is_some()))
    }),
    native("_get", 3..=3, |heap, args| {
        Ok(heap.lookup(map(heap, args[0])?, args[1])?.unwrap_or(args[2]))
    }),
    native("_remove", 2..=2, |heap, args| {
        before_shrinking(heap, args[0]);
        Ok(heap.remove(map(heap, args[0])?, args[1])?.unwrap_or(Value::None))
    }),
    native("_clear", 1..=1, |heap, args| {
        check_change(heap, args[0], true)?;
        before_shrinking(heap, args[0]);
        match args[0] {
            Value::List(id) => heap.change::<Vec<Value>>(id).clear(),
            other => heap.change::<Dict>(map(heap, other)?).clear(),
        }
        NOTHING
    }),
    // Adds to a list or a set, and says whether that changed it.
    native("_push", 2..=2, |heap, args| {
        if let Value::List(_) = args[0] {
            check_change(heap, args[0], true)?;
            return heap.append(args[0], &args[1..]).map(|()| Value::Bool(true));
        }
        let id = map(heap, args[0])?;
        let is_new = heap.lookup(id, args[1])?.is_none();
        heap.insert(id, args[1], args[1]).map(|()| Value::Bool(is_new))
    }),
    native("_as_key", 1..=1, |heap, args| match args[0] {
        Value::Instance(id) => Ok(heap.tuple(heap.dicts[id].pairs().map(|it| it.1).collect())),
        other => frozen(heap, other),
    }),
    // The nearest key above or below one, which may be that one if the last argument says so.
    native("_nearest", 4..=4, |heap, args| {
        let side = if heap.whole(args[2])? > 0 { Ordering::Greater } else { Ordering::Less };
        nearest(heap, map(heap, args[0])?, args[1], side, args[3] == Value::Bool(true))
            .map(|it| it.unwrap_or(Value::None))
    }),
    // An iterator at a key, or else at the end. A multiset's, with a third argument, gives values.
    native("_entry", 2..=3, |heap, args| {
        let id = map(heap, args[0])?;
        let view = match heap.dicts[id].kind {
            _ if args.len() > 2 => args[0],
            DictKind::Typed { is_set: true, .. } => Value::Keys(id),
            _ => Value::Items(id),
        };
        let key = if heap.lookup(id, args[1])?.is_some() { args[1] } else { Value::Unbound };
        Ok(heap.pointer(view, key, 1))
    }),
    native("_end", 1..=1, |heap, args| {
        let id = map(heap, args[0])?;
        let is_set = matches!(heap.dicts[id].kind, DictKind::Typed { is_set: true, .. });
        Ok(heap.pointer(if is_set { Value::Keys(id) } else { Value::Items(id) }, Value::Unbound, 1))
    }),
    native("_key_at", 1..=1, |heap, args| {
        heap.peek(args[0], Value::Int(0), false).map(|_| heap.pointed(args[0], Value::Int(0)).1)
    }),
    native("_hash", 1..=1, |heap, args| match java_hash(heap, args[0]) {
        Some(hash) => Ok(Value::Int(hash.into())),
        None => crate::fault::refuse!("The hash code of this is not supported."),
    }),
];

fn map(heap: &Heap, value: Value) -> Outcome<Id> {
    if let Value::Dict(id) = value { Ok(id) } else { Err(heap.missing(value)) }
}

/// Java keeps the buckets that a map has grown to, and we do not count them.
fn before_shrinking(heap: &mut Heap, map: Value) {
    if let Value::Dict(id) = map
        && heap.dicts[id].len() > 12
        && let DictKind::Typed { order: order @ KeyOrder::Hashed, .. } =
            &mut heap.change::<Dict>(id).kind
    {
        *order = KeyOrder::Unspecified;
    }
}

fn frozen(heap: &mut Heap, value: Value) -> Outcome<Value> {
    let (Value::List(_) | Value::Tuple(_)) = value else { return Ok(value) };
    let items = heap.items(value)?.into_iter().map(|it| frozen(heap, it)).try_collect()?;
    Ok(heap.tuple(items))
}

fn order_of(heap: &Heap, id: Id) -> KeyOrder {
    if let DictKind::Typed { order, .. } = heap.dicts[id].kind { order } else { KeyOrder::Added }
}

pub fn keys(heap: &Heap, id: Id) -> Outcome<Vec<Value>> {
    let mut keys = heap.dicts[id].pairs().map(|it| it.0).collect_vec();
    heap.spend_on(keys.len())?;
    let buckets = (keys.len() * 4).div_ceil(3).next_power_of_two().max(16) as u32;
    let bucket =
        |key: &Value| java_hash(heap, *key).map(|hash| (hash as u32 ^ hash as u32 >> 16) % buckets);
    let is_sure = match order_of(heap, id) {
        KeyOrder::Sorted => return sorted(heap, keys),
        KeyOrder::Reversed => return Ok(sorted(heap, keys)?.into_iter().rev().collect()),
        KeyOrder::Added => true,
        KeyOrder::Unspecified if !heap.is_java() => keys.len() < 2,
        // Java goes through its buckets in turn. Within one, the order depends on how the keys came.
        order => {
            keys.sort_by_cached_key(bucket);
            // `merge` grows a map one key later than `put`, and a negative `Long` has another hash.
            let is_plain = order == KeyOrder::Hashed
                && (buckets == 16 || keys.len() as u32 > buckets * 3 / 8 + 1)
                && keys.iter().all(|it| it.is_str() || heap.integer(*it).is_ok_and(|it| it >= 0));
            keys.len() < 2
                || is_plain
                    && keys.iter().map(bucket).tuple_windows().all(|(a, b)| a.is_some() && a != b)
        }
    };
    heap.used_own_set_order.set(heap.used_own_set_order.get() || !is_sure);
    Ok(keys)
}

/// Of an `Integer`, a `Character` or a `String`.
fn java_hash(heap: &Heap, key: Value) -> Option<i32> {
    match heap.chars(&key) {
        Some(letters) => Some(
            letters.iter().fold(0_i32, |hash, it| hash.wrapping_mul(31).wrapping_add(*it as i32)),
        ),
        None => heap.integer(key).ok().filter(|_| !matches!(key, Value::Bool(_)))?.try_into().ok(),
    }
}

/// The end is just past the last key, whichever way an iterator goes.
pub fn position(heap: &Heap, keys: &[Value], key: Value, step: i64) -> i64 {
    let found =
        keys.iter().position(|it| !key.is_unbound() && heap.equal(*it, key, 0).unwrap_or(false));
    found.map_or(if step > 0 { keys.len() as i64 } else { -1 }, |it| it as i64)
}

/// The key so many on from one. An unbound key is the end, which both the last and the first touch.
pub fn stepped(heap: &Heap, id: Id, key: Value, count: i64) -> Outcome<Value> {
    if count == 0 {
        return Ok(key);
    } else if matches!(order_of(heap, id), KeyOrder::Sorted | KeyOrder::Reversed)
        && count.abs() == 1
    {
        return Ok(nearest(heap, id, key, count.cmp(&0), false)?.unwrap_or_default());
    }
    let keys = keys(heap, id)?;
    match position(heap, &keys, key, -count).saturating_add(count) {
        at if at < -1 || at > keys.len() as i64 => {
            Err(exception(UNDEFINED, "{} goes past an end of the map or set"))
        }
        at => Ok(keys.get(at as usize).copied().unwrap_or_default()),
    }
}

fn nearest(
    heap: &Heap,
    id: Id,
    key: Value,
    side: Ordering,
    may_be_equal: bool,
) -> Outcome<Option<Value>> {
    let side = if order_of(heap, id) == KeyOrder::Reversed { side.reverse() } else { side };
    let mut best = None;
    heap.spend_on(heap.dicts[id].len())?;
    for (other, _) in heap.dicts[id].pairs() {
        let order = if matches!(key, Value::Unbound | Value::None) {
            Some(side)
        } else {
            heap.order(other, key, 0)?
        };
        let is_beyond = order == Some(side) || may_be_equal && order == Some(Ordering::Equal);
        if is_beyond
            && best.map_or(Ok(Some(side)), |best| heap.order(best, other, 0))? == Some(side)
        {
            best = Some(other);
        }
    }
    Ok(best)
}
