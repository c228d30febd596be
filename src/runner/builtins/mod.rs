//! The functions that are written in Rust. A name that starts with `_` is for compilers alone, and
//! a method is named like `list__append`.

mod collections;
mod general;
mod math;
mod sets;
mod sort;
mod streams;
mod strings;
mod typed;

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use crate::fault::{Outcome, refuse};
use crate::heap::Heap;
use crate::value::{Id, Value};

pub struct Native {
    name: &'static str,
    arity: RangeInclusive<usize>,
    body: NativeBody,
}

type NativeBody = fn(&mut Heap, &[Value]) -> Outcome<Value>;

const fn native(name: &'static str, arity: RangeInclusive<usize>, body: NativeBody) -> Native {
    Native { name, arity, body }
}

/// A [`Value::Native`] holds a position in this list.
static NATIVES: LazyLock<Vec<&Native>> = LazyLock::new(|| {
    let families = [
        general::NATIVES,
        math::NATIVES,
        collections::NATIVES,
        sets::NATIVES,
        streams::NATIVES,
        strings::NATIVES,
        typed::arrays::NATIVES,
        typed::format::NATIVES,
        typed::maps::NATIVES,
        typed::text::NATIVES,
        typed::values::NATIVES,
    ];
    families.into_iter().flatten().collect()
});

/// The container whose method is called with these arguments.
fn id(args: &[Value]) -> Id {
    match args[0] {
        Value::List(id) | Value::Tuple(id) | Value::Deque(id) => id,
        Value::Set(id) | Value::Frozen(id) | Value::Class(id) | Value::Instance(id) => id,
        Value::Dict(id) | Value::Keys(id) | Value::Values(id) | Value::Items(id) => id,
        _ => unreachable!("a method is only found through a value of its type"),
    }
}

/// The native function of this name.
pub fn named(name: &str) -> Option<Value> {
    Some(Value::Native(NATIVES.iter().position(|native| native.name == name)? as Id))
}

pub fn name(native: Id) -> &'static str {
    NATIVES[native as usize].name
}

/// A built-in's name as a program writes it.
pub fn written(name: &str) -> String {
    if name.starts_with("__") {
        name.into()
    } else {
        name.trim_start_matches('_').replacen("__", ".", 1)
    }
}

pub fn call(native: Id, heap: &mut Heap, arguments: &[Value]) -> Outcome<Value> {
    let Native { name, arity, body } = NATIVES[native as usize];
    if !arity.contains(&arguments.len()) {
        refuse!("`{}` with this many arguments is not supported.", written(name));
    }
    body(heap, arguments)
}
